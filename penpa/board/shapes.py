"""Line shapes within one cell, however they are drawn: half-lines, `cross` symbols or box-drawing characters."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from penpa.board.geometry import DOWN, HALF, LEFT, RIGHT, STEPS, UP, Cell, Orientation, Point, Step
from penpa.board.marks import Mark, Stroke, Symbol, Text

_CROSS_ARMS = (RIGHT, DOWN, LEFT, UP)
_ARM_WORDS = {
    "UP": {UP},
    "DOWN": {DOWN},
    "LEFT": {LEFT},
    "RIGHT": {RIGHT},
    "VERTICAL": {UP, DOWN},
    "HORIZONTAL": {LEFT, RIGHT},
}
# Indexed by arms as bits: up 1, right 2, down 4, left 8.
LIGHT_BOXES = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"


def arm_bits(arms: Iterable[Step]) -> int:
    return sum(1 << STEPS.index(arm) for arm in arms)


def typed_arms(text: str) -> set[Step]:
    if len(text) != 1 or not "\u2500" <= text <= "\u2570":
        return set()
    return {arm for word in unicodedata.name(text).split() for arm in _ARM_WORDS.get(word, ())}


def drawn_shapes(marks: Iterable[Mark], orientation: Orientation) -> dict[Cell, tuple[set[Step], list[Mark]]]:
    """For each cell with a shape, its arms as seen and the marks that make it."""
    shapes: dict[Cell, tuple[set[Step], list[Mark]]] = defaultdict(lambda: (set(), []))
    for mark in marks:
        arms: set[Step] = set()
        if isinstance(mark, Text):
            at, arms = mark.at, typed_arms(mark.text.strip())
        elif isinstance(mark, Symbol) and mark.name == "cross" and isinstance(mark.value, tuple):
            at, arms = mark.at, {orientation.seen(arm) for arm, on in zip(_CROSS_ARMS, mark.value, strict=False) if on}
        elif isinstance(mark, Stroke) and mark.kind in ("line", "wall"):
            at = Point((mark.a.y + mark.b.y) // 2, (mark.a.x + mark.b.x) // 2)
            at = next((end for end in (mark.a, mark.b) if end.is_centre), at)
            reaches = {(end.y - at.y, end.x - at.x) for end in (mark.a, mark.b)}
            arms = {step for step in STEPS if (step[0] * HALF, step[1] * HALF) in reaches}
        if arms and at.is_centre:
            shapes[at.cell][0].update(arms)
            shapes[at.cell][1].append(mark)
    return dict(shapes)
