"""Lines through cell centres, and the rules that all line genres share."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator

from checker.clues import Clues, Shape
from checker.violation import Violation, names, ordered
from penpa.board.geometry import Cell, Pair, Step, cell_name
from penpa.board.graph import pieces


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

    def within(self, region: Collection[Cell]) -> "Lines":
        return Lines((a, b) for a, b in self.pairs if a in region and b in region)

    def joined(self, cell: Cell) -> list[Cell]:
        return self._joined.get(cell, [])

    def degree(self, cell: Cell) -> int:
        return len(self._joined.get(cell, ()))

    def shape(self, cell: Cell) -> Shape | None:
        return shape_of_arms(self.joined(cell))

    def pieces(self) -> list[frozenset[Cell]]:
        return pieces(self.cells, self.joined)

    def is_closed(self, piece: Iterable[Cell]) -> bool:
        return all(self.degree(cell) == 2 for cell in piece)

    def has_loop(self) -> bool:
        return any(map(self.is_closed, self.pieces()))

    def follow(self, end: Cell) -> list[Cell]:
        """From a loose end to the next end or fork."""
        route = [end]
        while len(onward := [cell for cell in self.joined(route[-1]) if cell not in route[-2:]]) == 1:
            route.append(onward[0])
        return route


def misplaced_lines(pairs: Iterable[Pair], clues: Clues, closed: Collection[Cell] = ()) -> Iterator[Violation]:
    """Lines that leave the playing area or enter a cell that takes none."""
    usable, entered = clues.open_cells.difference(closed), set[Cell]()
    for cells in sorted(pairs):
        if cells[0] in usable and cells[1] in usable:
            continue
        inside = [cell for cell in cells if cell in clues.area]
        if len(inside) == 1:
            yield Violation("line-off-grid", tuple(inside), f"A line leaves the grid at {names(inside)}.")
        entered.update(cell for cell in inside if cell not in usable)
    for cell in sorted(entered):
        yield Violation("line-on-blocked", (cell,), f"A line enters {cell_name(cell)}, which is closed to lines.")


def single_loop(
    lines: Lines,
    may_be_empty: bool = False,
    place: Callable[[Cell], tuple[Cell, str]] = lambda cell: (cell, cell_name(cell)),
) -> Iterator[Violation]:
    """`place` gives the cell to mark for a point of the loop, and the point's name."""
    if not lines.cells and not may_be_empty:
        yield Violation("loop-empty", (), "No loop is drawn yet.", mendable=True)
    for point in lines.cells:
        if (degree := lines.degree(point)) != 2:
            cell, name = place(point)
            if degree == 1:
                yield Violation("loop-dead-end", (cell,), f"The loop stops at {name}.", mendable=True)
            else:
                yield Violation(
                    "loop-branch", (cell,), f"The loop {'forks' if degree == 3 else 'crosses itself'} at {name}."
                )
    parts = sorted(lines.pieces(), key=len)
    for part in parts[:-1] if parts and all(map(lines.is_closed, parts)) else parts if len(parts) > 1 else ():
        if lines.is_closed(part):
            message = f"The loop through {place(min(part))[1]} is closed, apart from the other lines."
            yield Violation("loop-split", ordered({place(point)[0] for point in part}), message)


def unvisited(lines: Lines, cells: Iterable[Cell], rule: str, what: str) -> Iterator[Violation]:
    for cell in sorted(cells):
        if not lines.degree(cell):
            yield Violation(rule, (cell,), f"No line visits {what} {cell_name(cell)}.", mendable=True)
