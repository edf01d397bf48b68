"""A puzzle's clues, free of how they were drawn. Cells count from the playing area's upper left."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from penpa.board.geometry import Cell, Pair, Step, cell_name, pairs_within, rectangle
from penpa.board.graph import owners

Shape = Literal["cross", "branch", "straight", "turn"]
SHAPES: tuple[Shape, ...] = ("cross", "branch", "straight", "turn")  # the usual order, from the outside in
Axis = Literal["row", "column"]
Side = Literal["ubahn", "walk"]
Elevator = Literal["up", "down", "either"]
Region = frozenset[Cell]

NOTHING: Mapping[Any, Any] = MappingProxyType({})


class OutsideClue(NamedTuple):
    axis: Axis
    number: int  # of the row or column
    shape: Shape
    side: Side
    total: int
    at: Cell = (0, 0)


class Clues(NamedTuple):
    """Each genre fills the fields that it has. A value of None is a hidden one, written "?"."""

    rows: int
    columns: int
    area: Region
    numbers: Mapping[Cell, int | None] = NOTHING
    runs: Mapping[Cell, tuple[int | None, ...]] = NOTHING
    arrows: Mapping[Cell, tuple[Step | None, int | None]] = NOTHING
    circles: Mapping[Cell, str] = NOTHING
    blocked: Region = frozenset()
    regions: tuple[Region, ...] = ()
    walls: frozenset[Pair] = frozenset()  # bold edges as drawn, which may also jut into a region
    quota: int = 0
    start: Cell | None = None
    goal: Cell | None = None
    elevators: Mapping[Cell, Elevator] = NOTHING
    top_floor: int | None = None  # None for a building of unknown height
    outside: tuple[OutsideClue, ...] = ()

    @property
    def open_cells(self) -> Region:
        return self.area - self.blocked

    @property
    def known_numbers(self) -> dict[Cell, int]:
        return {cell: number for cell, number in self.numbers.items() if number is not None}

    @property
    def borders(self) -> frozenset[Pair]:
        owner = owners(self.regions)
        return self.walls.union((a, b) for a, b in pairs_within(owner) if owner[a] != owner[b])

    @property
    def stops(self) -> set[Cell]:
        """What a Building Walk must visit."""
        return {cell for cell in (self.start, self.goal, *self.numbers, *self.elevators) if cell}

    def rank(self, axis: Axis, number: int) -> list[Cell]:
        cells = rectangle(1, self.columns, top=number) if axis == "row" else rectangle(self.rows, 1, left=number)
        return [cell for cell in cells if cell in self.area]

    def groups(self, region_word: str) -> list[tuple[str, list[Cell]]]:
        """Every row, column and region, with its name."""
        return [
            *((f"Row {number}", self.rank("row", number)) for number in range(1, self.rows + 1)),
            *((f"Column {number}", self.rank("column", number)) for number in range(1, self.columns + 1)),
            *((f"The {region_word} at {cell_name(min(region))}", sorted(region)) for region in self.regions),
        ]

    def ray(self, cell: Cell, step: Step) -> list[Cell]:
        """From next to `cell` to the end of its row or column, gaps included."""
        cells, (row, column) = [], cell
        while 1 <= (row := row + step[0]) <= self.rows and 1 <= (column := column + step[1]) <= self.columns:
            cells.append((row, column))
        return cells


def blank_clues(rows: int, columns: int) -> Clues:
    return Clues(rows, columns, frozenset(rectangle(rows, columns)))
