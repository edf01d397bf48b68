"""What the user can say in place of each guess."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from checker.model.errors import OptionError
from checker.model.lines import SHAPES, Shape
from penpa.board.geometry import Cell
from penpa.wording import listing, quoted

MAX_FLOOR = 999
UNKNOWN_HEIGHT = 0
GUESSES = ("area", "start", "legend", "top_floor", "stars")


class Options(NamedTuple):
    area: tuple[Cell, Cell] | None = None  # opposite corners, counted over the whole picture
    start: Cell | None = None
    legend: tuple[Shape, ...] | None = None  # from the outside in
    top_floor: int | None = None
    stars: int | None = None
    with_rules: tuple[str, ...] = ()  # each as --with takes it
    without_rules: tuple[str, ...] = ()


def parse_options(given: Mapping[str, Any]) -> Options:
    """From the command line's or a manifest's words. Other keys are passed over."""
    words = {name: str(given[name]).strip().lower() for name in GUESSES if given.get(name) is not None}
    options = Options(with_rules=_rules(given.get("with")), without_rules=_rules(given.get("without")))
    if "area" in words:
        first, second = _cells(words["area"], 2, "--area", "The playing area takes two corners, such as R5C5:R20C20")
        options = options._replace(area=(first, second))
    if "start" in words:
        options = options._replace(start=_cells(words["start"], 1, "--start", "The start is a cell, such as R3C4")[0])
    if "legend" in words:
        order = re.findall("[a-z]+", words["legend"])
        bands: tuple[Shape, ...] = (*SHAPES, "empty") if "empty" in order else SHAPES
        if sorted(order) != sorted(bands):
            raise OptionError(
                f"The bands are {listing(SHAPES)}, each once, from the outside in, between commas; "
                "a fifth band is 'empty'.",
                "Correct --legend.",
            )
        options = options._replace(legend=tuple(sorted(bands, key=order.index)))
    if "top_floor" in words:
        height = words["top_floor"]
        floor = (
            UNKNOWN_HEIGHT if height == "unknown" else _count(height, "--top-floor", "The top floor is 'unknown' or")
        )
        options = options._replace(top_floor=floor)
    if "stars" in words:
        options = options._replace(stars=_count(words["stars"], "--stars", "The count of stars is"))
    return options


def _rules(given: str | Iterable[str] | None) -> tuple[str, ...]:
    return tuple(given.split() if isinstance(given, str) else given or ())


def _cells(text: str, count: int, flag: str, usage: str) -> list[Cell]:
    pattern = r"r([0-9]{1,3})c([0-9]{1,3})"
    if not re.fullmatch(r"[-:, ]+".join([pattern] * count), text):
        raise OptionError(f"{usage}, not {quoted(text)}.", f"Correct {flag}.")
    return [(int(row), int(column)) for row, column in re.findall(pattern, text)]


def _count(text: str, flag: str, usage: str) -> int:
    if not re.fullmatch("[1-9][0-9]{0,2}", text):
        raise OptionError(f"{usage} a number from 1 to {MAX_FLOOR}, not {quoted(text)}.", f"Correct {flag}.")
    return int(text)
