"""Which genre a puzzle is, and its clues as that genre reads them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from checker.clues import Clues
from checker.errors import ClueError, GenreError
from checker.genre import Fit, Genre
from checker.genres import all_genres, choices, genre_named
from checker.options import Options
from checker.reading.sheet import Sheet
from checker.work import Medium, Work
from penpa.board.board import Board
from penpa.board.marks import Mark, shifted, summarise
from penpa.errors import PenpaError
from penpa.formats.converted import lost_details
from penpa.link.document import Puzzle
from penpa.link.settings import solver_tool
from penpa.link.stored import with_stored_answer_drawn
from penpa.link.view import board_of
from penpa.wording import listing, quoted

FROM_CLUES = "its clues"
_GENRE_ADVICE = " Add --genre with one of:"
_NEUTRAL_TAGS = {"noconflict", "puzzlehunt", "non-alphanumeric"}
# Each of these is looked for at the start of a word.
_VARIANT_WORDS = (
    "variant", "variation", "hybrid", "killer", "thermo", "arrow", "sandwich", "kropki", "renban", "whisper",
    "palindrom", "knight", "anti king", "antiking", "king s move", "consecutive", "nonconsecutive", "diagonal",
    "toroidal", "liar", "cipher", "cryptic", "fog", "in addition", "additional", "however", "instead", "extra region",
    "cage", "disjoint",
)  # fmt: skip
# Common genres whose clues or names look like those of one we know.
_OTHER_GENRES = (
    "cave", "corral", "kuro", "shikaku", "hashi", "heyawake", "hitori", "norinori", "nurimisaki", "shakashaka", "araf",
    "minesweeper", "numberlink", "kakuro", "skyscraper", "nonogram", "snake", "pentomin", "castle wall", "yajisan",
    "balance loop", "statue park", "canal view", "country road", "tapa like",
)  # fmt: skip
_TOOL_MEDIA: dict[str, Medium] = {
    **dict.fromkeys(("line", "linex", "lineox", "yajilin"), "lines"),
    **dict.fromkeys(("lineE", "edgex", "edgexoi"), "edges"),
    **dict.fromkeys(("number", "sudoku"), "digits"),
    **{"blpo": "shading", "blwh": "circles", "star": "stars", "akari": "bulbs"},
}


class Reading(NamedTuple):
    """A puzzle seen as one genre."""

    genre: Genre
    sheet: Sheet
    clues: Clues
    evidence: str = ""  # what it was recognised from; empty where the user named it

    def work(self, marks: Iterable[Mark] | None = None) -> Work:
        drawn = self.sheet.work(marks)
        return self.genre.interpret(self.clues, drawn) if self.genre.interpret else drawn

    def stored_marks(self) -> tuple[Mark, ...]:
        return board_of(with_stored_answer_drawn(self.sheet.puzzle)).answer

    def described(self, marks: Iterable[Mark]) -> list[str]:
        return summarise(shifted(marks, -self.sheet.origin[0], -self.sheet.origin[1]))

    def unchecked(self) -> tuple[str, ...]:
        """The givens that the genre does not explain."""
        puzzle = replace(self.sheet.puzzle, answer={})
        unseen = lost_details(
            puzzle, "title", "author", "source", "rules", "message", "tags", "stored_answer", "replay"
        )
        return (*self.described(self.sheet.leftovers()[0]), *unseen)

    def variant_signs(self) -> list[str]:
        """What, other than marks, suggests rules beyond the genre's own."""
        genre, puzzle = self.genre, self.sheet.puzzle
        words = [word for word in _mentioned(_VARIANT_WORDS, self.sheet.prose) if word not in genre.usual_words]
        own = {genre.name, *genre.parts}
        words += [other.title for other in _named_in(self.sheet.prose) if other.name not in own]
        own_tags = {tag for name in own for tag in genre_named(name).tags}
        tags = [tag for tag in puzzle.tags if tag not in own_tags | _NEUTRAL_TAGS]
        return [
            *([f"its title or rules text mentions {listing(map(quoted, words))}"] if words else []),
            *([f"it is tagged {listing(map(quoted, tags))}"] if tags else []),
            *(f"it has {loss}" for loss in puzzle.losses if loss.startswith("the rule ")),
        ]


def _read(genre: Genre, puzzle: Puzzle, board: Board, options: Options, evidence: str = "") -> Reading:
    sheet = Sheet(puzzle, board, options)
    try:
        return Reading(genre, sheet, genre.read(sheet), evidence)
    except ClueError as error:
        raise ClueError(f"This cannot be read as {genre.title}. {error}") from None


def _spaced(text: str) -> str:
    """Words between single spaces, and without the digits that titles run into them."""
    return f" {' '.join(''.join(letter if letter.isalpha() else ' ' for letter in text[:20_000].lower()).split())} "


