"""Symbols that point somewhere. The editor turns them with the board, so what is stored is not always what is seen."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import TypeVar

from penpa.board.geometry import DOWN, LEFT, RIGHT, UP, Step
from penpa.board.marks import Mark, Symbol

SomeMark = TypeVar("SomeMark", bound=Mark)
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
# By family: the way that each value points.
_WAYS: dict[str, Mapping[int, Step]] = {
    "arrow": dict(enumerate((LEFT, (-1, -1), UP, (-1, 1), RIGHT, (1, 1), DOWN, (1, -1)), 1)),
    "tri": dict(enumerate(_CORNERS, 1)),
    "firefly": dict(enumerate((RIGHT, DOWN, LEFT, UP), 1)),
    "battleship": dict(enumerate((LEFT, UP, RIGHT, DOWN), 3)),
}


@cache
def _ways(name: str) -> Mapping[int, Step]:
    return {} if name.endswith("+") else _WAYS.get(name.partition("_")[0], {})


def way_of(symbol: Symbol) -> Step | None:
    """As stored: an arrow's head, a triangle's black corner, a firefly's dot or the round end of a ship."""
    return _ways(symbol.name).get(symbol.value) if isinstance(symbol.value, int) else None


def value_pointing(name: str, way: Step) -> int:
    return next(value for value, own in _ways(name).items() if own == way)


def turned(mark: SomeMark, turn: Callable[[Step], Step]) -> SomeMark:
    """`turn` is an orientation's `seen` or `stored`."""
    if isinstance(mark, Symbol) and (way := way_of(mark)) and turn(way) != way:
        return mark._replace(value=value_pointing(mark.name, turn(way)))
    return mark
