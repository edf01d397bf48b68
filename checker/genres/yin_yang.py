"""Yin-Yang: every cell black or white, each colour connected, no 2x2 block of one."""

from collections.abc import Iterator

from checker.clues import Clues
from checker.genre import Fit, Genre, Look, Puzzlink, possible_if
from checker.reading.sheet import Sheet
from checker.rules.shading import one_wall, unfilled
from checker.solver.connect import no_full_blocks, two_connected
from checker.solver.model import Model, Reader
from checker.violation import Violation
from checker.work import Work
from penpa.board.geometry import cell_name


def read(sheet: Sheet) -> Clues:
    return sheet.clues._replace(circles=sheet.circles())


def fits(clues: Clues, sheet: Sheet) -> Fit:
    return possible_if(len(clues.circles) > 1)


def interpret(clues: Clues, work: Work) -> Work:
    """Where there is no circle, grey stands for black and any other colour for white."""
    coloured = {cell: "black" if cell in work.shaded else "white" for cell in work.shaded.union(work.colours)}
    circles = {cell: work.figures[cell] for cell in work.cells_with("black", "white")}
    return work._replace(figures=coloured | circles | dict(clues.circles))


def check(clues: Clues, work: Work) -> Iterator[Violation]:
    empty = clues.area.difference(work.figures)
    for colour in ("black", "white"):
        yield from one_wall(frozenset(work.cells_with(colour)), empty, colour)
    yield from unfilled(empty)


def encode(clues: Clues, model: Model) -> Reader:
    black = model.variables(sorted(clues.area), drawn=True)
    no_full_blocks(model, black)
    no_full_blocks(model, {cell: -literal for cell, literal in black.items()})
    two_connected(model, clues, black)
    for cell, colour in sorted(clues.circles.items()):
        with model.clue(f"the {colour} circle at {cell_name(cell)}", cell):
            model.add(black[cell] if colour == "black" else -black[cell])
    asked = clues.area.difference(clues.circles)
    return lambda truth: Work(figures={cell: "black" if black[cell] in truth else "white" for cell in asked})


GENRE = Genre(
    name="yin-yang",
    title="Yin-Yang",
    words=("yin yang", "yinyang", "しろまるくろまる"),
    tags=("yin-yang",),
    media=("circles",),
    code="black",
    look=Look(("combi", "blwh"), circle="circle_M"),
    read=read,
    fits=fits,
    check=check,
    encode=encode,
    interpret=interpret,
    puzzlink=Puzzlink(("yinyang",), ("circles",)),
)
