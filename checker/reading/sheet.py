"""The givens, for a genre to take its clues from. Whatever it leaves is reported as not checked."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TypeVar

from checker.clues import Clues, Elevator, Region
from checker.errors import ClueError, OptionError
from checker.highlight import earlier_highlights
from checker.options import Options
from checker.violation import names
from checker.work import Work, read_work
from penpa.board import styles
from penpa.board.board import Board
from penpa.board.geometry import Cell, Step, bounds, cell_name, rectangle
from penpa.board.graph import areas
from penpa.board.marks import Mark, SmallText, Stroke, Surface, Symbol, Text, Trail
from penpa.board.meaning import figure, is_bold, parted_cells, tapa_items, whole_number
from penpa.board.shapes import drawn_shapes
from penpa.link.document import Puzzle

Value = TypeVar("Value")
_NUMBER_MODES = (styles.NORMAL, styles.SMALL, styles.MEDIUM, styles.BIG, styles.LONG, styles.ARROW)


class Sheet:
    def __init__(self, puzzle: Puzzle, board: Board, options: Options) -> None:
        self.puzzle, self.board, self.options = puzzle, board, options
        self.left: dict[Mark, None] = dict.fromkeys(board.givens)
        self.drop(earlier_highlights(board))
        self.notes: list[str] = []
        if options.area:
            top, left, bottom, right = bounds(options.area)
            if top < 1 or left < 1 or bottom > board.rows or right > board.columns:
                raise OptionError(f"--area must lie within the picture, R1C1 to R{board.rows}C{board.columns}.")
            self.focus(top, left, bottom, right)
        elif board.cells:
            self.focus(*bounds(board.cells))
        else:
            raise ClueError("The board has no cells. Name the playing area with --area, such as R1C1:R9C9.")

    def focus(self, top: int, left: int, bottom: int, right: int) -> None:
        """Sets the playing area, in the board's rows and columns."""
        self.origin, self.rows, self.columns = (top - 1, left - 1), bottom - top + 1, right - left + 1
        cells = rectangle(self.rows, self.columns, top, left)
        self.area: Region = frozenset(map(self.local, self.board.cells.intersection(cells) or cells))

    def local(self, cell: Cell) -> Cell:
        return cell[0] - self.origin[0], cell[1] - self.origin[1]

    @property
    def clues(self) -> Clues:
        """The playing area with no clues yet."""
        return Clues(self.rows, self.columns, self.area)

    @property
    def prose(self) -> str:
        return f"{self.puzzle.title}\n{self.puzzle.rules}".lower()

    @cached_property
    def line_shapes(self) -> dict[Cell, tuple[set[Step], list[Mark]]]:
        """Shapes such as a legend's, by the board's cells."""
        return drawn_shapes(self.board.givens, self.board.orientation)

    def work(self, marks: Iterable[Mark] | None = None) -> Work:
        return read_work(self.board.answer if marks is None else marks, self.area, self.origin)

    def drop(self, marks: Iterable[Mark]) -> None:
        for mark in marks:
            self.left.pop(mark, None)

    def placed(self) -> list[tuple[Cell, Mark]]:
        """The marks left that stand within one cell, anywhere on the picture."""
        return [
            (self.local(mark.at.cell), mark)
            for mark in self.left
            if not isinstance(mark, Stroke | Trail) and (mark.at.is_centre or isinstance(mark, SmallText))
        ]

    def take(self, meaning: Callable[[Mark], Value | None], within: Iterable[Cell] | None = None) -> dict[Cell, Value]:
        """From each cell, the first mark that has a meaning."""
        cells, found = self.area if within is None else set(within), {}
        for cell, mark in self.placed():
            if cell in cells and cell not in found and (value := meaning(mark)) is not None:
                found[cell] = value
                del self.left[mark]
        return found

    def numbers(self, hidden: tuple[str, ...] = ("?",), within: Iterable[Cell] | None = None) -> dict[Cell, int | None]:
        def number(mark: Mark) -> str | None:
            if not isinstance(mark, Text) or mark.mode not in _NUMBER_MODES or mark.arrow:
                return None
            return mark.text if whole_number(mark.text) is not None or mark.text in hidden else None

        return {cell: whole_number(text) for cell, text in self.take(number, within).items()}

    def circles(self) -> dict[Cell, str]:
        colours = {"white": "white", "black": "black", "grey": "black"}
        has_black = any(figure(mark) == "black" for mark in self.left)
        # Beside black circles, grey ones are some third kind.
        return self.take(lambda mark: None if has_black and figure(mark) == "grey" else colours.get(figure(mark) or ""))

    def shaded(self, within: Iterable[Cell] | None = None) -> Region:
        cells = None if within is None else set(within)
        surfaces = self.take(lambda m: (isinstance(m, Surface) and styles.SHADES.issuperset(m.colours)) or None, cells)
        return frozenset(surfaces.keys() | self.take(lambda mark: figure(mark) == "block" or None, cells).keys())

    def arrows(self) -> dict[Cell, tuple[Step | None, int | None]]:
        def arrow(mark: Mark) -> tuple[Step | None, int | None] | None:
            if not isinstance(mark, Text) or not re.fullmatch(r"\s*(\d+|\??)\s*", mark.text):
                return None
            is_blank = not mark.text.strip() and not mark.arrow and mark.mode != styles.ARROW
            return None if is_blank or (mark.arrow and all(mark.arrow)) else (mark.arrow, whole_number(mark.text))

        return self.take(arrow)

    def runs(self) -> dict[Cell, tuple[int | None, ...]]:
        def lengths(mark: Mark) -> tuple[int | None, ...] | None:
            items = tapa_items(mark) if isinstance(mark, Text) and not mark.arrow else []
            return tuple(map(whole_number, items)) if 0 < len(items) < 5 and set(items) <= set("012345678?") else None

        return self.take(lengths)

    def triangles(self) -> dict[Cell, Elevator]:
        kinds: dict[object, Elevator] = {"up": "up", "down": "down"}
        return self.take(lambda mark: kinds.get(figure(mark)))

    def letter(self, letter: str) -> Cell | None:
        cells = self.take(lambda m: (isinstance(m, Text | SmallText) and m.text.strip().upper() == letter) or None)
        if len(cells) > 1 and not (letter == "S" and self.options.start):
            remedy = "Name the start with --start." if letter == "S" else "Remove all but one in Penpa+."
            raise ClueError(f"There is more than one {letter}: {names(cells)}. {remedy}")
        return next(iter(cells), None)

    def chosen_start(self, cells: Region) -> Cell | None:
        start = self.options.start
        if start and start not in cells:
            raise OptionError(
                f"--start {cell_name(start)} is not a cell of the playing area. Count from its upper left."
            )
        return start

    def regions(self) -> Clues:
        """The playing area, parted by bold edges or, without any, by colours."""
        strokes = [mark for mark in self.left if isinstance(mark, Stroke) and is_bold(mark)]
        parted = {mark: {(self.local(a), self.local(b)) for a, b in parted_cells([mark])} for mark in strokes}
        walls = {cells for pairs in parted.values() for cells in pairs if self.area.issuperset(cells)}
        if not walls:
            coloured = {cell: mark for cell, mark in self.placed() if isinstance(mark, Surface) and cell in self.area}
            if len(coloured) * 2 > len(self.area):
                self.drop(coloured.values())
                look = {cell: mark[1:] for cell, mark in coloured.items()}
                return self.clues._replace(regions=tuple(areas(self.area, lambda c: look.get(c[0]) == look.get(c[1]))))
        self.drop(mark for mark, pairs in parted.items() if pairs)
        return self.clues._replace(regions=tuple(areas(self.area, lambda c: c not in walls)), walls=frozenset(walls))

    def leftovers(self) -> tuple[list[Mark], list[Mark]]:
        """Marks that no clue explains, and mere decoration."""
        unexplained, decoration = list[Mark](), list[Mark]()
        for mark in self.left:
            if (isinstance(mark, Text | SmallText) and not mark.text.strip() and not _shows_something(mark)) or (
                isinstance(mark, Symbol) and not (mark.value if isinstance(mark.value, int) else any(mark.value))
            ):
                continue
            (decoration if isinstance(mark, Stroke) and self._is_grid_line(mark) else unexplained).append(mark)
        return unexplained, decoration

    def _is_grid_line(self, stroke: Stroke) -> bool:
        parted = parted_cells([stroke])
        on_frame = not any(self.area.issuperset(map(self.local, cells)) for cells in parted)
        return stroke.kind == "erased" or (bool(parted) and (on_frame or not is_bold(stroke)))


def _shows_something(blank: Text | SmallText) -> bool:
    return isinstance(blank, Text) and (blank.arrow is not None or blank.style in (6, 7, 11))
