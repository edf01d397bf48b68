"""Encodings of cells that hang together at their corners, or from the edge of the board."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from checker.model.grid import Grid, Region
from checker.solver.cuts import OnePiece
from checker.solver.model import FALSE, TRUE, Clause, Model, Truth
from penpa.board.geometry import Cell, ring
from penpa.board.graph import pieces

Around = Callable[[Cell], Iterable[Cell]]
_SMALLEST_ROOM = 12  # cells from which a search is slower than the bound


def anchored(model: Model, member: Mapping[Cell, int], around: Around, anchor: Mapping[Cell, int]) -> None:
    """Each piece of `member` cells has a cell whose `anchor` literal holds."""
    adjacent = {cell: [other for other in around(cell) if other in member] for cell in member}
    model.extend(
        [(-x, anchor.get(cell, FALSE), *(member[other] for other in adjacent[cell])) for cell, x in member.items()]
    )

    def cuts(truth: Truth) -> Iterator[Clause]:
        for piece in pieces((cell for cell, literal in member.items() if literal in truth), adjacent.__getitem__):
            if truth.isdisjoint(anchors := [anchor[cell] for cell in piece if cell in anchor]):
                ways_out = {*anchors, *(member[x] for cell in piece for x in adjacent[cell] if x not in piece)}
                yield from ((-member[cell], *ways_out) for cell in sorted(piece)[:: 1 + len(piece) // 8])

    model.cut(cuts)


def connected_at_corners(model: Model, member: Mapping[Cell, int]) -> None:
    """The cells whose literals hold form one piece or none, where a shared corner joins too."""
    links = {cell: [(other, member[other]) for other in ring(cell) if other in member] for cell in member}
    root = next((cell for cell, literal in member.items() if literal == TRUE), None)
    OnePiece(model, member, links, root)
    if root:
        model.extend([(-member[cell], *(x for _, x in around)) for cell, around in links.items() if cell != root])


def sparse_walls(model: Model, grid: Grid, wall: Mapping[Cell, int], room: Region, total: int) -> None:
    """What follows if `room` has `total` walls, no two walls share a side, and they do not cut the grid in two.

    Walls join their corners, and with the frame as one point they make no cycle. So a crowded room can afford only a
    few corners that none of its walls touches. That bound propagates where the count itself would take a search.
    """
    if (
        not total
        or len(room) < _SMALLEST_ROOM
        or min(grid.rows, grid.columns) < 2
        or len(grid.area) < grid.rows * grid.columns
    ):
        return
    touching: dict[Cell, list[int]] = {}
    for row, column in room:
        for corner in ((row - 1, column - 1), (row - 1, column), (row, column - 1), (row, column)):
            touching.setdefault(corner, []).append(wall[row, column])
    inner = {(row, column) for row, column in touching if 0 < row < grid.rows and 0 < column < grid.columns}
    on_frame = len(touching) - len(inner)
    in_corners = room & {(row, column) for row in (1, grid.rows) for column in (1, grid.columns)}
    # In halves: a point of the frame or a corner cell left bare costs one; an inner point or a lone wall, two.
    budget = 2 * (len(inner) - (not on_frame)) - 6 * total + on_frame + len(in_corners)
    if budget > len(room) // 2:
        return
    wasted = [([-x for x in walls], 1 + (corner in inner)) for corner, walls in touching.items()]
    wasted += [([-wall[cell]], 1) for cell in in_corners]
    for row, column in room if on_frame or 4 * total > len(inner) else ():
        if 1 < row < grid.rows and 1 < column < grid.columns:
            wasted.append(([wall[row, column], *(-wall[cell] for cell in ring((row, column))[::2] if cell in room)], 2))
    costs = []
    for literals, cost in wasted:
        for literal in model.variables(range(cost)).values():
            model.define([(literal, *(-x for x in literals)), *((-literal, x) for x in literals)])
            costs.append(literal)
    model.at_most(costs, budget)
