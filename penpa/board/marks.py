"""What can be drawn on a board. `tint` is a custom colour in CSS notation, if the mark has one."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from penpa.board import styles
from penpa.board.geometry import REMEMBERED, UNIT, Cell, Pair, Point, Step, cell_name, centre, edge_between, vertex
from penpa.wording import listing, plural, quoted

StrokeKind = Literal["line", "edge", "wall", "cage", "erased"]
TrailKind = Literal["thermo", "bare-thermo", "arrow", "pointer", "band", "polygon", "killer"]


class Surface(NamedTuple):
    at: Point
    colours: tuple[int, ...]
    tint: tuple[str | None, ...] = ()


class Text(NamedTuple):
    at: Point
    text: str
    style: int = styles.BLACK_TEXT
    mode: str = styles.NORMAL
    arrow: Step | None = None
    facing: str = ""


class SmallText(NamedTuple):
    """In a corner of a cell, or at one of its sides."""

    at: Point
    text: str
    style: int = styles.BLACK_TEXT


class Symbol(NamedTuple):
    at: Point
    name: str
    value: int | tuple[int, ...]
    depth: int = 2
    tint: str | None = None


class Stroke(NamedTuple):
    kind: StrokeKind
    a: Point
    b: Point
    style: int
    tint: str | None = None


class Cross(NamedTuple):
    """The small cross with which solvers rule out a line or an edge."""

    at: Point
    kind: StrokeKind
    tint: str | None = None


class Trail(NamedTuple):
    kind: TrailKind
    points: tuple[Point, ...]
    tint: str | None = None


Mark = Surface | Text | SmallText | Symbol | Stroke | Cross | Trail


@lru_cache(REMEMBERED)
def shade(cell: Cell, colour: int = styles.DARK_GREY) -> Surface:
    return Surface(centre(cell), (colour,))


@lru_cache(REMEMBERED)
def line(cells: Pair, style: int = styles.GREEN_LINE) -> Stroke:
    return Stroke("line", centre(cells[0]), centre(cells[1]), style)


@lru_cache(REMEMBERED)
def border(cells: Pair, style: int = styles.BLACK_LINE, kind: StrokeKind = "edge") -> Stroke:
    """The edge that parts two neighbouring cells."""
    a, b = edge_between(cells)
    return Stroke(kind, vertex(a), vertex(b), style)


def points_of(mark: Mark) -> tuple[Point, ...]:
    if isinstance(mark, Stroke):
        return mark.a, mark.b
    return mark.points if isinstance(mark, Trail) else (mark.at,)


def mapped(mark: Mark, move: Callable[[Point], Point]) -> Mark:
    if isinstance(mark, Stroke):
        a, b = sorted((move(mark.a), move(mark.b)))
        return Stroke(mark.kind, a, b, mark.style, mark.tint)
    if isinstance(mark, Trail):
        return mark._replace(points=tuple(map(move, mark.points)))
    return mark._replace(at=move(mark.at))


def shifted(marks: Iterable[Mark], rows: int, columns: int) -> list[Mark]:
    if not (rows or columns):
        return list(marks)
    return [_shifted(mark, rows, columns) for mark in marks]


@lru_cache(REMEMBERED, typed=True)
def _shifted(mark: Mark, rows: int, columns: int) -> Mark:
    return mapped(mark, lambda at: Point(at.y + rows * UNIT, at.x + columns * UNIT))


_NOUNS = {
    "cage": "cage segment",
    "erased": "erased grid line",
    "thermo": "thermometer",
    "bare-thermo": "bulbless thermometer",
    "pointer": "plain arrow",
    "band": "grey band",
    "killer": "killer cage",
}


def noun(mark: Mark) -> str:
    if isinstance(mark, Surface):
        return f"{styles.SURFACE_NAMES.get(mark.colours[0], 'coloured')} cell"
    if isinstance(mark, Text):
        return "number" if mark.text.strip().isdecimal() else "text"
    if isinstance(mark, SmallText):
        return "corner number"
    if isinstance(mark, Symbol):
        return f"{quoted(mark.name)} symbol"
    return "small cross" if isinstance(mark, Cross) else _NOUNS.get(mark.kind, mark.kind)


def _place_name(cell: Cell) -> str:
    """A place above or left of the grid has no row or column of its own."""
    nearest = max(cell[0], 1), max(cell[1], 1)
    ways = [f"{1 - index} {way}" for index, way in zip(cell, ("above", "left of"), strict=True) if index < 1]
    return f"the cell {' and '.join(ways)} {cell_name(nearest)}" if ways else cell_name(cell)


def summarise(marks: Iterable[Mark]) -> list[str]:
    """One phrase a kind of mark, such as "2 thermometers at R1C1 and R4C2"."""
    groups: dict[str, list[Cell]] = defaultdict(list)
    for mark in marks:
        groups[noun(mark)].append(points_of(mark)[-1 if isinstance(mark, Stroke) else 0].cell)
    return [
        f"{plural(len(cells), name)} at {listing(map(_place_name, sorted(set(cells))), limit=5)}"
        for name, cells in sorted(groups.items())
    ]
