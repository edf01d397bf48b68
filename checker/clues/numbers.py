"""A number in a cell. None is a hidden one, written "?"."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Literal

from checker.clues.kind import Kind, written
from checker.model.clues import Clues, Key, by_cell
from checker.reading.sheet import Sheet
from checker.reading.signs import number_text, plain_text
from penpa.board import styles
from penpa.board.geometry import Cell, cell_name, centre
from penpa.board.marks import Mark, SmallText, Text
from penpa.board.meaning import whole_number

if TYPE_CHECKING:
    from checker.puzzlink.body import Body, Slots

NUMBERS: Key[Mapping[Cell, int | None]] = by_cell("numbers")


def known_numbers(clues: Clues) -> dict[Cell, int]:
    return {cell: number for cell, number in clues.of(NUMBERS).items() if number is not None}


def number_labels(clues: Clues) -> dict[Cell, str]:
    return {cell: f"the {written(number)} at {cell_name(cell)}" for cell, number in clues.of(NUMBERS).items()}


def take_numbers(
    sheet: Sheet, hidden: tuple[str, ...] = ("?",), within: Iterable[Cell] | None = None, pencil_marks: bool = False
) -> dict[Cell, int | None]:
    """With `pencil_marks`, corner numbers and rows of small digits are those, and no clues."""

    def in_middle(mark: Mark) -> str | None:
        text = number_text(mark, hidden)
        if text and isinstance(mark, Text) and len(text.strip()) > 1:
            if mark.mode == styles.TAPA and (sheet.shared or pencil_marks):
                return None
            if pencil_marks and mark.mode in (styles.SMALL, styles.MEDIUM) and int(text) > sheet.rows:
                return None
        return text

    def in_corner(mark: Mark) -> str | None:
        text = (plain_text(mark) or "").strip() if isinstance(mark, SmallText) else ""
        return text if whole_number(text) is not None or text == "?" else None

    cells = None if within is None else set(within)
    found = sheet.take(in_middle, cells)
    # Beside ordinary numbers, those in corners are some other clue.
    if not (sheet.shared or pencil_marks or any(text.strip() for text in found.values())):
        found |= sheet.take(in_corner, cells)
    return {cell: whole_number(text) for cell, text in found.items()}


class Numbers(Kind):
    name = "numbers"
    blank_is_hidden: bool = False  # Penpa+'s import writes a hidden number as a space
    pencil_marks: bool = False
    address: Literal["hex", "small"] = "hex"

    def read(self, sheet: Sheet, clues: Clues) -> Clues:
        hidden = ("?", " ") if self.blank_is_hidden else ("?",)
        return clues.having(NUMBERS, take_numbers(sheet, hidden, pencil_marks=self.pencil_marks))

    def labels(self, clues: Clues) -> Mapping[Cell, str]:
        return number_labels(clues)

    def draw(self, clues: Clues) -> Iterator[Mark]:
        return (Text(centre(cell), written(number)) for cell, number in clues.of(NUMBERS).items())

    def read_address(self, body: "Body", clues: Clues) -> Clues:
        return clues.having(NUMBERS, self._slots().read_cells(body, clues.grid))

    def write_address(self, clues: Clues) -> str:
        return self._slots().write_cells(clues.of(NUMBERS), clues.grid)

    def _slots(self) -> "Slots":
        from checker.puzzlink import body

        return body.SMALL_NUMBERS if self.address == "small" else body.NUMBERS


KIND = Numbers
