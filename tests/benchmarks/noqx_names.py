"""What noqx calls each genre, and how it wants a puzzle, where that is not puzz.link's name and our own drawing."""

from checker.clues.quota import QUOTA

NAMES = {
    "masyu": "masyu",
    "slitherlink": "slitherlink",
}
# From a reading to the parameters that differ from noqx's defaults.
PARAMETERS = {
    "star-battle": lambda reading: {"stars": str(reading.clues.of(QUOTA))},
}
# From a reading to the puzzle as noqx expects it drawn.
DRAWINGS = {}
