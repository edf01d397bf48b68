"""The parts that a genre's body can be declared from. Each turns text into clues and clues into text."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from checker.clues import SHAPES, Axis, Clues, Elevator, OutsideClue
from checker.puzzlink.body import ARROWS, BITS, EMPTY, NUMBERS, RUNS, SMALL_NUMBERS, THREES, Body, Slots, too_large
from checker.reading.building import largest_floor
from penpa.board.boxes import standard_boxes
from penpa.board.geometry import Cell, Pair, rectangle
from penpa.board.graph import areas
from penpa.errors import LinkError, UnsupportedError

_CIRCLES = (None, "white", "black")
_ELEVATORS: dict[int | None, Elevator] = {0: "up", 1: "down", None: "either"}
_SUDOKU_SIZES = (4, 6, 9, 16, 25)


class Part(NamedTuple):
    read: Callable[[Body, Clues], Clues]
    write: Callable[[Clues], str]


def _cells(clues: Clues) -> list[Cell]:
    return rectangle(clues.rows, clues.columns)


def _read_cells(slots: Slots, body: Body, clues: Clues) -> dict[Cell, Any]:
    values = slots.read(body, clues.rows * clues.columns)
    return {cell: value for cell, value in zip(_cells(clues), values, strict=True) if value is not EMPTY}


def _write_cells(slots: Slots, values: Mapping[Cell, Any], clues: Clues) -> str:
    return slots.write([values.get(cell, EMPTY) for cell in _cells(clues)])


def _per_cell(field: str, slots: Slots) -> Part:
    def read(body: Body, clues: Clues) -> Clues:
        change: dict[str, Any] = {field: _read_cells(slots, body, clues)}
        return clues._replace(**change)

    return Part(read, lambda clues: _write_cells(slots, getattr(clues, field), clues))


def _read_walls(body: Body, clues: Clues) -> Clues:
    walls = _read_cells(SMALL_NUMBERS, body, clues)
    return clues._replace(blocked=frozenset(walls), numbers={cell: n for cell, n in walls.items() if n is not None})


def _write_walls(clues: Clues) -> str:
    return _write_cells(SMALL_NUMBERS, {c: clues.numbers.get(c) for c in set(_cells(clues)) - clues.open_cells}, clues)


def _read_circles(body: Body, clues: Clues) -> Clues:
    values = zip(_cells(clues), THREES.read(body, clues.rows * clues.columns), strict=True)
    return clues._replace(circles={cell: colour for cell, value in values if (colour := _CIRCLES[value])})


def _read_blocked(body: Body, clues: Clues) -> Clues:
    values = zip(_cells(clues), BITS.read(body, clues.rows * clues.columns), strict=True)
    return clues._replace(blocked=frozenset(cell for cell, closed in values if closed))


def _write_blocked(clues: Clues) -> str:
    open_cells = clues.open_cells
    closed = [cell not in open_cells for cell in _cells(clues)]
    return BITS.write(closed) if any(closed) else ""


def _borders(clues: Clues) -> tuple[list[Pair], list[Pair]]:
    upright = [((r, c), (r, c + 1)) for r, c in rectangle(clues.rows, clues.columns - 1)]
    return upright, [((r, c), (r + 1, c)) for r, c in rectangle(clues.rows - 1, clues.columns)]


def _read_regions(body: Body, clues: Clues) -> Clues:
    walls = {
        cells for pairs in _borders(clues) for cells, on in zip(pairs, BITS.read(body, len(pairs)), strict=True) if on
    }
    return clues._replace(regions=tuple(areas(clues.area, lambda cells: cells not in walls)), walls=frozenset(walls))


def _write_regions(clues: Clues) -> str:
    walls = clues.borders
    return "".join(BITS.write([cells in walls for cells in pairs]) for pairs in _borders(clues))


def _read_boxes(_: Body, clues: Clues) -> Clues:
    if clues.rows != clues.columns or clues.rows not in _SUDOKU_SIZES:
        raise UnsupportedError(
            "On puzz.link a sudoku is 4, 6, 9, 16 or 25 cells square. Use SudokuPad for other sizes."
        )
    return clues._replace(regions=standard_boxes(clues.rows))


def _write_boxes(clues: Clues) -> str:
    if set(clues.regions) != set(_read_boxes(Body(""), clues).regions):
        raise UnsupportedError("puzz.link has only the usual sudoku boxes, and these differ. Use --to sudokupad.")
    return ""


def _outside_slots(clues: Clues) -> list[OutsideClue]:
    sizes: dict[Axis, int] = {"column": clues.columns, "row": clues.rows}
    ranks = [(axis, number) for axis, size in sizes.items() for number in range(1, size + 1)]
    return [OutsideClue(axis, number, shape, "ubahn", 0) for axis, number in ranks for shape in reversed(SHAPES)]


def _read_outside(body: Body, clues: Clues) -> Clues:
    slots = _outside_slots(clues)
    totals = NUMBERS.read(body, len(slots))
    if None in totals:
        raise LinkError("The address holds a hidden outside count, which U-Bahn does not have. Remove it on puzz.link.")
    return clues._replace(
        outside=tuple(s._replace(total=n) for s, n in zip(slots, totals, strict=True) if n is not EMPTY)
    )


def _write_outside(clues: Clues) -> str:
    totals = {clue[:3]: clue.total for clue in clues.outside}
    if any(totals[clue[:3]] != clue.total for clue in clues.outside):
        raise UnsupportedError("Two outside clues count the same thing and differ. Correct one of them.")
    return NUMBERS.write([totals.get(slot[:3], EMPTY) for slot in _outside_slots(clues)])


def _read_building(body: Body, clues: Clues) -> Clues:
    x1, y1, x2, y2 = NUMBERS.read(body, 4)
    if not clues.area >= {(y1, x1), (y2, x2)} or (y1, x1) == (y2, x2):
        raise LinkError("The address does not put S and G in two cells of the grid. Copy the whole address again.")
    values = _read_cells(NUMBERS, body, clues)
    floors = {cell: value - 1 for cell, value in values.items() if value not in _ELEVATORS}
    return clues._replace(
        start=(y1, x1),
        goal=(y2, x2),
        numbers=floors,
        elevators={cell: _ELEVATORS[value] for cell, value in values.items() if value in _ELEVATORS},
        top_floor=largest_floor(floors),
    )


def _write_building(clues: Clues) -> str:
    if 0 in clues.numbers.values():
        raise too_large(0)
    codes = {way: code for code, way in _ELEVATORS.items()}
    values = {cell: codes[way] for cell, way in clues.elevators.items()} | {
        c: n + 1 for c, n in clues.known_numbers.items()
    }
    ends = [number for cell in (clues.start, clues.goal) for number in reversed(cell or ())]
    return NUMBERS.write(ends) + _write_cells(NUMBERS, values, clues)


PARTS = {
    "numbers": _per_cell("numbers", NUMBERS),
    "small-numbers": _per_cell("numbers", SMALL_NUMBERS),
    "arrows": _per_cell("arrows", ARROWS),
    "runs": _per_cell("runs", RUNS),
    "walls": Part(_read_walls, _write_walls),
    "circles": Part(
        _read_circles, lambda clues: THREES.write([_CIRCLES.index(clues.circles.get(c)) for c in _cells(clues)])
    ),
    "blocked": Part(_read_blocked, _write_blocked),
    "regions": Part(_read_regions, _write_regions),
    "boxes": Part(_read_boxes, _write_boxes),
    "quota": Part(
        lambda body, clues: clues._replace(quota=int(body.take("[1-9][0-9]?(/|$)").rstrip("/"))),
        lambda clues: f"{clues.quota}/",
    ),
    "outside": Part(_read_outside, _write_outside),
    "building": Part(_read_building, _write_building),
}
