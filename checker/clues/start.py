"""An irregular grid, and the one marked cell on it where a game starts."""

from collections.abc import Iterator

from checker.clues.blocked import BLOCKED, Blocked, open_cells, take_shaded
from checker.clues.ends import START, chosen_start, take_letter
from checker.model.clues import Clues
from checker.model.errors import ClueError
from checker.model.grid import Region
from checker.model.violation import names
from checker.reading.sheet import Sheet
from penpa.board.geometry import Cell, cell_name, centre, neighbours, pair
from penpa.board.marks import Mark, Symbol, Text


def _outside_outline(sheet: Sheet, cells: Region, start: Cell) -> Region:
    """The cells that thick edges set off from the start: an odd number of edges away, by whichever way."""
    edges = sheet.edges()
    walls, outside, queue = sheet.inner(edges), {start: False}, [start]
    for cell in queue:
        for other in filter(cells.__contains__, neighbours(cell)):
            side = outside[cell] != (pair(cell, other) in walls)
            if other not in outside:
                outside[other] = side
                queue.append(other)
            elif outside[other] != side:
                return frozenset()  # the edges enclose nothing, and stay unexplained
    # An edge around a gap is part of the outline too.
    sheet.drop(
        mark for mark, pairs in edges.items() if all(outside.keys() >= set(p) or not cells >= set(p) for p in pairs)
    )
    return frozenset(cell for cell, is_outside in outside.items() if is_outside)


class Start(Blocked):
    name = "start"

    def read(self, sheet: Sheet, clues: Clues) -> Clues:
        labelled = take_letter(sheet, "S")
        unexplained = set(sheet.leftovers()[0])
        clues = clues.having(BLOCKED, take_shaded(sheet, sheet.area - {labelled, sheet.options.start}))
        cells = open_cells(clues)
        marked = {cell: mark for cell, mark in sheet.placed() if cell in cells and mark in unexplained}
        circled = [cell for cell, mark in marked.items() if isinstance(mark, Symbol) and mark.name.startswith("circle")]
        lone = next((found[0] for found in (circled, list(marked)) if len(found) == 1), None)
        start = chosen_start(sheet, cells) or labelled or lone
        if start is None:
            found = f"Several cells could be the start: {names(marked)}" if marked else "No start cell is marked"
            raise ClueError(f"{found}.", "Name it with --start, such as --start R3C4.")
        sheet.drop(mark for cell, mark in sheet.placed() if cell == start)
        sheet.notes.append(f"Start: {cell_name(start)} (--start).")
        if outside := _outside_outline(sheet, cells, start):
            sheet.notes.append("The grid is what the thick edges outline.")
        return clues.having(BLOCKED, clues.of(BLOCKED) | outside).having(START, start)

    def draw(self, clues: Clues) -> Iterator[Mark]:
        yield from super().draw(clues)
        if start := clues.of(START):
            yield Text(centre(start), "S")


KIND = Start
