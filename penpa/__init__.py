"""Penpa+ links and boards. This package knows no rules; `checker` does."""

from penpa.board.board import Board
from penpa.errors import (
    CutOffError,
    DeadShortLinkError,
    ForeignShortLinkError,
    LimitError,
    LinkError,
    PenpaError,
    ShortLinkError,
    UnsupportedError,
)
from penpa.formats.converted import Converted
from penpa.link.document import Puzzle
from penpa.link.short import ShortLinks
from penpa.link.view import board_of, puzzle_of, with_marks
from penpa.reading import find, loads, read
from penpa.version import VERSION as __version__
from penpa.writing import convert, dumps

__all__ = [
    "Board",
    "Converted",
    "CutOffError",
    "DeadShortLinkError",
    "ForeignShortLinkError",
    "LimitError",
    "LinkError",
    "PenpaError",
    "Puzzle",
    "ShortLinkError",
    "ShortLinks",
    "UnsupportedError",
    "__version__",
    "board_of",
    "convert",
    "dumps",
    "find",
    "loads",
    "puzzle_of",
    "read",
    "with_marks",
]
