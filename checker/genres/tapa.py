"""Tapa: one wall; a clue lists the runs of shaded cells around it."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import product

from checker.clues import Clues
from checker.genre import Fit, Genre, Look, Puzzlink, possible_if
from checker.reading.sheet import Sheet
from checker.rules.shading import clues_unshaded, one_wall
from checker.solver.connect import wall
from checker.solver.model import FALSE, Model, Reader, chosen
from checker.violation import Violation
from checker.work import Work, any_colour_shades
from penpa.board.geometry import cell_name, ring
from penpa.board.marks import Text
from penpa.board.styles import TAPA

Ring = tuple[bool, ...]


def read(sheet: Sheet) -> Clues:
    return sheet.clues._replace(runs=sheet.runs())


def fits(clues: Clues, sheet: Sheet) -> Fit:
    uses_tool = any(isinstance(mark, Text) and mark.mode == TAPA for mark in sheet.board.givens)
    return possible_if(uses_tool and all(map(_patterns, clues.runs.values())))


@cache
def _runs(shades: Ring) -> tuple[int, ...]:
    start = shades.index(False) if False in shades else 0
    drawn = "".join("#" if shaded else " " for shaded in shades[start:] + shades[:start])
    return tuple(sorted(map(len, drawn.split()))) or (0,)


@cache
def _patterns(clue: tuple[int | None, ...]) -> list[Ring]:
    known = Counter(length for length in clue if length is not None)
    every = product((False, True), repeat=8)
    return [shades for shades in every if len(_runs(shades)) == len(clue) and known <= Counter(_runs(shades))]


def _written(lengths: tuple[int | None, ...]) -> str:
    return " ".join("?" if length is None else str(length) for length in lengths)


def check(clues: Clues, work: Work) -> Iterator[Violation]:
    shaded = work.shaded.difference(clues.runs)
    free = clues.area.difference(shaded, clues.runs)
    yield from clues_unshaded(work.shaded, clues.runs)
    if not shaded:
        yield Violation("shading-empty", (), "No cell is shaded yet.", mendable=True)
    yield from one_wall(shaded, free)
    for cell, clue in sorted(clues.runs.items()):
        shades = tuple(other in shaded for other in ring(cell))
        if shades not in _patterns(clue):
            settled = [index for index, other in enumerate(ring(cell)) if other not in free]
            mendable = any(all(pattern[i] == shades[i] for i in settled) for pattern in _patterns(clue))
            message = (
                f"The runs around {cell_name(cell)} are {_written(_runs(shades))}; its clue asks for {_written(clue)}."
            )
            yield Violation("run-lengths", (cell,), message, mendable)


def encode(clues: Clues, model: Model) -> Reader:
    shaded = wall(model, clues.area, clues.runs)
    model.add(FALSE, *shaded.values())
    for cell, clue in sorted(clues.runs.items()):
        around, patterns = [shaded.get(other, FALSE) for other in ring(cell)], model.variables(_patterns(clue))
        for pattern, taken in patterns.items():
            model.extend([(-taken, literal if on else -literal) for literal, on in zip(around, pattern, strict=True)])
        with model.clue(f"the {_written(clue)} at {cell_name(cell)}", cell):
            model.add(FALSE, *patterns.values())
    return lambda truth: Work(shaded=chosen(shaded, truth))


GENRE = Genre(
    name="tapa",
    title="Tapa",
    words=("tapa",),
    tags=("tapa",),
    media=("shading",),
    code="shaded",
    look=Look(("combi", "blpo")),
    read=read,
    fits=fits,
    check=check,
    encode=encode,
    interpret=any_colour_shades,
    puzzlink=Puzzlink(("tapa",), ("runs",)),
    usual_words=("diagonal",),
)
