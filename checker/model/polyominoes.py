"""Shapes made of cells: their rotations and reflections, their usual letters, and where they fit."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache, lru_cache
from itertools import cycle

from checker.model.grid import Region
from penpa.board.geometry import Cell, Step, bounds
from penpa.board.graph import rim

Form = tuple[Step, ...]  # in reading order, counted from the upper left of the box around it

_DRAWINGS = (
    *("I ####", "L ###/#", "T ###/.#", "S ##/.##", "O ##/##"),
    *("F .##/##/.#", "I #####", "L ####/#", "N ###/..##", "P ###/##", "T ###/.#/.#"),
    *("U ###/#.#", "V ###/#/#", "W #/##/.##", "X .#/###/.#", "Y ####/.#", "Z ##/.#/.##"),
)


def form_of(cells: Collection[Cell]) -> Form:
    """The same wherever the cells lie."""
    top, left, _, _ = bounds(cells)
    return tuple(sorted((row - top, column - left) for row, column in cells))


def images(cells: Collection[Cell]) -> list[Form]:
    """Each rotation and reflection once."""
    return _images(form_of(cells)).copy()


@lru_cache(1024)
def _images(cells: Form) -> list[Form]:
    turned = (cells, [(column, row) for row, column in cells])
    return sorted({form_of([(y * r, x * c) for r, c in image]) for image in turned for y in (1, -1) for x in (1, -1)})


def shape_of(cells: Collection[Cell]) -> Form:
    """The same for every rotation and reflection."""
    return images(cells)[0]


@cache
def lettered(size: int) -> dict[Form, str]:
    """The tetrominoes or the pentominoes."""
    return {
        shape_of([(y, x) for y, row in enumerate(text[2:].split("/")) for x, c in enumerate(row) if c == "#"]): text[0]
        for text in _DRAWINGS
        if text.count("#") == size
    }


def letter_of(cells: Collection[Cell]) -> str:
    """Of a tetromino or a pentomino."""
    return lettered(len(cells))[shape_of(cells)]


@cache
def forms_of_size(size: int) -> list[Form]:
    grown = {frozenset([(0, 0)])}
    for _ in range(size - 1):
        grown = {cells | {other} for cells in grown for other in rim(cells) if other > (0, 0)}
    return sorted(map(form_of, grown))


def placements(form: Form, *regions: Collection[Cell]) -> list[list[Cell]]:
    """Wherever the form fits, unturned: into one region, or with each of its cells into a region of its own."""
    ((y, x), first), *others = zip(form, cycle(regions))
    corners = [(row - y, column - x) for row, column in first]
    for (y, x), region in others:
        corners = [(row, column) for row, column in corners if (row + y, column + x) in region]
    return [[(row + y, column + x) for y, x in form] for row, column in sorted(corners)]


def fits_into(cells: Collection[Cell], shapes: Iterable[Form]) -> bool:
    """Whether the cells are all or part of one of the shapes, however it is turned."""
    larger = [set(shape) for shape in shapes if len(shape) >= len(cells)]
    return any(placements(form, shape) for form in (images(cells) if larger else ()) for shape in larger)


def tetrominoes(region: Region) -> Iterator[tuple[str, list[Cell]]]:
    """Every placement of a tetromino within the region."""
    for letter, form in _tetromino_forms():
        yield from ((letter, cells) for cells in placements(form, region))


@cache
def _tetromino_forms() -> list[tuple[str, Form]]:
    return [(letter, form) for shape, letter in lettered(4).items() for form in images(shape)]
