"""Checks a solve against the rules, and against the link's stored answer."""

from typing import Literal, NamedTuple

from checker.clues import Clues
from checker.codes import Code, CodeBoard, parse_recipe, require_fit, solution_code
from checker.errors import ClueError, GenreError
from checker.genre import Genre
from checker.highlight import fault_cells
from checker.options import Options
from checker.reading.sheet import Sheet
from checker.recognition import Reading, recognise
from checker.violation import Verdict, Violation, names, verdict_of
from checker.work import Work
from penpa.board.board import Board
from penpa.board.geometry import Cell
from penpa.board.marks import Text
from penpa.errors import CutOffError, LinkError, UnsupportedError
from penpa.link.document import Puzzle
from penpa.link.view import board_of


class Picture(NamedTuple):
    """What a report needs to draw a result."""

    board: Board
    origin: Cell  # add to a cell of the playing area to get the board's
    rows: int
    columns: int
    route: tuple[Cell, ...] = ()

    def on_board(self, cell: Cell) -> Cell:
        return cell[0] + self.origin[0], cell[1] + self.origin[1]


def picture_of(sheet: Sheet, route: tuple[Cell, ...] = ()) -> Picture:
    return Picture(sheet.board, sheet.origin, sheet.rows, sheet.columns, route)


class CheckResult(NamedTuple):
    genre: str | None
    verdict: Verdict
    violations: tuple[Violation, ...]
    code: str | None = None
    answer_check: Literal["accepted", "rejected"] | None = None
    recipe: str | None = None  # of the code, in words
    recognised: str = ""  # a sentence on the genre and where it came from
    answer_notes: tuple[str, ...] = ()  # why the editor's check is silent, and any disagreement with the rules
    not_checked: tuple[str, ...] = ()
    plain_rules_only: str | None = None  # a sentence, where the puzzle looks like a variant
    notes: tuple[str, ...] = ()
    no_progress: str | None = None  # a sentence, where the link cannot hold a solve
    picture: Picture | None = None

    @property
    def flagged(self) -> dict[Cell, bool]:
        """The cells to mark on the picture, and whether their faults are mendable."""
        return {} if self.no_progress else fault_cells(self.violations)


def check(
    puzzle: Puzzle,
    genre: str | None = None,
    *,
    code: str | None = None,
    spoilers: bool = False,
    options: Options | None = None,
) -> CheckResult:
    """With no genre named or recognised, the stored answer alone gives the verdict."""
    parse_recipe(code or "")
    if puzzle.answer_lost:
        raise CutOffError(
            "The link was cut off before the end of the solve and its board, so there is no verdict. Copy it again."
        )
    try:
        reading = recognise(puzzle, genre, options)
    except (GenreError, ClueError, UnsupportedError) as error:
        if genre is None and puzzle.stored_answer is not None:
            return _by_stored_answer(puzzle, code, spoilers, options or Options(), error)
        if genre is None and (advice := _no_progress(puzzle)):
            raise type(error)(f"{error} {advice}") from None
        raise
    result = _by_rules(reading, code)
    return result if puzzle.stored_answer is None else _with_stored_answer(result, reading, spoilers)


def _no_progress(puzzle: Puzzle) -> str | None:
    if puzzle.kind != "published":
        return None
    if puzzle.imported_from:
        return (
            f"A {puzzle.imported_from} address holds no progress. To solve it in Penpa+, use penpa convert --to penpa."
        )
    return (
        "This is the published link, which holds no progress: Penpa+ never puts your marks in the address bar. "
        "In the tab with your solve, press Clone, and copy the address of the tab that opens."
    )


def recognised_sentence(reading: Reading) -> str:
    return f"{reading.genre.title}, " + (f"recognised from {reading.evidence}" if reading.evidence else "as you asked")


def variant_sentence(reading: Reading, not_checked: tuple[str, ...]) -> str | None:
    signs = ["some givens are no clues of this genre"] * bool(not_checked) + reading.variant_signs()
    return (
        f"Only the plain rules of {reading.genre.title} were applied; this may be a variant: {'; '.join(signs)}."
        if signs
        else None
    )


def code_board(clues: Clues, work: Work, genre: Genre | None) -> CodeBoard:
    is_network = genre is None or "ubahn" in (genre.name, *genre.parts)
    return CodeBoard(
        clues.rows,
        clues.columns,
        clues.area,
        work,
        media=genre.media if genre else None,
        title=genre.title if genre else "",
        numbers=clues.known_numbers | {cell: n for cell, (_, n) in clues.arrows.items() if n is not None},
        circles=clues.circles,
        clue_cells=clues.blocked.union(clues.stops, clues.runs, clues.arrows, clues.circles),
        regions=clues.regions,
        start=clues.start,
        goal=clues.goal,
        texts={cell: "".join("?" if n is None else str(n) for n in runs) for cell, runs in clues.runs.items()},
        never=() if is_network else ("branch", "cross", "enclosed") if clues.start else ("branch", "cross"),
    )


