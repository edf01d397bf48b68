"""Variables for lines between neighbouring points, and what can be said of them."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from checker.model.lines import Shape
from checker.solver.model import FALSE, Clause, Model, Truth, chosen
from penpa.board.geometry import STEPS, Cell, Pair, Step, neighbours, pairs_within
from penpa.board.graph import pieces


class LineVariables:
    def __init__(self, model: Model, cells: Iterable[Cell], pairs: Iterable[Pair] | None = None) -> None:
        self.model = model
        self.used = model.variables(sorted(cells))
        self.line = model.variables(pairs_within(self.used) if pairs is None else pairs, drawn=True)
        get = self.line.get
        # Up, right, down, left; FALSE where there is no neighbour.
        self.arms = {
            (r, c): (
                get(((r - 1, c), (r, c)), FALSE),
                get(((r, c), (r, c + 1)), FALSE),
                get(((r, c), (r + 1, c)), FALSE),
                get(((r, c - 1), (r, c)), FALSE),
            )
            for r, c in self.used
        }
        model.extend([(-line, self.used[cell]) for cells, line in self.line.items() for cell in cells])
        model.extend([(-self.used[cell], *arms) for cell, arms in self.arms.items()])

    def arm(self, cell: Cell, step: Step) -> int:
        return self.arms[cell][STEPS.index(step)] if cell in self.arms else FALSE

    def no_dead_ends(self, but: Iterable[Cell | None] = ()) -> None:
        spared, clauses = set(but), list[Clause]()
        for cell, (a, b, c, d) in self.arms.items():
            if cell not in spared:
                idle = -self.used[cell]
                clauses += (idle, b, c, d), (idle, a, c, d), (idle, a, b, d), (idle, a, b, c)
        self.model.extend(clauses)

    def no_forks(self) -> None:
        for arms in self.arms.values():
            self.model.at_most(arms, 2)

    def one_piece(self, root: Cell | None = None) -> None:
        def cuts(truth: Truth) -> Iterator[Clause]:
            def joined(cell: Cell) -> list[Cell]:
                return [other for other, arm in zip(neighbours(cell), self.arms[cell], strict=True) if arm in truth]

            parts = sorted(pieces(chosen(self.used, truth), joined), key=len)
            for part in parts if len(parts) > 1 else ():
                if root not in part:
                    exits = [
                        arm
                        for cell in part
                        for other, arm in zip(neighbours(cell), self.arms[cell], strict=True)
                        if other not in part
                    ]
                    elsewhere = [] if root else [-self.used[min(parts[-2] if part is parts[-1] else parts[-1])]]
                    yield from ((-self.used[cell], *elsewhere, *exits) for cell in sorted(part)[:: 1 + len(part) // 4])

        self.model.cut(cuts)

    def shapes(self, wanted: Iterable[tuple[Cell, Shape]]) -> dict[tuple[Cell, Shape], int]:
        """A literal for each cell having that shape."""
        made = self.model.variables(dict.fromkeys(key for key in wanted if key[0] in self.arms))
        clauses: list[Clause] = []
        for (cell, shape), s in made.items():
            u, r, d, left = self.arms[cell]
            if shape == "turn":
                clauses += (-s, u, d), (-s, -u, -d), (-s, r, left), (-s, -r, -left)
                clauses += (s, -u, d, -r, left), (s, -u, d, r, -left), (s, u, -d, -r, left), (s, u, -d, r, -left)
            elif shape == "straight":
                clauses += (-s, -u, d), (-s, u, -d), (-s, -r, left), (-s, r, -left), (-s, u, r), (-s, -u, -r)
                clauses += (s, -u, -d, r, left), (s, -r, -left, u, d)
            elif shape == "empty":
                clauses += (-s, -self.used[cell]), (s, self.used[cell])
            elif shape == "cross":
                clauses += (-s, u), (-s, r), (-s, d), (-s, left), (s, -u, -r, -d, -left)
            else:
                clauses += [(-s, a, b) for a, b in combinations((u, r, d, left), 2)]
                clauses += (-s, -u, -r, -d, -left), (s, u, -r, -d, -left), (s, -u, r, -d, -left)
                clauses += (s, -u, -r, d, -left), (s, -u, -r, -d, left)
        self.model.define(clauses)
        return made
