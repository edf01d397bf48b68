"""Lines, edges, cages, thermometers and arrows."""

from collections import Counter
from collections.abc import Iterator

from penpa.board import styles
from penpa.board.geometry import Point
from penpa.board.marks import Cross, Stroke, Trail
from penpa.picture.pen import polar
from penpa.picture.shapes import (
    BLACK,
    DARK_GREY,
    GREEN,
    GREY,
    LIGHT_GREY,
    MID_GREY,
    RED,
    WHITE,
    Disc,
    Paint,
    Path,
    Shape,
    css,
)
from penpa.picture.texts import position

PAINTS = {
    0: Paint(),
    1: Paint(None, BLACK, 0.8, "square"),
    2: Paint(None, BLACK, 3, "round"),
    3: Paint(None, GREEN, 3, "round"),
    4: Paint(None, BLACK, 2, "round"),
    5: Paint(None, GREY, 3, "round"),
    6: Paint(None, GREY, 12, "square"),
    7: Paint(None, DARK_GREY, 1, "round"),
    8: Paint(None, RED, 3, "square"),
    9: Paint(None, "#187bcd", 3, "square"),
    10: Paint(None, BLACK, 1, "round", (0.1, 0.1)),
    11: Paint(None, BLACK, 1, "square", (0.06, 0.14)),
    12: Paint(None, "#444444", 1, "square", (0.06, 0.14)),
    13: Paint(None, BLACK, 3, "square", (0.04, 0.21)),
    14: Paint(None, DARK_GREY, 2, "square", (0.11, 0.14)),
    15: Paint(None, DARK_GREY, 1, "round", (0.1, 0.1)),
    16: Paint(None, BLACK, 1, "round"),
    17: Paint(None, BLACK, 3, "square", (0.12, 0.13)),
    20: Paint(None, WHITE, 1, "square"),
    21: Paint(None, BLACK, 5, "round"),
    30: Paint(None, GREEN, 3, "round"),
    40: Paint(None, GREY, 2, "square"),
    80: Paint(None, BLACK, 1, "round"),
}
_UNKNOWN = Paint(None, BLACK, 2, "square")


def stroke_shapes(mark: Stroke) -> Iterator[Shape]:
    a, b, paint = position(mark.a), position(mark.b), PAINTS.get(mark.style, _UNKNOWN)
    if tint := mark.tint and css(mark.tint):
        paint = paint._replace(stroke=tint)
    if mark.kind == "cage":
        a, b = (position(end) + 0.032 * complex(*reversed(end.offset)) for end in (mark.a, mark.b))
        paint = paint._replace(dash=(0.08, 0.1)) if paint.dash and abs(b - a) < 0.5 else paint
    if mark.style == styles.DOUBLE_LINE and a != b:
        aside = 0.15j * (b - a) / abs(b - a)
        yield from (Path((a + side, b + side), paint) for side in (aside, -aside))
    elif mark.style == styles.SHORT_LINE and mark.kind == "line":
        yield Path((0.8 * a + 0.2 * b, 0.2 * a + 0.8 * b), paint)
    elif mark.kind == "wall" or (mark.kind == "line" and not (mark.a.is_centre and mark.b.is_centre)):
        # A half-line is cut off flush with the cell's side.
        yield from (Path((end, (a + b) / 2), paint) for end, point in ((a, mark.a), (b, mark.b)) if point.is_centre)
        yield Path((a, b), paint._replace(cap="butt"))
    else:
        yield Path((a, b), paint)


def cross_shapes(mark: Cross) -> Iterator[Shape]:
    at, paint = position(mark.at), Paint(None, css(mark.tint) or GREEN, 1, "square")
    return (Path((at + polar(0.2, angle), at - polar(0.2, angle)), paint) for angle in (45, 135))


def visits(trails: list[Trail]) -> Counter[tuple[bool, Point]]:
    """How many thermometers, and how many arrows, reach each point."""
    kinds = ("thermo", "bare-thermo", "arrow", "pointer")
    return Counter(
        ("thermo" in trail.kind, point) for trail in trails if trail.kind in kinds for point in set(trail.points[1:])
    )


def trail_shapes(mark: Trail, visited: Counter[tuple[bool, Point]], cell_size: float) -> Iterator[Shape]:
    points, tint = [position(point) for point in mark.points], css(mark.tint)
    step = points[-1] - points[-2] if len(points) > 1 else 0j
    heading = step / (abs(step) or 1)
    # Where two meet, each stops short so that both can be told apart.
    meets = visited["thermo" in mark.kind, mark.points[-1]] > 1
    if mark.kind == "polygon":
        yield Path(tuple(points), Paint(tint or BLACK, tint or BLACK), closed=True)
    elif mark.kind == "band":
        yield Path(tuple(points), Paint(None, tint or LIGHT_GREY, 0.8 * cell_size, "square"))
    elif "thermo" in mark.kind:
        if mark.kind == "thermo":
            yield Disc(points[0], 0.4, Paint(tint or LIGHT_GREY))
        yield Path(
            (*points[:-1], points[-1] - 0.44 * heading * meets),
            Paint(None, tint or LIGHT_GREY, 0.4 * cell_size, "square"),
        )
    elif mark.kind != "killer" and step:
        paint = Paint(None, tint or MID_GREY, 3, "square")
        tip = points[-1] + step * (-0.1 if meets else 0.2 if mark.kind == "arrow" else 0)
        yield Path((*points[:-1], tip), paint._replace(cap="butt"))
        yield Path((tip + heading * (-0.25 + 0.25j), tip, tip + heading * (-0.25 - 0.25j)), paint._replace(cap="butt"))
        if mark.kind == "arrow":
            yield Disc(points[0], 0.4, paint._replace(fill=WHITE))
