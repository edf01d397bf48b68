"""A genre from the clues alone. Many genres share clues, so the stored answer or the solve has to decide."""

from collections.abc import Iterable

from checker.genres.index import FAVOURED, choices
from checker.jobs import prose
from checker.jobs.reading import Reading
from checker.model.clues import GIVEN
from checker.model.errors import GenreError
from checker.model.part import Fit
from checker.model.work import Medium, Work
from penpa.link.document import Puzzle
from penpa.link.settings import solver_tool
from penpa.wording import listing, quoted

# Common genres whose clues or names look like those of one we know.
OTHER_GENRES = ("kuro", "minesweeper", "pentomin", "yajisan", "canal view", "tapa like")
_TOOL_MEDIA: dict[str, Medium] = {
    **dict.fromkeys(("line", "linex", "lineox", "yajilin"), "lines"),
    **dict.fromkeys(("lineE", "edgex", "edgexoi"), "edges"),
    **dict.fromkeys(("number", "sudoku"), "digits"),
    **{"blpo": "shading", "blwh": "circles", "star": "stars", "akari": "bulbs"},
}


def unclear(reason: str, candidates: Iterable[str] = ()) -> GenreError:
    error = GenreError(f"The genre is unclear. {reason}.", f"Add --genre with {choices()}.")
    error.candidates = tuple(candidates)
    return error


def is_solved(reading: Reading) -> bool:
    """By something that the solver drew: a blank board proves nothing."""
    return any(reading.posed.layers_drawn(reading.sheet.drawing())) and not reading.solve.violations


def _names(readings: Iterable[Reading]) -> str:
    return listing((reading.genre.name for reading in readings), "or", limit=20)


def guess(readings: Iterable[Reading], heed_names: bool = True) -> Reading:
    """`readings` are of one puzzle, in every genre that can read it. Raises GenreError."""
    explaining, fitting = list[Reading](), list[Reading]()
    partly: Reading | None = None  # certain by some of the givens, as a maze's S, G and triangles look like a walk's
    for reading in readings:
        reading.is_from_clues = True
        if reading.genre.name not in FAVOURED and (reading.unexplained or not reading.reads_any):
            continue
        if (fit := reading.posed.fit()) == Fit.CERTAIN and reading.genre.name in FAVOURED:
            if not reading.unexplained or reading.genre.halves:
                return partly or reading
            partly = partly or reading
        explaining += [reading] * (not reading.unexplained)
        fitting += [reading] * (fit != Fit.NO and not reading.unexplained)
    if partly and not any(reading.is_borne_out or is_solved(reading) for reading in explaining):
        return partly
    if not explaining:
        raise unclear("Neither its tags, title and rules text nor its clues point to one that penpa-check knows")
    puzzle, sheet = explaining[0].puzzle, explaining[0].sheet
    if heed_names:
        _refuse_unknown_genre(puzzle, explaining)
    # Without any clue, too many genres would accept the same drawing.
    credible = [reading for reading in explaining if reading in fitting or (reading.reads_any and _is_strict(reading))]
    if puzzle.stored_answer is not None:
        if proved := [reading for reading in credible if reading.is_borne_out]:
            return _chosen(_by_strength(proved, fitting, sheet.drawing(sheet.stored_marks).work()), is_sure=True)
    elif proved := [reading for reading in credible if is_solved(reading)]:
        return _chosen(_by_strength(proved, fitting, sheet.drawing().work()))
    # Almost any line or shade could be a given part of some solution, so that would have to be proved.
    fitting = [reading for reading in fitting if reading.clues.of(GIVEN).is_blank]
    if not fitting:
        raise unclear("Neither its tags, title and rules text nor its clues point to one that penpa-check knows")
    if puzzle.stored_answer is not None:
        raise unclear(f"Its clues look like {_names(fitting)}, but its stored answer does not follow those rules")
    return _likeliest(fitting)


def _is_strict(reading: Reading) -> bool:
    return reading.genre.name in FAVOURED or not any(rule.is_lenient for rule in reading.genre.rules)


def _refuse_unknown_genre(puzzle: Puzzle, readings: list[Reading]) -> None:
    known = [title for reading in readings for variant in reading.variants for title in variant.titles]
    tags = [tag for tag in puzzle.tags if tag not in prose.NEUTRAL_TAGS and not prose.mentioned(known, tag)]
    if other := tags or prose.mentioned(OTHER_GENRES, puzzle.title):
        raise unclear(f"The puzzle calls itself {quoted(other[0])}, whose rules penpa-check does not know")


def _by_strength(proved: list[Reading], fitting: list[Reading], answer: Work) -> list[Reading]:
    """Of genres whose rules an answer follows, first the one whose look the clues have and that asks the most."""

    def strength(reading: Reading) -> tuple[int, ...]:
        genre = reading.genre
        fit = reading.posed.fit() if reading in fitting else Fit.NO
        used = len(answer.media().intersection(genre.media))
        return fit != Fit.NO, used, genre.name in FAVOURED, fit, len(genre.active)

    return sorted(proved, key=strength, reverse=True)


def _likeliest(fitting: list[Reading]) -> Reading:
    """With no solution to go by: the only genre that is solved with the solver's marks, or with the selected tool."""
    sheet = fitting[0].sheet
    tool, setting = solver_tool(sheet.puzzle.tools)
    tool = str(setting[0]) if tool == "combi" and isinstance(setting, list) and setting else tool
    used = sheet.drawing().work().media() or ({_TOOL_MEDIA[tool]} if tool in _TOOL_MEDIA else set())

    def using(readings: list[Reading]) -> list[Reading]:
        def uses(reading: Reading) -> bool:
            layers = reading.genre.all_layers
            is_own_tool = reading.genre.name not in FAVOURED and tool in reading.genre.look.tool
            return is_own_tool or any(used & {layer.medium, *layer.other_media} for layer in layers)

        able = list(filter(uses, readings)) if used else readings
        return [reading for reading in able if reading.genre.media[0] in used] or able

    possible = using(fitting)
    certain = [reading for reading in possible if reading.posed.fit() == Fit.CERTAIN]
    for likeliest in (using([r for r in fitting if r.genre.name in FAVOURED]), certain, possible):
        if len(likeliest) == 1:
            return _chosen([*likeliest, *(reading for reading in possible if reading not in likeliest)])
    left = possible or fitting
    raise unclear(f"Its clues could be {_names(left)}", (reading.genre.name for reading in left))


def _chosen(candidates: list[Reading], is_sure: bool = False) -> Reading:
    best, *others = candidates
    best.is_guess = bool(others) or not is_sure
    could_be = f"It could also be {_names(others)}" if others else "Other genres have clues like these"
    best.sheet.notes.append(f"{could_be}; naming the genre corrects the guess (--genre).")
    return best
