"""Whole numbers as ladders of literals: the first holds from 1 up, the second from 2 up, and so on."""

from collections.abc import Iterable, Sequence

from checker.solver.model import FALSE, TRUE, Clause, Model

Ladder = Sequence[int]


def at_least(number: Ladder, least: int) -> int:
    return TRUE if least <= 0 else number[least - 1] if least <= len(number) else FALSE


def leading(model: Model, literals: Iterable[int]) -> Ladder:
    """How many of the literals hold before the first that does not."""
    ladder, so_far = [], TRUE
    for literal in literals:
        if literal == FALSE:
            break
        ladder.append(so_far := model.all_of((so_far, literal)))
    return ladder


def sum_is(model: Model, first: Ladder, second: Ladder, total: int) -> None:
    steps = range(min(len(first), total + 1) + 1)
    model.extend([(-at_least(first, i), -at_least(second, total + 1 - i)) for i in steps])
    model.extend([(at_least(first, i + 1), at_least(second, total - i)) for i in steps])


def running_counts(model: Model, literals: Sequence[int], total: int) -> list[Ladder]:
    """Exactly `total` of the literals hold. Gives the count before each of them."""
    counts: list[Ladder] = [[]]
    clauses: list[Clause] = [(FALSE,)] * (total > len(literals))
    for index, literal in enumerate(literals, 1):
        # Counts from which the total cannot be reached need no variable.
        least, before = max(0, total - len(literals) + index), counts[-1]
        after = [*[TRUE] * least, *model.variables(range(least, min(index, total))).values()]
        for n in range(max(least, 1), len(after) + 2):
            now, same, fewer = at_least(after, n), at_least(before, n), at_least(before, n - 1)
            clauses += (-same, now), (-fewer, -literal, now), (-now, same, literal), (-now, fewer)
        counts.append(after)
    model.extend(clauses)
    return counts[:-1]
