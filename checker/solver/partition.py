"""The encoding of a board cut into areas whose cells hold their size, with no two of a size touching."""

from collections.abc import Iterator

from checker.clues import Region
from checker.solver.connect import area_around, within_steps
from checker.solver.model import FALSE, Clause, Model, Truth
from penpa.board.geometry import Cell, cell_name, neighbours, outline, pair, pairs_within
from penpa.board.graph import areas, pieces

_SMALL_AREAS = (2, 4, 7)


def sized_areas(model: Model, area: Region, given: dict[Cell, int]) -> dict[Cell, dict[int, int]]:
    """For each cell, a literal for each size that it could hold."""
    fixed = {} if model.explaining else given
    rooms = {size: frozenset(c for c in area if fixed.get(c, size) == size) for size in set(given.values())}
    # An area without a given can be as large as the gap it lies in.
    largest = {cell: len(gap) for gap in pieces(area.difference(fixed)) for cell in gap}
    within_reach: dict[Cell, set[int]] = {cell: set() for cell in area}
    for cell, size in given.items():
        for other in within_steps(cell, size - 1, rooms[size]):
            within_reach[other].add(size)
    sizes = {
        cell: model.variables(sorted(within_reach[cell].union(range(1, largest.get(cell, 0) + 1))), drawn=True)
        for cell in sorted(area)
    }
    for options in sizes.values():
        model.exactly(options.values(), 1)
    same = model.variables(pairs_within(area))
    for (a, b), joined in same.items():
        for size in sizes[a].keys() | sizes[b].keys():
            x, y = sizes[a].get(size, FALSE), sizes[b].get(size, FALSE)
            model.extend([(-joined, -x, y), (-joined, x, -y), (joined, -x, -y)])
    for cell, options in sizes.items():
        joins, alone = [same.get(pair(cell, other), FALSE) for other in neighbours(cell)], options.get(1, FALSE)
        model.extend([(alone, *joins), *((-alone, -join) for join in joins)])

    owners: dict[Cell, list[int]] = {cell: [] for cell in area}
    for cell, size in sorted(given.items()):
        member = {other: options.get(size, FALSE) for other, options in sizes.items()}
        for other, literal in area_around(
            model, cell, size, member, rooms[size], f"the {size} at {cell_name(cell)}"
        ).items():
            owners[other].append(literal)
    # Most puzzles hide only small areas, and assuming so finds a solution far sooner.
    for limit in _SMALL_AREAS:
        model.hints.append([assumed := model.new()])
        model.extend([(-assumed, *owners[c], *(v for n, v in sizes[c].items() if n <= limit)) for c in sizes])

    def cuts(truth: Truth) -> Iterator[Clause]:
        for piece in areas(area, lambda cells: same.get(cells) in truth):
            first = min(piece)
            size = next(n for n, literal in sizes[first].items() if literal in truth)
            if size > len(piece):
                exits = [same[cells] for cells in outline(piece) if cells in same]
                yield from ((*exits, *(v for n, v in sizes[cell].items() if n <= len(piece))) for cell in piece)
            elif size < len(piece):
                for cell in sorted(piece)[:: size + 1]:
                    too_many = list(within_steps(cell, size, piece))[: size + 1]
                    inner = [-same[cells] for cells in pairs_within(too_many)]
                    yield FALSE, *inner, *(v for n, v in sizes[cell].items() if n > size)

    model.cut(cuts)
    return sizes
