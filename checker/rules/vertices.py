"""Numbers that stand between cells."""

from collections.abc import Iterator

from checker.clues.vertex_numbers import VERTEX_NUMBERS, VertexNumbers, cells_around
from checker.model.clues import Clues
from checker.model.violation import names
from checker.rules.counts import Count, Tally


class VertexCounts(Count):
    name = "vertex-counts"
    ids = {"vertex-count": "A number counts the {nouns} that touch it."}

    def kinds(self) -> list[VertexNumbers]:
        return [VertexNumbers()]

    def tallies(self, clues: Clues) -> Iterator[Tally]:
        for corner, number in sorted(clues.of(VERTEX_NUMBERS).items()):
            if number is not None:
                cells = cells_around(clues.grid, corner)
                yield Tally(f"the {number} that touches {names(cells)}", cells, number)
