"""The inside of closed lines through the cells."""

from checker.model.grid import Grid
from checker.solver.lines import LineVariables
from checker.solver.model import FALSE, Clause
from penpa.board.geometry import Cell, edge_between, pairs_within, rectangle


def enclosed_vertices(lines: LineVariables, grid: Grid) -> dict[Cell, int]:
    """For the lower right vertex of each cell, whether it lies within an odd number of loops."""
    cells = rectangle(grid.rows, grid.columns)
    inside = dict.fromkeys(cells, FALSE) | lines.model.variables(rectangle(grid.rows - 1, grid.columns - 1))
    clauses: list[Clause] = []
    for pair in pairs_within(cells):
        line, (a, b) = lines.line.get(pair, FALSE), (inside.get(vertex, FALSE) for vertex in edge_between(pair))
        clauses += (-line, a, b), (-line, -a, -b), (line, -a, b), (line, a, -b)
    lines.model.extend(clauses)
    return inside
