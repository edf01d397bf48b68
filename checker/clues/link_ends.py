"""The numbers or letters at the ends of the lines that pair them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from string import ascii_letters

from checker.clues.kind import written
from checker.clues.numbers import NUMBERS, Numbers, holder_of, number_labels
from checker.model.clues import Clues, Key, by_cell
from checker.model.part import Fit, possible_if
from checker.reading.sheet import Sheet
from checker.reading.signs import plain_text
from penpa.board.geometry import Cell, cell_name, centre
from penpa.board.marks import Mark, Symbol, Text

LETTERS: Key[Mapping[Cell, str]] = by_cell("link letters")


def link_ends(clues: Clues) -> dict[Cell, str]:
    return {cell: written(number) for cell, number in clues.of(NUMBERS).items()} | dict(clues.of(LETTERS))


def _letter(mark: Mark) -> str | None:
    text = (plain_text(mark) or "").strip() if isinstance(mark, Text) else ""
    return text if len(text) == 1 and text in ascii_letters else None


class LinkEnds(Numbers):
    name = "link-ends"
    blank_is_hidden = True

    def read(self, sheet: Sheet, clues: Clues) -> Clues:
        """Beside numbers, letters are some other clue. A circle round either is decoration."""
        clues = super().read(sheet, clues)
        if not (clues.of(NUMBERS) or sheet.shared):
            clues = clues.having(LETTERS, sheet.take(_letter))
        sheet.take(lambda mark: (isinstance(mark, Symbol) and holder_of(mark) == "circle") or None, link_ends(clues))
        return clues

    def labels(self, clues: Clues) -> Mapping[Cell, str]:
        return number_labels(clues) | {cell: f"the {x} at {cell_name(cell)}" for cell, x in clues.of(LETTERS).items()}

    def fits(self, clues: Clues, sheet: Sheet) -> Fit:
        return possible_if(set(Counter(link_ends(clues).values()).values()) == {2})

    def draw(self, clues: Clues) -> Iterator[Mark]:
        return (Text(centre(cell), text) for cell, text in link_ends(clues).items())

    def write_address(self, clues: Clues) -> str:
        numbered = {cell: (ascii_letters.index(x.swapcase()) + 1) for cell, x in clues.of(LETTERS).items()}
        return super().write_address(clues.having(NUMBERS, numbered) if numbered else clues)

    def address_losses(self, clues: Clues) -> list[str]:
        return ["the letters, which become numbers"] * bool(clues.of(LETTERS))


KIND = LinkEnds
