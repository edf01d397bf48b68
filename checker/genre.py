"""What a genre has to say about itself."""

from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple

from checker.clues import Clues
from checker.reading.sheet import Sheet
from checker.violation import Violation
from checker.work import Medium, Work
from penpa.board.board import GridStyle

if TYPE_CHECKING:
    from checker.solver.clock import Clock
    from checker.solver.model import Model, Reader

DASHED = GridStyle("dashed")


class Fit(IntEnum):
    """How strongly clues alone point to a genre."""

    NO = 0
    POSSIBLE = 1
    CERTAIN = 2


def possible_if(condition: object) -> Fit:
    return Fit.POSSIBLE if condition else Fit.NO


class Look(NamedTuple):
    """How the genre is conventionally published."""

    tool: tuple[str, str]  # the editor's tool and its setting
    grid: GridStyle = GridStyle()
    circle: str = "circle_L"
    grid_kind: str = "square"
    bands: bool = False


class Puzzlink(NamedTuple):
    names: tuple[str, ...]  # the first is written
    body: tuple[str, ...]  # parts from checker.puzzlink.parts, in order
    display_flags: str = ""  # flags that change the look and no rule


class Genre(NamedTuple):
    name: str
    title: str
    words: tuple[str, ...]  # its names in a title or rules text, in lower case and with spaces for hyphens
    tags: tuple[str, ...]  # Penpa+'s; the first is written
    media: tuple[Medium, ...]  # what a solution is made of
    code: str  # the default recipe
    look: Look
    read: Callable[[Sheet], Clues]
    fits: Callable[[Clues, Sheet], Fit]
    check: Callable[[Clues, Work], Iterable[Violation]]
    # Exactly one of these two finds solutions.
    encode: "Callable[[Clues, Model], Reader] | None" = None
    search: "Callable[[Clues, Clock], Iterator[Work]] | None" = None
    # Fills in what another way of marking implies, such as a border from shading.
    interpret: Callable[[Clues, Work], Work] | None = None
    puzzlink: Puzzlink | None = None
    other_media: tuple[Medium, ...] = ()  # what `interpret` takes in their place
    parts: tuple[str, ...] = ()  # the genres that a hybrid is made of
    usual_words: tuple[str, ...] = ()  # words of its plain rules that elsewhere suggest a variant