def _board_of_no_genre(sheet: Sheet) -> CodeBoard:
    regions, work = sheet.regions().regions, sheet.work()
    clues = sheet.clues._replace(numbers=sheet.numbers(), circles=sheet.circles(), blocked=sheet.shaded())
    typed = (
        mark for mark in (*sheet.board.answer, *sheet.board.givens) if isinstance(mark, Text) and mark.at.is_centre
    )
    letters = {
        sheet.local(mark.at.cell): text for mark in typed if len(text := mark.text.strip()) == 1 and text.isalpha()
    }
    return code_board(clues, work, None)._replace(
        regions=regions if len(regions) > 1 else (),
        texts={cell: letter for cell, letter in letters.items() if cell not in work.figures},
    )


def _by_rules(reading: Reading, recipe: str | None) -> CheckResult:
    genre, sheet, clues, _ = reading
    work, not_checked = reading.work(), reading.unchecked()
    board = code_board(clues, work, genre)
    require_fit(recipe, board.media, board.title, board)
    violations = tuple(sorted(genre.check(clues, work), key=lambda violation: violation.mendable))
    code = None if violations else solution_code(board, recipe, genre.code)
    return CheckResult(
        genre=genre.name,
        verdict=verdict_of(violations),
        violations=violations,
        code=code and code.text,
        recipe=code and code.recipe,
        recognised=recognised_sentence(reading),
        not_checked=not_checked,
        plain_rules_only=variant_sentence(reading, not_checked),
        notes=(*sheet.notes, *work.notes),
        no_progress=_no_progress(sheet.puzzle) if violations else None,
        picture=picture_of(sheet, work.route),
    )


def _differences(puzzle: Puzzle, sheet: Sheet | None, spoilers: bool) -> tuple[bool, list[Violation], list[str]]:
    from penpa.link.comparison import compare

    comparison, found = compare(puzzle), []
    for cause, message, places in comparison.differences:
        cells = tuple(map(sheet.local, places)) if sheet and spoilers else ()
        message = f"{message[:-1]}: {names(cells, 40)}." if cells else message
        found.append(Violation(f"answer-{cause}", cells, message, mendable=cause != "extra"))
    return comparison.accepted, found, [comparison.caveat] * bool(comparison.caveat)


def _with_stored_answer(result: CheckResult, reading: Reading, spoilers: bool) -> CheckResult:
    try:
        accepted, differences, notes = _differences(reading.sheet.puzzle, reading.sheet, spoilers)
    except LinkError as error:
        return result._replace(answer_check="rejected", answer_notes=(str(error),))
    notes = [difference.message for difference in differences if not result.no_progress] + notes
    if accepted and result.verdict != "solved":
        notes.append(
            "The two checks disagree: the stored answer breaks these rules. The puzzle is a variant, "
            "or its answer is mistaken."
        )
    elif not accepted and result.verdict == "solved":
        only_style = differences and all(difference.rule == "answer-style" for difference in differences)
        why = (
            "only colour or tool keeps Penpa+ silent"
            if only_style
            else "the setter's answer is another one, or is drawn in another way"
        )
        notes.append(f"The two checks disagree: your solve follows the rules, and {why}.")
    return result._replace(answer_check="accepted" if accepted else "rejected", answer_notes=tuple(notes))


def _by_stored_answer(
    puzzle: Puzzle, recipe: str | None, spoilers: bool, options: Options, why: Exception
) -> CheckResult:
    try:
        sheet = Sheet(puzzle, board_of(puzzle), options)
    except (UnsupportedError, ClueError):
        sheet = None
    accepted, violations, notes = _differences(puzzle, sheet, spoilers)
    if not accepted and not violations:
        violations, notes = [Violation("answer-unmatchable", (), " ".join(notes), mendable=True)], []
    code: Code | None = None
    if accepted and recipe:
        if sheet is None:
            raise UnsupportedError(
                "Solution codes are read along rows and columns, so they need a square grid. Leave out --code."
            )
        code = solution_code(_board_of_no_genre(sheet), recipe)
    return CheckResult(
        genre=None,
        verdict=verdict_of(violations),
        violations=tuple(violations),
        code=code and code.text,
        answer_check="accepted" if accepted else "rejected",
        recipe=code and code.recipe,
        recognised="No rules were checked: the link's stored answer alone gives this verdict",
        answer_notes=tuple(notes),
        notes=(str(why),),
        no_progress=None if accepted else _no_progress(puzzle),
        picture=picture_of(sheet) if sheet else None,
    )
