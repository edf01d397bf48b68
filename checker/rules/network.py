"""U-Bahn's rules, over the lines of one region."""

from collections.abc import Collection, Iterator

from checker.clues import Region, Shape
from checker.rules.lines import Lines
from checker.violation import Violation, ordered
from penpa.board.geometry import STEPS, Cell, cell_name, moved
from penpa.wording import plural

_GROWS_INTO: dict[Shape | None, tuple[Shape, ...]] = {
    None: ("turn", "straight", "branch", "cross"),
    "turn": ("branch", "cross"),
    "straight": ("branch", "cross"),
    "branch": ("cross",),
    "cross": (),
}


def network(lines: Lines, excused: Collection[Cell] = ()) -> Iterator[Violation]:
    """`excused` cells end a line that is already reported for another reason."""
    if not lines.cells:
        yield Violation("network-empty", (), "No U-Bahn network is drawn yet.", mendable=True)
    for cell in lines.cells:
        if lines.degree(cell) == 1 and cell not in excused:
            yield Violation(
                "network-dead-end", (cell,), f"The network has a dead end at {cell_name(cell)}.", mendable=True
            )
    for piece in sorted(lines.pieces(), key=len)[:-1]:
        # A piece with a dead end may just be waiting to be joined.
        if all(lines.degree(cell) > 1 and cell not in excused for cell in piece):
            message = (
                f"The part of the network through {cell_name(min(piece))} ({plural(len(piece), 'cell')}) is "
                "cut off from the rest."
            )
            yield Violation("network-split", ordered(piece), message, mendable=True)


def network_growth(lines: Lines, room: Region, cell: Cell) -> set[Shape]:
    """The other shapes that `cell` could still take, if lines may be added anywhere in `room`."""
    if cell not in room:
        return set()
    arms = [step for step in STEPS if moved(cell, step) in room]
    upright, level = sum(bool(step[0]) for step in arms), sum(bool(step[1]) for step in arms)
    fits = {
        "turn": upright and level,
        "straight": 2 in (upright, level),
        "branch": len(arms) > 2,
        "cross": len(arms) > 3,
    }
    return {shape for shape in _GROWS_INTO[lines.shape(cell)] if fits[shape]}
