"""Masyu: one loop, straight through white circles and turning in black ones."""

from collections.abc import Iterator

from checker.clues import Clues
from checker.genre import DASHED, Fit, Genre, Look, Puzzlink, possible_if
from checker.reading.sheet import Sheet
from checker.rules.lines import Lines, misplaced_lines, single_loop, unvisited
from checker.solver.lines import loop
from checker.solver.model import Model, Reader
from checker.violation import Violation, final_if
from checker.work import Work
from penpa.board.geometry import STEPS, cell_name, moved


def read(sheet: Sheet) -> Clues:
    return sheet.clues._replace(circles=sheet.circles())


def fits(clues: Clues, sheet: Sheet) -> Fit:
    return possible_if(len(clues.circles) > 1)


def check(clues: Clues, work: Work) -> Iterator[Violation]:
    lines = Lines(work.lines)
    yield from misplaced_lines(work.lines, clues)
    yield from single_loop(lines)
    yield from final_if(lines.has_loop(), unvisited(lines, clues.circles, "clue-unvisited", "the circle at"))
    for cell, colour in sorted(clues.circles.items()):
        circle, shape = f"the {colour} circle at {cell_name(cell)}", lines.shape(cell)
        beside = [lines.shape(other) for other in lines.joined(cell)]
        if shape == ("turn" if colour == "white" else "straight"):
            yield Violation(
                "circle-shape",
                (cell,),
                f"The loop {'turns in' if shape == 'turn' else 'goes straight through'} {circle}.",
            )
        elif colour == "white" and beside == ["straight", "straight"]:
            yield Violation("circle-neighbours", (cell,), f"The loop turns on neither side of {circle}.")
        elif colour == "black" and "turn" in beside:
            yield Violation("circle-neighbours", (cell,), f"The loop turns right next to {circle}.")


def encode(clues: Clues, model: Model) -> Reader:
    lines = loop(model, clues.area)
    for cell, colour in sorted(clues.circles.items()):
        with model.clue(f"the {colour} circle at {cell_name(cell)}", cell):
            model.add(lines.used[cell])
            for step in STEPS:
                back = -step[0], -step[1]
                arm, opposite = lines.arm(cell, step), lines.arm(cell, back)
                beyond, beyond_opposite = lines.arm(moved(cell, step), step), lines.arm(moved(cell, back), back)
                if colour == "white":
                    model.extend([(-arm, opposite), (-arm, -beyond, -beyond_opposite)])
                else:
                    model.extend([(-arm, -opposite), (-arm, beyond)])
    return lambda truth: Work(lines=lines.lines(truth))


GENRE = Genre(
    name="masyu",
    title="Masyu",
    words=("masyu", "mashu", "ましゅ"),
    tags=("masyu",),
    media=("lines",),
    code="down",
    look=Look(("combi", "linex"), DASHED),
    read=read,
    fits=fits,
    check=check,
    encode=encode,
    puzzlink=Puzzlink(("mashu", "masyu", "pearl"), ("circles",)),
)
