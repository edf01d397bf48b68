"""Tetrominoes by name."""

from collections.abc import Iterator
from functools import cache

from checker.model.grid import Region
from penpa.board.geometry import Cell, Step, bounds, neighbours, pairs_within
from penpa.board.graph import rim


def tetromino_name(cells: Region) -> str:
    """L, I, T, S or O, whatever the rotation or reflection."""
    top, left, bottom, right = bounds(cells)
    if top == bottom or left == right:
        return "I"
    if len(pairs_within(cells)) == 4:
        return "O"
    if any(len(cells.intersection(neighbours(cell))) == 3 for cell in cells):
        return "T"
    return (
        "L"
        if sum(corner in cells for corner in ((top, left), (top, right), (bottom, left), (bottom, right))) == 3
        else "S"
    )


@cache
def _fixed_tetrominoes() -> list[tuple[str, list[Step]]]:
    """Each rotation and reflection, as steps from its first cell."""
    grown = {frozenset([(0, 0)])}
    for _ in range(3):
        grown = {cells | {other} for cells in grown for other in rim(cells) if other > (0, 0)}
    return [(tetromino_name(cells), sorted(cells)) for cells in sorted(grown, key=sorted)]


def tetrominoes(region: Region) -> Iterator[tuple[str, list[Cell]]]:
    """Every placement of a tetromino within the region."""
    for row, column in sorted(region):
        for name, steps in _fixed_tetrominoes():
            if region.issuperset(cells := [(row + down, column + across) for down, across in steps]):
                yield name, cells
