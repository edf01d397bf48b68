"""f-puzzles' format, which names each constraint."""

import re
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from penpa.board import styles
from penpa.board.boxes import standard_boxes
from penpa.board.geometry import Cell, centre
from penpa.board.graph import owners
from penpa.board.marks import Symbol, Text
from penpa.formats.sudoku.from_sudokupad import FOG_RULE, read_metadata, read_note
from penpa.formats.sudoku.sketch import Sketch, snapped
from penpa.link.document import Puzzle
from penpa.picture.shapes import BLACK, LIGHT_GREY, WHITE
from penpa.wording import quoted

# Constraints with nothing to draw go into the rules text, in these words.
GLOBAL_RULES = {
    "antiknight": "Cells a knight's move apart hold different digits.",
    "antiking": "Cells a king's move apart hold different digits.",
    "nonconsecutive": "Cells that share a side do not hold consecutive digits.",
    "disjointgroups": "Disjoint groups: cells in the same place within their boxes hold different digits.",
}
DIAGONAL_COLOUR = "#34bbe6"
_PALETTE = (
    "#a8a8a8",
    "#000000",
    "#ffa0a0",
    "#ffdf61",
    "#feffaf",
    "#b0ffb0",
    "#61d060",
    "#d0d0ff",
    "#8180f0",
    "#ff08ff",
    "#ffd0d0",
)
_LINE_COLOURS = {
    "palindrome": LIGHT_GREY,
    "whispers": "#67f067",
    "renban": "#f067f0",
    "regionsumline": "#2ecbff",
    "entropicline": "#ffccaa",
}
_ELSEWHERE = {
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "metadata",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
}
_HEADINGS = ("L", "UL", "U", "UR", "R", "DR", "D", "DL")
Part = dict[str, Any]


def _cell(name: str) -> Cell:
    row, column = re.findall(r"^[Rr](-?[0-9]{1,3})[Cc](-?[0-9]{1,3})$", name)[0]
    return int(row), int(column)


def _cells(part: Part) -> list[Cell]:
    return [_cell(name) for name in ([part["cell"]] if "cell" in part else part.get("cells") or [])]


def _middle(part: Part) -> complex:
    places = _places(_cells(part))
    return sum(places) / len(places)


def _places(cells: list[Cell]) -> list[complex]:
    return [complex(column, row) for row, column in cells]


def _lines(part: Part) -> list[list[complex]]:
    return [_places([_cell(name) for name in line]) for line in part["lines"] if line]


def read_fpuzzles(data: Part) -> Puzzle:
    sketch = Sketch(len(data["grid"]), max(map(len, data["grid"]), default=0), "f-puzzles")
    _grid(sketch, data["grid"])
    named = {"title": "title", "author": "author", "ruleset": "rules", "solution": "solution"}
    metadata = (data.get("metadata") or {}) | {ours: data[theirs] for theirs, ours in named.items() if data.get(theirs)}
    sentences = []
    for name, parts in ((name, parts) for name, parts in data.items() if parts and name not in _ELSEWHERE):
        if name in GLOBAL_RULES:
            sentences.append(GLOBAL_RULES[name])
        elif name in ("diagonal+", "diagonal-"):
            ends = (
                (sketch.columns, sketch.rows * 1j) if name == "diagonal+" else (0, complex(sketch.columns, sketch.rows))
            )
            sketch.line([end + 0.5 + 0.5j for end in ends], DIAGONAL_COLOUR, 0.03)
        elif name in _LINE_COLOURS:
            _named_lines(sketch, name, parts, data.get("line") or [])
        elif name in _CONSTRAINTS:
            for part in parts:
                if not (name == "cage" and read_note(part.get("value"), metadata)):
                    _CONSTRAINTS[name](sketch, part)
        else:
            sketch.lose(f"the rule {quoted(name)}")
    read_metadata(sketch, metadata)
    sketch.prose["rules"] = "\n".join(filter(None, [sketch.prose["rules"], *sentences]))
    return sketch.puzzle()


def _grid(sketch: Sketch, grid: list[list[Part]]) -> None:
    usual = owners(standard_boxes(sketch.rows))
    regions = defaultdict(list)
    for cell, part in (((r, c), part) for r, row in enumerate(grid, 1) for c, part in enumerate(row, 1)):
        regions[part.get("region", usual.get(cell, cell[0] - 1))].append(cell)
        if part.get("value") not in (None, ""):
            if part.get("given"):
                sketch.add(Text(centre(cell), str(part["value"])))
            else:
                sketch.answer[cell] = str(part["value"])
        if digits := part.get("givenPencilMarks"):
            sketch.add(Text(centre(cell), "".join(map(str, digits)), mode=styles.SMALL))
        if part.get("centerPencilMarks") or part.get("cornerPencilMarks"):
            sketch.lose("cell", "its pencil marks")
        for colour in part.get("cArray") or ([part["c"]] if part.get("c") is not None else []):
            sketch.surface(cell, _PALETTE[int(colour)] if str(colour).isdecimal() else colour)
    regions.pop(None, None)
    sketch.regions(regions.values())


def _named_lines(sketch: Sketch, name: str, parts: list[Part], cosmetic: list[Part]) -> None:
    """The tools that add these constraints often save a cosmetic copy of each as well."""
    drawn = [line for part in cosmetic for line in _lines(part)]
    for line in (line for part in parts for line in _lines(part) if line not in drawn):
        sketch.line(line, _LINE_COLOURS[name], 0.25)


