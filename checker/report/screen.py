"""Standard output: its width, its colours, and styled text written to it."""

import os
import sys
from contextlib import suppress
from functools import cache

Span = tuple[str, str]  # text, and its style in rich's words
_ATTRIBUTES = {"bold": "1", "dim": "2", "italic": "3", "underline": "4", "reverse": "7"}
_COLOURS = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")
_USUAL_WIDTH = 80


class Screen:
    """Importing rich takes half as long as a whole check, so it is kept for Windows and terminals of 16 colours."""

    def __init__(self) -> None:
        self.is_terminal = sys.stdout.isatty() or bool(os.environ.get("FORCE_COLOR"))
        self.width = max(_width(), 20)
        self._is_styled = self.is_terminal and os.environ.get("TTY_COMPATIBLE") != "0"
        self._is_styled &= os.environ.get("TERM", "").lower() not in ("dumb", "unknown")
        self._depth = "" if os.environ.get("NO_COLOR") else _colour_depth()
        self.coloured = self._is_styled and bool(self._depth)
        self._console = None
        if self._is_styled and os.name == "nt":
            from rich.console import Console

            self._console = Console(markup=False, highlight=False, emoji=False)
            self.width = max(self._console.width, 20)

    def write(self, spans: list[Span]) -> None:
        if self._console:
            from rich.segment import Segment, Segments
            from rich.style import Style

            segments = [Segment(text, Style.parse(style) if style else None) for text, style in spans]
            self._console.print(Segments(segments), end="", crop=False)
            return
        coded = ((text, self._is_styled and text and _codes(style, self._depth)) for text, style in spans)
        sys.stdout.write("".join([f"\x1b[{codes}m{text}\x1b[0m" if codes else text for text, codes in coded]))
        sys.stdout.flush()


def _width() -> int:
    """As shutil.get_terminal_size, whose module imports three compressors."""
    if (columns := os.environ.get("COLUMNS", "")).isdecimal() and int(columns):
        return int(columns)
    with suppress(OSError, ValueError):
        return os.get_terminal_size(sys.stdout.fileno()).columns or _USUAL_WIDTH
    return _USUAL_WIDTH


def _colour_depth() -> str:
    if os.environ.get("COLORTERM", "").lower() in ("truecolor", "24bit"):
        return "TRUECOLOR"
    return "EIGHT_BIT" if os.environ.get("TERM", "").endswith(("256color", "kitty")) else "STANDARD"


def _colour_code(colour: str, depth: str, is_paper: bool) -> str:
    base = 40 if is_paper else 30
    if (name := colour.removeprefix("bright_")) in _COLOURS:
        return str(base + _COLOURS.index(name) + 60 * (name != colour))
    if colour.startswith("#") and depth != "STANDARD":
        red, green, blue = bytes.fromhex(colour[1:])
        if depth == "TRUECOLOR":
            return f"{base + 8};2;{red};{green};{blue}"
        red, green, blue = (max(round((level - 55) / 40), int(level > 47)) for level in (red, green, blue))
        return f"{base + 8};5;{16 + 36 * red + 6 * green + blue}"
    from rich.color import Color, ColorSystem

    return ";".join(Color.parse(colour).downgrade(ColorSystem[depth]).get_ansi_codes(foreground=not is_paper))


@cache
def _codes(style: str, depth: str) -> str:
    words = style.split()
    codes = [_ATTRIBUTES[word] for word in words if word in _ATTRIBUTES]
    for before, word in zip(["", *words], words, strict=False) if depth else ():
        if word != "on" and word not in _ATTRIBUTES:
            codes.append(_colour_code(word, depth, is_paper=before == "on"))
    return ";".join(codes)
