"""A Building Walk's clues, alone or in the permaculture."""

import re
from collections.abc import Mapping

from checker.clues import Clues
from checker.errors import ClueError
from checker.options import MAX_FLOOR, UNKNOWN_HEIGHT
from checker.reading.sheet import Sheet
from penpa.board.geometry import Cell

_HEIGHT = (
    r"floors?,? (?:are |from |numbered |run )*1\s*(?:to|-|–|through)\s*(\d+)"
    r"|top floor is (?:floor )?(\d+)|(?:has|are|with) (\d+) floors"
)
_NO_HEIGHT = r"height[^.]{0,30}(?:unknown|not known)|unknown height|no top floor"


def walk_clues(sheet: Sheet, usual_top: int | None = None) -> Clues:
    """Without `usual_top`, the top floor is the largest number."""
    drawn_start, goal = sheet.letter("S"), sheet.letter("G")
    start = sheet.chosen_start(sheet.area) or drawn_start
    if not start or not goal:
        remedy = "Name the start with --start, or check the genre." if goal else "Check the genre and --area."
        raise ClueError(f"There is no {'S' if goal else 'G'} in the playing area. {remedy}")
    elevators = sheet.triangles()
    sheet.shaded(within=elevators)
    floors = sheet.numbers(hidden=(), within=sheet.area - elevators.keys())
    if any(floor and floor > MAX_FLOOR for floor in floors.values()):
        raise ClueError(f"A floor number is above the limit of {MAX_FLOOR}. Check the genre.")
    top = _top_floor(sheet, usual_top or largest_floor(floors))
    return sheet.clues._replace(start=start, goal=goal, elevators=elevators, numbers=floors, top_floor=top)


def largest_floor(floors: Mapping[Cell, int | None]) -> int:
    return max((floor or 1 for floor in floors.values()), default=1)


def _top_floor(sheet: Sheet, usual: int) -> int | None:
    top, source = sheet.options.top_floor, "as given"
    if top is None:
        top, source, prose = usual, "the genre's default", sheet.prose
        stated = re.search(_HEIGHT, prose) if "floor" in prose else None
        if stated or (("floor" in prose or "height" in prose) and re.search(_NO_HEIGHT, prose)):
            top = min(int(max(stated.groups(""))[:4]), MAX_FLOOR) if stated else UNKNOWN_HEIGHT
            source = "from the rules text"
    sheet.notes.append(f"Top floor: {top or 'unknown'}, {source} (--top-floor).")
    return top or None


def height_sentence(clues: Clues) -> str:
    """For the rules text of a puzzle that we draw, in words that `walk_clues` reads back."""
    if clues.top_floor is None:
        return "The height of the building is unknown."
    return "" if clues.top_floor == largest_floor(clues.numbers) else f"The top floor is {clues.top_floor}."