def _mentioned(beginnings: tuple[str, ...], text: str) -> list[str]:
    spaced = _spaced(text)
    return [beginning for beginning in beginnings if f" {beginning}" in spaced]


def _named_in(text: str) -> list[Genre]:
    """A hybrid stands in for its parts."""
    spaced = _spaced(text).replace(" tapa like ", " ")
    genres = list(all_genres()) if spaced.strip() else []
    # Japanese puts no spaces around a name.
    names = {g.name for g in genres if any((f" {word} " if word.isascii() else word) in spaced for word in g.words)}
    named = [genre for genre in genres if genre.name in names or (genre.parts and names.issuperset(genre.parts))]
    parts = {part for genre in named for part in genre.parts}
    return [genre for genre in named if genre.name not in parts]


def _claims(puzzle: Puzzle) -> Iterator[tuple[str, list[Genre]]]:
    yield (
        "its genre tag",
        [genre for genre in all_genres() if set(genre.tags) & set(puzzle.tags)] if puzzle.tags else [],
    )
    yield "its title", _named_in(puzzle.title)
    yield "its rules text", _named_in(puzzle.rules)


def recognise(puzzle: Puzzle, genre: str | None = None, options: Options | None = None) -> Reading:
    """Raises GenreError for an unclear genre, ClueError for unclear clues, UnsupportedError off square grids."""
    chosen = genre_named(genre) if genre else None
    board, options = board_of(puzzle), options or Options()
    if chosen:
        return _read(chosen, puzzle, board, options)
    for evidence, named in _claims(puzzle):
        if not named:
            continue
        # A title may name only one half of a hybrid.
        hybrids = [g for g in all_genres() if {genre.name for genre in named} <= set(g.parts)]
        if certain := _certain(_readable(hybrids, puzzle, board, options, f"{evidence} and clues")):
            return certain
        if len(named) == 1:
            return _read(named[0], puzzle, board, options, evidence)
        raise _unclear(f"{evidence.capitalize()} names {listing(genre.title for genre in named)}")
    return _from_clues(puzzle, board, options)


def _unclear(reason: str) -> GenreError:
    return GenreError(f"The genre is unclear. {reason}.{_GENRE_ADVICE} {choices()}.")


def without_genre_advice(error: Exception) -> str:
    """For the page and the audit, which have their own ways to name a genre."""
    return str(error).partition(_GENRE_ADVICE)[0]


def _readable(
    genres: Iterable[Genre], puzzle: Puzzle, board: Board, options: Options, evidence: str
) -> Iterator[Reading]:
    for genre in genres:
        try:
            yield _read(genre, puzzle, board, options, evidence)
        except PenpaError:
            continue


def _certain(readings: Iterable[Reading]) -> Reading | None:
    return next(
        (reading for reading in readings if reading.genre.fits(reading.clues, reading.sheet) == Fit.CERTAIN), None
    )


def _from_clues(puzzle: Puzzle, board: Board, options: Options) -> Reading:
    possible = []
    for reading in _readable(all_genres(), puzzle, board, options, FROM_CLUES):
        fit = reading.genre.fits(reading.clues, reading.sheet)
        if fit == Fit.CERTAIN:
            return reading
        if fit and not reading.sheet.leftovers()[0]:
            possible.append(reading)
    if other := [tag for tag in puzzle.tags if tag not in _NEUTRAL_TAGS] or _mentioned(_OTHER_GENRES, puzzle.title):
        raise _unclear(f"The puzzle calls itself {quoted(other[0])}, whose rules penpa-check does not know")
    if not possible:
        raise _unclear("Neither its tags, title and rules text nor its clues point to one that penpa-check knows")
    looked_like = listing((reading.genre.name for reading in possible), "or")
    if puzzle.stored_answer is not None:
        # Many genres share clues like these. The setter's own answer must bear the guess out.
        stored = possible[0].stored_marks()
        possible = [
            reading for reading in possible if not any(reading.genre.check(reading.clues, reading.work(stored)))
        ]
        if not possible:
            raise _unclear(f"Its clues look like {looked_like}, but its stored answer does not follow those rules")
    elif used := _media(possible[0].sheet):
        possible = [
            reading for reading in possible if used.intersection(reading.genre.media + reading.genre.other_media)
        ]
        if len(possible) > 1:
            possible = [reading for reading in possible if reading.genre.media[0] in used] or possible
    if len(possible) != 1:
        raise _unclear(f"Its clues could be {looked_like}")
    possible[0].sheet.notes.append("Other genres have clues like these; --genre corrects the guess.")
    return possible[0]


def _media(sheet: Sheet) -> set[Medium]:
    """What the solver draws with, going by the solve or else by the selected tool."""
    tool, setting = solver_tool(sheet.puzzle.tools)
    tool = str(setting[0]) if tool == "combi" and isinstance(setting, list) and setting else tool
    return sheet.work().media() or ({_TOOL_MEDIA[tool]} if tool in _TOOL_MEDIA else set())
