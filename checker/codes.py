"""Solution codes. A recipe says what to read, and along which rows, columns or diagonals."""

import re
from collections.abc import Callable
from itertools import groupby, pairwise
from typing import NamedTuple

from checker.clues import Clues
from checker.errors import OptionError
from checker.rules.lines import Lines
from checker.work import Work
from penpa.board.geometry import DOWN, LEFT, RIGHT, STEP_NAMES, Cell, Step, moved, pair, rectangle
from penpa.wording import listing, quoted

_SHAPE_ORDER = ("turn", "straight", "branch", "cross", None)
_READERS = {
    "shapes": "",
    "digits": "the digits",
    "down": "how many lines lead down from it",
    "right": "how many lines lead right from it",
    "runs": "the lengths of its runs of shaded cells",
    "longest": "the length of its longest run of shaded cells",
    "shaded": "how many cells are shaded",
    "inside": "how many cells are inside the loop",
    "black": "how many circles are black",
    "objects": "how many stars or bulbs it holds",
    "first": "the position of its first star or bulb",
    "moves": "the moves as letters: U up, D down, L left, R right",
}
LAST = -1
_TOKEN = (
    r"[\s:;,]*(?:(?P<axis>rows?|columns?|cols?|r|c)(?![a-z])[\s:=]*(?P<numbers>(?:(?:\d{1,3}(?:-\d{1,3})?|last)(?:\s*,\s*|\s+and\s+)?)*)"
    r"|(?P<diagonal>(?:anti-?)?diag(?:onal)?)\b|sep=(?P<separator>\S)|(?P<plain>no-dashes)"
    r"|(?P<reader>[a-z]+)(?:=(?P<letters>[^\s,;:]+))?)[\s:;,]*"
)


class Recipe(NamedTuple):
    reader: str = ""
    places: tuple[tuple[str, int], ...] = ()  # "row", "column" (0 for all, -1 for the last), "diagonal", "antidiagonal"
    letters: str = "LITXE"
    dashes: bool = True
    separator: str = ""


class Code(NamedTuple):
    text: str
    recipe: str  # in words


def parse_recipe(text: str) -> Recipe:
    recipe, position = Recipe(), 0
    while position < len(text):
        token = re.compile(_TOKEN, re.IGNORECASE).match(text, position)
        reader = (token["reader"] or "").lower() if token else ""
        if not token or (reader and (reader not in _READERS or recipe.reader)):
            raise OptionError(
                f"The code recipe is unclear at {quoted(text[position:].strip())}. Write one thing to read "
                f"({listing(_READERS, 'or', 20)}) and where, such as 'shapes column 5' or 'digits rows 1,9'."
            )
        position = token.end()
        if token["letters"] and (reader != "shapes" or len(token["letters"]) != len(_SHAPE_ORDER)):
            raise OptionError(
                "A letter map is five letters, for turn, straight, branch, cross and empty: shapes=LITXE."
            )
        recipe = Recipe(
            reader or recipe.reader,
            recipe.places + _places(token),
            token["letters"] or recipe.letters,
            recipe.dashes and not token["plain"],
            token["separator"] or recipe.separator,
        )
    return recipe


def _places(token: re.Match[str]) -> tuple[tuple[str, int], ...]:
    if token["diagonal"]:
        return (("antidiagonal" if token["diagonal"].lower().startswith("anti") else "diagonal", 1),)
    if not token["axis"]:
        return ()
    numbers: list[int] = []
    for first, last in re.findall(r"(\d+|last)(?:-(\d+))?", token["numbers"].lower()):
        span = [LAST] if first == "last" else range(int(first), int(last or first) + 1)
        if not span or 0 in span:
            raise OptionError("In a code recipe, rows and columns count from 1, and a range runs upwards.")
        numbers += span
    return tuple(("row" if token["axis"][0] in "rR" else "column", number) for number in numbers or [0])


def solution_code(clues: Clues, work: Work, asked: str | None, default: Recipe | None = None) -> Code:
    """A recipe that names no reader takes the default's."""
    default = default or Recipe()
    recipe = parse_recipe(asked) if asked else default
    if not asked:
        # A genre's default must work on the smallest board too.
        recipe = recipe._replace(places=tuple((axis, min(n, _size(clues, axis))) for axis, n in recipe.places))
    recipe = recipe._replace(reader=recipe.reader or default.reader)
    if not recipe.reader:
        raise OptionError(f"With no genre, the code recipe must say what to read: {listing(_READERS, 'or', 20)}.")
    if recipe.reader == "moves":
        if recipe.places or not (route := _route(clues, work)):
            raise OptionError("The recipe 'moves' follows a path from its start, and takes no rows or columns.")
        letters = [STEP_NAMES[b[0] - a[0], b[1] - a[1]][0].upper() for a, b in pairwise(route)]
        return Code(recipe.separator.join(letters), f"From the start, {_READERS['moves']}.")
    ranks, where = _ranks(recipe, clues)
    read = _reader(recipe, clues, work)
    text = recipe.separator.join(read(cells) for cells in ranks)
    return Code(text, f"{where[0].upper()}{where[1:]}: {_what(recipe, clues, ranks)}.")


