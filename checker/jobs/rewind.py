"""Where in its history a solve left the track."""

from collections.abc import Callable, Collection

from penpa.board.geometry import Cell, Point, bounds
from penpa.link.document import Puzzle
from penpa.link.history import History

# The board's cells that hold marks which cannot all stay: none if they are not known, and None on track.
Conflict = Callable[[Puzzle], Collection[Cell] | None]


def _is_near(points: list[Point] | None, cells: Collection[Cell]) -> bool:
    if not points or not cells:
        return True
    top, left, bottom, right = bounds([point.cell for point in points])
    return any(top - 1 <= row <= bottom + 1 and left - 1 <= column <= right + 1 for row, column in cells)


def first_wrong_move(history: History, conflict: Conflict) -> int | None:
    """The move since which the solve has never been on track, so a slip that was put right does not count.

    None if the history does not reach back far enough.
    """
    cells: Collection[Cell] = ()
    for number, layer in history.backwards():
        # A move elsewhere leaves the conflict as it is.
        if _is_near(history.points(number), cells):
            if (earlier := conflict(history.with_answer(layer))) is None:
                return number
            cells = earlier
    return None
