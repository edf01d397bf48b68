"""Akari: bulbs light every open cell and not each other; numbers count the bulbs beside them."""

from collections.abc import Iterator
from itertools import groupby

from checker.clues import Clues
from checker.genre import Fit, Genre, Look, Puzzlink, possible_if
from checker.reading.sheet import Sheet
from checker.rules.counts import exact_count
from checker.solver.model import FALSE, Model, Reader, chosen
from checker.violation import Violation, names, ordered
from checker.work import Work
from penpa.board.geometry import Cell, cell_name, neighbours
from penpa.board.marks import Surface
from penpa.wording import plural


def read(sheet: Sheet) -> Clues:
    numbers = sheet.numbers(hidden=("?", " "))
    return sheet.clues._replace(
        blocked=sheet.shaded().union(numbers), numbers={c: n for c, n in numbers.items() if n is not None}
    )


def fits(clues: Clues, sheet: Sheet) -> Fit:
    shaded = {sheet.local(mark.at.cell) for mark in sheet.board.givens if isinstance(mark, Surface)}
    return possible_if(
        clues.numbers and shaded >= clues.numbers.keys() and all((n or 0) < 5 for n in clues.numbers.values())
    )


def _corridors(clues: Clues) -> list[list[Cell]]:
    """The stretches of open cells in each row and column."""
    is_open = clues.open_cells.__contains__
    rays = [clues.ray((row, 0), (0, 1)) for row in range(1, clues.rows + 1)]
    rays += [clues.ray((0, column), (1, 0)) for column in range(1, clues.columns + 1)]
    return [list(cells) for ray in rays for passable, cells in groupby(ray, is_open) if passable]


def interpret(clues: Clues, work: Work) -> Work:
    """A solver who draws no bulb at all is using circles or stars for them."""
    bulbs = work.cells_with("bulb") or work.cells_with("white", "black", "star")
    return work._replace(figures=dict.fromkeys(bulbs, "bulb"))


def check(clues: Clues, work: Work) -> Iterator[Violation]:
    bulbs, dark = work.cells_with("bulb"), set(clues.open_cells)
    for cell in sorted(bulbs & clues.blocked):
        yield Violation("bulb-on-wall", (cell,), f"There is a bulb on the wall at {cell_name(cell)}.")
    for corridor in _corridors(clues):
        shining = bulbs.intersection(corridor)
        dark.difference_update(corridor if shining else ())
        if len(shining) > 1:
            yield Violation(
                "bulbs-see-each-other", ordered(shining), f"The bulbs at {names(shining)} light each other."
            )
    for cell, number in sorted(clues.numbers.items()):
        beside = bulbs.intersection(neighbours(cell)) - clues.blocked
        yield from exact_count("bulb-count", f"The wall at {cell_name(cell)}", [cell], len(beside), "bulb", number)
    if dark:
        yield Violation(
            "cell-unlit", ordered(dark), f"No light reaches {plural(len(dark), 'cell')}: {names(dark)}.", mendable=True
        )


def encode(clues: Clues, model: Model) -> Reader:
    bulb = model.variables(sorted(clues.open_cells), drawn=True)
    sources: dict[Cell, list[int]] = {cell: [] for cell in bulb}
    for corridor in _corridors(clues):
        lit = model.new()
        model.exactly([-lit, *(bulb[cell] for cell in corridor)], 1)
        for cell in corridor:
            sources[cell].append(lit)
    model.extend(sources.values())
    for cell, number in sorted(clues.numbers.items()):
        with model.clue(f"the {number} at {cell_name(cell)}", cell):
            model.exactly([bulb.get(other, FALSE) for other in neighbours(cell)], number or 0)
    return lambda truth: Work(figures=dict.fromkeys(chosen(bulb, truth), "bulb"))


GENRE = Genre(
    name="akari",
    title="Akari",
    words=("akari", "light up", "lightup", "bijutsukan", "美術館"),
    tags=("akari",),
    media=("bulbs",),
    code="objects",
    look=Look(("combi", "akari")),
    read=read,
    fits=fits,
    check=check,
    encode=encode,
    interpret=interpret,
    puzzlink=Puzzlink(("akari", "lightup", "bijutsukan"), ("walls",)),
    usual_words=("diagonal",),
)
