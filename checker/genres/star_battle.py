"""Star Battle: so many stars in each row, column and region, none touching."""

from collections.abc import Iterator

from checker.clues import Clues
from checker.genre import DASHED, Fit, Genre, Look, Puzzlink, possible_if
from checker.reading.quota import star_quota
from checker.reading.sheet import Sheet
from checker.rules.counts import exact_count
from checker.solver.model import Model, Reader, chosen
from checker.violation import Violation, names
from checker.work import Work
from penpa.board.geometry import Cell, ring


def read(sheet: Sheet) -> Clues:
    return sheet.regions()._replace(quota=star_quota(sheet))


def fits(clues: Clues, sheet: Sheet) -> Fit:
    return possible_if(len(clues.regions) == clues.rows == clues.columns > 1)


def _touching(cells: set[Cell]) -> list[tuple[Cell, Cell]]:
    return [(cell, other) for cell in sorted(cells) for other in ring(cell) if other > cell and other in cells]


def interpret(clues: Clues, work: Work) -> Work:
    """A solver who draws no star at all is using circles for them."""
    stars = work.cells_with("star") or work.cells_with("black", "white")
    return work._replace(figures=dict.fromkeys(stars, "star"))


def check(clues: Clues, work: Work) -> Iterator[Violation]:
    stars = work.cells_with("star")
    for cells in _touching(stars):
        yield Violation("stars-touch", cells, f"The stars at {names(cells)} touch.")
    for name, cells_counted in clues.groups("region"):
        found = stars.intersection(cells_counted)
        yield from exact_count("star-count", name, found or cells_counted, len(found), "star", clues.quota)


def encode(clues: Clues, model: Model) -> Reader:
    star = model.variables(sorted(clues.area), drawn=True)
    model.extend([(-star[a], -star[b]) for a, b in _touching(set(star))])
    for name, cells in clues.groups("region"):
        with model.clue(f"the stars of {name[0].lower()}{name[1:]}", *cells):
            model.exactly([star[cell] for cell in cells], clues.quota)
    return lambda truth: Work(figures=dict.fromkeys(chosen(star, truth), "star"))


GENRE = Genre(
    name="star-battle",
    title="Star Battle",
    words=("star battle", "starbattle", "doppelstern", "sternenschlacht"),
    tags=("starbattle",),
    media=("stars",),
    code="first",
    look=Look(("combi", "star"), DASHED),
    read=read,
    fits=fits,
    check=check,
    encode=encode,
    interpret=interpret,
    puzzlink=Puzzlink(("starbattle",), ("quota", "regions")),
    usual_words=("diagonal",),
)
