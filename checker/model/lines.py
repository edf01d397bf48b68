"""Lines between neighbouring points, and their shapes."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Literal

from penpa.board.geometry import Cell, Pair, Step
from penpa.board.graph import pieces

Shape = Literal["cross", "branch", "straight", "turn", "empty"]
SHAPES: tuple[Shape, ...] = ("cross", "branch", "straight", "turn")  # U-Bahn's usual order, from the outside in


def shape_of_arms(arms: Collection[Step]) -> Shape | None:
    """`arms` are steps, or the cells that they lead to."""
    if len(arms) == 2:
        a, b = arms
        return "straight" if a[0] == b[0] or a[1] == b[1] else "turn"
    return "branch" if len(arms) == 3 else "cross" if len(arms) == 4 else None


class Lines:
    def __init__(self, pairs: Iterable[Pair]) -> None:
        self.pairs = frozenset(pairs)
        joined: dict[Cell, list[Cell]] = defaultdict(list)
        for a, b in sorted(self.pairs):
            joined[a].append(b)
            joined[b].append(a)
        self._joined = dict(joined)
        self.cells = sorted(joined)
        self._pieces: list[frozenset[Cell]] | None = None

    def joined(self, cell: Cell) -> list[Cell]:
        return self._joined.get(cell, [])

    def arms(self, cell: Cell) -> set[Step]:
        return {(other[0] - cell[0], other[1] - cell[1]) for other in self.joined(cell)}

    def degree(self, cell: Cell) -> int:
        return len(self._joined.get(cell, ()))

    def shape(self, cell: Cell) -> Shape | None:
        return shape_of_arms(self.joined(cell))

    def pieces(self) -> list[frozenset[Cell]]:
        if self._pieces is None:
            self._pieces = pieces(self.cells, self.joined)
        return self._pieces

    def is_closed(self, piece: Iterable[Cell]) -> bool:
        return all(self.degree(cell) == 2 for cell in piece)

    def forks(self, piece: Iterable[Cell]) -> list[Cell]:
        return sorted(cell for cell in piece if self.degree(cell) > 2)

    def has_loop(self) -> bool:
        return any(map(self.is_closed, self.pieces()))

    def encloses(self, cell: Cell) -> bool:
        """For closed lines and a cell off them: whether an odd number lead down from the cells left of it."""
        row, column = cell
        return sum(((row, left), (row + 1, left)) in self.pairs for left in range(1, column)) % 2 == 1

    def follow(self, end: Cell) -> list[Cell]:
        """From a loose end to the next end or fork."""
        route = [end]
        while len(onward := [cell for cell in self.joined(route[-1]) if cell not in route[-2:]]) == 1:
            route.append(onward[0])
        return route
