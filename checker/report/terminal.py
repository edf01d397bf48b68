"""The console, and what every report prints on it. No text from a link is ever read as markup."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import groupby

from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style
from rich.text import Text

from checker.checking import Picture
from checker.report.glyphs import ASCII, UNICODE, Glyphs
from penpa.board.geometry import Cell, bounds
from penpa.link.document import Puzzle
from penpa.wording import one_line, printable

_DARK_PAPERS = ("#262626", "#444444", "#d70000")
_PIPE_WIDTH = 100


class Terminal:
    def __init__(self, console: Console | None = None) -> None:
        self.console = console or Console(markup=False, highlight=False, emoji=False)

    def say(self, text: str = "", style: str = "", label: str = "") -> None:
        """A paragraph, wrapped only for a terminal, so that a pipe gets each message on one line."""
        text = printable(text)
        if not self.console.is_terminal:
            self.verbatim(label + text)
            return
        indent = " " * len(label) if len(label) < 8 else ""
        body = Text(text, style) if indent or not label else Text.assemble((label, style), text)
        for number, line in enumerate(
            body.wrap(self.console, max(min(self.console.width, _PIPE_WIDTH) - len(indent), 10))
        ):
            line.rstrip()
            self.console.print(Text.assemble((indent if number or not indent else label, style), line), soft_wrap=True)

    def verbatim(self, text: str, style: str = "") -> None:
        """A line to copy, never broken."""
        self._segments([Segment(printable(text), Style.parse(style) if style else None), Segment.line()])

    def _segments(self, segments: list[Segment]) -> None:
        self.console.print(Segments(segments), end="", crop=False)

    def bullets(self, items: Iterable[str], style: str = "") -> None:
        for item in items:
            self.say(item, style, "  - ")

    def heading(self, puzzle: Puzzle) -> None:
        if puzzle.title.strip() or puzzle.author.strip():
            self.say(
                one_line(puzzle.title.strip() or "Untitled")
                + f", by {one_line(puzzle.author)}" * bool(puzzle.author.strip()),
                "bold",
            )

    def board(
        self, picture: Picture, flagged: Mapping[Cell, bool] | None = None, flag_meaning: str = "fault"
    ) -> Glyphs:
        console = self.console
        alphabet = ASCII if console.options.ascii_only else UNICODE
        glyphs = Glyphs(picture, alphabet, console.color_system is not None and not console.no_color, flagged or {})
        top, left, bottom, right = bounds([*glyphs.letters, *glyphs.papers])
        # A terminal would wrap a wide board into nonsense, so it gets the board in strips.
        width = max(console.width, 20) if console.is_terminal else right - left + 1
        segments = [Segment.line()]
        for start in range(left, right + 1, width):
            for row in range(top, bottom + 1):
                segments += _row(glyphs, [(row, column) for column in range(start, min(start + width, right + 1))])
            segments.append(Segment.line())
        key = [
            f"{alphabet.pens[pen][10] * 2} {name}"
            for pen, name in (("line", "line"), ("border", "drawn edge"))
            if pen in glyphs.pens_used
        ]
        key += [
            meaning
            for mendable, meaning in ((False, f"! {flag_meaning}"), (True, "? unfinished"))
            if mendable in (flagged or {}).values()
        ]
        if key:
            segments[-1:] = [
                Segment("    " + "   ".join(key), _style("bright_black", "")),
                Segment.line(),
                Segment.line(),
            ]
        self._segments(segments)
        return glyphs


@cache
def _style(ink: str, paper: str) -> Style | None:
    if paper:
        ink = "bold " * ("bold" in ink) + (
            "#ffffff" if paper in _DARK_PAPERS else "#005f00" if "green" in ink else "#000000"
        )
    return Style.parse(f"{ink} on {paper}" if paper else ink) if ink else None


def _row(glyphs: Glyphs, spots: list[Cell]) -> list[Segment]:
    letters, inks, papers = glyphs.letters, glyphs.inks, glyphs.papers
    while spots and letters.get(spots[-1], " ") == " " and spots[-1] not in papers:
        spots.pop()
    if not glyphs.coloured:
        return [Segment("".join([letters.get(spot, " ") for spot in spots])), Segment.line()]
    runs = groupby(spots, lambda spot: (inks.get(spot, ""), papers.get(spot, "")))
    return [
        *(Segment("".join([letters.get(spot, " ") for spot in run]), _style(*look)) for look, run in runs),
        Segment.line(),
    ]
