"""A broken rule."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from penpa.board.geometry import Cell, cell_name
from penpa.wording import listing

Verdict = Literal["solved", "wrong", "incomplete"]


class Violation(NamedTuple):
    rule: str
    cells: tuple[Cell, ...]
    message: str
    mendable: bool = False  # whether more drawing, with nothing erased, could put it right


def verdict_of(violations: Iterable[Violation]) -> Verdict:
    mendable = [violation.mendable for violation in violations]
    return "solved" if not mendable else "incomplete" if all(mendable) else "wrong"


def final_if(finished: bool, violations: Iterable[Violation]) -> Iterator[Violation]:
    """Once nothing may be added, nothing can be mended."""
    return (violation._replace(mendable=False) if finished else violation for violation in violations)


def ordered(cells: Iterable[Cell]) -> tuple[Cell, ...]:
    return tuple(sorted(cells))


def names(cells: Iterable[Cell], limit: int = 6) -> str:
    return listing(map(cell_name, sorted(cells)), limit=limit)
