"""Checks solves against rules, and solves puzzles. Importing it also teaches `penpa` to read puzz.link."""

from typing import TYPE_CHECKING, Any

from checker.checking import CheckResult, check
from checker.errors import ClueError, GenreError, OptionError
from checker.genres import NAMES as GENRES
from checker.options import Options
from checker.violation import Violation
from penpa import PenpaError, Puzzle, reading

if TYPE_CHECKING:
    from checker.converting import convert
    from checker.solving import Solution, SolveResult, solve

__all__ = [
    "GENRES",
    "CheckResult",
    "ClueError",
    "GenreError",
    "OptionError",
    "Options",
    "PenpaError",
    "Solution",
    "SolveResult",
    "Violation",
    "check",
    "convert",
    "solve",
]

_LAZY = {"convert": "converting", "solve": "solving", "Solution": "solving", "SolveResult": "solving"}


def __getattr__(name: str) -> Any:
    """Checking a solve should not pay for importing the rest."""
    from importlib import import_module

    if name not in _LAZY:
        raise AttributeError(f"module 'checker' has no attribute {name!r}")
    return getattr(import_module(f"checker.{_LAZY[name]}"), name)


def _read_puzzlink(address: str) -> Puzzle:
    from checker.puzzlink.address import read_address

    return read_address(address)


reading.GENRE_READERS["puzzlink"] = _read_puzzlink
