"""Decides whether a puzzle has no solution, one or several."""

from contextlib import suppress
from dataclasses import replace
from typing import Literal, NamedTuple

from checker.checking import Picture, code_board, picture_of, recognised_sentence, variant_sentence
from checker.codes import parse_recipe, require_fit, solution_code
from checker.options import Options
from checker.recognition import Reading, recognise
from checker.solver.clock import Clock, OutOfTime
from checker.solver.search import conflict, solutions
from checker.work import Work
from penpa.board.geometry import Cell
from penpa.board.marks import shifted
from penpa.errors import PenpaError
from penpa.link.document import Puzzle
from penpa.link.stored import as_edit_link
from penpa.link.view import with_marks
from penpa.writing import dumps

DEFAULT_TIMEOUT = 60.0
_EXPLANATION_SECONDS = 3


class Solution(NamedTuple):
    puzzle: Puzzle  # a setter's, with the solution drawn
    code: str
    recipe: str
    picture: Picture
    work: Work


class ConflictingClue(NamedTuple):
    name: str
    cells: tuple[Cell, ...]


class SolveResult(NamedTuple):
    genre: str
    solutions: Literal["none", "unique", "multiple", "unknown"]
    found: tuple[Solution, ...]  # at most two
    differing: tuple[Cell, ...]
    conflict: tuple[ConflictingClue, ...] | None  # for "none"; empty if the grid itself is to blame
    recognised: str
    not_checked: tuple[str, ...]
    plain_rules_only: str | None
    notes: tuple[str, ...]
    picture: Picture

    @property
    def code(self) -> str | None:
        return self.found[0].code if self.solutions == "unique" else None

    @property
    def urls(self) -> list[str]:
        return [dumps(solution.puzzle) for solution in self.found]


def solve(
    puzzle: Puzzle,
    genre: str | None = None,
    *,
    timeout: float | None = DEFAULT_TIMEOUT,
    code: str | None = None,
    options: Options | None = None,
) -> SolveResult:
    """Only the givens count; anything already drawn is set aside."""
    parse_recipe(code or "")
    return solve_reading(recognise(puzzle, genre, options), timeout, code)


def solve_reading(
    reading: Reading, timeout: float | None, code: str | None = None, explain: bool = True
) -> SolveResult:
    genre, sheet, clues, _ = reading
    require_fit(code, genre.media, genre.title, code_board(clues, Work(), genre))
    clock, found, finished = Clock(timeout), list[Solution](), False
    with suppress(OutOfTime):
        for work in solutions(genre, clues, clock):
            found.append(_checked(reading, work, code))
            if len(found) == 2:
                break
        finished = True
    clashing = None
    if finished and not found and explain:
        clashing = conflict(genre, clues, Clock(min(clock.left, _EXPLANATION_SECONDS)))
    not_checked = reading.unchecked()
    return SolveResult(
        genre=genre.name,
        solutions="unknown" if not finished else "multiple" if len(found) > 1 else "unique" if found else "none",
        found=tuple(found),
        differing=_differing(found[0].work, found[1].work, reading) if len(found) == 2 else (),
        conflict=None if clashing is None else tuple(ConflictingClue(*clue) for clue in clashing),
        recognised=recognised_sentence(reading),
        not_checked=not_checked,
        plain_rules_only=variant_sentence(reading, not_checked),
        notes=tuple(sheet.notes),
        picture=picture_of(sheet)._replace(board=sheet.board._replace(answer=())),
    )


def _checked(reading: Reading, found: Work, recipe: str | None) -> Solution:
    """The solution is drawn, read back and checked like anybody's solve."""
    genre, sheet, clues, _ = reading
    marks = tuple(shifted(found.marks(), *sheet.origin))
    work = reading.work(marks)
    for violation in genre.check(clues, work):
        raise PenpaError(
            f"The solver and the checker disagree ({violation.message}) Please report this bug, with the link."
        )
    code = solution_code(code_board(clues, work, genre), recipe, genre.code)
    blank = as_edit_link(replace(sheet.puzzle, answer={}, answer_colours={}, stored_answer=None))
    picture = picture_of(sheet, work.route)._replace(board=sheet.board._replace(answer=marks))
    return Solution(with_marks(blank, answer=marks), code.text, code.recipe, picture, work)


def _differing(a: Work, b: Work, reading: Reading) -> tuple[Cell, ...]:
    cells = {cell for cells in (a.lines ^ b.lines) | (a.edges ^ b.edges) for cell in cells} | (a.shaded ^ b.shaded)
    area = reading.clues.area
    cells.update(c for c in area if (a.figures.get(c), a.digits.get(c)) != (b.figures.get(c), b.digits.get(c)))
    return tuple(sorted(cells & area))
