"""Rules about shaded or coloured cells."""

from collections.abc import Collection, Iterable, Iterator

from checker.clues import Region
from checker.violation import Violation, names, ordered
from penpa.board.geometry import Cell, cell_name, pairs_within
from penpa.board.graph import blocks, pieces
from penpa.wording import plural


def one_wall(cells: Region, free: Region, what: str = "shaded") -> Iterator[Violation]:
    """One connected group with no 2x2 block. `free` cells may still join it."""
    for block in blocks(cells):
        yield Violation("block-2x2", block, f"The 2x2 block from {cell_name(block[0])} is all {what}.")
    parts = sorted(pieces(cells), key=len)
    if len(parts) < 2:
        return
    reach = next(piece for piece in pieces(cells | free) if parts[-1] <= piece)
    for part in parts[:-1]:
        message = (
            f"The group of {plural(len(part), f'{what} cell')} at {cell_name(min(part))} is cut off from the rest."
        )
        yield Violation("shading-split", ordered(part), message, mendable=part <= reach)


def clues_unshaded(shaded: Region, clue_cells: Iterable[Cell]) -> Iterator[Violation]:
    for cell in sorted(shaded.intersection(clue_cells)):
        yield Violation("shade-on-clue", (cell,), f"The clue at {cell_name(cell)} is shaded.")


def shades_apart(shaded: Region) -> Iterator[Violation]:
    for cells in pairs_within(shaded):
        yield Violation("shade-adjacent", cells, f"The shaded cells {names(cells)} share a side.")


def unfilled(cells: Collection[Cell]) -> Iterator[Violation]:
    if cells:
        message = f"{plural(len(cells), 'cell')} {'is' if len(cells) == 1 else 'are'} still empty: {names(cells)}."
        yield Violation("cell-unfilled", ordered(cells), message, mendable=True)
