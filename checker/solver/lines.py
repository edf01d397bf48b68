"""Encodings of lines: loops, U-Bahn's network, Building Walk's path, and counts of their shapes."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from checker.clues import Clues, Shape, Side
from checker.solver.model import FALSE, TRUE, Clause, Model, Truth, chosen
from penpa.board.geometry import STEPS, Cell, Pair, Step, cell_name, neighbours, pairs_within
from penpa.board.graph import blocks, pieces
from penpa.wording import plural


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

    def arm(self, cell: Cell, step: Step) -> int:
        return self.arms[cell][STEPS.index(step)] if cell in self.arms else FALSE

    def lines(self, truth: Truth) -> frozenset[Pair]:
        return chosen(self.line, truth)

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
        """A literal for each cell having that shape. Relies on there being no dead end there."""
        made = self.model.variables(dict.fromkeys(key for key in wanted if key[0] in self.arms))
        clauses: list[Clause] = []
        for (cell, shape), s in made.items():
            u, r, d, left = self.arms[cell]
            if shape == "turn":
                clauses += (-s, u, d), (-s, -u, -d), (-s, r, left), (-s, -r, -left)
                clauses += (s, -u, d, -r, left), (s, -u, d, r, -left), (s, u, -d, -r, left), (s, u, -d, r, -left)
            elif shape == "straight":
                clauses += (-s, -u, d), (-s, u, -d), (-s, -r, left), (-s, r, -left), (-s, u, r), (-s, -u, -r)
                clauses += (s, -u, r, left), (s, -r, u, d), (s, -d, r, left), (s, -left, u, d)
            elif shape == "cross":
                clauses += (-s, u), (-s, r), (-s, d), (-s, left), (s, -u, -r, -d, -left)
            else:
                clauses += [(-s, a, b) for a, b in combinations((u, r, d, left), 2)]
                clauses += (-s, -u, -r, -d, -left), (s, u, -r, -d, -left), (s, -u, r, -d, -left)
                clauses += (s, -u, -r, d, -left), (s, -u, -r, -d, left)
        self.model.extend(clauses)
        return made


def loop(
    model: Model, cells: Iterable[Cell], pairs: Iterable[Pair] | None = None, may_be_empty: bool = False
) -> LineVariables:
    lines = network(model, cells, pairs, may_be_empty)
    lines.no_forks()
    return lines


def network(
    model: Model, cells: Iterable[Cell], pairs: Iterable[Pair] | None = None, may_be_empty: bool = False
) -> LineVariables:
    lines = LineVariables(model, cells, pairs)
    lines.no_dead_ends()
    lines.one_piece()
    model.add(TRUE if may_be_empty else FALSE, *lines.used.values())
    return lines


def walk(model: Model, clues: Clues) -> LineVariables:
    """The path from S to G through every clue, with its floors."""
    lines = LineVariables(model, clues.area)
    lines.no_dead_ends(but=(clues.start, clues.goal))
    lines.no_forks()
    lines.one_piece(clues.start)
    for end in filter(None, (clues.start, clues.goal)):
        model.exactly(lines.arms[end], 1)
    get = lines.line.__getitem__
    model.extend([(-get((a, b)), -get((a, c)), -get((b, d)), -get((c, d))) for a, b, c, d in blocks(clues.area)])
    _floors(model, clues, lines)
    return lines


def _floors(model: Model, clues: Clues, lines: LineVariables) -> None:
    # With no known height, nobody needs more floors than each elevator can add above the largest number.
    needed = max(filter(None, clues.numbers.values()), default=0) + len(clues.elevators) + 1
    top = min(clues.top_floor or needed, needed)

    def floor() -> list[int]:
        """Item n says that the floor is above n."""
        above = [TRUE, *model.variables(range(top - 1)).values(), FALSE]
        model.extend([(above[n - 1], -above[n]) for n in range(2, top)])
        return above

    leaving = {cell: floor() for cell in lines.used}
    arriving = leaving | {cell: floor() for cell in clues.elevators}
    clauses: list[Clause] = []
    inward = _directions(model, clues, lines) if clues.elevators else {}
    for (a, b), line in lines.line.items():
        if a in clues.elevators or b in clues.elevators:
            for source, target in ((a, b), (b, a)):
                walked, first, second = inward[source, target], leaving[source], arriving[target]
                clauses += [(-walked, sign * first[n], -sign * second[n]) for n in range(1, top) for sign in (1, -1)]
        else:
            for x, y in zip(leaving[a][1:top], leaving[b][1:top], strict=True):
                clauses += (-line, x, -y), (-line, -x, y)
        if len(clauses) > 5000:
            model.extend(clauses)
            clauses.clear()
    model.extend(clauses)

    for cell, number in sorted(clues.numbers.items()):
        with model.clue(f"the floor {number} at {cell_name(cell)}", cell):
            model.add(lines.used[cell])
            model.extend(
                [(leaving[cell][number - 1],), (-leaving[cell][number],)] if number and number <= top else [(FALSE,)]
            )
    for cell, way in sorted(clues.elevators.items()):
        rising = TRUE if way == "up" else FALSE if way == "down" else model.new()
        with model.clue(f"the elevator at {cell_name(cell)}", cell):
            model.add(lines.used[cell])
            for up, low, high in ((rising, arriving[cell], leaving[cell]), (-rising, leaving[cell], arriving[cell])):
                model.extend([(-up, -low[n], high[n + 1]) for n in range(top)])


def _directions(model: Model, clues: Clues, lines: LineVariables) -> dict[Pair, int]:
    """For each ordered pair of neighbours, a literal: if a line joins them, it is walked from the first."""
    walked = model.variables(way for cells in lines.line for way in (cells, cells[::-1]))
    clauses: list[Clause] = []
    for (a, b), line in lines.line.items():
        there, back = walked[a, b], walked[b, a]
        clauses += (-there, line), (-back, line), (-there, -back), (-line, there, back)
    for cell, used in lines.used.items():
        around = [other for other in neighbours(cell) if other in lines.used]
        for ways, end in (
            ([walked[cell, o] for o in around], clues.goal),
            ([walked[o, cell] for o in around], clues.start),
        ):
            model.at_most(ways, int(cell != end))
            if cell != end:
                clauses.append((-used, *ways))
    model.extend(clauses)
    return walked


def outside_counts(model: Model, clues: Clues, side: Side, lines: LineVariables, label: str = "") -> None:
    ends = (clues.start, clues.goal) if side == "walk" else ()
    ranks = {
        clue: [c for c in clues.rank(clue.axis, clue.number) if c not in ends]
        for clue in clues.outside
        if clue.side == side
    }
    shapes = lines.shapes((cell, clue.shape) for clue, cells in ranks.items() for cell in cells)
    for clue, cells in ranks.items():
        with model.clue(f"{plural(clue.total, f'{label} {clue.shape}'.strip())} in {clue.axis} {clue.number}", clue.at):
            model.exactly([shapes.get((cell, clue.shape), FALSE) for cell in cells], clue.total)
