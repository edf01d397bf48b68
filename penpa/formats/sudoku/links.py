"""Tells SudokuPad's and f-puzzles' addresses and JSON apart, and reads them."""

import re

from penpa.errors import LinkError, UnsupportedError
from penpa.formats.sudoku import lz, shorthand
from penpa.formats.sudoku.from_fpuzzles import read_fpuzzles
from penpa.formats.sudoku.from_sudokupad import read_sudokupad
from penpa.link.document import Puzzle


def read_sudoku(text: str) -> Puzzle:
    if not text.lstrip().startswith("{"):
        packed = re.search(r"(?:scl|ctc|fpuz|fpuzzles|load=)(N4.*)", text)
        if not packed:
            raise UnsupportedError(
                "The address holds no puzzle. Use the long link: on f-puzzles, Export; on SudokuPad, Share."
            )
        text = lz.decompress(packed[1])
    data = shorthand.parse(text)
    try:
        return read_fpuzzles(data) if "grid" in data else read_sudokupad(data)
    # These formats have no schema, and any field may hold anything.
    except (TypeError, ValueError, AttributeError, LookupError, ArithmeticError) as error:
        problem = f"{error} is missing" if isinstance(error, KeyError) else "a field has the wrong type or value"
        raise LinkError(f"The SudokuPad or f-puzzles data cannot be read: {problem[:80]}. Export it again.") from None
