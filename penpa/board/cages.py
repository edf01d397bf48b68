"""Cages as Penpa+ draws them: strokes between the corner points of their cells."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from penpa.board.geometry import CORNER, STEPS, Cell, centre, moved, pair
from penpa.board.graph import areas
from penpa.board.marks import Mark, Stroke, Trail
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


class DrawnCage(NamedTuple):
    cells: frozenset[Cell]
    outline: list[Stroke]
    killer: Trail | None  # the list of its cells, if it was made with the killer tool


def drawn_cages(marks: Collection[Mark]) -> Iterator[DrawnCage]:
    """Each cage whose outline is drawn, whether with the killer tool or stroke by stroke."""
    strokes = {mark[1:3]: mark for mark in marks if isinstance(mark, Stroke) and mark.kind == "cage"}
    killers = {frozenset(p.cell for p in m.points): m for m in marks if isinstance(m, Trail) and m.kind == "killer"}

    def outlined(cells: frozenset[Cell]) -> Iterator[DrawnCage]:
        ends = [stroke[1:3] for stroke in cage_strokes(cells)]
        if all(end in strokes for end in ends):
            yield DrawnCage(cells, [strokes[end] for end in ends], killers.get(cells))

    # Cages made with the tool may overlap, and then share strokes.
    by_tool = [cage for cells in killers for cage in outlined(cells)]
    yield from by_tool
    for stroke in (stroke for cage in by_tool for stroke in cage.outline):
        strokes.pop(stroke[1:3], None)
    joined = {pair(a.cell, b.cell) for a, b in strokes}
    for cells in areas({cell for between in joined for cell in between}, joined.__contains__):
        yield from outlined(cells)
