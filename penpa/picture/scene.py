"""A whole board as shapes, in the order in which the editor paints them."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from penpa.board import styles
from penpa.board.board import Board
from penpa.board.geometry import Cell, Orientation, edge_between, outline, pairs_within, vertex, vertices
from penpa.board.marks import Cross, Mark, SmallText, Stroke, Surface, Symbol, Text, Trail
from penpa.board.meaning import parted_cells
from penpa.picture import figures, objects, strokes, texts
from penpa.picture.pen import Pen, polar
from penpa.picture.shapes import BLACK, Disc, Paint, Path, Shape, css, square
from penpa.picture.texts import position

LAYERS = (
    "under-frame", "surface", "low-symbol", "band", "thermo", "bare-thermo", "arrow", "wall", "pointer",
    "grid", "polygon", "stroke", "dots", "circle", "symbol", "cage", "text",
)  # fmt: skip
_GRID_STYLES = {"solid": 1, "dashed": 11, "none": 0}
_FIRST_RAY = -68.75  # degrees; where the first of a cell's several colours begins


class Scene(NamedTuple):
    layers: dict[str, list[Shape]]
    undrawn: list[Mark]


def scene_of(board: Board, cell_size: float = 38) -> Scene:
    scene = Scene({layer: [] for layer in LAYERS}, [])
    _grid(board, scene.layers)
    for marks in (board.givens, board.answer):
        visited = strokes.visits([mark for mark in marks if isinstance(mark, Trail)])
        # Within one layer of marks, edges lie over lines.
        for mark in sorted(marks, key=lambda mark: isinstance(mark, Stroke | Cross) and mark.kind == "edge"):
            if isinstance(mark, Stroke):
                if mark.kind != "erased":
                    scene.layers[mark.kind if mark.kind in LAYERS else "stroke"] += strokes.stroke_shapes(mark)
            elif isinstance(mark, Surface):
                scene.layers["surface"] += _surface(mark)
            elif isinstance(mark, Cross):
                scene.layers["stroke"] += strokes.cross_shapes(mark)
            elif isinstance(mark, Trail):
                scene.layers.get(mark.kind, []).extend(strokes.trail_shapes(mark, visited, cell_size))
            elif isinstance(mark, SmallText):
                scene.layers["text"] += texts.small_text_shapes(mark)
            elif isinstance(mark, Text) and texts.can_draw(mark):
                scene.layers["circle"] += texts.circle_behind(mark)
                scene.layers["text"] += texts.text_shapes(mark)
            elif isinstance(mark, Symbol) and (shapes := _symbol(mark, board.orientation)) is not None:
                scene.layers["low-symbol" if mark.depth == 1 else "symbol"] += shapes
            else:
                scene.undrawn.append(mark)
    return scene


def _grid(board: Board, layers: dict[str, list[Shape]]) -> None:
    erased, inner = parted_cells(board.givens, "erased"), _GRID_STYLES[board.style.lines]
    for pairs, style in ((pairs_within(board.cells), inner), (outline(board.cells), 2 if board.style.frame else inner)):
        starts: dict[tuple[bool, Cell], Cell] = {}
        for a, b in sorted(edge_between(cells) for cells in pairs if style and cells not in erased):
            # Edges in line become one stroke.
            starts[a[0] == b[0], b] = starts.pop((a[0] == b[0], a), a)
        lines = [
            Path((position(vertex(a)), position(vertex(b))), strokes.PAINTS[style]) for (_, b), a in starts.items()
        ]
        layers["grid"] += lines
        layers["under-frame"] += lines if style == 2 else ()
    if board.style.dots:
        layers["dots"] += (Disc(position(corner), 2.1 / 38, Paint(BLACK)) for corner in vertices(board.cells))


def _surface(mark: Surface) -> Iterator[Shape]:
    at, tints = position(mark.at), dict(enumerate(mark.tint))
    colours = [
        css(tints.get(k)) or styles.SURFACES.get(colour, ("", "#f0f0f0"))[1] for k, colour in enumerate(mark.colours)
    ]
    if len(colours) == 1 and mark.at.is_centre:
        yield square(at, 0.5, Paint(colours[0], colours[0], 0.5, "square"))
    elif mark.at.is_centre:
        rays = [_FIRST_RAY + 360 * k / len(colours) for k in range(len(colours) + 1)]
        for colour, (start, end) in zip(colours, pairwise(rays), strict=True):
            angles = start, *(corner for corner in (-45, 45, 135, 225) if start < corner < end), end
            rim = (
                point / (2 * max(abs(point.real), abs(point.imag))) for point in (polar(1, angle) for angle in angles)
            )
            yield Path((at, *(at + point for point in rim)), Paint(colour, colour, 0.5), closed=True)


def _symbol(mark: Symbol, orientation: Orientation) -> list[Shape] | None:
    """None for a symbol that we do not know."""
    pen, (family, _, variant) = Pen(position(mark.at), orientation, css(mark.tint)), mark.name.partition("_")
    try:
        if isinstance(mark.value, tuple):
            for index in range(7 if mark.name == "degital_f" else 0):
                figures.segment(pen, index, pen.look(3))
            for index in (index for index, on in enumerate(mark.value) if on == 1):
                figures.SWITCHED_PAINTERS[family](pen, variant, index)
        elif family not in objects.PAINTERS:
            figures.PAINTERS[family](pen, variant, mark.value % 100)
        elif (family != "star") <= mark.value <= objects.VALUES[family]:
            objects.PAINTERS[family](pen, variant, mark.value)
    except LookupError:
        return None
    return pen.shapes
