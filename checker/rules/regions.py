"""A border that splits the playing area in two."""

from collections import Counter
from collections.abc import Iterator

from checker.clues import Clues, Region
from checker.rules.lines import Lines
from checker.violation import Violation, names, ordered
from checker.work import Work
from penpa.board.geometry import Cell, Pair, cell_name, edge_between, outline, pairs_within, ring
from penpa.board.graph import areas, owners, pieces


def inner_edges(clues: Clues, work: Work) -> frozenset[Pair]:
    """Tracing the frame is harmless."""
    return frozenset(cells for cells in work.edges if clues.area.issuperset(cells))


def border_of(region: Region, area: Region) -> frozenset[Pair]:
    return frozenset((a, b) for a, b in pairs_within(area) if (a in region) != (b in region))


def shaded_splits(clues: Clues, work: Work) -> Iterator[Region]:
    """Each way to read the colours as one of two connected regions."""
    used = Counter(colour for colours in work.colours.values() for colour in colours)
    by_colour = [
        frozenset(c for c, colours in work.colours.items() if colour in colours) for colour, _ in used.most_common(4)
    ]
    for region in dict.fromkeys([*by_colour, frozenset(work.colours)]):
        # The side without the start must have room for a loop, or the colour is only a note.
        other_side = clues.area - region if clues.start in region else region
        if len(other_side) >= 4 and len(pieces(region)) == 1 == len(pieces(clues.area - region)):
            yield region


def two_regions(clues: Clues, border: frozenset[Pair], regions: list[Region]) -> Iterator[Violation]:
    if len(regions) == 1:
        ends = _loose_ends(clues, border)
        message = (
            f"The border is not closed: it stops beside {names(ends)}." if ends else "No border splits the grid yet."
        )
        yield Violation("region-count", ordered(ends), message, mendable=True)
        return
    if len(regions) > 2:
        extra = sorted(regions, key=len)[:-2]
        message = f"The border makes {len(regions)} regions, not two; the smallest holds {cell_name(min(extra[0]))}."
        yield Violation("region-count", ordered(cell for region in extra for cell in region), message)
    owner = owners(regions)
    for cells in sorted(border):
        if owner[cells[0]] == owner[cells[1]]:
            yield Violation(
                "border-stray", cells, f"The border between {names(cells)} has the same region on both sides."
            )


def _loose_ends(clues: Clues, border: frozenset[Pair]) -> set[Cell]:
    meeting = Counter(end for cells in (*border, *outline(clues.area)) for end in edge_between(cells))
    return {cells[0] for cells in border for end in edge_between(cells) if meeting[end] == 1}


def regions_of(clues: Clues, border: frozenset[Pair]) -> list[Region]:
    return areas(clues.area, lambda cells: cells not in border)


def crossings(lines: Lines, border: frozenset[Pair]) -> Iterator[Violation]:
    for cells in sorted(lines.pairs & border):
        yield Violation("line-crosses-border", cells, f"A line crosses the border between {names(cells)}.")


def empty_border_cells(lines: Lines, border: frozenset[Pair]) -> Iterator[Violation]:
    for cell in sorted({cell for cells in border for cell in cells if not lines.degree(cell)}):
        yield Violation(
            "border-cell-empty", (cell,), f"{cell_name(cell)} touches the other region but has no line.", mendable=True
        )


def neighbour_counts(clues: Clues, counted: Region, uncounted: Region) -> Iterator[Violation]:
    """Cells in neither set are undecided, and may yet go either way."""
    for cell, number in sorted(clues.numbers.items()):
        around = [other for other in ring(cell) if other in clues.area]
        least, most = sum(other in counted for other in around), sum(other not in uncounted for other in around)
        if number is not None and cell not in counted and not least <= number <= most:
            amount = least if least == most else f"at least {least}" if least > number else f"room for only {most}"
            message = f"The {number} at {cell_name(cell)} has {amount} of the U-Bahn region's cells around it."
            yield Violation("neighbour-count", (cell,), message)
