"""How many stars a Star Battle asks for."""

import re

from checker.errors import ClueError
from checker.reading.sheet import Sheet
from penpa.board.marks import Mark, SmallText, Text
from penpa.board.meaning import figure
from penpa.link.stored import with_stored_answer_drawn
from penpa.link.view import board_of

_NUMBER_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_IN_PROSE = r"\b([1-9]|one|two|three|four|five)[ -]?(?:stars?\b(?! ?battle)|[★☆⭐*])"


def star_quota(sheet: Sheet) -> int:
    def number(mark: Mark) -> int | None:
        found = re.fullmatch(r"\D{0,8}([1-9][0-9]?)\D{0,8}", mark.text) if isinstance(mark, Text | SmallText) else None
        return int(found[1]) if found else None

    beside = {cell for cell, _ in sheet.placed()} - sheet.area
    sheet.take(lambda mark: figure(mark) == "star" or None, beside)
    drawn = [(mark, count) for cell, mark in sheet.placed() if cell in beside and (count := number(mark))]
    stated = {int(_NUMBER_WORDS.get(word, word)) for word in re.findall(_IN_PROSE, sheet.prose)}
    if len(drawn) == 1:
        sheet.drop([drawn[0][0]])
    if sheet.options.stars:
        quota, source = sheet.options.stars, "as given"
    elif len(drawn) == 1:
        quota, source = drawn[0][1], "from the number beside the grid"
    elif len(stated) == 1:
        quota, source = stated.pop(), "from the title or rules text"
    else:
        quota, source = _from_stored_answer(sheet), "from the stored answer"
    sheet.notes.append(f"Stars in each row, column and region: {quota}, {source} (--stars).")
    return quota


def _from_stored_answer(sheet: Sheet) -> int:
    """The solver's own stars are no guide: half of a two-star solution can look like a one-star one."""
    stars = sheet.work(board_of(with_stored_answer_drawn(sheet.puzzle)).answer).cells_with("star")
    if not stars or len(stars) % sheet.rows:
        raise ClueError("The puzzle does not say how many stars go in each row. Add --stars N.")
    return len(stars) // sheet.rows
