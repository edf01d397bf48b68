"""Conversion with knowledge of genres: puzz.link, publishing, and pictures that number the moves."""

from contextlib import suppress
from dataclasses import replace
from typing import Literal

import penpa
from checker.drawing import labelled
from checker.errors import OptionError
from checker.genres import genre_named
from checker.highlight import with_move_numbers
from checker.options import Options
from checker.recognition import recognise
from checker.solving import DEFAULT_TIMEOUT, solve
from penpa.errors import PenpaError, UnsupportedError
from penpa.formats.converted import Converted
from penpa.link.document import Puzzle, has_marks
from penpa.link.stored import as_edit_link, as_published_link
from penpa.wording import listing, quoted

FORMATS = ("penpa", "json", "text", "puzzlink", "sudokupad", "fpuzzles", "svg", "png")
_FIGURE_CHECKS = {"black": "circle", "white": "circle", "star": "star", "bulb": "akari"}


def convert(
    puzzle: Puzzle,
    to: str,
    genre: str | None = None,
    *,
    link: Literal["edit", "published"] | None = None,
    answer_check: Literal["drawn", "solver", "none"] | None = None,
    with_answer: bool = True,
    options: Options | None = None,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> Converted:
    """`link` changes the kind of link first; `answer_check` implies a published one."""
    if to not in FORMATS:
        raise UnsupportedError(f"{quoted(to)} is not a format. Choose {listing(FORMATS, 'or')}.")
    if link == "edit" and answer_check:
        raise OptionError("An edit link has no answer check. Leave out either --as edit or --answer-check.")
    losses = list(puzzle.losses)
    if genre and to in ("penpa", "json", "text"):
        puzzle = labelled(puzzle, genre_named(genre))
    if link == "edit":
        losses += ["the stored answer check: the link's own solve is drawn instead"] * bool(
            puzzle.stored_answer and has_marks(puzzle.answer)
        )
        puzzle = as_edit_link(puzzle)
    elif answer_check == "solver":
        puzzle = _with_solver_check(puzzle, genre, options, timeout)
    elif link or answer_check:
        puzzle = as_published_link(puzzle, None if answer_check is None else answer_check == "drawn")
    if not with_answer:
        puzzle = replace(
            puzzle,
            answer={},
            answer_colours={},
            replay=None,
            kind="published" if puzzle.kind == "replay" else puzzle.kind,
        )

    if to == "puzzlink":
        from checker.puzzlink.address import write_address

        converted = write_address(recognise(puzzle, genre, options))
    else:
        converted = penpa.convert(_numbered(puzzle, genre, options) if to in ("svg", "png") else puzzle, to)
    return converted._replace(losses=(*losses, *converted.losses))


def _with_solver_check(puzzle: Puzzle, genre: str | None, options: Options | None, timeout: float | None) -> Puzzle:
    result = solve(puzzle, genre, timeout=timeout, options=options)
    if result.solutions != "unique":
        cause = {
            "none": "has no solution",
            "multiple": "has several solutions",
            "unknown": "was not solved in time (--timeout)",
        }
        raise UnsupportedError(
            f"The puzzle {cause[result.solutions]}, so no answer check was made. Run penpa solve for details."
        )
    if result.not_checked:
        raise UnsupportedError(
            f"The solver ignores {listing(result.not_checked)}. Draw the answer and use --answer-check drawn."
        )
    solved, work = result.found[0].puzzle, result.found[0].work
    compared = {"loopline": work.lines, "loopedge": work.edges, "surface": work.shaded, "number": work.digits}
    checks = {name for name, marks in compared.items() if marks} | {
        _FIGURE_CHECKS.get(f, "") for f in work.figures.values()
    }
    return as_published_link(replace(solved, checks_all=tuple(sorted(checks - {""})), checks_any=()), answer_check=True)


def _numbered(puzzle: Puzzle, genre: str | None, options: Options | None) -> Puzzle:
    with suppress(*(() if genre else (PenpaError,))):
        reading = recognise(puzzle, genre, options)
        return with_move_numbers(puzzle, reading.work().route, reading.sheet.origin, reading.sheet.board)
    return puzzle
