"""A killer cage as Penpa+ draws it: strokes between the corner points of its cells."""

from collections.abc import Iterable, Iterator

from penpa.board.geometry import CORNER, STEPS, Cell, centre, moved
from penpa.board.marks import Stroke
from penpa.board.styles import CAGE_LINE


def cage_strokes(cells: Iterable[Cell], tint: str | None = None) -> Iterator[Stroke]:
    inside = set(cells)
    for cell in sorted(inside):
        for out in STEPS:
            along = abs(out[1]), abs(out[0])
            first, second = (
                centre(cell, CORNER * (out[0] + k * along[0]), CORNER * (out[1] + k * along[1])) for k in (-1, 1)
            )
            if moved(cell, out) not in inside:
                yield Stroke("cage", first, second, CAGE_LINE, tint)
            # The outline carries on into the next cell, unless both have the cage on this side too.
            following = moved(cell, along)
            if following in inside and not inside >= {moved(cell, out), moved(following, out)}:
                onward = centre(following, CORNER * (out[0] - along[0]), CORNER * (out[1] - along[1]))
                yield Stroke("cage", second, onward, CAGE_LINE, tint)
