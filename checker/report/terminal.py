"""The console, and what every report prints on it. No text from a link is ever read as markup."""

import os
import sys
from collections.abc import Iterable, Mapping
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING

from checker.checking import Picture
from checker.report.glyphs import ASCII, SLATE, UNICODE, Alphabet, Glyphs
from penpa.board.geometry import Cell, bounds
from penpa.link.document import Puzzle
from penpa.wording import one_line, printable

if TYPE_CHECKING:
    from rich.console import Console

Span = tuple[str, str]  # text, and its style in rich's words
_DARK_PAPERS = (SLATE, "#444444", "#d70000")
_WIDEST_PARAGRAPH = 100


class Terminal:
    def __init__(self) -> None:
        # A pipe gets plain text, and importing rich would take longer than a whole check.
        self.console: Console | None = None
        if sys.stdout.isatty() or os.environ.get("FORCE_COLOR"):
            from rich import console

            self.console = console.Console(markup=False, highlight=False, emoji=False)

    def say(self, text: str = "", style: str = "", label: str = "") -> None:
        """A paragraph, wrapped only for a terminal, so that a pipe gets each message on one line."""
        text, indent = printable(text), " " * len(label) if len(label) < 8 else ""
        width = max(min(self.console.width, _WIDEST_PARAGRAPH), 20) if self.console else 0
        if not self.console or (len(label + text) <= width and text.isascii()):
            self._write([(label, style), (text, style * bool(indent or not label)), ("\n", "")])
            return
        from rich.text import Text

        body = Text(text, style) if indent or not label else Text.assemble((label, style), text)
        for number, line in enumerate(body.wrap(self.console, width - len(indent))):
            line.rstrip()
            self.console.print(Text.assemble((indent if number or not indent else label, style), line), soft_wrap=True)

    def verbatim(self, text: str, style: str = "") -> None:
        """A line to copy, never broken."""
        self._write([(printable(text), style), ("\n", "")])

    def _write(self, spans: list[Span]) -> None:
        if not self.console:
            sys.stdout.write("".join([text for text, _ in spans]))
            sys.stdout.flush()
            return
        from rich.segment import Segment, Segments
        from rich.style import Style

        segments = [Segment(text, Style.parse(style) if style else None) for text, style in spans]
        self.console.print(Segments(segments), end="", crop=False)

    def bullets(self, items: Iterable[str], style: str = "") -> None:
        for item in items:
            self.say(item, style, "  - ")

    def heading(self, puzzle: Puzzle) -> None:
        title, author = one_line(puzzle.title.strip()), one_line(puzzle.author.strip())
        if title or author:
            self.say((title or "Untitled") + f", by {author}" * bool(author), "bold")

    def board(
        self, picture: Picture, flagged: Mapping[Cell, bool] | None = None, flag_meaning: str = "fault"
    ) -> Glyphs:
        console, flagged = self.console, flagged or {}
        alphabet = UNICODE if (sys.stdout.encoding or "utf-8").lower().startswith("utf") else ASCII
        glyphs = Glyphs(picture, alphabet, bool(console and console.color_system and not console.no_color), flagged)
        top, left, bottom, right = bounds([*glyphs.letters, *glyphs.papers])
        # A terminal would wrap a wide board into nonsense, so it gets the board in strips.
        width = max(console.width, 20) if console else right - left + 1
        spans: list[Span] = []
        for start in range(left, right + 1, width):
            spans.append(("\n", ""))
            for row in range(top, bottom + 1):
                spans += _row(glyphs, [(row, column) for column in range(start, min(start + width, right + 1))])
        if key := _key(alphabet, glyphs.pens_used, set(flagged.values()), flag_meaning):
            spans += (f"    {key}", "bright_black"), ("\n", "")
        self._write([*spans, ("\n", "")])
        return glyphs


def _key(alphabet: Alphabet, pens: set[str], flags: set[bool], flag_meaning: str) -> str:
    strokes = {"line": "line", "border": "drawn edge"}
    entries = [f"{alphabet.pens[pen][10] * 2} {name}" for pen, name in strokes.items() if pen in pens]
    return "   ".join(entries + [f"! {flag_meaning}"] * (False in flags) + ["? unfinished"] * (True in flags))


def _style(ink: str, paper: str) -> str:
    if not paper:
        return ink
    colour = "#ffffff" if paper in _DARK_PAPERS else "#005f00" if "green" in ink else "#000000"
    return f"{'bold ' * ('bold' in ink)}{colour} on {paper}"


def _row(glyphs: Glyphs, spots: list[Cell]) -> list[Span]:
    letters, inks, papers = glyphs.letters, glyphs.inks, glyphs.papers
    while spots and letters.get(spots[-1], " ") == " " and spots[-1] not in papers:
        spots.pop()
    if not glyphs.coloured:
        return [("".join([letters.get(spot, " ") for spot in spots]) + "\n", "")]
    ink = ""
    # A blank keeps the ink before it, so that fewer runs need a colour code.
    looks = [((ink := inks.get(spot, ink), papers.get(spot, "")), letters.get(spot, " ")) for spot in spots]
    runs = groupby(looks, itemgetter(0))
    return [*(("".join([letter for _, letter in run]), _style(*look)) for look, run in runs), ("\n", "")]
