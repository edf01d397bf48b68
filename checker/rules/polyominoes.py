"""Tetrominoes by name."""

from collections.abc import Iterator

from checker.clues import Region
from penpa.board.geometry import bounds, neighbours, pairs_within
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


def tetrominoes(region: Region) -> Iterator[tuple[str, Region]]:
    """Every placement of an L, I, T or S within the region."""
    grown = {frozenset([cell]) for cell in region}
    for _ in range(3):
        grown = {cells | {other} for cells in grown for other in rim(cells) & region}
    named = ((tetromino_name(cells), cells) for cells in sorted(grown, key=sorted))
    return (placement for placement in named if placement[0] != "O")
