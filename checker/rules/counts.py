"""Rules that count marks."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from checker.violation import Violation, names, ordered
from penpa.board.geometry import Cell
from penpa.wording import plural


def exact_count(
    rule: str, subject: str, cells: Iterable[Cell], found: int, noun: str, wanted: int | None
) -> Iterator[Violation]:
    """Too few can be mended, too many cannot. A hidden clue accepts any count."""
    if wanted is not None and found != wanted:
        yield Violation(
            rule, ordered(cells), f"{subject} has {plural(found, noun)}; it needs {wanted}.", found < wanted
        )


def no_repeats(groups: Iterable[tuple[str, Iterable[Cell]]], digits: Mapping[Cell, int]) -> Iterator[Violation]:
    """Two cells that share several groups are reported in the first."""
    reported = set()
    for name, group in groups:
        places = defaultdict(list)
        for cell in sorted(group):
            if cell in digits:
                places[digits[cell]].append(cell)
        for digit, cells in sorted(places.items()):
            if len(cells) > 1 and tuple(cells) not in reported:
                reported.add(tuple(cells))
                yield Violation("digit-repeated", tuple(cells), f"{name} has more than one {digit}: {names(cells)}.")
