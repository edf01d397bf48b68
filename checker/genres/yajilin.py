"""Yajilin: a loop through all cells but the clues and some lone shaded ones, which arrows count."""

from collections.abc import Iterator

from checker.clues import Clues
from checker.genre import Fit, Genre, Look, Puzzlink, possible_if
from checker.reading.sheet import Sheet
from checker.rules.counts import exact_count
from checker.rules.lines import Lines, misplaced_lines, single_loop
from checker.rules.shading import clues_unshaded, shades_apart, unfilled
from checker.solver.lines import loop
from checker.solver.model import FALSE, Model, Reader, chosen
from checker.violation import Violation, final_if
from checker.work import Work, any_colour_shades
from penpa.board.geometry import STEP_NAMES, cell_name, pairs_within


def read(sheet: Sheet) -> Clues:
    # A given grey cell is a clue cell, with or without an arrow in it.
    return sheet.clues._replace(arrows=dict.fromkeys(sheet.shaded(), (None, None)) | sheet.arrows())


def fits(clues: Clues, sheet: Sheet) -> Fit:
    pointing = [step for step, number in clues.arrows.values() if number is not None]
    return possible_if(pointing and all(pointing))


def check(clues: Clues, work: Work) -> Iterator[Violation]:
    lines, shaded = Lines(work.lines), work.shaded.difference(clues.arrows)
    yield from misplaced_lines(work.lines, clues, closed=shaded.union(clues.arrows))
    yield from single_loop(lines, may_be_empty=True)
    yield from clues_unshaded(work.shaded, clues.arrows)
    yield from shades_apart(shaded)
    empty = clues.area.difference(shaded, clues.arrows, lines.cells)
    for cell, (step, number) in sorted(clues.arrows.items()):
        if step:
            ray = clues.ray(cell, step)
            subject, found = f"The arrow {STEP_NAMES[step]} from {cell_name(cell)}", len(shaded.intersection(ray))
            no_room = found + len(empty.intersection(ray)) < (number or 0)
            yield from final_if(no_room, exact_count("arrow-count", subject, [cell], found, "shaded cell", number))
        elif number is not None:
            yield Violation(
                "arrow-missing", (cell,), f"The {number} at {cell_name(cell)} has no arrow, so nothing can satisfy it."
            )
    yield from unfilled(empty)


def encode(clues: Clues, model: Model) -> Reader:
    lines = loop(model, clues.area.difference(clues.arrows), may_be_empty=True)
    shaded = {cell: -used for cell, used in lines.used.items()}
    model.extend([(-shaded[a], -shaded[b]) for a, b in pairs_within(shaded)])
    for cell, (step, number) in sorted(clues.arrows.items()):
        if number is not None:
            with model.clue(f"the {number} at {cell_name(cell)}", cell):
                if step:
                    model.exactly([shaded.get(other, FALSE) for other in clues.ray(cell, step)], number)
                else:
                    model.add(FALSE)
    return lambda truth: Work(lines=lines.lines(truth), shaded=chosen(shaded, truth))


GENRE = Genre(
    name="yajilin",
    title="Yajilin",
    words=("yajilin", "yajirin", "ヤジリン"),
    tags=("yajilin",),
    media=("lines", "shading"),
    code="down",
    look=Look(("combi", "yajilin")),
    read=read,
    fits=fits,
    check=check,
    encode=encode,
    interpret=any_colour_shades,
    puzzlink=Puzzlink(("yajilin", "yajirin"), ("arrows",), display_flags="b"),
    usual_words=("arrow",),
)
