"""A square-grid board as the solver sees it."""

from typing import NamedTuple

from penpa.board.geometry import Cell, Orientation
from penpa.board.marks import Mark


class GridStyle(NamedTuple):
    lines: str = "solid"  # or "dashed" or "none"
    dots: bool = False
    frame: bool = True


class Board(NamedTuple):
    """Positions are after rotation and mirroring. Rows and columns include the margins."""

    rows: int
    columns: int
    cells: frozenset[Cell]
    givens: tuple[Mark, ...] = ()
    answer: tuple[Mark, ...] = ()
    style: GridStyle = GridStyle()
    orientation: Orientation = Orientation()  # needed only to draw symbols that turn with the board
