"""Outside clues that count line shapes."""

from collections.abc import Callable, Collection, Iterator

from checker.clues import Clues, Shape, Side
from checker.rules.lines import Lines
from checker.violation import Violation
from penpa.board.geometry import Cell
from penpa.wording import plural


def outside_counts(
    clues: Clues,
    side: Side,
    lines: Lines,
    growth: Callable[[Cell], set[Shape]],
    faulty: Collection[Cell] = (),
    label: str = "",
) -> Iterator[Violation]:
    """`growth` gives the shapes that a cell could still take. A count that `faulty` cells explain is left out."""
    shapes = {
        cell: lines.shape(cell) for cell in lines.cells if side == "ubahn" or cell not in (clues.start, clues.goal)
    }
    for clue in clues.outside:
        if clue.side != side:
            continue
        rank = clues.rank(clue.axis, clue.number)
        found = [cell for cell in rank if shapes.get(cell) == clue.shape]
        if len(found) == clue.total:
            continue
        if len(found) > clue.total:
            suspects = sum(cell in faulty for cell in found)
            changeable = sum(bool(growth(cell)) for cell in found)
        else:
            suspects = sum(cell in faulty and cell not in found for cell in rank)
            changeable = sum(clue.shape in growth(cell) for cell in rank if cell not in found)
        mendable = changeable >= abs(len(found) - clue.total)
        if suspects >= abs(len(found) - clue.total) and (mendable or side == "walk"):
            continue
        counted = plural(len(found), f"{label} {clue.shape}".strip())
        message = f"{clue.axis.title()} {clue.number} has {counted}; its clue asks for {clue.total}."
        yield Violation("outside-count", tuple(found if len(found) > clue.total else rank), message, mendable)
