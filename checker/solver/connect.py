"""Encodings of connected sets of cells."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise

from checker.clues import Clues, Region
from checker.solver.model import FALSE, Clause, Model, Truth
from penpa.board.geometry import Cell, neighbours
from penpa.board.graph import blocks, pieces, rim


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


def no_full_blocks(model: Model, member: Mapping[Cell, int]) -> None:
    model.extend([-member[cell] for cell in block] for block in blocks(member))


def wall(model: Model, area: Region, never: Iterable[Cell] = ()) -> dict[Cell, int]:
    """Shaded cells that form one piece with no 2x2 block."""
    shaded = model.variables(sorted(area), drawn=True)
    model.extend([(-shaded[cell],) for cell in never])
    connected(model, shaded)
    no_full_blocks(model, shaded)
    return shaded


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
    model: Model, cell: Cell, size: int | None, member: Mapping[Cell, int], room: Region, name: str
) -> dict[Cell, int]:
    """The piece of `member` cells that holds `cell`. It lies within `room`, and has `size` cells if that is given."""
    reach = within_steps(cell, len(room) if size is None or model.explaining else size - 1, room)
    inside = model.variables(reach)
    model.add(inside[cell])
    for here, literal in inside.items():
        around = [other for other in neighbours(here) if other in member]
        model.extend([(-literal, -member[other], inside.get(other, FALSE)) for other in around])
        if here != cell:
            model.extend([(-literal, member[here]), (-literal, *(inside.get(other, FALSE) for other in around))])
    connected(model, inside, cell)
    with model.clue(name, cell):
        model.add(member[cell])
        if size is not None:
            model.exactly(inside.values(), size)
    return inside


def two_connected(model: Model, clues: Clues, member: Mapping[Cell, int], outside: Cell | None = None) -> None:
    """Both the members and the other cells are connected. `outside` is a cell known to be no member."""
    connected(model, member)
    connected(model, {cell: -literal for cell, literal in member.items()}, outside)
    # Two connected sets cannot cross: not in a checkerboard, and not by taking turns along the frame.
    for block in blocks(member):
        a, b, c, d = (member[cell] for cell in block)
        model.extend([(a, -b, -c, d), (-a, b, c, -d)])
    if min(clues.rows, clues.columns) > 1:
        frame = clues.rank("row", 1) + clues.rank("column", clues.columns)
        frame += clues.rank("row", clues.rows)[::-1] + clues.rank("column", 1)[::-1]
        around = [member[cell] for cell in dict.fromkeys(frame)]
        entries = model.variables(pairwise(around[-1:] + around))
        model.extend([(before, -after, entry) for (before, after), entry in entries.items()])
        model.at_most(entries.values(), 1)
