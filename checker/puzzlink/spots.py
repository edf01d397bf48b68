"""Values of 0 or 1 on the centres, inner sides and inner vertices of a grid, in reading order."""

from collections.abc import Mapping

from checker.model.grid import Grid
from checker.puzzlink.body import EMPTY, Body, Slots, swallowing
from penpa.board.geometry import HALF, UNIT, Point

# A character is a value and as many as seven empty places after it.
_SLOTS = Slots("[0-9a-f]", lambda t: [int(t, 16) % 2] + [EMPTY] * (int(t, 16) // 2), lambda p: f"{p[0] + 2 * p[1]:x}")


def _points(grid: Grid) -> list[Point]:
    down, across = (range(UNIT, size * UNIT + 1, HALF) for size in (grid.rows, grid.columns))
    return [Point(y, x) for y in down for x in across]


def read_spots(body: Body, grid: Grid) -> dict[Point, int]:
    points = _points(grid)
    return {at: value for at, value in zip(points, _SLOTS.read(body, len(points)), strict=True) if value is not EMPTY}


def write_spots(values: Mapping[Point, int], grid: Grid) -> str:
    return _SLOTS.write(swallowing([values.get(at, EMPTY) for at in _points(grid)], 7))
