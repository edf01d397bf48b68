"""Whether a mark came back from another format as the same thing, whatever its exact size or line width."""

from collections.abc import Iterable
from itertools import pairwise

from penpa.board import styles
from penpa.board.board import Board
from penpa.board.decoration import undecorated
from penpa.board.geometry import HALF, Orientation, bounds, outline
from penpa.board.marks import Mark, SmallText, Stroke, Surface, Symbol, Text, Trail, border, shifted
from penpa.formats.sudoku.sketch import between
from penpa.picture.pen import Pen
from penpa.picture.shapes import css
from penpa.picture.strokes import PAINTS

_CIRCLED = (styles.IN_CIRCLE, styles.IN_BLACK_CIRCLE, 11)


def changed(marks: Iterable[Mark], reread: Board) -> list[Mark]:
    """Those of `marks`, which count from the grid's upper left, that `reread` has nothing like."""
    top, left, _, _ = bounds(reread.cells or [(1, 1)])
    others = shifted((*reread.givens, *map(border, outline(reread.cells))), 1 - top, 1 - left)
    found = {piece for mark in others for piece in _gist(mark)}
    return [mark for mark in marks if not found.issuperset(_gist(mark))]


def _colour(tint: str | None) -> str:
    return undecorated(css(tint) or "")


def _gist(mark: Mark) -> list[object]:
    if isinstance(mark, Stroke):
        paint = PAINTS.get(mark.style, PAINTS[0])
        look = _colour(mark.tint or paint.stroke), bool(paint.dash), mark.style == styles.DOUBLE_LINE
        pieces = list(pairwise(between(mark.a, mark.b, HALF))) or [(mark.a, mark.b)]
        return [(mark.kind, ends, None if mark.kind == "erased" else look) for ends in pieces]
    if isinstance(mark, Trail):
        return [mark[:2]]
    if isinstance(mark, Surface):
        tints = dict(enumerate(mark.tint))
        usual = (styles.SURFACES.get(colour, ("", ""))[1] for colour in mark.colours)
        return [(mark.at, *(_colour(tints.get(index) or colour) for index, colour in enumerate(usual)))]
    if isinstance(mark, Text | SmallText):
        ink = mark.style if mark.style in _CIRCLED else styles.TEXTS.get(mark.style, ("", ""))[1]
        if isinstance(mark, SmallText):
            return [(mark.at, mark.text.strip(), ink)]
        is_spread = mark.mode in (styles.TAPA, styles.CANDIDATES) and len(mark.text) > 1
        return [(mark.at, *mark.text.split(), ink, mark.arrow, mark.facing, is_spread and mark.mode)]
    if isinstance(mark, Symbol) and mark.name.startswith(("circle_", "square_")):
        paint = Pen(0, Orientation(), _colour(mark.tint)).look(mark.value)
        is_rimmed = paint.stroke not in (None, paint.fill)
        # A dot on an edge means the same in either of the small sizes.
        name = mark.name if mark.at.is_centre else mark.name.replace("SS", "S")
        return [(mark.at, name, paint.fill, is_rimmed, paint.dash)]
    return [mark[:3]]
