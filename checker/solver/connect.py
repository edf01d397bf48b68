"""Encodings of connected sets of cells."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from checker.model.grid import Grid, Region
from checker.solver.model import FALSE, TRUE, Clause, Model, Truth
from penpa.board.geometry import Cell, neighbours
from penpa.board.graph import pieces, rim


def connected(model: Model, member: Mapping[Cell, int], root: Cell | None = None) -> None:
    """The cells whose literals hold form one piece, or none. `root` is a cell known to be among them."""

    def cuts(truth: Truth) -> Iterator[Clause]:
        parts = sorted(pieces(cell for cell, literal in member.items() if literal in truth), key=len)
        main = next((part for part in parts if root in part), parts[-1] if parts else None)
        for part in parts if main and len(parts) > 1 else ():
            if part is main and root:
                continue
            exits = [member[cell] for cell in rim(part) if cell in member]
            elsewhere = [] if root else [-member[min(parts[-2] if part is main else parts[-1])]]
            yield from ((-member[cell], *elsewhere, *exits) for cell in sorted(part)[:: 1 + len(part) // 8])

    model.cut(cuts)


def within_steps(cell: Cell, steps: int, room: Region) -> dict[Cell, int]:
    """The cells of `room` that so many steps reach, nearest first, with their distances."""
    distances, queue = {cell: 0}, [cell]
    for here in queue:
        for other in neighbours(here) if distances[here] < steps else ():
            if other in room and other not in distances:
                distances[other] = distances[here] + 1
                queue.append(other)
    return distances


def area_around(
    model: Model, cell: Cell, member: Mapping[Cell, int], room: Region, most: int | None, present: int = TRUE
) -> dict[Cell, int]:
    """The piece of `member` cells that holds `cell`, or nothing unless `present` holds.

    It lies within `room`, and within what a piece of `most` cells can reach.
    """
    inside = model.variables(within_steps(cell, len(room) if most is None else most - 1, room))
    clauses: list[Clause] = [(-present, inside[cell])]
    for here, literal in inside.items():
        around = [other for other in neighbours(here) if other in member]
        clauses += [(-literal, -member[other], inside.get(other, FALSE)) for other in around]
        clauses += [(-literal, present)] * (present != TRUE)
        if here != cell:
            clauses += (-literal, member[here]), (-literal, *(inside.get(other, FALSE) for other in around))
    model.extend(clauses)
    connected(model, inside, cell)
    return inside


def never_crossing(model: Model, grid: Grid, first: Mapping[Cell, int], second: Mapping[Cell, int]) -> None:
    """Follows from both sets being connected, but cuts are slow to see it: they make no checkerboard."""
    for a, b, c, d in grid.blocks():
        model.extend([(-one[a], -other[b], -other[c], -one[d]) for one, other in ((first, second), (second, first))])


def one_turn_on_frame(model: Model, grid: Grid, member: Mapping[Cell, int]) -> None:
    """Likewise where the members and all other cells are connected: they do not take turns along the frame."""
    around = [member[cell] for cell in grid.frame()]
    entries = model.variables(range(len(around)))
    steps = pairwise(around[-1:] + around)
    model.extend([(before, -after, entries[index]) for index, (before, after) in enumerate(steps)])
    model.at_most(entries.values(), 1)
