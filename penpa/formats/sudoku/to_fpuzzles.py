"""A square puzzle as f-puzzles constraints, with cosmetics for what has no constraint."""

import json
from collections import defaultdict
from itertools import pairwise, product
from typing import Any

from penpa.board import styles
from penpa.board.boxes import standard_boxes
from penpa.board.geometry import HALF, UNIT, Point, cell_name, rectangle, vertex
from penpa.board.graph import owners
from penpa.board.marks import Mark, Stroke, Surface, Symbol, Text, Trail, summarise
from penpa.errors import UnsupportedError
from penpa.formats.converted import Converted
from penpa.formats.sudoku import lz
from penpa.formats.sudoku.from_fpuzzles import GLOBAL_RULES
from penpa.formats.sudoku.parts import Parts, parts_of
from penpa.link.document import Puzzle
from penpa.picture.scene import scene_of
from penpa.picture.shapes import BLACK, LIGHT_GREY, WHITE, Disc, Label, css
from penpa.picture.strokes import PAINTS

SITE = "https://www.f-puzzles.com/?load="
_SIZES = range(3, 17)
_HEADINGS = {1: "UL", 3: "UR", 5: "DR", 7: "DL"}
Constraint = tuple[str, dict[str, Any]]


def write_fpuzzles(puzzle: Puzzle) -> Converted:
    parts = parts_of(puzzle)
    board, size, losses = parts.board, parts.board.rows, parts.losses
    if board.columns != size or len(board.cells) != size * size or size not in _SIZES:
        raise UnsupportedError(
            "f-puzzles takes only a full square grid of 3 to 16 cells a side.", "Use --to sudokupad."
        )
    lines = puzzle.rules.split("\n")
    prose = {
        "title": puzzle.title,
        "author": puzzle.author,
        "ruleset": "\n".join(x for x in lines if x not in GLOBAL_RULES.values()),
    }
    data: dict[str, Any] = {"size": size, **{name: text for name, text in prose.items() if text}}
    data |= {name: True for name, sentence in GLOBAL_RULES.items() if sentence in lines}
    constraints: dict[str, list[Any]] = defaultdict(list)
    data["grid"] = _grid(parts, constraints)
    for cells, label, _ in parts.cages:
        constraints["killercage"].append({"cells": list(map(cell_name, cells))} | ({"value": label} if label else {}))
    if puzzle.message:
        constraints["cage"].append({"cells": [], "value": f"msgcorrect: {puzzle.message}"})

    rest = list(board.givens)
    for name, left, slope in (("diagonal-", 0, 1), ("diagonal+", size, -1)):
        wanted = set(pairwise(vertex((k, left + slope * k)) for k in range(size + 1)))
        drawn = [mark for mark in rest if isinstance(mark, Stroke) and (mark.a, mark.b) in wanted]
        if len(drawn) == size:
            data[name], rest = True, [mark for mark in rest if mark not in drawn]
    rest = _little_killers(rest, size, constraints)
    lost = []
    for mark in rest:
        if isinstance(mark, Surface) and mark.at.cell in board.cells and len(mark.colours) == 1:
            row, column = mark.at.cell
            data["grid"][row - 1][column - 1]["c"] = (
                css(mark.tint[0] if mark.tint else None) or styles.SURFACES.get(mark.colours[0], ("", WHITE))[1]
            )
        elif constraint := _constraint(mark, parts):
            constraints[constraint[0]].append(constraint[1])
        else:
            lost.append(mark)
    tinted = [mark for mark in rest if isinstance(mark, Trail) and mark.kind in ("thermo", "arrow") and mark.tint]
    losses += [f"the custom colour of {phrase}" for phrase in summarise(tinted)]
    losses += ["the custom colours of cages"] * any(tint for _, _, tint in parts.cages)
    if 0 < len(parts.solution) < size * size:
        losses.append("the solution: it leaves cells empty")
    elif parts.solution:
        data["solution"] = [
            int(v) if v.isdecimal() else v for v in map(parts.solution.__getitem__, rectangle(size, size))
        ]
    text = json.dumps(data | constraints, separators=(",", ":"), ensure_ascii=False)
    losses += ["that it is no sudoku: f-puzzles marks repeats in rows and columns"] * (not parts.regions)
    return Converted(SITE + lz.compress(text), (*losses, *summarise(lost)))


def _grid(parts: Parts, constraints: dict[str, list[Any]]) -> list[list[dict[str, Any]]]:
    size = parts.board.rows
    usual = owners(standard_boxes(size))
    actual = owners(parts.regions)
    grid: list[list[dict[str, Any]]] = [[{} for _ in range(size)] for _ in range(size)]
    for row, column in rectangle(size, size):
        cell, entry = (row, column), grid[row - 1][column - 1]
        digit = parts.digits.get(cell, "")
        if digit.isdecimal() and 1 <= int(digit) <= size:
            entry |= {"value": int(digit), "given": True}
        elif digit:
            constraints["text"].append({"cells": [cell_name(cell)], "value": digit, "fontC": BLACK, "size": 0.75})
        if actual.get(cell) != usual.get(cell, row - 1):
            entry["region"] = actual.get(cell)
    return grid


