"""Triangles that leave only white rectangles, upright or at 45 degrees."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product

from checker.answers.scope import Scope
from checker.answers.unknowns import Unknowns
from checker.clues.blocked import open_cells
from checker.model.violation import Violation, ordered
from checker.rules.rule import Rule
from checker.solver.model import FALSE, TRUE, Clause
from penpa.board.geometry import DOWN, LEFT, RIGHT, STEPS, UP, Cell, Step, cell_name, moved
from penpa.board.graph import pieces

# A triangle covers two sides of its cell.
_COVERED = {
    "upper left": (UP, LEFT),
    "lower left": (DOWN, LEFT),
    "lower right": (DOWN, RIGHT),
    "upper right": (UP, RIGHT),
}
_COVERING = {side: [name for name, sides in _COVERED.items() if side in sides] for side in STEPS}
# Clockwise round a vertex: each cell, from the one to its upper left, with its two sides that end there.
_AROUND = (((0, 0), DOWN, RIGHT), ((0, 1), LEFT, DOWN), ((1, 1), UP, LEFT), ((1, 0), RIGHT, UP))
_WHITE_SIDES = {name: set(STEPS).difference(sides) for name, sides in _COVERED.items()} | {
    "": set(STEPS),
    "wall": set(),
}


def _vertices(cells: frozenset[Cell]) -> list[Cell]:
    return sorted({(row - down, column - across) for row, column in cells for (down, across), _, _ in _AROUND})


@cache
def _has_right_angles(contents: tuple[str, ...]) -> bool:
    """Whether each white angle at a vertex, between the four cells with these contents, is right or straight."""
    eighths = "".join(
        "w" if side in _WHITE_SIDES[content] else " "
        for content, (_, *sides) in zip(contents, _AROUND, strict=True)
        for side in sides
    )
    first, _, rest = eighths.partition(" ")
    return all(len(angle) in (2, 4, 8) for angle in (rest + first).split())


@cache
def _can_be_mended(contents: tuple[str, ...]) -> bool:
    return any(map(_has_right_angles, product(*((content,) if content else ("", *_COVERED) for content in contents))))


def _white_areas(contents: Mapping[Cell, str]) -> list[frozenset[Cell]]:
    def joined(cell: Cell) -> Iterator[Cell]:
        for side in _WHITE_SIDES[contents[cell]]:
            if (-side[0], -side[1]) in _WHITE_SIDES[contents.get(other := moved(cell, side), "wall")]:
                yield other

    return pieces(contents, joined)


def _is_rectangle(area: frozenset[Cell], contents: Mapping[Cell, str]) -> bool:
    """Taken alone, with all else black."""
    arounds = ([moved(vertex, step) for step, _, _ in _AROUND] for vertex in _vertices(area))
    return all(_has_right_angles(tuple(contents[c] if c in area else "wall" for c in cells)) for cells in arounds)


class WhiteRectangles(Rule):
    """An area is a rectangle just if all its corners are right angles, so each vertex can be judged alone."""

    name = "white-rectangles"
    ids = {"white-not-rectangle": "Every white area is a rectangle, upright or at 45 degrees."}
    needs = ("triangles",)

    def check(self, scope: Scope) -> Iterator[Violation]:
        white = open_cells(scope.clues)
        contents = {cell: name if (name := scope.work.figures.get(cell, "")) in _COVERED else "" for cell in white}
        hopeless, unfinished = set[Cell](), set[Cell]()
        for vertex in _vertices(white):
            cells = [moved(vertex, step) for step, _, _ in _AROUND]
            if _has_right_angles(around := tuple(contents.get(cell, "wall") for cell in cells)):
                continue
            if _can_be_mended(around):
                unfinished.update(cells)
            elif not hopeless.issuperset(triangles := list(filter(contents.get, cells))):
                hopeless.update(triangles)
                message = (
                    f"The white area cannot be a rectangle at a corner of the triangle in {cell_name(min(triangles))}."
                )
                yield Violation("white-not-rectangle", ordered(triangles), message)
        for area in _white_areas(contents) if unfinished else ():
            if area.isdisjoint(hopeless) and not area.isdisjoint(unfinished) and not _is_rectangle(area, contents):
                message = f"The white area at {cell_name(min(area))} is no rectangle yet."
                yield Violation("white-not-rectangle", ordered(area), message, mendable=True)

    def encode(self, unknowns: Unknowns) -> None:
        model, cells = unknowns.model, open_cells(unknowns.clues) & unknowns.free_cells("")
        black: dict[tuple[Cell, Step], int] = model.variables(product(sorted(cells), STEPS))
        clauses: list[Clause] = []
        for (cell, side), is_black in black.items():
            a, b = (unknowns.marks.get(("figures", cell, name), FALSE) for name in _COVERING[side])
            clauses += (-a, is_black), (-b, is_black), (-is_black, a, b, -unknowns.inside[cell])
            clauses += [(unknowns.inside[cell], is_black)] * (not unknowns.is_plain)
        for row, column in _vertices(cells):
            ring = [black.get(((row + y, column + x), side), TRUE) for (y, x), *sides in _AROUND for side in sides]
            for eighths in (ring * 2, ring[::-1] * 2):
                for before, first, second, third, fourth, after in zip(
                    *(eighths[n : n + 8] for n in range(6)), strict=True
                ):
                    # A white angle spans two eighths, or else four.
                    if first != TRUE:
                        clauses += (
                            (-before, first, -second),
                            (-before, first, third, -fourth),
                            (-before, first, third, after),
                        )
        model.extend(clauses)
