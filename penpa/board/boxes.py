"""A sudoku's usual boxes."""

from math import isqrt

from penpa.board.geometry import Cell, rectangle


def standard_boxes(size: int) -> tuple[frozenset[Cell], ...]:
    """As square as they can be, and wider than high. A prime size has none."""
    height = max(height for height in range(1, isqrt(size) + 1) if size % height == 0)
    width = size // height
    corners = [(top, left) for top in range(1, size + 1, height) for left in range(1, size + 1, width)]
    return tuple(frozenset(rectangle(height, width, *corner)) for corner in corners) if height > 1 or size == 1 else ()
