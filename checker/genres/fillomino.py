"""Fillomino: each number is the size of its area, and areas of one size do not touch."""

from collections.abc import Iterator

from checker.clues import Clues
from checker.genre import DASHED, Fit, Genre, Look, Puzzlink, possible_if
from checker.reading.sheet import Sheet
from checker.rules.shading import unfilled
from checker.solver.model import Model, Reader
from checker.solver.partition import sized_areas
from checker.violation import Violation, names, ordered
from checker.work import Work
from penpa.board.geometry import Cell, Pair, cell_name, outline, pairs_within
from penpa.board.graph import areas, owners
from penpa.wording import plural


def read(sheet: Sheet) -> Clues:
    return sheet.clues._replace(numbers=sheet.numbers(hidden=("?", " ")))


def fits(clues: Clues, sheet: Sheet) -> Fit:
    return possible_if(clues.numbers and 0 not in clues.numbers.values() and sheet.board.style.lines == "dashed")


def _joins(digits: dict[Cell, int], edges: frozenset[Pair], cells: Pair) -> bool:
    """Whether two neighbours can lie in one area."""
    return cells not in edges and len({digits[cell] for cell in cells if cell in digits}) < 2


def interpret(clues: Clues, work: Work) -> Work:
    """Borders stand for numbers: everywhere if that solves the puzzle, else where an area is plainly complete."""
    digits = {**work.pencilled, **work.digits, **clues.known_numbers}
    sizes, plain = dict[Cell, int](), dict[Cell, int]()
    for room in areas(clues.area, lambda cells: _joins(digits, work.edges, cells)) if work.edges else ():
        sizes |= dict.fromkeys(room, len(room))
        if {digits[cell] for cell in room if cell in digits} == {len(room)}:
            plain |= dict.fromkeys(room, len(room))
    everywhere = work._replace(digits=sizes | digits)
    return work._replace(digits=plain | digits) if any(check(clues, everywhere)) else everywhere


def check(clues: Clues, work: Work) -> Iterator[Violation]:
    digits = dict(work.digits)
    found = areas(digits, lambda cells: _joins(digits, work.edges, cells))
    for area in found:
        size = digits[min(area)]
        exits = [cells for cells in outline(area) if clues.area.issuperset(cells) and _joins(digits, work.edges, cells)]
        if len(area) != size:
            message = f"The area of {size}s at {cell_name(min(area))} has {plural(len(area), 'cell')}."
            yield Violation("area-size", ordered(area), message, mendable=len(area) < size and bool(exits))
    owner = owners(found)
    touching = {frozenset((owner[a], owner[b])): (a, b) for a, b in pairs_within(digits) if digits[a] == digits[b]}
    for cells in (cells for sides, cells in touching.items() if len(sides) == 2):
        yield Violation("same-sizes-touch", cells, f"A border parts the two {digits[cells[0]]}s at {names(cells)}.")
    yield from unfilled(clues.area.difference(digits))


def encode(clues: Clues, model: Model) -> Reader:
    sizes = sized_areas(model, clues.area, clues.known_numbers)
    asked = clues.area.difference(clues.known_numbers)
    return lambda truth: Work(digits={c: n for c in asked for n, literal in sizes[c].items() if literal in truth})


GENRE = Genre(
    name="fillomino",
    title="Fillomino",
    words=("fillomino", "フィルオミノ"),
    tags=("fillomino",),
    media=("digits",),
    other_media=("edges",),
    code="digits rows 1,last",
    look=Look(("number", "1"), DASHED),
    read=read,
    fits=fits,
    check=check,
    encode=encode,
    interpret=interpret,
    puzzlink=Puzzlink(("fillomino",), ("numbers",)),
    usual_words=("diagonal",),
)
