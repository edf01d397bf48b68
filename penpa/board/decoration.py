"""Marks that only look like a sudoku's constraints.

f-puzzles tells a killer cage from a cosmetic one, and Penpa+ has one drawing for both. Decoration therefore gets a
custom colour that is one step short of opaque, which nobody sees and every link keeps.
"""

from penpa.board.marks import Mark, Stroke, Symbol, Trail

_NEARLY_OPAQUE, _CLEAR = "fe", "00"


def decorative(colour: str) -> str:
    """`colour` is #rrggbb or #rrggbbaa."""
    return colour if colour[7:] == _CLEAR else colour[:7] + _NEARLY_OPAQUE


def undecorated(colour: str) -> str:
    return colour[:7] if colour[7:] == _NEARLY_OPAQUE else colour


def is_decoration(mark: Mark) -> bool:
    return isinstance(mark, Stroke | Symbol | Trail) and (mark.tint or "")[7:] in (_NEARLY_OPAQUE, _CLEAR)
