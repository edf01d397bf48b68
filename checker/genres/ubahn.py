"""U-Bahn: one network without dead ends, with its shapes counted outside."""

from collections.abc import Iterator
from functools import partial

from checker.clues import Clues, Region
from checker.genre import Fit, Genre, Look, Puzzlink, possible_if
from checker.reading.bands import has_four_bands, has_legend, locate_area, outside_clues
from checker.reading.sheet import Sheet
from checker.rules.lines import Lines, misplaced_lines
from checker.rules.network import network, network_growth
from checker.rules.outside import outside_counts
from checker.solver import lines as encodings
from checker.solver.model import Model, Reader
from checker.violation import Violation
from checker.work import Work
from penpa.board.geometry import Cell


def read(sheet: Sheet) -> Clues:
    locate_area(sheet, with_walk=False)
    return sheet.clues._replace(outside=outside_clues(sheet, with_walk=False), blocked=sheet.shaded())


def fits(clues: Clues, sheet: Sheet) -> Fit:
    return Fit.CERTAIN if has_legend(sheet) else possible_if(has_four_bands(sheet))


def check_region(clues: Clues, lines: Lines, room: Region, excused: set[Cell], label: str = "") -> Iterator[Violation]:
    """`lines` are the network's, and may grow anywhere in `room`."""
    yield from network(lines, excused)
    if lines.cells:
        faulty = excused | {cell for cell in lines.cells if lines.degree(cell) == 1}
        yield from outside_counts(clues, "ubahn", lines, partial(network_growth, lines, room), faulty, label)


def check(clues: Clues, work: Work) -> Iterator[Violation]:
    yield from misplaced_lines(work.lines, clues)
    lines = Lines(work.lines).within(clues.open_cells)
    yield from check_region(
        clues, lines, clues.open_cells, {cell for cells in work.lines - lines.pairs for cell in cells}
    )


def encode(clues: Clues, model: Model) -> Reader:
    lines = encodings.network(model, clues.open_cells)
    encodings.outside_counts(model, clues, "ubahn", lines)
    return lambda truth: Work(lines=lines.lines(truth))


GENRE = Genre(
    name="ubahn",
    title="U-Bahn",
    words=("u bahn", "ubahn"),
    tags=("ubahn", "u-bahn"),
    media=("lines",),
    code="down",
    look=Look(("combi", "linex"), bands=True),
    read=read,
    fits=fits,
    check=check,
    encode=encode,
    puzzlink=Puzzlink(("ubahn",), ("outside", "blocked")),
)