def _thermometer(sketch: Sketch, part: Part) -> None:
    for line in _lines(part):
        sketch.trail("thermo", line)


def _arrow(sketch: Sketch, part: Part) -> None:
    bulb = sorted(_cells(part))
    for line in _lines(part):
        sketch.trail("arrow" if len(bulb) == 1 else "pointer", line)
    rows, columns = (len(set(axis)) for axis in zip(*bulb, strict=True))
    if sorted((rows, columns)) in ([1, 2], [1, 3]):
        sketch.add(Symbol(centre(bulb[0]), "sudokumore", 2 * len(bulb) - 3 + (rows > 1)))
    elif len(bulb) > 1 or not part["lines"]:
        sketch.note_shift(len(bulb) - 1, "arrow's bulb")
        for cell in bulb:
            sketch.add(Symbol(centre(cell), "sudokumore", 5))


def _cage(sketch: Sketch, part: Part) -> None:
    if part.get("value") in ("FOW", "FOGLIGHT"):
        sketch.lose(FOG_RULE)
    elif cells := _cells(part):
        sketch.cage(cells, part.get("value"), part.get("outlineC"))


def _cosmetic_line(sketch: Sketch, part: Part) -> None:
    for line in _lines(part):
        sketch.line(line, part.get("outlineC", BLACK), float(part.get("width", 0.25)) / 2)


def _ended_line(family: str) -> Callable[[Sketch, Part], None]:
    def draw(sketch: Sketch, part: Part) -> None:
        for line in _lines(part):
            sketch.line(line, "#999999", 0.05)
            for end in (line[0], line[-1]):
                sketch.figure(family, end, 0.8 if family == "circle" else 0.6, WHITE, "#999999")

    return draw


def _dot(fill: str) -> Callable[[Sketch, Part], None]:
    def draw(sketch: Sketch, part: Part) -> None:
        sketch.figure("circle", _middle(part), 0.26, fill, BLACK)
        sketch.text(_middle(part), part.get("value") or "", 0.25, WHITE if fill == BLACK else BLACK)

    return draw


def _cosmetic_shape(family: str) -> Callable[[Sketch, Part], None]:
    def draw(sketch: Sketch, part: Part) -> None:
        width, height = float(part.get("width", 0.5)), float(part.get("height", 0.5))
        sketch.note_shift(abs(width - height), family)
        turned = family == "square" and float(part.get("angle", 0)) % 90
        sketch.figure(
            "diamond" if turned else family, _middle(part), width, part.get("baseC", WHITE), part.get("outlineC", BLACK)
        )
        sketch.text(_middle(part), part.get("value") or "", 0.7 * min(height, 1), part.get("fontC"))

    return draw


def _shaded(sketch: Sketch, part: Part) -> None:
    for cell in _cells(part) + [_cell(name) for name in part.get("cloneCells", [])]:
        sketch.surface(cell, LIGHT_GREY)


def _little_killer(sketch: Sketch, part: Part) -> None:
    sketch.text(_middle(part), part.get("value") or "", 0.4)
    sketch.add(Symbol(snapped(_middle(part)), "arrow_eight", tuple(int(way == part["direction"]) for way in _HEADINGS)))


def _extreme(sign: str) -> Callable[[Sketch, Part], None]:
    def draw(sketch: Sketch, part: Part) -> None:
        _shaded(sketch, part)
        for turn, step in enumerate((1, 1j, -1, -1j)):
            # An inequality's value 5 opens to the right, and each one after it is a quarter turn on.
            sketch.add(Symbol(snapped(_middle(part) + step / 2), "inequality", 5 + (turn + 2 * (sign == ">")) % 4))

    return draw


def _outside(sketch: Sketch, part: Part) -> None:
    sketch.text(_middle(part), part.get("value", ""), 0.62)


_CONSTRAINTS: dict[str, Callable[[Sketch, Part], None]] = {
    "thermometer": _thermometer,
    "arrow": _arrow,
    "killercage": _cage,
    "cage": _cage,
    "line": _cosmetic_line,
    "betweenline": _ended_line("circle"),
    "lockout": _ended_line("diamond"),
    "difference": _dot(WHITE),
    "ratio": _dot(BLACK),
    "circle": _cosmetic_shape("circle"),
    "rectangle": _cosmetic_shape("square"),
    "extraregion": _shaded,
    "clone": _shaded,
    "littlekillersum": _little_killer,
    "minimum": _extreme("<"),
    "maximum": _extreme(">"),
    "odd": lambda sketch, part: sketch.figure("circle", _middle(part), 0.8, LIGHT_GREY, None, depth=1),
    "even": lambda sketch, part: sketch.figure("square", _middle(part), 0.8, LIGHT_GREY, None, depth=1),
    "xv": lambda sketch, part: sketch.add(
        Text(snapped(_middle(part)), str(part.get("value", "")), styles.ON_WHITE, styles.MEDIUM)
    ),
    "quadruple": lambda sketch, part: sketch.add(
        Text(snapped(_middle(part)), "".join(map(str, part.get("values", []))), styles.IN_CIRCLE, styles.TAPA)
    ),
    "text": lambda sketch, part: sketch.text(
        _middle(part), part.get("value", ""), 0.8 * float(part.get("size", 0.75)), part.get("fontC")
    ),
    **dict.fromkeys(("sandwichsum", "xsum", "skyscraper"), _outside),
}
