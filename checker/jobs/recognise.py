"""Which genre a puzzle is, from all the evidence: tag, title, rules text, clues, and above all the stored answer."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from checker.genres.changes import changed
from checker.genres.genre import Genre
from checker.genres.index import NAMES, choices, headings
from checker.genres.loading import GenreName, genre_named, load_genre
from checker.jobs import prose
from checker.jobs.reading import Reading, read_as
from checker.model.clues import GIVEN
from checker.model.errors import ClueError, GenreError, OptionError
from checker.model.options import Options
from checker.model.part import Fit
from checker.model.work import Medium
from penpa.board.board import Board
from penpa.errors import PenpaError
from penpa.link.document import Puzzle
from penpa.link.settings import solver_tool
from penpa.link.view import board_of
from penpa.wording import listing, quoted

_HYBRID, _HYBRID_HALVES = "permaculture", {"ubahn", "building-walk"}
_TAG = "its genre tag"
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


def recognise(puzzle: Puzzle, genre: GenreName | None = None, options: Options | None = None) -> Reading:
    """Raises GenreError for an unclear genre, ClueError for unclear clues, UnsupportedError off square grids."""
    chosen = load_genre(genre) if genre else None
    return _Recogniser(puzzle, board_of(puzzle), options or Options()).run(chosen)


def _unclear(reason: str) -> GenreError:
    return GenreError(f"The genre is unclear. {reason}.", f"Add --genre with one of: {choices()}.")


def _merit(reading: Reading) -> tuple[bool, ...]:
    """How well a genre accounts for the puzzle, the weightiest first."""
    is_drawn = any(reading.posed.layers_drawn(reading.sheet.drawing()))
    sound = reading.is_borne_out, not reading.stored_faults, not reading.unexplained
    return (*sound, is_drawn and not reading.solve.violations, is_drawn)


class _Recogniser:
    def __init__(self, puzzle: Puzzle, board: Board, options: Options) -> None:
        self.puzzle, self.board, self.options = puzzle, board, options

    def run(self, chosen: Genre | None) -> Reading:
        declared = self._declared()
        if chosen:
            same = declared and declared.base == chosen.base == chosen.name
            return self._read(declared if declared and same else chosen)
        if declared:
            return self._read(declared, "its rules text")
        claims = [(evidence, names) for evidence, names in self._claims() if names]
        return self._from_claims(claims) if claims else self._from_clues()

    def _read(self, genre: Genre, evidence: str = "") -> Reading:
        reading = read_as(genre, self.puzzle, self.board, self.options)
        # The published permaculture is this pair with more rules, and its bands tell the two apart.
        if reading.unexplained and set(genre.base.split("+")) == _HYBRID_HALVES:
            reading = next((r for r in self._readable([_HYBRID], "") if not r.unexplained), reading)
        reading.evidence = evidence
        return reading

    def _readable(self, names: Iterable[str], evidence: str) -> Iterator[Reading]:
        for name in names:
            try:
                yield self._read(genre_named(name), evidence)
            except PenpaError:
                continue

    def _declared(self) -> Genre | None:
        if declaration := prose.declaration_in(self.puzzle.rules):
            with suppress(GenreError, OptionError):
                return changed(genre_named(declaration.base), declaration.added, declaration.removed)
        return None

    def _claims(self) -> Iterator[tuple[str, list[str]]]:
        puzzle = self.puzzle
        tagged = [known.name for known in headings() if set(known.tags) & set(puzzle.tags)] if puzzle.tags else []
        claims = {_TAG: tagged, "its title": prose.genres_named_in(puzzle.title)}
        claims["its rules text"] = prose.genres_named_in(puzzle.rules)
        if any(_HYBRID in names for names in claims.values()):
            for evidence in ("its title", "its rules text", _TAG):
                if len(halves := [name for name in claims[evidence] if name != _HYBRID]) == 2:
                    yield evidence, [_HYBRID if set(halves) == _HYBRID_HALVES else "+".join(halves)]
                    return
        for evidence, names in claims.items():
            is_hybrid = len(names) > 1 and (_HYBRID in names or set(names) >= _HYBRID_HALVES)
            yield evidence, [_HYBRID, *sorted(set(names) - _HYBRID_HALVES - {_HYBRID})] if is_hybrid else names

    def _from_claims(self, claims: list[tuple[str, list[str]]]) -> Reading:
        evidence, named = claims[0]
        # A title may name only one half of the hybrid.
        if set(named) <= _HYBRID_HALVES:
            for hybrid in self._readable([_HYBRID], f"{evidence} and clues"):
                if hybrid.posed.fit() == Fit.CERTAIN:
                    return hybrid
        first, failure = None, None
        if len(named) == 1:
            try:
                first = self._read(genre_named(named[0]), evidence)
            except ClueError as error:
                failure = error
        others = {name: source for source, names in reversed(claims) for name in names if [name] != named}
        rivals = [reading for name, source in others.items() for reading in self._readable([name], source)]
        if first and not rivals and not self._is_suspect(first):
            return first
        if first and rivals:
            rivals = [rival for rival in rivals if _merit(rival) > _merit(first) and not rival.stored_faults]
        elif len(named) > 1:
            rivals = [rival for rival in rivals if rival.is_borne_out and not rival.unexplained]
            if len(rivals) != 1:
                titles = listing(genre_named(name).title for name in named)
                raise _unclear(f"{evidence.capitalize()} names {titles}")
        best = max(rivals, key=_merit, default=None)
        if not best and (not first or self._is_suspect(first)):
            best = self._by_clues_instead(first, only_tagged=[source for source, _ in claims] == [_TAG])
        if not best:
            if first:
                return first
            raise failure or _unclear(f"{evidence.capitalize()} does not fit its clues")
        if len(named) == 1:
            stale = genre_named(named[0])
            best.overruled = stale.tags
            best.sheet.notes.append(f"{evidence.capitalize()} says {stale.title}, which the rest does not bear out.")
        return best

    def _is_suspect(self, reading: Reading) -> bool:
        return bool(reading.stored_faults) or (bool(reading.unexplained) and not self._reads_any(reading))

    def _reads_any(self, reading: Reading) -> bool:
        return len(reading.sheet.left) < len(set(self.board.givens))

    def _by_clues_instead(self, claimed: Reading | None, only_tagged: bool) -> Reading | None:
        """A name gives way to the clues if it is a mere tag, or if the stored answer is of another kind altogether."""
        try:
            found = self._from_clues(heed_names=False)
        except GenreError:
            return None
        if claimed and found.genre.name == claimed.genre.name:
            return None
        if found.is_borne_out:
            stored = found.sheet.drawing(found.sheet.stored_marks)
            return found if only_tagged or not claimed or not any(claimed.posed.layers_drawn(stored)) else None
        return found if only_tagged and not (claimed and self._reads_any(claimed)) else None

    def _from_clues(self, heed_names: bool = True) -> Reading:
        puzzle, possible = self.puzzle, []
        for reading in self._readable(NAMES, "its clues"):
            reading.is_from_clues, fit = True, reading.posed.fit()
            if fit == Fit.CERTAIN:
                return reading
            # Almost any line or shade could be a given part of some solution, so that has to be proved.
            is_plain = reading.clues.of(GIVEN).is_blank or reading.is_borne_out or not reading.solve.violations
            if fit and not reading.unexplained and is_plain:
                possible.append(reading)
        if heed_names:
            known = [title for reading in possible for variant in reading.variants for title in variant.titles]
            tags = [tag for tag in puzzle.tags if tag not in prose.NEUTRAL_TAGS and not prose.mentioned(known, tag)]
            if other := tags or prose.mentioned(_OTHER_GENRES, puzzle.title):
                raise _unclear(f"The puzzle calls itself {quoted(other[0])}, whose rules penpa-check does not know")
        if not possible:
            raise _unclear("Neither its tags, title and rules text nor its clues point to one that penpa-check knows")
        looked_like = listing((reading.genre.name for reading in possible), "or")
        if puzzle.stored_answer is not None:
            # Many genres share clues like these. The setter's own answer must bear the guess out.
            possible = [reading for reading in possible if reading.is_borne_out]
            if not possible:
                raise _unclear(f"Its clues look like {looked_like}, but its stored answer does not follow those rules")
        elif used := self._media(possible[0]):
            possible = [r for r in possible if any(used & {x.medium, *x.other_media} for x in r.genre.all_layers)]
            possible = [r for r in possible if r.genre.media[0] in used] or possible
            if len(possible) > 1:
                possible = [reading for reading in possible if not reading.solve.violations] or possible
        if len(possible) != 1:
            raise _unclear(f"Its clues could be {looked_like}")
        possible[0].is_guess = not possible[0].is_borne_out
        possible[0].sheet.notes.append("Other genres have clues like these; --genre corrects the guess.")
        return possible[0]

    def _media(self, reading: Reading) -> set[Medium]:
        """What the solver draws with, going by the solve or else by the selected tool."""
        tool, setting = solver_tool(self.puzzle.tools)
        tool = str(setting[0]) if tool == "combi" and isinstance(setting, list) and setting else tool
        return reading.sheet.drawing().work().media() or ({_TOOL_MEDIA[tool]} if tool in _TOOL_MEDIA else set())
