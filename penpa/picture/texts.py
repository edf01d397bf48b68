"""Numbers and letters in each of the editor's modes."""

from collections.abc import Iterator
from functools import cache

from penpa.board import styles
from penpa.board.geometry import UNIT, Orientation, Point
from penpa.board.marks import SmallText, Text
from penpa.board.shapes import typed_arms
from penpa.picture.pen import Pen, arrow_outline, polar
from penpa.picture.shapes import BLACK, WHITE, Label, Paint, Path, Shape, square, text_width

# mode -> size, drop, widest, radius of a circle behind it
_MODES = {
    styles.NORMAL: (0.7, 0.06, 0.8, 0.42),
    styles.ARROW: (0.7, 0.06, 0.8, 0.42),
    styles.TAPA: (0.7, 0.06, 0.8, 0.44),
    styles.CANDIDATES: (0.7, 0.06, 0.8, 0.42),
    styles.SMALL: (0.25, 0.02, 0.9, 0.17),
    styles.MEDIUM: (0.4, 0.03, 0.9, 0.25),
    styles.BIG: (0.6, 0.03, 0.8, 0.36),
    styles.LONG: (0.5, 0, 0, 0),
}
_TAPA = {
    1: (0.7, (0.06j,)),
    2: (0.48, (-0.16 - 0.15j, 0.18 + 0.19j)),
    3: (0.45, (-0.22 - 0.14j, 0.24 - 0.05j, 0.3j)),
    4: (0.4, (-0.22j, -0.26 + 0.04j, 0.26 + 0.04j, 0.3j)),
}
_QUADRUPLE = {
    1: (0.31, (0j,)),
    2: (0.31, (-0.1 + 0j, 0.1 + 0j)),
    3: (0.31, (-0.1 - 0.1j, 0.1 - 0.1j, 0.15j)),
    4: (0.31, (-0.1 - 0.1j, 0.1 - 0.1j, -0.1 + 0.15j, 0.1 + 0.15j)),
}
_FACINGS = {"UR": -45, "U": -90, "UL": -135, "L": 180, "DL": 135, "D": 90, "DR": 45}
_CIRCLE_LOOKS = {styles.ON_WHITE: 7, styles.IN_CIRCLE: 1, styles.IN_BLACK_CIRCLE: 2, 11: 11}
_PIXEL = 1 / 38


def position(point: Point) -> complex:
    return complex(point.x, point.y) / UNIT


@cache
def _paint(style: int) -> Paint:
    if style == 0:
        return Paint(None, BLACK, 0.5)
    colour = styles.TEXTS.get(style, styles.TEXTS[1])[1]
    return Paint(colour, WHITE, 2) if style == styles.ON_WHITE else Paint(colour)


def _is_quadruple(mark: Text) -> bool:
    return mark.mode == styles.TAPA and mark.at.is_vertex and mark.style in _CIRCLE_LOOKS


def can_draw(mark: Text) -> bool:
    return mark.mode in _MODES


def circle_behind(mark: Text) -> list[Shape]:
    if mark.style not in _CIRCLE_LOOKS or mark.mode == styles.LONG:
        return []
    pen = Pen(position(mark.at), Orientation())
    pen.disc(0.31 if _is_quadruple(mark) else _MODES[mark.mode][3], pen.look(_CIRCLE_LOOKS[mark.style]))
    return pen.shapes


def text_shapes(mark: Text) -> Iterator[Shape]:
    at, paint, angle = position(mark.at), _paint(mark.style), _FACINGS.get(mark.facing, 0)
    size, drop, widest, _ = _MODES[mark.mode]

    def label(text: str, offset: complex, size: float, widest: float = widest) -> Label:
        return Label(at + offset * polar(1, angle), text, size, paint, widest, angle, mark.mode == styles.LONG)

    if arms := typed_arms(mark.text):  # few fonts have every box-drawing character
        yield from (
            Path((at, at + 0.55 * size * complex(x, y)), Paint(None, paint.fill, 3, "square")) for y, x in sorted(arms)
        )
    elif mark.mode == styles.TAPA:
        size, offsets = (_QUADRUPLE if _is_quadruple(mark) else _TAPA).get(len(mark.text), (0, ()))
        yield from (label(letter, offset, size) for letter, offset in zip(mark.text, offsets, strict=False))
    elif mark.mode == styles.CANDIDATES and len(mark.text) != 1:
        for digit in filter(str.isdecimal, mark.text):
            row, column = divmod(int(digit) - 1, 3)
            yield label(digit, 0.28 * complex(column - 1, row - 1) + 0.02j, 0.3)
    elif mark.mode == styles.LONG:
        for number, line in enumerate(mark.text.split("\n")):
            start, width = complex(-0.2, number / 2), text_width(line, size)
            if mark.style == styles.ON_WHITE:
                yield Path(
                    tuple(at + start + c for c in (-0.25j, width - 0.25j, width + 0.25j, 0.25j)),
                    Paint(WHITE),
                    closed=True,
                )
            yield label(line, start, size)
    elif mark.arrow:
        down, right = mark.arrow
        if down and right:
            offset, middle = complex(-0.05 * down * right, 0.15), complex(0.2 * down * right, -0.2)
        else:
            offset, middle = (-0.1 + 0.05j, 0.3 + 0j) if down else (0.15j, -0.3j)
        reach = complex(right, down) * (0.245 if down and right else 0.35)
        yield label(mark.text, offset, size, 0.7 if down else widest)
        outline = arrow_outline(
            at + middle - reach, at + middle + reach, [(0, _PIXEL), (-0.25, _PIXEL), (-0.25, 3 * _PIXEL)]
        )
        yield Path(tuple(outline), paint, closed=True)
    else:
        yield label(mark.text, 0 if mark.text in "abcdefghijklmnopqrstuvwxyz" else drop * 1j, size)


def small_text_shapes(mark: SmallText) -> Iterator[Shape]:
    pen = Pen(position(mark.at), Orientation())
    if mark.style == styles.ON_WHITE:
        yield square(pen.at, 0.19, Paint(WHITE))
    elif mark.style in _CIRCLE_LOOKS:
        pen.disc(0.18, pen.look(_CIRCLE_LOOKS[mark.style]))
    yield from pen.shapes
    yield Label(pen.at + 0.03j, mark.text, 0.32, _paint(mark.style), 0.48)
