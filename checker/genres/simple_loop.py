"""Simple Loop: one loop through every open cell."""

from collections.abc import Iterator

from checker.clues import Clues
from checker.genre import DASHED, Fit, Genre, Look, Puzzlink, possible_if
from checker.reading.sheet import Sheet
from checker.rules.lines import Lines, misplaced_lines, single_loop, unvisited
from checker.solver.lines import loop
from checker.solver.model import Model, Reader
from checker.violation import Violation, final_if
from checker.work import Work
from penpa.board.geometry import cell_name


def read(sheet: Sheet) -> Clues:
    return sheet.clues._replace(blocked=sheet.shaded())


def fits(clues: Clues, sheet: Sheet) -> Fit:
    return possible_if(len(clues.open_cells) < clues.rows * clues.columns and len(clues.open_cells) % 2 == 0)


def check(clues: Clues, work: Work) -> Iterator[Violation]:
    lines = Lines(work.lines)
    yield from misplaced_lines(work.lines, clues)
    yield from single_loop(lines, may_be_empty=not clues.open_cells)
    if lines.cells:
        yield from final_if(lines.has_loop(), unvisited(lines, clues.open_cells, "cell-unvisited", "the cell"))


def encode(clues: Clues, model: Model) -> Reader:
    lines = loop(model, clues.open_cells, may_be_empty=True)
    for cell, used in lines.used.items():
        with model.clue(f"the open cell {cell_name(cell)}", cell):
            model.add(used)
    # A loop alternates between the two colours of a chessboard, which clauses are slow to see.
    if sum((-1) ** sum(cell) for cell in clues.open_cells):
        model.add(*(-used for used in lines.used.values()))
    return lambda truth: Work(lines=lines.lines(truth))


GENRE = Genre(
    name="simple-loop",
    title="Simple Loop",
    words=("simple loop", "simpleloop", "pure loop"),
    tags=("simple loop",),
    media=("lines",),
    code="down",
    look=Look(("combi", "linex"), DASHED),
    read=read,
    fits=fits,
    check=check,
    encode=encode,
    puzzlink=Puzzlink(("simpleloop",), ("blocked",)),
)
