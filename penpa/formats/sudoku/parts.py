"""What SudokuPad and f-puzzles both understand of a Penpa+ board. Cells count from the grid's upper left."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from penpa.board import styles
from penpa.board.board import Board, GridStyle
from penpa.board.cages import drawn_cages
from penpa.board.decoration import is_decoration, undecorated
from penpa.board.geometry import CORNER, Cell, bounds, centre, outline, vertex
from penpa.board.graph import areas
from penpa.board.marks import Mark, SmallText, Stroke, Text, Trail, shifted
from penpa.board.meaning import parted_cells
from penpa.errors import UnsupportedError
from penpa.formats.converted import lost_details
from penpa.link.document import Puzzle
from penpa.link.stored import with_stored_answer_drawn
from penpa.link.view import board_of
from penpa.picture.shapes import BLACK, css


class Cage(NamedTuple):
    cells: list[Cell]
    label: str
    colour: str | None  # None for black
    is_decoration: bool


class Parts(NamedTuple):
    board: Board  # its givens are those that no other field stands for
    digits: dict[Cell, str]
    regions: list[frozenset[Cell]]  # empty unless they are a sudoku's
    cages: list[Cage]
    solution: dict[Cell, str]
    losses: list[str]


class Written(NamedTuple):
    data: dict[str, Any]
    losses: tuple[str, ...]
    drawn: list[Mark]  # the marks of `Parts.board` that the data shows


def parts_of(puzzle: Puzzle) -> Parts:
    whole = board_of(puzzle)
    if not whole.cells:
        raise UnsupportedError("The board has no cells, so there is nothing to play on.", "Use --to svg for a picture.")
    top, left, bottom, right = bounds(whole.cells)
    cells = frozenset((row - top + 1, column - left + 1) for row, column in whole.cells)
    rest = {
        mark: None
        for mark in shifted(whole.givens, 1 - top, 1 - left)
        if not (isinstance(mark, Text) and not mark.text.strip() and mark.style == 1 and not mark.arrow)
    }

    digits = {cell: mark for cell, mark in _digits(list(rest), cells).items() if mark.style == styles.BLACK_TEXT}
    regions, walls = _regions(list(rest), cells)
    cages = list(_cages(list(rest)))
    for mark in (*digits.values(), *walls, *(mark for _, marks in cages for mark in marks)):
        rest.pop(mark, None)
    # Penpa+ keeps a cage's list of cells when its outline is erased, and shows nothing for it.
    rest = {mark: None for mark in rest if not (isinstance(mark, Trail) and mark.kind == "killer")}

    given, solution, kept = {cell: mark.text for cell, mark in digits.items()}, dict[Cell, str](), []
    stored = board_of(with_stored_answer_drawn(puzzle)).answer if puzzle.stored_answer is not None else ()
    for name, marks in (("stored_answer", stored), ("answer", whole.answer)):
        filled = {cell: mark.text for cell, mark in _digits(shifted(marks, 1 - top, 1 - left), cells).items()}
        # A drawn answer with gaps is progress, not a solution.
        is_whole = name == "stored_answer" or (filled | given).keys() == cells
        if filled and is_whole and solution in ({}, filled | given):
            solution = filled | given
            kept += [name] * (len(filled) == len(marks))
    kept += ["tags"] * (bool(regions) and set(puzzle.tags) <= {"classic", "irregular"})
    losses = list(lost_details(puzzle, "title", "author", "rules", "message", *kept))
    losses += ["the style of the grid lines"] * (whole.style != GridStyle())
    board = Board(
        bottom - top + 1, right - left + 1, cells, tuple(rest), style=whole.style, orientation=whole.orientation
    )
    return Parts(board, given, regions, [cage for cage, _ in cages], solution, losses)


def diagonals(board: Board) -> Iterator[tuple[str, list[Stroke]]]:
    """Each diagonal that is drawn from corner to corner, under its f-puzzles name."""
    size = board.rows
    for name, left, slope in (("diagonal-", 0, 1), ("diagonal+", size, -1)):
        wanted = set(pairwise(vertex((k, left + slope * k)) for k in range(size + 1)))
        drawn = [mark for mark in board.givens if isinstance(mark, Stroke) and (mark.a, mark.b) in wanted]
        if len(drawn) == size:
            yield name, drawn


def _digits(marks: list[Mark], cells: frozenset[Cell]) -> dict[Cell, Text]:
    return {
        mark.at.cell: mark
        for mark in marks
        if isinstance(mark, Text) and mark.at.is_centre and mark.at.cell in cells and mark.mode == styles.NORMAL
        if not mark.facing and mark.text.isascii() and mark.text.isalnum() and len(mark.text) <= 2
    }


def _regions(marks: list[Mark], cells: frozenset[Cell]) -> tuple[list[frozenset[Cell]], list[Mark]]:
    black = styles.BLACK_LINE, styles.FAT_LINE
    edges = [m for m in marks if isinstance(m, Stroke) and m.kind == "edge" and m.style in black and not m.tint]
    walls = parted_cells(edges)
    regions = areas(cells, lambda between: between not in walls)
    if any(len(region) != len(regions) for region in regions):
        return [], []
    borders = {between for region in regions for between in outline(region)}
    return regions, [edge for edge in edges if (parted := parted_cells([edge])) and parted <= borders]


def _cages(marks: list[Mark]) -> Iterator[tuple[Cage, list[Mark]]]:
    labels = {mark.at: mark for mark in marks if isinstance(mark, SmallText)}
    for cells, drawn, killer in drawn_cages(marks):
        label = labels.get(centre(min(cells), -CORNER, -CORNER))
        colour = undecorated(css(drawn[0].tint) or BLACK)
        is_cosmetic = not killer and is_decoration(drawn[0])
        cage = Cage(
            sorted(cells), label.text.strip() if label else "", None if colour == BLACK else colour, is_cosmetic
        )
        yield cage, [*drawn, *(mark for mark in (label, killer) if mark)]
