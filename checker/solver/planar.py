"""What follows from lines lying in a plane. None of it changes the solutions; it shortens a hard search."""

from collections.abc import Collection, Mapping

from checker.solver.lines import LineVariables
from checker.solver.model import FALSE, TRUE, Clause
from penpa.board.geometry import Cell, Pair, bounds, edge_between, pairs_within, rectangle


def ranks_joined(lines: LineVariables) -> None:
    """For lines in one piece: with some on either side of a row or column boundary, one crosses it."""
    model = lines.model
    for axis in (0, 1):
        ranks: dict[int, list[int]] = {}
        crossing: dict[int, list[int]] = {}
        for point, used in lines.used.items():
            ranks.setdefault(point[axis], []).append(used)
            crossing.setdefault(point[axis], []).append(lines.arms[point][2 - axis])
        occupied = [model.any_of(ranks[number]) for number in sorted(ranks)]
        for index, number in enumerate(sorted(ranks)[:-1], 1):
            model.add(-model.any_of(occupied[:index]), -model.any_of(occupied[index:]), *crossing[number])


def two_sides(lines: LineVariables, ends: Collection[Cell] = ()) -> dict[Cell, int]:
    """For loops, or a path between two `ends`: the faces between the points take two colours, which each line parts.

    A path is closed to a loop by imagined lines from its ends up and out of the grid. Each face is named after the
    point to its upper left, and its literal holds within an odd number of loops.
    """
    if not lines.used:
        return {}
    model, (top, left, bottom, right) = lines.model, bounds(lines.used)
    imagined: set[Pair] = set()
    for row, column in ends:
        imagined ^= {((above, column), (above + 1, column)) for above in range(top, row)}
    between = range(*sorted(column for _, column in ends)) if ends else ()
    colour = model.variables(rectangle(bottom - top, right - left, top, left))
    colour |= {(top - 1, column): TRUE for column in between}
    clauses: list[Clause] = []
    for points in pairs_within(rectangle(bottom - top + 1, right - left + 1, top, left)):
        a, b = (colour.get(face, FALSE) for face in edge_between(points))
        line = lines.line.get(points, FALSE) * (-1 if points in imagined else 1)
        clauses += (-line, a, b), (-line, -a, -b), (line, -a, b), (line, a, -b)
    model.extend(clauses)
    return colour


def no_loops(lines: LineVariables, walked: Mapping[Pair, int], start: Cell) -> None:
    """For lines with a direction, `walked` from the first point of a pair, and without forks.

    The heading of a loop turns once round, so it passes between up and left an odd number of times. A bit that
    flips there, and is kept elsewhere, therefore fits every path and no loop.
    """
    model, bit, way = lines.model, lines.model.variables(lines.used), walked.get
    flips = {}
    for point in lines.used:
        row, column = point
        turns = (((row + 1, column), (row, column - 1)), ((row, column + 1), (row - 1, column)))
        flips[point] = model.any_of(model.all_of((way((a, point), FALSE), way((point, b), FALSE))) for a, b in turns)
    clauses: list[Clause] = [(bit[start],), *((lines.used[point], -literal) for point, literal in bit.items())]
    for (a, b), step in walked.items():
        before, after, flip = bit[a], bit[b], flips[b]
        clauses += (-step, flip, -before, after), (-step, flip, before, -after)
        clauses += (-step, -flip, before, after), (-step, -flip, -before, -after)
    model.extend(clauses)
