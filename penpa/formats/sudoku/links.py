"""Whole SudokuPad and f-puzzles addresses, and their JSON: tells them apart, reads them and writes them."""

import re
from dataclasses import replace
from urllib.parse import unquote

from penpa.board.marks import summarise
from penpa.errors import LinkError, UnsupportedError
from penpa.formats.converted import Converted
from penpa.formats.sudoku import lz, shorthand
from penpa.formats.sudoku.classic import from_digits, from_scf
from penpa.formats.sudoku.from_fpuzzles import read_fpuzzles
from penpa.formats.sudoku.from_sudokupad import read_sudokupad
from penpa.formats.sudoku.likeness import changed
from penpa.formats.sudoku.parts import Written
from penpa.formats.sudoku.to_fpuzzles import check_fits, fpuzzles_data
from penpa.formats.sudoku.to_sudokupad import sudokupad_data
from penpa.limits import compact_json
from penpa.link.document import Puzzle
from penpa.link.view import board_of


def read_sudoku(text: str) -> Puzzle:
    if re.fullmatch("[0-9.]+", text):
        return replace(read_fpuzzles(from_digits(text)), imported_from="typed digits")
    if not text.lstrip().startswith("{"):
        if packed := re.search(r"(?:scl|ctc|fpuz|fpuzzles|load=)(N4.*)", text):
            text = lz.decompress(packed[1])
        elif scf := re.search(r"(?:^|/|puzzleid=)scf(\w.*?)(?:[?&#][\w-]+=.*)?$", text):
            return replace(read_fpuzzles(from_scf(unquote(scf[1]))), imported_from="SudokuPad")
        else:
            raise UnsupportedError(
                "The address holds no puzzle. Use the long link: on f-puzzles, Export; on SudokuPad, Share."
            )
    data = shorthand.parse(text)
    try:
        return read_fpuzzles(data) if "grid" in data else read_sudokupad(data)
    # These formats have no schema, and any field may hold anything.
    except (TypeError, ValueError, AttributeError, LookupError, ArithmeticError) as error:
        problem = f"{error} is missing" if isinstance(error, KeyError) else "a field has the wrong type or value"
        raise LinkError(f"The SudokuPad or f-puzzles data cannot be read: {problem[:80]}. Export it again.") from None


def write_sudokupad(puzzle: Puzzle) -> Converted:
    written = sudokupad_data(puzzle)
    return _address("https://sudokupad.app/scl", written, read_sudokupad(written.data))


def write_fpuzzles(puzzle: Puzzle) -> Converted:
    check_fits(board_of(puzzle).cells)
    written = fpuzzles_data(puzzle)
    return _address("https://www.f-puzzles.com/?load=", written, read_fpuzzles(written.data))


def _address(site: str, written: Written, reread: Puzzle) -> Converted:
    redrawn = summarise(changed(written.drawn, board_of(reread)))
    losses = (*written.losses, *(f"the tool of {phrase}: only a drawing is kept" for phrase in redrawn))
    return Converted(site + lz.compress(compact_json(written.data)), losses)
