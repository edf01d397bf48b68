"""U-Bahn in one region, Building Walk in the other, and the rules of the border between them."""

from collections.abc import Iterator
from functools import partial

from checker.clues import Clues, Region
from checker.genre import Fit, Genre, Look
from checker.genres import ubahn
from checker.reading.bands import has_four_bands, has_legend, locate_area, outside_clues
from checker.reading.building import walk_clues
from checker.reading.sheet import Sheet
from checker.rules import regions
from checker.rules.lines import Lines, misplaced_lines
from checker.rules.outside import outside_counts
from checker.rules.walk import is_finished, stop_name, walk, walk_growth
from checker.solver import lines as encodings
from checker.solver.connect import two_connected
from checker.solver.model import FALSE, Model, Reader, chosen
from checker.violation import Violation
from checker.work import Work
from penpa.board.geometry import Pair, cell_name, pairs_within, ring
from penpa.board.graph import pieces

TOP_FLOOR = 5


def read(sheet: Sheet) -> Clues:
    locate_area(sheet, with_walk=True)
    outside = outside_clues(sheet, with_walk=True)
    return walk_clues(sheet, TOP_FLOOR)._replace(outside=outside)


def fits(clues: Clues, sheet: Sheet) -> Fit:
    has_bands = any(clue.side == "walk" for clue in clues.outside) or has_legend(sheet) or has_four_bands(sheet)
    return Fit.CERTAIN if has_bands else Fit.NO


def interpret(clues: Clues, work: Work) -> Work:
    """Without a border, shading shows the regions: in whichever reading leaves the fewest faults."""
    if regions.inner_edges(clues, work) or not work.colours:
        return work
    borders = {regions.border_of(region, clues.area): None for region in regions.shaded_splits(clues, work)}
    if not borders and _all_coloured(clues, work):
        borders = {
            regions.border_of(
                frozenset(c for c in clues.area if work.colours[c] == work.colours[min(clues.area)]), clues.area
            ): None
        }
    if not borders:
        return work
    border = min(borders, key=lambda border: sum(1 for _ in _with_border(clues, Lines(work.lines), border)))
    return work._replace(implied_edges=border, notes=("No border is drawn, so the regions are read from the shading.",))


def _all_coloured(clues: Clues, work: Work) -> bool:
    return len(work.colours) == len(clues.area) and len(set(work.colours.values())) == 2


def check(clues: Clues, work: Work) -> Iterator[Violation]:
    yield from misplaced_lines(work.lines, clues)
    lines = Lines(work.lines).within(clues.area)
    if not work.implied_edges or _all_coloured(clues, work):
        yield from _with_border(clues, lines, work.implied_edges or regions.inner_edges(clues, work))
        return
    # Shading that leaves cells blank may be half done, so only the lines can show a fault to be final.
    final = {(fault.rule, fault.cells) for fault in _while_open(clues, lines, frozenset())}
    for fault in _with_border(clues, lines, work.implied_edges):
        yield fault._replace(mendable=(fault.rule, fault.cells) not in final)


def _with_border(clues: Clues, lines: Lines, border: frozenset[Pair]) -> Iterator[Violation]:
    parts = regions.regions_of(clues, border)
    yield from regions.two_regions(clues, border, parts)
    if len(parts) != 2:
        yield from regions.crossings(lines, border)
        yield from _while_open(clues, Lines(lines.pairs - border), border) if len(parts) == 1 else ()
        return
    building, city = parts if clues.start in parts[0] else parts[::-1]
    border = frozenset(cells for cells in border if (cells[0] in city) != (cells[1] in city))
    yield from regions.crossings(lines, border)
    yield from _in_regions(clues, lines, building, city, border)
    yield from regions.empty_border_cells(lines, border)


def _in_regions(
    clues: Clues, lines: Lines, building: Region, city: Region, border: frozenset[Pair]
) -> Iterator[Violation]:
    """Cells in neither region are undecided."""
    strays = clues.stops & city
    for cell in sorted(strays):
        yield Violation("clue-in-wrong-region", (cell,), f"The U-Bahn region holds {stop_name(clues, cell)}.")
    yield from regions.neighbour_counts(clues, city, building)
    excused = strays | {cell for cells in lines.pairs & border for cell in cells}
    yield from ubahn.check_region(clues, lines.within(city), clues.area - building, excused, "U-Bahn")
    path = lines.within(building)
    faults = list(walk(path, clues, excused))
    yield from faults
    if path.cells:
        faulty = excused | {cell for fault in faults if fault.rule.startswith("path") for cell in fault.cells}
        growth = partial(walk_growth, path, clues, is_finished(path, clues))
        yield from outside_counts(
            clues, "walk", path, lambda c: set() if c in city else growth(c), faulty, "Building Walk"
        )


def _while_open(clues: Clues, lines: Lines, border: frozenset[Pair]) -> Iterator[Violation]:
    """What is already beyond mending, from the cells whose region the drawing has settled."""
    parts = pieces(clues.stops.union(lines.cells, *border), lines.joined)
    building = frozenset().union(*(part for part in parts if part & clues.stops))
    # A path has no fork and no loop, and across a border lies the other region.
    across = {cell for cells in border if not building.isdisjoint(cells) for cell in cells}
    forked = [part for part in parts if part & across or lines.is_closed(part) or max(map(lines.degree, part)) > 2]
    city = frozenset().union(*forked) - building
    return (fault for fault in _in_regions(clues, lines, building, city, frozenset()) if not fault.mendable)


def encode(clues: Clues, model: Model) -> Reader:
    in_city = model.variables(sorted(clues.area), drawn=True)
    network, path = encodings.network(model, clues.area), encodings.walk(model, clues)
    two_connected(model, clues, in_city, outside=clues.start)
    model.extend([(-network.used[cell], inside) for cell, inside in in_city.items()])
    model.extend([(-path.used[cell], -inside) for cell, inside in in_city.items()])
    for cells in pairs_within(clues.area):
        for a, b in (cells, cells[::-1]):
            model.extend([(-in_city[a], in_city[b], network.used[a]), (-in_city[a], in_city[b], path.used[b])])
    for cell, number in sorted(clues.numbers.items()):
        with model.clue(f"the {number} at {cell_name(cell)} as a count of neighbours", cell):
            model.exactly([in_city.get(other, FALSE) for other in ring(cell)], number or 0)
    encodings.outside_counts(model, clues, "ubahn", network, "U-Bahn")
    encodings.outside_counts(model, clues, "walk", path, "Building Walk")
    return lambda truth: Work(
        network.lines(truth) | path.lines(truth), regions.border_of(chosen(in_city, truth), clues.area)
    )


GENRE = Genre(
    name="permaculture",
    title="U-Bahn / Building Walk permaculture",
    words=("permaculture", "permakultur"),
    tags=("permaculture",),
    media=("lines", "edges"),
    code="shapes column 5",
    look=Look(("combi", "linex"), bands=True),
    read=read,
    fits=fits,
    check=check,
    encode=encode,
    interpret=interpret,
    parts=("ubahn", "building-walk"),
    usual_words=("arrow", "diagonal", "hybrid", "additional", "in addition"),
)