def _route(clues: Clues, work: Work) -> list[Cell]:
    return list(work.route) or (Lines(work.lines).follow(clues.start) if clues.start else [])


def _size(clues: Clues, axis: str) -> int:
    return clues.rows if axis == "row" else clues.columns


def _ranks(recipe: Recipe, clues: Clues) -> tuple[list[list[Cell]], str]:
    ranks, words = list[list[Cell]](), []
    for axis, number in recipe.places or [("column" if recipe.reader == "right" else "row", 0)]:
        size = _size(clues, axis)
        if axis.endswith("diagonal"):
            steps, rising = range(min(clues.rows, clues.columns)), axis == "antidiagonal"
            ranks.append([(1 + k, clues.columns - k if rising else 1 + k) for k in steps])
            words.append(f"the diagonal from the upper {'right' if rising else 'left'}")
            continue
        if number > size:
            raise OptionError(f"The code recipe asks for {axis} {number}, but the grid has only {size}.")
        but_last = (axis, recipe.reader) in (("row", "down"), ("column", "right"))
        for n in [size] if number < 0 else [number] if number else range(1, size + 1 - but_last):
            ranks.append(rectangle(1, clues.columns, top=n) if axis == "row" else rectangle(clues.rows, 1, left=n))
        along = "left to right" if axis == "row" else "top to bottom"
        named = f"{axis} {size if number < 0 else number}" if number else f"each {axis}{' but the last' * but_last}"
        words.append(f"{named}, {along}" if recipe.reader in ("shapes", "digits", "runs") else named)
    return ranks, "; then ".join(words)


def _what(recipe: Recipe, clues: Clues, ranks: list[list[Cell]]) -> str:
    if recipe.reader != "shapes":
        return _READERS[recipe.reader]
    legend = ", ".join(
        f"{letter} {shape or 'empty'}" for letter, shape in zip(recipe.letters, _SHAPE_ORDER, strict=True)
    )
    legend += ", and a dash wherever the border is crossed" * recipe.dashes
    ends = [name for name, cell in (("S", clues.start), ("G", clues.goal)) if any(cell in cells for cells in ranks)]
    if ends:
        verb = "is" if len(ends) == 1 else "are"
        legend += f". {listing(ends)} {verb} on the way and written {recipe.letters[-1]}, as no shape"
    return legend


def _reader(recipe: Recipe, clues: Clues, work: Work) -> Callable[[list[Cell]], str]:
    lines, border = Lines(work.lines), work.edges | work.implied_edges
    digits, objects = {**work.digits, **clues.known_numbers}, work.cells_with("star", "bulb")
    black = work.cells_with("black") | {cell for cell, colour in clues.circles.items() if colour == "black"}

    def shapes(cells: list[Cell]) -> str:
        letters = {cell: recipe.letters[_SHAPE_ORDER.index(lines.shape(cell))] for cell in cells}
        crossed = {b for a, b in pairwise(cells) if recipe.dashes and pair(a, b) in border and clues.area >= {a, b}}
        return "".join("-" * (cell in crossed) + letters[cell] for cell in cells if cell in clues.area)

    def leading(step: Step) -> Callable[[list[Cell]], int]:
        return lambda cells: sum((cell, moved(cell, step)) in work.lines for cell in cells)

    def runs(cells: list[Cell]) -> list[int]:
        return [len(list(run)) for on, run in groupby(cells, (work.shaded or black).__contains__) if on] or [0]

    def is_inside(cell: Cell) -> bool:
        return sum((moved(c, LEFT), c) in work.edges for c in (cell, *clues.ray(cell, LEFT))) % 2 == 1

    readers: dict[str, Callable[[list[Cell]], object]] = {
        "shapes": shapes,
        "digits": lambda cells: "".join(str(digits[cell]) for cell in cells if cell in digits),
        "down": leading(DOWN),
        "right": leading(RIGHT),
        "runs": lambda cells: "".join(map(str, runs(cells))),
        "longest": lambda cells: max(runs(cells)),
        "shaded": lambda cells: len(work.shaded.intersection(cells)),
        "inside": lambda cells: sum(map(is_inside, cells)),
        "black": lambda cells: len(black.intersection(cells)),
        "objects": lambda cells: len(objects.intersection(cells)),
        "first": lambda cells: next((place for place, cell in enumerate(cells, 1) if cell in objects), 0),
    }
    return lambda cells: str(readers[recipe.reader](cells))
