"""Clues drawn the conventional way, as a puzzle ready to publish."""

from collections.abc import Iterator
from dataclasses import replace

from checker.clues import SHAPES, Clues, Shape
from checker.genre import Genre
from checker.reading.bands import BANDS
from checker.reading.building import height_sentence
from penpa.board import styles
from penpa.board.board import Board
from penpa.board.geometry import CORNER, centre, rectangle
from penpa.board.marks import Mark, SmallText, Symbol, Text, border, shade, shifted
from penpa.link.document import Puzzle
from penpa.link.settings import DEFAULT_TOOLS, changed_tools
from penpa.link.view import puzzle_of

# Arms to the right, down, left and up, for the bands above the grid.
_LEGEND: dict[Shape, tuple[int, ...]] = {
    "cross": (1, 1, 1, 1),
    "branch": (1, 1, 1, 0),
    "straight": (1, 0, 1, 0),
    "turn": (1, 1, 0, 0),
}


def draw(genre: Genre, clues: Clues) -> Puzzle:
    look, cells, marks = genre.look, set(clues.area), list(_marks(genre, clues))
    top = left = BANDS if look.bands else 0
    if look.bands:
        cells |= set(rectangle(BANDS, clues.columns + 1, 1 - BANDS, 0) + rectangle(clues.rows + 1, BANDS, 0, 1 - BANDS))
        marks += _bands(clues)
    if clues.quota:
        top, left = 1, int(clues.columns < 2)
        marks += [Text(centre((0, clues.columns - 1)), str(clues.quota)), Symbol(centre((0, clues.columns)), "star", 2)]
    cells = {(row + top, column + left) for row, column in cells}
    board = Board(
        clues.rows + top, clues.columns + left, frozenset(cells), tuple(shifted(marks, top, left)), style=look.grid
    )
    rules = height_sentence(clues) if clues.goal else ""
    return labelled(replace(puzzle_of(board, look.grid_kind), kind="published", title=genre.title, rules=rules), genre)


def labelled(puzzle: Puzzle, genre: Genre) -> Puzzle:
    """With the genre's tag, and its tool selected unless the setter chose one."""
    tool, setting = genre.look.tool
    selected = {"edit_mode": tool, tool: [setting, DEFAULT_TOOLS["pu_a"][tool][1]]}
    chosen = puzzle.tools.get("pu_a", {})
    tools = puzzle.tools if "edit_mode" in chosen else changed_tools(puzzle.tools | {"pu_a": chosen | selected})
    tags = puzzle.tags if set(puzzle.tags) & set(genre.tags) else (*puzzle.tags, genre.tags[0])
    return replace(puzzle, tools=tools, tags=tags)


def _written(number: int | None) -> str:
    return "?" if number is None else str(number)


def _marks(genre: Genre, clues: Clues) -> Iterator[Mark]:
    yield from (shade(cell, styles.BLACK_SURFACE) for cell in sorted(clues.blocked))
    yield from map(border, sorted(clues.borders))
    for cell, number in clues.numbers.items():
        yield Text(centre(cell), _written(number), styles.WHITE_TEXT if cell in clues.blocked else styles.BLACK_TEXT)
    for cell, lengths in clues.runs.items():
        yield Text(centre(cell), "".join(map(_written, lengths)), mode=styles.TAPA)
    for cell, (step, number) in clues.arrows.items():
        yield Text(centre(cell), _written(number), mode=styles.ARROW, arrow=step)
    for cell, colour in clues.circles.items():
        yield Symbol(centre(cell), genre.look.circle, 1 if colour == "white" else 2, depth=1)
    for cell, way in clues.elevators.items():
        yield shade(cell, styles.LIGHT_GREY)
        if way != "either":
            yield Symbol(centre(cell), f"tri{way}_M", 2)
    for letter, end in (("S", clues.start), ("G", clues.goal)):
        if end:
            is_taken = end in clues.numbers or end in clues.elevators
            yield SmallText(centre(end, -CORNER, -CORNER), letter) if is_taken else Text(centre(end), letter)


def _bands(clues: Clues) -> Iterator[Mark]:
    yield from (border(((0, column), (1, column))) for column in range(1 - BANDS, clues.columns + 1))
    yield from (border(((row, 0), (row, 1))) for row in range(1 - BANDS, clues.rows + 1))
    for band, shape in enumerate(SHAPES, 1 - BANDS):
        right, down, left, up = _LEGEND[shape]
        yield Symbol(centre((band, 0)), "cross", (right, down, left, up))
        if band:
            yield Symbol(centre((0, band)), "cross", (down, right, up, left))
    slashed = set()
    for clue in clues.outside:
        band = SHAPES.index(clue.shape) + 1 - BANDS
        cell = (clue.number, band) if clue.axis == "row" else (band, clue.number)
        if clues.goal and clue.shape in ("straight", "turn"):
            corner = -CORNER if clue.side == "ubahn" else CORNER
            slashed.add(cell)
            yield SmallText(centre(cell, corner, corner), str(clue.total))
        else:
            yield Text(centre(cell), str(clue.total))
    yield from (Symbol(centre(cell), "ox_G", 6) for cell in sorted(slashed))
