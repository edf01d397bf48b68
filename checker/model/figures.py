"""The symbols that solutions are made of. A line here is all that one needs to be drawn, read and named."""

from typing import NamedTuple

from penpa.board.geometry import Orientation
from penpa.board.marks import Mark, Symbol
from penpa.board.turning import turned


class Look(NamedTuple):
    """As Penpa+'s answer check keeps it, on an upright board."""

    medium: str  # the plural that names such marks; empty for a note
    symbol: str
    value: int


FIGURES = {
    "white": Look("circles", "circle_M", 1),
    "black": Look("circles", "circle_M", 2),
    "star": Look("stars", "star", 2),
    "bulb": Look("bulbs", "sun_moon", 3),
    "x": Look("", "ox_E", 4),
    "tent": Look("tents", "tents", 2),
    "upper left": Look("triangles", "tri", 1),
    "lower left": Look("triangles", "tri", 2),
    "lower right": Look("triangles", "tri", 3),
    "upper right": Look("triangles", "tri", 4),
    "arrow left": Look("arrows", "arrow_S", 1),
    "arrow up": Look("arrows", "arrow_S", 3),
    "arrow right": Look("arrows", "arrow_S", 5),
    "arrow down": Look("arrows", "arrow_S", 7),
    "ship single": Look("ships", "battleship_B", 1),
    "ship middle": Look("ships", "battleship_B", 2),
    "ship left end": Look("ships", "battleship_B", 3),
    "ship top end": Look("ships", "battleship_B", 4),
    "ship right end": Look("ships", "battleship_B", 5),
    "ship bottom end": Look("ships", "battleship_B", 6),
    "ship upper left corner": Look("ships", "battleship_B+", 2),
    "ship upper right corner": Look("ships", "battleship_B+", 3),
    "ship lower right corner": Look("ships", "battleship_B+", 4),
    "ship lower left corner": Look("ships", "battleship_B+", 1),
}
_NAMES: dict[object, str] = {(look.symbol, look.value): name for name, look in FIGURES.items()}


def figure_named(mark: Mark, orientation: Orientation) -> str | None:
    """The figure that is drawn with just this symbol, as it is seen on a board that may be turned."""
    return _NAMES.get((mark.name, turned(mark, orientation.seen).value)) if isinstance(mark, Symbol) else None
