"""What the page asks of the library. Each request and answer is a JSON object."""

import base64
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import penpa
from checker.genres.index import headings
from checker.genres.loading import genre_named
from checker.jobs.check import CheckResult, check
from checker.jobs.convert import FORMATS, convert
from checker.jobs.solve import solve
from checker.model.errors import GenreError, OptionError
from checker.model.options import parse_options
from checker.report.check import check_json, verdict_sentence
from checker.report.picture import picture_with_faults
from checker.report.solve import outcome_sentence, solve_json
from penpa.formats.svg import canvas_of

Message = dict[str, Any]


class Api:
    def __init__(self, short_links: penpa.ShortLinks | None, timeout: float) -> None:
        self._short_links, self._timeout = short_links, timeout
        self._solving = threading.Lock()
        self.routes: dict[str, Callable[[Message], Message]] = {
            "/api/choices": lambda _: {
                "genres": {genre.name: genre.title for genre in headings()},
                "formats": FORMATS,
            },
            "/api/check": self._check,
            "/api/solve": self._solve,
            "/api/convert": self._convert,
        }

    def _puzzle(self, request: Message) -> penpa.Puzzle:
        return penpa.loads(request.get("text", ""), short_links=self._short_links)

    def _check(self, request: Message) -> Message:
        puzzle = self._puzzle(request)
        about = {"title": puzzle.title, "author": puzzle.author, "rules": puzzle.rules, "losses": puzzle.losses}
        try:
            result = check(puzzle, _genre(request), code=request.get("code"), options=parse_options(request))
        except penpa.PenpaError as error:
            message = error.cause if isinstance(error, GenreError) else str(error)
            return about | _board(puzzle) | {"error": message, "needs_genre": isinstance(error, GenreError)}
        return about | _board(puzzle, result) | check_json(result) | {"sentence": verdict_sentence(result)}

    def _solve(self, request: Message) -> Message:
        puzzle, options = self._puzzle(request), parse_options(request)
        if not self._solving.acquire(blocking=False):
            raise OptionError("Another puzzle is being solved. Try again in a moment.")
        try:
            result = solve(puzzle, _genre(request), timeout=self._timeout, code=request.get("code"), options=options)
        finally:
            self._solving.release()
        return solve_json(result) | {"sentence": outcome_sentence(result)}

    def _convert(self, request: Message) -> Message:
        data, losses = convert(
            self._puzzle(request), request.get("to", ""), _genre(request), options=parse_options(request)
        )
        return {"losses": losses} | (
            {"text": data} if isinstance(data, str) else {"base64": base64.b64encode(data).decode()}
        )


def _genre(request: Message) -> str | None:
    """By name only: a request never names a file."""
    return genre_named(request["genre"]).name if request.get("genre") else None


def _board(puzzle: penpa.Puzzle, result: CheckResult | None = None) -> Message:
    """The picture, and where on it the playing area's cells lie, as fractions of its size."""
    with suppress(penpa.UnsupportedError):
        canvas, (top, left) = canvas_of(puzzle), result.picture.origin if result and result.picture else (0, 0)
        corner = canvas.origin + complex(left + 0.5, top + 0.5) * canvas.cell_size
        layout = {
            "left": corner.real / canvas.width,
            "top": corner.imag / canvas.height,
            "width": canvas.cell_size / canvas.width,
            "height": canvas.cell_size / canvas.height,
        }
        return {"svg": picture_with_faults(puzzle, result, "svg").data, "first_cell": layout}
    return {}
