"""What every writer returns."""

from collections.abc import Iterator
from typing import NamedTuple

from penpa.link.document import HISTORY, POINT_MARKS, STROKE_MARKS, TRAIL_MARKS, Puzzle, has_marks
from penpa.wording import listing, quoted


class RuleLoss(str):
    """A loss that changes what counts as a solution."""


class Converted(NamedTuple):
    data: str | bytes
    losses: tuple[str, ...] = ()  # what the format cannot hold, each a noun phrase


def lost_details(puzzle: Puzzle, *kept: str) -> Iterator[str]:
    """Everything beside the givens that the puzzle has, but for the fields named in `kept`."""
    known = {*POINT_MARKS, *STROKE_MARKS, *TRAIL_MARKS, *HISTORY}
    unknown = [
        kind for layer in (puzzle.givens, puzzle.answer) for kind, marks in layer.items() if marks and kind not in known
    ]
    background = puzzle.background
    details = {
        "title": (puzzle.title, "the title"),
        "author": (puzzle.author, "the author"),
        "source": (puzzle.source, "the source address"),
        "rules": (puzzle.rules, "the rules text"),
        "message": (puzzle.message, "the success message"),
        "tags": (puzzle.tags, f"the genre tags {listing(map(quoted, puzzle.tags))}"),
        "answer": (has_marks(puzzle.answer), "the drawn answer"),
        "stored_answer": (puzzle.stored_answer is not None, "the stored answer check"),
        "replay": (puzzle.replay, "the replay's steps"),
        "background": (isinstance(background, dict) and background.get("url"), "the background image"),
        "unknown": (unknown, f"marks of an unknown kind: {listing(map(quoted, unknown))}"),
    }
    return (phrase for name, (present, phrase) in details.items() if present and name not in kept)
