"""What every report prints. No text from a link is ever read as markup."""

import sys
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import groupby
from operator import itemgetter

from checker.jobs.check import Picture
from checker.report.glyphs import ASCII, LIT, LIT_SHADE, SLATE, UNICODE, Glyphs, letter_width
from checker.report.screen import Screen, Span
from penpa.board.geometry import Cell, bounds
from penpa.link.document import Puzzle
from penpa.wording import one_line, printable

_DARK_PAPERS = (SLATE, LIT_SHADE, "#444444", "#d70000")
_WIDEST_PARAGRAPH = 100


class Terminal:
    def __init__(self) -> None:
        self.screen = Screen()

    def say(self, text: str = "", style: str = "", label: str = "") -> None:
        """A paragraph, wrapped only for a terminal, so that a pipe gets each message on one line."""
        text, indent = printable(text), " " * len(label) if len(label) < 8 else ""
        text_style, width = style * bool(indent or not label), min(self.screen.width, _WIDEST_PARAGRAPH)
        lines = _wrapped(text, width - len(label), width - len(indent)) if self.screen.is_terminal else [text]
        spans: list[Span] = []
        for number, line in enumerate(lines):
            spans += (indent, "") if number else (label, style), (line, text_style), ("\n", "")
        self.screen.write(spans)

    def verbatim(self, text: str, style: str = "") -> None:
        """A line to copy, never broken."""
        self.screen.write([(printable(text), style), ("\n", "")])

    def bullets(self, items: Iterable[str], style: str = "") -> None:
        for item in items:
            self.say(item, style, "  - ")

    def heading(self, puzzle: Puzzle) -> None:
        title, author = one_line(puzzle.title.strip()), one_line(puzzle.author.strip())
        if title or author:
            self.say((title or "Untitled") + f", by {author}" * bool(author), "bold")

    def board(
        self,
        picture: Picture,
        flagged: Mapping[Cell, bool] | None = None,
        flag_meaning: str = "fault",
        lit: Collection[Cell] = (),
    ) -> Glyphs:
        screen, flagged = self.screen, flagged or {}
        alphabet = UNICODE if (sys.stdout.encoding or "utf-8").lower().startswith("utf") else ASCII
        glyphs = Glyphs(picture, alphabet, screen.coloured, flagged, lit, screen.width)
        top, left, bottom, right = bounds([*glyphs.letters, *glyphs.papers])
        # A terminal would wrap a board that is still too wide into nonsense, so it gets the board in strips.
        width = screen.width if screen.is_terminal else right - left + 1
        spans: list[Span] = []
        for start in range(left, right + 1, width):
            spans.append(("\n", ""))
            for row in range(top, bottom + 1):
                spans += _row(glyphs, [(row, column) for column in range(start, min(start + width, right + 1))])
        screen.write([*spans, *_key(glyphs, set(flagged.values()), flag_meaning, bool(lit)), ("\n", "")])
        return glyphs


def _columns(text: str) -> int:
    return len(text) if text.isascii() else sum(map(letter_width, text))


def _wrapped(text: str, room: int, later_room: int) -> Iterator[str]:
    """Unlike textwrap, this counts a wide character twice. `room` is the first line's."""
    for paragraph in text.split("\n"):
        line, used = "", 0
        for number, word in enumerate(paragraph.split(" ")):
            parts = [word] if _columns(word) <= later_room else list(word)
            for index, part in enumerate(parts):
                space = " " * bool(number and not index)
                if used + _columns(space + part) > room:
                    yield line.rstrip()
                    line, used, space, room = "", 0, "", later_room
                line, used = line + space + part, used + _columns(space + part)
        yield line.rstrip()
        room = later_room


def _key(glyphs: Glyphs, flags: set[bool], flag_meaning: str, is_lit: bool) -> list[Span]:
    alphabet, strokes = glyphs.alphabet, {"line": "line", "double": "double line", "border": "drawn edge"}
    entries = [f"{alphabet.pens[pen][10] * 2} {name}" for pen, name in strokes.items() if pen in glyphs.pens_used]
    entries += [f"! {flag_meaning}"] * (False in flags) + ["? unfinished"] * (True in flags)
    spans = [(f"   {entry}", "bright_black") for entry in entries]
    if is_lit and (glyphs.coloured or alphabet.lit in glyphs.letters.values()):
        sample = ("  ", f"on {LIT}") if glyphs.coloured else (alphabet.lit, "")
        spans += ("   ", ""), sample, (" read for the code", "bright_black")
    return [(" ", ""), *spans, ("\n", "")] if spans else []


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
