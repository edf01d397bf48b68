"""Building Walk: a path from S to G over floors and elevators."""

from collections.abc import Iterator

from checker.clues import Clues, Elevator
from checker.genre import Fit, Genre, Look, Puzzlink
from checker.reading.building import walk_clues
from checker.reading.sheet import Sheet
from checker.rules.lines import Lines, misplaced_lines
from checker.rules.walk import walk
from checker.solver import lines as encodings
from checker.solver.model import Model, Reader
from checker.violation import Violation
from checker.work import Work
from penpa.board.geometry import Cell


def read(sheet: Sheet) -> Clues:
    clues = walk_clues(sheet)
    either: dict[Cell, Elevator] = dict.fromkeys(sheet.shaded(within=sheet.area - clues.numbers.keys()), "either")
    return clues._replace(elevators=either | dict(clues.elevators))


def fits(clues: Clues, sheet: Sheet) -> Fit:
    return Fit.CERTAIN if {"up", "down"} & set(clues.elevators.values()) else Fit.POSSIBLE


def check(clues: Clues, work: Work) -> Iterator[Violation]:
    yield from misplaced_lines(work.lines, clues)
    yield from walk(Lines(work.lines).within(clues.area), clues)


def encode(clues: Clues, model: Model) -> Reader:
    lines = encodings.walk(model, clues)
    return lambda truth: Work(lines=lines.lines(truth))


GENRE = Genre(
    name="building-walk",
    title="Building Walk",
    words=("building walk", "buildingwalk", "bdwalk"),
    tags=("building walk",),
    media=("lines",),
    code="down",
    look=Look(("combi", "linex")),
    read=read,
    fits=fits,
    check=check,
    encode=encode,
    puzzlink=Puzzlink(("bdwalk",), ("building",)),
    usual_words=("arrow",),
)
