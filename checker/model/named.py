"""Something on the board that a result points at."""

from typing import NamedTuple

from penpa.board.geometry import Cell


class Named(NamedTuple):
    """A clue or a mark."""

    name: str  # such as "the 3 at R1C2"
    cells: tuple[Cell, ...]
