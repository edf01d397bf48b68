"""The cells that rules run on. Rules ask here for neighbours, rows and lines of sight."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from penpa.board.geometry import Cell, Pair, Step, in_order, neighbours, pairs_within, rectangle, ring
from penpa.board.graph import blocks

Axis = Literal["row", "column"]
Region = frozenset[Cell]


class Rank(NamedTuple):
    axis: Axis
    number: int

    def __str__(self) -> str:
        return f"{self.axis} {self.number}"


class Grid(NamedTuple):
    """Cells count from the playing area's upper left."""

    rows: int
    columns: int
    area: Region
    beyond: Region = frozenset()  # the rest of a shared board, where sight stops

    def within(self, cells: Iterable[Cell]) -> "Grid":
        area = self.area.intersection(cells)
        return Grid(self.rows, self.columns, area, self.beyond | (self.area - area))

    def neighbours(self, cell: Cell) -> list[Cell]:
        return list(filter(self.area.__contains__, neighbours(cell)))

    def ring(self, cell: Cell) -> list[Cell]:
        """The places around a cell, clockwise, whether or not they are on the grid."""
        return ring(cell)

    def pairs(self) -> list[Pair]:
        """Cells that share a side."""
        return pairs_within(self.area)

    def pairs_apart(self, *steps: Step) -> list[Pair]:
        """Cells that lie one of these steps apart. Each step leads down or right."""
        return _pairs_apart(self.area, steps).copy()

    def blocks(self) -> list[tuple[Cell, Cell, Cell, Cell]]:
        return blocks(self.area)

    def ranks(self, axis: Axis | None = None) -> list[Rank]:
        rows = [Rank("row", number) for number in range(1, self.rows + 1)]
        columns = [Rank("column", number) for number in range(1, self.columns + 1)]
        return rows if axis == "row" else columns if axis == "column" else rows + columns

    def places(self, rank: Rank) -> list[Cell]:
        """A whole row or column, with its gaps and whatever lies beyond."""
        if rank.axis == "row":
            return rectangle(1, self.columns, top=rank.number)
        return rectangle(self.rows, 1, left=rank.number)

    def cells_of(self, rank: Rank) -> list[Cell]:
        return list(filter(self.area.__contains__, self.places(rank)))

    def stretches(self, passable: Region) -> list[list[Cell]]:
        """The unbroken runs of `passable` cells in each row and column."""
        lines = _all_places(self.rows, self.columns)
        return [list(cells) for line in lines for is_open, cells in groupby(line, passable.__contains__) if is_open]

    def sight(self, cell: Cell, step: Step) -> list[Cell]:
        """From next to `cell` to the frame or the border, passing over gaps."""
        cells, (row, column) = [], cell
        while 1 <= (row := row + step[0]) <= self.rows and 1 <= (column := column + step[1]) <= self.columns:
            if (row, column) in self.beyond:
                break
            if (row, column) in self.area:
                cells.append((row, column))
        return cells

    def frame(self) -> list[Cell]:
        """The outermost cells, clockwise. A board one cell wide has no way round."""
        if min(self.rows, self.columns) < 2:
            return []
        clockwise = self.cells_of(Rank("row", 1)) + self.cells_of(Rank("column", self.columns))
        clockwise += self.cells_of(Rank("row", self.rows))[::-1] + self.cells_of(Rank("column", 1))[::-1]
        return list(dict.fromkeys(clockwise))


@lru_cache(16)
def _pairs_apart(area: Region, steps: tuple[Step, ...]) -> list[Pair]:
    apart = [(cell, (cell[0] + down, cell[1] + across)) for cell in in_order(area) for down, across in steps]
    return [cells for cells in apart if cells[1] in area]


@lru_cache(16)
def full_grid(rows: int, columns: int) -> Grid:
    return Grid(rows, columns, frozenset(rectangle(rows, columns)))


@lru_cache(4)
def _all_places(rows: int, columns: int) -> list[list[Cell]]:
    grid = Grid(rows, columns, frozenset())
    return [grid.places(rank) for rank in grid.ranks()]
