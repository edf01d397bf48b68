"""Slitherlink: one loop along the edges; a number counts its cell's sides on it."""

from collections.abc import Iterator

from checker.clues import Clues
from checker.genre import Fit, Genre, Look, Puzzlink, possible_if
from checker.reading.sheet import Sheet
from checker.rules.counts import exact_count
from checker.rules.lines import Lines, single_loop
from checker.solver.lines import loop
from checker.solver.model import Model, Reader
from checker.violation import Violation, final_if
from checker.work import Work
from penpa.board.board import GridStyle
from penpa.board.geometry import Cell, cell_name, cells_beside, edge_between, outline


def read(sheet: Sheet) -> Clues:
    # Penpa+'s import writes a hidden number as a space.
    return sheet.clues._replace(numbers=sheet.numbers(hidden=("?", " ")))


def fits(clues: Clues, sheet: Sheet) -> Fit:
    if not clues.numbers or any((number or 0) > 4 for number in clues.numbers.values()):
        return Fit.NO
    return possible_if(sheet.board.style.dots or sheet.board.style.lines != "solid" or 0 in clues.numbers.values())


def check(clues: Clues, work: Work) -> Iterator[Violation]:
    def place(vertex: Cell) -> tuple[Cell, str]:
        cell = max(vertex[0], 1), max(vertex[1], 1)
        corner = f"{'lower' if vertex[0] else 'upper'} {'right' if vertex[1] else 'left'}"
        return cell, f"the {corner} corner of {cell_name(cell)}"

    lines = Lines(map(edge_between, work.edges))
    yield from single_loop(lines, place=place)
    closed = lines.has_loop()
    for cell, number in sorted(clues.numbers.items()):
        drawn = len(work.edges.intersection(outline([cell])))
        yield from final_if(closed, exact_count("side-count", cell_name(cell), [cell], drawn, "drawn side", number))


def encode(clues: Clues, model: Model) -> Reader:
    sides = {cell: [edge_between(cells) for cells in outline([cell])] for cell in clues.area}
    edges = sorted({edge for four in sides.values() for edge in four})
    lines = loop(model, {vertex for edge in edges for vertex in edge}, edges)
    for cell, number in sorted(clues.numbers.items()):
        if number is not None:
            with model.clue(f"the {number} at {cell_name(cell)}", cell):
                model.exactly([lines.line[edge] for edge in sides[cell]], number)
    return lambda truth: Work(edges=frozenset(map(cells_beside, lines.lines(truth))))


GENRE = Genre(
    name="slitherlink",
    title="Slitherlink",
    words=("slitherlink", "slither link", "rundweg", "スリザーリンク"),
    tags=("slitherlink",),
    media=("edges",),
    code="inside",
    look=Look(("combi", "edgex"), GridStyle("none", dots=True, frame=False)),
    read=read,
    fits=fits,
    check=check,
    encode=encode,
    puzzlink=Puzzlink(("slither", "slitherlink"), ("small-numbers",)),
)
