"""A number that speaks for the region it stands in, in the middle or a corner of any of its cells."""

from collections.abc import Iterator, Mapping

from checker.clues.kind import Kind
from checker.model.clues import Clues, Key, by_cell
from checker.reading.sheet import Sheet
from checker.reading.signs import number_text, plain_text
from penpa.board.geometry import CORNER, Cell, centre
from penpa.board.marks import Mark, SmallText
from penpa.board.meaning import whole_number

REGION_NUMBERS: Key[Mapping[Cell, int]] = by_cell("region numbers")


def _number(mark: Mark) -> int | None:
    return whole_number((plain_text(mark) if isinstance(mark, SmallText) else number_text(mark)) or "")


class RegionNumbers(Kind):
    name = "region-numbers"

    def read(self, sheet: Sheet, clues: Clues) -> Clues:
        return clues.having(REGION_NUMBERS, sheet.take(_number))

    def draw(self, clues: Clues) -> Iterator[Mark]:
        return (SmallText(centre(cell, -CORNER, -CORNER), str(n)) for cell, n in clues.of(REGION_NUMBERS).items())


KIND = RegionNumbers
