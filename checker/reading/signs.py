"""The numbers, letters and arrows that a mark can stand for, whichever of the editor's tools drew it."""

import unicodedata

from penpa.board import styles
from penpa.board.geometry import DOWN, LEFT, RIGHT, UP, Orientation, Step
from penpa.board.marks import Mark, SmallText, Symbol, Text
from penpa.board.meaning import whole_number

_TYPED_ARROWS = {
    **dict.fromkeys("↑⬆⇧⇑🡑", UP),
    **dict.fromkeys("→➡⇨⇒🡒➔➜", RIGHT),
    **dict.fromkeys("↓⬇⇩⇓🡓", DOWN),
    **dict.fromkeys("←⬅⇦⇐🡐", LEFT),
}
_EIGHT_WAYS = (LEFT, (-1, -1), UP, (-1, 1), RIGHT, (1, 1), DOWN, (1, -1))
# The ways of a symbol that has a switch for each.
_SWITCHED_ARROWS = {
    "arrow_eight": _EIGHT_WAYS,
    "arrow_cross": (LEFT, UP, RIGHT, DOWN),
    "arrow_fourtip": (LEFT, UP, RIGHT, DOWN),
    "arrow_fouredge": (RIGHT, DOWN, LEFT, UP, LEFT, UP, RIGHT, DOWN),
}
# The lit segments of 0 to 9: top, upper left, upper right, middle, lower left, lower right, bottom.
_SEGMENTS = "1110111 0010010 1011101 1011011 0111010 1101011 1101111 1010010 1111111 1111011".split()  # noqa: SIM905


def plain_text(mark: Mark) -> str | None:
    """What a mark says, with full-width and circled characters, dice and seven-segment digits made ordinary."""
    if isinstance(mark, Text | SmallText):
        return mark.text if mark.text.isascii() else unicodedata.normalize("NFKC", mark.text).replace("\ufe0f", "")
    if not (isinstance(mark, Symbol) and isinstance(mark.value, tuple) and any(mark.value)):
        return None
    if mark.name == "dice":
        return str(sum(map(bool, mark.value)))
    lit = "".join(str(int(bool(segment))) for segment in mark.value)
    return str(_SEGMENTS.index(lit)) if mark.name.startswith("digital") and lit in _SEGMENTS else None


def number_text(mark: Mark, hidden: tuple[str, ...] = ("?",)) -> str | None:
    """The text of a plain number in the middle of a cell, or of one of the `hidden` signs."""
    if isinstance(mark, SmallText) or (isinstance(mark, Text) and (mark.arrow or mark.mode == styles.CANDIDATES)):
        return None
    text = plain_text(mark)
    if text is None or whole_number(text) is not None:
        return text
    return text if (text.strip() or text[:1]) in hidden else None


def without_arrow(text: str) -> tuple[str, Step | None]:
    """A text apart from the one arrow typed into it."""
    typed = [letter for letter in text if letter in _TYPED_ARROWS]
    return (text.replace(typed[0], ""), _TYPED_ARROWS[typed[0]]) if len(typed) == 1 else (text, None)


def arrow_way(mark: Mark, orientation: Orientation) -> Step | None:
    """Where a mark that is one arrow and nothing else points, as seen."""
    if isinstance(mark, Text | SmallText):
        rest, way = without_arrow(plain_text(mark) or "")
        return None if rest.strip() else way or (mark.arrow if isinstance(mark, Text) else None)
    if not (isinstance(mark, Symbol) and mark.name.startswith("arrow_")):
        return None
    if isinstance(mark.value, int):
        ways = list(_EIGHT_WAYS[mark.value - 1 : mark.value]) if mark.value > 0 else []
    else:
        switches = _SWITCHED_ARROWS.get("_".join(mark.name.split("_")[:2]), ())
        ways = [way for way, on in zip(switches, mark.value, strict=False) if on]
    return orientation.seen(ways[0]) if len(ways) == 1 else None
