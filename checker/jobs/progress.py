"""How a long job tells its caller where it is."""

from collections.abc import Callable
from typing import NamedTuple


class Progress(NamedTuple):
    stage: str  # in words, such as "Trying the puzzle without each clue"
    done: int = 0
    total: int | None = None


OnProgress = Callable[[Progress], object]


def silently(progress: Progress) -> None:
    pass