def _around(point: Point, size: int) -> list[str]:
    """The one, two or four cells whose middle the point is; none if f-puzzles has no such place."""
    if point.y % HALF or point.x % HALF:
        return []
    cells = list(product(*({value // UNIT, -(-value // UNIT)} for value in point)))
    return (
        [cell_name((r, c)) for r, c in sorted(cells)] if all(0 <= n <= size + 1 for cell in cells for n in cell) else []
    )


def _little_killers(marks: list[Mark], size: int, constraints: dict[str, list[Any]]) -> list[Mark]:
    """Takes each diagonal arrow outside the grid, with its number. Returns the other marks."""
    texts, used = {mark.at: mark for mark in marks if isinstance(mark, Text)}, set[Mark]()
    for mark in marks:
        if not (
            isinstance(mark, Symbol)
            and mark.name == "arrow_eight"
            and isinstance(mark.value, tuple)
            and sum(mark.value) == 1
        ):
            continue
        way, (row, column) = _HEADINGS.get(mark.value.index(1) if 1 in mark.value else 0), mark.at.cell
        if way and len(_around(mark.at, size)) == 1 and {row, column} & {0, size + 1} and mark.at in texts:
            down, right = -1 if way[0] == "U" else 1, -1 if way[1] == "L" else 1
            ray = [(row + k * down, column + k * right) for k in range(1, size + 1)]
            cells = [cell_name(cell) for cell in ray if 1 <= min(cell) <= max(cell) <= size]
            constraints["littlekillersum"].append(
                {"cell": cell_name((row, column)), "cells": cells, "direction": way, "value": texts[mark.at].text}
            )
            used |= {mark, texts[mark.at]}
    return [mark for mark in marks if mark not in used]


def _constraint(mark: Mark, parts: Parts) -> Constraint | None:
    size = parts.board.rows
    if isinstance(mark, Stroke | Trail):
        points = mark.points if isinstance(mark, Trail) else (mark.a, mark.b)
        if not all(point.is_centre and _around(point, size) for point in points):
            return None
        return _line(mark, [cell_name(point.cell) for point in points])
    cells = _around(mark.at, size)
    if cells and isinstance(mark, Symbol):
        return _symbol(mark, cells, parts)
    if not (cells and isinstance(mark, Text)) or mark.arrow or mark.facing:
        return None
    if len(cells) == 2 and mark.text in ("X", "V"):
        return "xv", {"cells": cells, "value": mark.text}
    if len(cells) == 4 and mark.mode == styles.TAPA and mark.text.isdecimal():
        return "quadruple", {"cells": cells, "values": list(map(int, mark.text))}
    if mark.style not in (1, 2, 3, 4, 5, 8, 9, 10):
        return None
    scale = {styles.SMALL: 0.3, styles.MEDIUM: 0.5, styles.CANDIDATES: 0.3}.get(mark.mode, 0.75)
    return "text", {"cells": cells, "value": mark.text, "fontC": styles.TEXTS[mark.style][1], "size": scale}


def _line(mark: Stroke | Trail, cells: list[str]) -> Constraint | None:
    if isinstance(mark, Stroke):
        paint = PAINTS.get(mark.style)
        if not paint or paint.dash or mark.style == styles.DOUBLE_LINE:
            return None
        return "line", {
            "lines": [cells],
            "outlineC": css(mark.tint) or paint.stroke,
            "width": round(paint.width / 19, 2),
        }
    if mark.kind == "thermo":
        return "thermometer", {"lines": [cells]}
    if mark.kind == "arrow":
        return "arrow", {"lines": [cells], "cells": cells[:1]}
    return (
        ("line", {"lines": [cells], "outlineC": css(mark.tint) or LIGHT_GREY, "width": 0.5})
        if mark.kind == "bare-thermo"
        else None
    )


def _symbol(mark: Symbol, cells: list[str], parts: Parts) -> Constraint | None:
    family, _, size = mark.name.partition("_")
    if len(cells) == 2 and mark.name in ("circle_SS", "circle_S") and mark.value in (1, 2, 8) and not mark.tint:
        return "ratio" if mark.value == 2 else "difference", {"cells": cells}
    if family not in ("circle", "square"):
        return None
    if (
        mark.at.is_centre
        and mark.at.cell in parts.board.cells
        and (size, mark.value) == ("L", 3)
        and css(mark.tint) in (None, LIGHT_GREY)
    ):
        return "odd" if family == "circle" else "even", {"cell": cells[0]}
    shapes = [
        shape
        for layer in scene_of(parts.board._replace(cells=frozenset(), givens=(mark,))).layers.values()
        for shape in layer
    ]
    if len(shapes) != 1 or isinstance(shape := shapes[0], Label):
        return None
    width = round(2 * shape.radius if isinstance(shape, Disc) else abs(shape.points[1] - shape.points[0]), 2)
    look = {
        "baseC": shape.paint.fill or WHITE,
        "outlineC": shape.paint.stroke or shape.paint.fill or WHITE,
        "fontC": BLACK,
    }
    return "circle" if family == "circle" else "rectangle", {"cells": cells, **look, "width": width, "height": width}
