"""A number in the margin, in line with a row or a column."""

from collections.abc import Iterator, Mapping

from checker.clues.kind import Kind
from checker.clues.numbers import take_numbers
from checker.model.clues import Clues, Key, by_cell
from checker.model.grid import Axis, Grid, Rank
from checker.reading.sheet import Sheet
from penpa.board.geometry import Cell, centre
from penpa.board.marks import Mark, Text

OUTSIDE_NUMBERS: Key[Mapping[Cell, int]] = by_cell("outside numbers")


def rank_beside(grid: Grid, cell: Cell) -> Rank:
    """The row or column that a cell of the margin is in line with."""
    return Rank("row", cell[0]) if 1 <= cell[0] <= grid.rows else Rank("column", cell[1])


def beside(grid: Grid, axis: Axis) -> list[Cell]:
    """The cells of the margin at both ends of each row, or of each column."""
    if axis == "row":
        return [(row, column) for row in range(1, grid.rows + 1) for column in (0, grid.columns + 1)]
    return [(row, column) for column in range(1, grid.columns + 1) for row in (0, grid.rows + 1)]


class OutsideNumbers(Kind):
    name = "outside-numbers"
    axis: Axis = "row"

    def read(self, sheet: Sheet, clues: Clues) -> Clues:
        found = take_numbers(sheet, within=beside(sheet.grid, self.axis))
        known = {cell: number for cell, number in found.items() if number is not None}
        return clues.having(OUTSIDE_NUMBERS, {**clues.of(OUTSIDE_NUMBERS), **known})

    def draw(self, clues: Clues) -> Iterator[Mark]:
        for cell, number in clues.of(OUTSIDE_NUMBERS).items():
            if rank_beside(clues.grid, cell).axis == self.axis:
                yield Text(centre(cell), str(number))


KIND = OutsideNumbers
