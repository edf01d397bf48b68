"""What noqx calls each genre, and how it wants a puzzle, where that is not puzz.link's name and our own drawing."""

import penpa
from checker.clues.quota import QUOTA
from penpa.board.marks import Symbol


def _with_plain_white_dots(reading):
    dots = [mark for mark in reading.sheet.board.givens if isinstance(mark, Symbol) and mark.value == 8]
    return penpa.with_marks(reading.puzzle, givens=[dot._replace(value=1) for dot in dots])


NAMES = {
    "masyu": "masyu",
    "slitherlink": "slitherlink",
}
# From a reading to the parameters that differ from noqx's defaults.
PARAMETERS = {
    "numberlink": lambda _: {"visit_all": False, "no_2x2": False},  # its defaults add two rules
    "star-battle": lambda reading: {"stars": str(reading.clues.of(QUOTA))},
}
# From a reading to the puzzle as noqx expects it drawn.
DRAWINGS = {
    "kropki": _with_plain_white_dots,
}
