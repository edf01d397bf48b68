"""Solutions of a set of clues, and clues that conflict."""

from collections.abc import Iterator
from contextlib import closing, suppress

from checker.clues import Clues
from checker.genre import Genre
from checker.solver.clock import Clock, OutOfTime
from checker.solver.model import Model
from checker.work import Work
from penpa.board.geometry import Cell


def solutions(genre: Genre, clues: Clues, clock: Clock) -> Iterator[Work]:
    """Each drawing once. Raises OutOfTime."""
    if genre.search:
        yield from genre.search(clues, clock)
        return
    assert genre.encode is not None
    with closing(Model(clock)) as model:
        read = genre.encode(clues, model)
        for assumptions in (*model.hints, []):
            while (truth := model.solve(assumptions)) is not None:
                yield read(truth)
                model.forbid(truth)


def conflict(genre: Genre, clues: Clues, clock: Clock) -> list[tuple[str, tuple[Cell, ...]]] | None:
    """Clues of an unsolvable puzzle that cannot all hold: as few as time allows, or None if it allows nothing."""
    if not genre.encode:
        return []
    needed: list[int] | None = None
    with closing(Model(clock, explain=True)) as model, suppress(OutOfTime):
        genre.encode(clues, model)
        if model.solve(list(model.clues)) is None:
            needed = sorted(model.core())
            for guard in needed.copy():
                if guard in needed and model.solve([other for other in needed if other != guard]) is None:
                    needed = sorted(model.core())
    return None if needed is None else [model.clues[guard] for guard in needed]
