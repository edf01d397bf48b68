"""A broken rule."""

from collections.abc import Collection, Iterable, Iterator
from typing import Literal, NamedTuple

from penpa.board.geometry import Cell, cell_name
from penpa.wording import listing, plural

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


def capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]


def miscount(rule: str, subject: str, cells: Iterable[Cell], found: int, noun: str, wanted: int) -> Iterator[Violation]:
    """Too few can be mended, too many cannot."""
    if found != wanted:
        message = f"{subject} has {plural(found, noun)}; it needs {wanted}."
        yield Violation(rule, ordered(cells), message, mendable=found < wanted)


def unfilled(cells: Collection[Cell]) -> Iterator[Violation]:
    if cells:
        message = f"{plural(len(cells), 'cell')} {'is' if len(cells) == 1 else 'are'} still empty: {names(cells)}."
        yield Violation("cell-unfilled", ordered(cells), message, mendable=True)
