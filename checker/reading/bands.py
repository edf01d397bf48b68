"""U-Bahn's outside clues: where the bands end and the playing area begins, and which band counts which shape."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import product

from checker.clues import SHAPES, Axis, OutsideClue, Shape, Side
from checker.reading.sheet import Sheet
from checker.rules.lines import shape_of_arms
from penpa.board.geometry import CORNER, Cell, bounds, cell_name, rectangle
from penpa.board.marks import Mark, SmallText, Stroke, Surface, Symbol, Text
from penpa.board.meaning import figure, is_bold, parted_cells, whole_number
from penpa.wording import listing

BANDS = len(SHAPES)
Box = tuple[int, int, int, int]
_AXES: tuple[Axis, Axis] = ("row", "column")
_CORNER_SIDES: dict[object, Side] = {(-CORNER, -CORNER): "ubahn", (CORNER, CORNER): "walk"}


def locate_area(sheet: Sheet, with_walk: bool) -> None:
    """Where the bands are board cells, narrows the playing area to what lies beside them."""
    if sheet.options.area:
        return
    board, whole = sheet.board, bounds(sheet.board.cells)
    legend = [cell for cell, (arms, _) in sheet.line_shapes.items() if len(arms) > 1]
    texts = [mark for mark in board.givens if isinstance(mark, Text | SmallText)]
    numbers = [mark.at.cell for mark in texts if whole_number(mark.text) is not None]
    # Plain numbers stand in the playing area too, where there is a walk.
    counts = Counter(
        [m.at.cell for m in texts if isinstance(m, SmallText) and m.text.isdecimal()] if with_walk else numbers
    )
    stops = [m.at.cell for m in texts if m.text.strip() in ("S", "G")] if with_walk else []
    walls = parted_cells(mark for mark in board.givens if isinstance(mark, Stroke) and is_bold(mark))
    walls = {cells for cells in walls if board.cells.issuperset(cells)}
    holes = set(rectangle(whole[2] - whole[0] + 1, whole[3] - whole[1] + 1, *whole[:2])) - board.cells

    def spans(axis: int) -> list[tuple[int, int]]:
        low, high = whole[axis], whole[axis + 2]
        if (
            any(not low <= cell[axis] <= high for cell in legend)
            or sum(not low <= c[axis] <= high for c in numbers) > 1
        ):
            return [(low, high)]  # this way, the bands are in the margin
        cuts = {a[axis] for a, b in walls if a[axis] != b[axis]}
        lows = {low, low + BANDS} | {cut + 1 for cut in cuts if cut - low <= BANDS}
        highs = {high, high - BANDS} | {cut for cut in cuts if high - cut <= BANDS + 1}
        return sorted((a, b) for a, b in product(lows, highs) if a <= b)

    def evidence(box: Box) -> tuple[int, int]:
        top, left, bottom, right = box

        def beyond(cell: Cell) -> int:
            """0 in the playing area, 1 in a band, 2 in a corner."""
            return (not top <= cell[0] <= bottom) + (not left <= cell[1] <= right)

        score = sum(beyond(a) + beyond(b) == 1 for a, b in walls) - sum(not beyond(cell) for cell in holes)
        score += sum((-2, -1, 2)[beyond(cell)] for cell in legend) + sum(
            (-2, 1, 0)[beyond(cell)] * n for cell, n in counts.items()
        )
        return score - 2 * sum(beyond(c) == 2 for c in numbers) - 50 * sum(beyond(c) > 0 for c in stops), (
            bottom - top + 1
        ) * (right - left + 1)

    boxes = [(top, left, bottom, right) for (top, bottom), (left, right) in product(spans(0), spans(1))]
    best = boxes[0] if len(boxes) == 1 else max(boxes, key=evidence)
    sheet.focus(*best)
    if best != whole:
        sheet.notes.append(f"Playing area: {cell_name(best[:2])} to {cell_name(best[2:])} of the picture (--area).")


def _depth(sheet: Sheet, cell: Cell, axis: int) -> int:
    """How far outside the playing area, 1 being next to it."""
    return max(1 - cell[axis], cell[axis] - (sheet.rows, sheet.columns)[axis], 0)


def _legend(sheet: Sheet) -> Iterator[tuple[Cell, Shape, list[Mark]]]:
    for cell, (arms, marks) in sheet.line_shapes.items():
        at = sheet.local(cell)
        if _depth(sheet, at, 0) and _depth(sheet, at, 1) and (shape := shape_of_arms(arms)):
            yield at, shape, marks


def has_legend(sheet: Sheet) -> bool:
    return len({shape for _, shape, _ in _legend(sheet)}) == BANDS


def has_four_bands(sheet: Sheet) -> bool:
    top, left = sheet.origin
    return BANDS in (top, sheet.board.rows - top - sheet.rows) and BANDS in (
        left,
        sheet.board.columns - left - sheet.columns,
    )


def _band_shapes(sheet: Sheet) -> list[dict[int, Shape]]:
    """The shape that each row outside the playing area counts, and each column."""
    legend: dict[Cell, Shape] = {}
    for at, shape, marks in _legend(sheet):
        legend[at] = shape
        sheet.drop(marks)

    drawn: list[dict[int, Shape]] = []
    for axis in (0, 1):
        # Of several entries in line with a band, the one nearest to it is its own.
        by_distance = sorted(legend, key=lambda cell: -_depth(sheet, cell, 1 - axis))
        drawn.append({cell[axis]: legend[cell] for cell in by_distance})
    # A legend of a single row or column speaks for one set of bands, and the other follows its order.
    drawn = [bands if len(set(bands.values())) > 1 and not sheet.options.legend else {} for bands in drawn]
    by_depth = [{_depth(sheet, (n, n), axis): shape for n, shape in bands.items()} for axis, bands in enumerate(drawn)]
    usual = dict(enumerate(reversed(sheet.options.legend or SHAPES), 1))
    result = []
    for axis, size in enumerate((sheet.rows, sheet.columns)):
        order = by_depth[axis] or by_depth[1 - axis] or usual
        result.append({n: shape for depth, shape in order.items() for n in (1 - depth, size + depth)} | drawn[axis])
    source = "as the legend says" if any(drawn) else "as given" if sheet.options.legend else "with no legend to read"
    order = by_depth[0] or by_depth[1] or usual
    sheet.notes.append(
        f"Bands from the outside in: {listing(order[d] for d in sorted(order, reverse=True))}, {source} (--legend)."
    )
    return result


def _counts(mark: Mark, shape: Shape, with_walk: bool) -> list[tuple[Side, int | None]] | None:
    """What a mark in a band counts; None if it is no clue there."""
    two_numbers = with_walk and shape in ("straight", "turn")
    if not isinstance(mark, Text | SmallText):
        return None
    if two_numbers and not mark.text.isdecimal() and (both := re.fullmatch(r"\s*(\d*)\s*[/\\]\s*(\d*)\s*", mark.text)):
        return [("ubahn", whole_number(both[1])), ("walk", whole_number(both[2]))]
    if whole_number(mark.text) is None and mark.text.strip() != "?":
        return None
    side = _CORNER_SIDES.get(mark.at.offset) if isinstance(mark, SmallText) else None if two_numbers else "ubahn"
    return [(side, whole_number(mark.text))] if side and (with_walk or side == "ubahn") else None


def outside_clues(sheet: Sheet, with_walk: bool) -> tuple[OutsideClue, ...]:
    shapes, clues = _band_shapes(sheet), []
    for cell, mark in sheet.placed():
        outside = [axis for axis in (0, 1) if _depth(sheet, cell, axis)]
        shape = shapes[outside[0]].get(cell[outside[0]]) if len(outside) == 1 else None
        if shape and (counts := _counts(mark, shape, with_walk)):
            along = 1 - outside[0]
            clues += [
                OutsideClue(_AXES[along], cell[along], shape, side, n, cell) for side, n in counts if n is not None
            ]
            sheet.drop([mark])
    sheet.drop(list(_furniture(sheet)))
    return tuple(sorted(clues))


def _furniture(sheet: Sheet) -> Iterator[Mark]:
    """The edges, slashes and shading that only make the bands legible."""
    for cell, mark in sheet.placed():
        is_slash = figure(mark) == "slash" or (isinstance(mark, Symbol) and mark.name == "kakuro")
        if cell not in sheet.area and (is_slash or isinstance(mark, Surface)):
            yield mark
    for mark in sheet.left:
        if isinstance(mark, Stroke) and mark.kind == "edge":
            # A diagonal lies in the cell whose corners it joins.
            crossed = sheet.local((mark.b.cell[0], max(mark.a.cell[1], mark.b.cell[1])))
            beside = [tuple(map(sheet.local, cells)) for cells in parted_cells([mark])] or [(crossed,)]
            if not any(sheet.area.issuperset(cells) for cells in beside):
                yield mark
