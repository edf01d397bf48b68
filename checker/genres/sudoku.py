"""Sudoku: each digit once in every row, column and box, whatever the boxes' shape."""

from collections.abc import Iterator

from checker.clues import Clues
from checker.errors import ClueError
from checker.genre import Fit, Genre, Look, Puzzlink, possible_if
from checker.reading.sheet import Sheet
from checker.rules.counts import no_repeats
from checker.rules.shading import unfilled
from checker.solver.model import FALSE, Model, Reader
from checker.violation import Violation
from checker.work import Work
from penpa.board.boxes import standard_boxes
from penpa.board.geometry import cell_name


def read(sheet: Sheet) -> Clues:
    size = sheet.rows
    if len(sheet.area) != size * size or sheet.columns != size:
        raise ClueError(
            f"A sudoku is a full square; this grid spans {size} x {sheet.columns}. Check the genre and --area."
        )
    drawn = sheet.regions()
    regions = drawn.regions
    if len(regions) == 1 < len(standard_boxes(size)):
        regions = standard_boxes(size)
        sheet.notes.append("No boxes are drawn, so the usual ones are assumed.")
    if any(len(region) != size for region in regions):
        raise ClueError(f"The bold lines do not make {size} boxes of {size} cells. Check the genre and --area.")
    return drawn._replace(regions=regions, numbers=sheet.numbers(hidden=("?", " ")))


def fits(clues: Clues, sheet: Sheet) -> Fit:
    digits = clues.known_numbers.values()
    return possible_if(digits and clues.walls and all(1 <= digit <= clues.rows for digit in digits))


def interpret(clues: Clues, work: Work) -> Work:
    return work._replace(digits={**work.digits, **clues.known_numbers})


def check(clues: Clues, work: Work) -> Iterator[Violation]:
    for cell, digit in sorted(work.digits.items()):
        if not 1 <= digit <= clues.rows:
            yield Violation(
                "digit-range", (cell,), f"{cell_name(cell)} holds {digit}; the digits are 1 to {clues.rows}."
            )
    yield from no_repeats(clues.groups("box"), work.digits)
    yield from unfilled(clues.area.difference(work.digits))


def encode(clues: Clues, model: Model) -> Reader:
    digits = range(1, clues.rows + 1)
    holds = model.variables(((cell, digit) for cell in sorted(clues.area) for digit in digits), drawn=True)
    for cell in clues.area:
        model.exactly([holds[cell, digit] for digit in digits], 1)
    for _, cells in clues.groups("box"):
        for digit in digits:
            model.exactly([holds[cell, digit] for cell in cells], 1)
    given = clues.known_numbers
    for cell, digit in sorted(given.items()):
        with model.clue(f"the {digit} at {cell_name(cell)}", cell):
            model.add(holds.get((cell, digit), FALSE))
    return lambda truth: Work(
        digits={cell: n for (cell, n), literal in holds.items() if literal in truth and cell not in given}
    )


GENRE = Genre(
    name="sudoku",
    title="Sudoku",
    words=("sudoku", "数独", "ナンプレ"),
    tags=("classic", "irregular", "sudoku"),
    media=("digits",),
    code="digits rows 1,last",
    look=Look(("sudoku", "1"), grid_kind="sudoku"),
    read=read,
    fits=fits,
    check=check,
    encode=encode,
    interpret=interpret,
    puzzlink=Puzzlink(("sudoku",), ("boxes", "numbers")),
)
