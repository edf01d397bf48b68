"""The usual letters of tetrominoes and pentominoes."""

from collections.abc import Collection
from functools import lru_cache

from checker.codes.solution import Solution
from penpa.board.geometry import Cell, bounds
from penpa.board.graph import areas

_DRAWINGS = (
    *("I ####", "L ###/#", "T ###/.#", "S ##/.##", "O ##/##"),
    *("F .##/##/.#", "I #####", "L ####/#", "N ###/..##", "P ###/##", "T ###/.#/.#"),
    *("U ###/#.#", "V ###/#/#", "W #/##/.##", "X .#/###/.#", "Y ####/.#", "Z ##/.#/.##"),
)


def _form(cells: Collection[Cell]) -> tuple[Cell, ...]:
    """The same for every rotation and reflection."""
    forms = []
    for image in (cells, [(column, row) for row, column in cells]):
        top, left, bottom, right = bounds(image)
        for y, x in ((top, left), (top, right), (bottom, left), (bottom, right)):
            forms.append(tuple(sorted((abs(row - y), abs(column - x)) for row, column in image)))
    return min(forms)


_LETTERS = {
    _form([(y, x) for y, row in enumerate(drawing[2:].split("/")) for x, c in enumerate(row) if c == "#"]): drawing[0]
    for drawing in _DRAWINGS
}


@lru_cache(maxsize=1)
def polyomino_letters(solution: Solution) -> dict[Cell, str]:
    """Of the shaded pieces, which end at region borders; without shading, of the regions."""
    shaded, owner = solution.cells("shaded"), solution.owner
    pieces = areas(shaded, lambda cells: owner.get(cells[0]) == owner.get(cells[1])) or solution.regions
    return {cell: _LETTERS[_form(piece)] for piece in pieces if len(piece) in (4, 5) for cell in piece}
