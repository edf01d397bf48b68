"""The two short forms of a plain sudoku, as f-puzzles data: a digit a cell, and SudokuPad's scf ids."""

import re
from math import isqrt
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any

from penpa.board.geometry import cell_name, rectangle
from penpa.errors import CutOffError, LinkError

_SIZES = (4, 6, 8, 9)
# A letter's place is ten times the blanks that follow a cell, plus the cell's digit.
_SCF_LETTERS = digits + ascii_uppercase + ascii_lowercase[:24]
_SCF_PROSE = {"t": "title", "a": "author"}


def from_digits(text: str) -> dict[str, Any]:
    """Row by row, with 0 or a dot for a blank."""
    size, values = isqrt(len(text)), [int(letter) for letter in text.replace(".", "0")]
    if size not in _SIZES or size * size != len(text):
        raise LinkError(
            f"A sudoku typed as digits takes 81 of them (or 16, 36 or 64), and this has {len(text)}. "
            "Write 0 or a dot for each blank."
        )
    if max(values) > size:
        raise LinkError(
            f"{len(text)} digits make a {size} x {size} sudoku, which has no {max(values)}. Copy all of it again."
        )
    cells = [{"value": value, "given": True} if value else {} for value in values]
    return {"size": size, "grid": [cells[start : start + size] for start in range(0, len(cells), size)]}


def from_scf(code: str) -> dict[str, Any]:
    """`code` is the id without its prefix: the givens, then perhaps a star, switches, a title and an author."""
    givens, position = "", 0
    while len(givens) < 81 and position < len(code) and code[position] in _SCF_LETTERS:
        blanks, digit = divmod(_SCF_LETTERS.index(code[position]), 10)
        givens, position = f"{givens}{digit}{'0' * blanks}", position + 1
    rest = code[position:]
    if len(givens) < 81 and not rest.startswith("*"):
        raise CutOffError(f"The scf id stops after {len(givens)} of its 81 cells. Copy the whole link again.")
    data = from_digits(givens[:81].ljust(81, "0"))
    # In a text, a doubled star is a star.
    for switch, field, text in re.findall(r"([wx])|([ta])((?:[^*]|\*\*)*)", rest.partition("*")[2] or rest):
        if switch == "x":
            data |= {"diagonal+": True, "diagonal-": True}
        elif switch == "w":
            windows = (rectangle(3, 3, top, left) for top in (2, 6) for left in (2, 6))
            data["extraregion"] = [{"cells": list(map(cell_name, cells))} for cells in windows]
        else:
            data[_SCF_PROSE[field]] = text.replace("**", "*")
    return data
