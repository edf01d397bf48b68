"""Thermometers and arrows: cells in order, from the bulb on."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

from checker.clues.kind import Kind
from checker.model.clues import Clues, Key
from checker.reading.sheet import Sheet
from penpa.board.decoration import is_decoration
from penpa.board.geometry import Cell, centre
from penpa.board.marks import Mark, Trail

Route = tuple[Cell, ...]


def _key(name: str) -> Key[tuple[Route, ...]]:
    return Key[tuple[Route, ...]](name, (), lambda routes, cells: tuple(filter(cells.isdisjoint, routes)))


TRAILS = {"thermo": _key("thermometers"), "arrow": _key("arrows")}


def _cells_passed(corners: list[Cell]) -> Route:
    """A long straight or diagonal stretch passes through the cells between its ends."""
    route = corners[:1]
    for (row, column), end in pairwise(corners):
        down, across = end[0] - row, end[1] - column
        steps = max(abs(down), abs(across)) if not (down and across) or abs(down) == abs(across) else 1
        route += [(row + down * step // steps, column + across * step // steps) for step in range(1, steps + 1)]
    return tuple(route)


class Trails(Kind):
    name = "trails"
    tool: Literal["thermo", "arrow"] = "thermo"

    def read(self, sheet: Sheet, clues: Clues) -> Clues:
        routes = []
        for mark in [mark for mark in sheet.left if isinstance(mark, Trail) and mark.kind == self.tool]:
            route = _cells_passed([sheet.local(point.cell) for point in mark.points])
            is_simple = 1 < len(route) == len(set(route)) and all(point.is_centre for point in mark.points)
            if is_simple and not is_decoration(mark) and sheet.area.issuperset(route):
                routes.append(route)
                sheet.drop([mark])
        return clues.having(TRAILS[self.tool], tuple(routes))

    def draw(self, clues: Clues) -> Iterator[Mark]:
        return (Trail(self.tool, tuple(map(centre, route))) for route in clues.of(TRAILS[self.tool]))


KIND = Trails
