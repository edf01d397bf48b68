"""What stands inside one cell of the text drawing: shading, then a symbol, then text."""

import re
from collections.abc import Iterable, Iterator

from penpa.board import styles
from penpa.board.geometry import CORNER, DOWN, LEFT, RIGHT, UP, Cell, centre
from penpa.board.marks import Mark, SmallText, Surface, Symbol, Text, shade
from penpa.board.meaning import figure, tapa_items
from penpa.wording import quoted

_SHADES = {"#": 4, "%": 1, "=": 8, ":": 3, "~": 2} | {f"{{{name}}}": n for n, name in styles.SURFACE_NAMES.items()}
_SHADE_SIGNS = {colour: sign for sign, colour in reversed(_SHADES.items())}
_SYMBOLS = {
    "o": ("white", "circle_M", 1),
    "@": ("black", "circle_M", 2),
    "*": ("star", "star", 2),
    "!": ("bulb", "sun_moon", 3),
    "^": ("up", "triup_M", 2),
    "v": ("down", "tridown_M", 2),
    "x": ("x", "ox_E", 4),
}
_SYMBOL_SIGNS = {meaning: sign for sign, (meaning, _, _) in _SYMBOLS.items()}
_RINGS = {styles.IN_CIRCLE: "o", styles.IN_BLACK_CIRCLE: "@"}
_ARROWS = {"^": UP, ">": RIGHT, "v": DOWN, "<": LEFT}
_ARROW_SIGNS = {step: sign for sign, step in _ARROWS.items()}
_WORD = r"(?![ovx])[\w?\u2500-\u27bf]+"
_CELL = re.compile(
    r"(?P<shade>[#%=:~]|\{[a-z-]+\})?\s*(?P<symbol>[o@*!^vx])?\s*"
    r"(?:(?P<counted>[0-9?]*)(?P<arrow>[\^>v<])|(?P<tapa>[0-9?]+,[0-9?,]*)"
    rf'|"(?P<literal>[^"]*)"|(?P<word>{_WORD})(?![\w?/]))?'
    r"\s*(?P<corners>(?P<upper>[\w?]*)/(?P<lower>[\w?]*))?"
)


def slot(mark: Mark) -> tuple[str, str] | None:
    """Which part of a cell's text the mark fills, and with what; None if no part can hold it."""
    if isinstance(mark, Surface) and len(mark.colours) == 1 and mark.colours[0] in _SHADE_SIGNS:
        return "shade", _SHADE_SIGNS[mark.colours[0]]
    if isinstance(mark, Symbol) and (meaning := figure(mark)):
        if meaning == "block":
            return "shade", "#"
        return (
            ("slash", "/")
            if meaning == "slash"
            else ("symbol", _SYMBOL_SIGNS[meaning])
            if meaning in _SYMBOL_SIGNS
            else None
        )
    if isinstance(mark, SmallText) and re.fullmatch(r"[0-9A-Z?]+", mark.text.strip()):
        corner = {(-CORNER, -CORNER): "upper", (CORNER, CORNER): "lower"}.get(mark.at.offset)
        return (corner, mark.text.strip()) if corner else None
    if not isinstance(mark, Text) or not mark.at.is_centre or mark.mode == styles.CANDIDATES:
        return None
    if mark.arrow:
        fits = mark.arrow in _ARROW_SIGNS and re.fullmatch("[0-9?]+", mark.text)
        return ("text", mark.text + _ARROW_SIGNS[mark.arrow]) if fits else None
    if mark.mode == styles.TAPA and re.fullmatch("[0-9?]+", mark.text):
        return "text", ",".join(tapa_items(mark)) + "," * (len(mark.text) == 1)
    if re.fullmatch(_WORD, mark.text) and not re.fullmatch(r"_.*|[0-9?]+v.*", mark.text):
        return "text", mark.text
    return (
        ("text", f'"{mark.text}"') if mark.text.isprintable() and '"' not in mark.text and len(mark.text) < 9 else None
    )


def slots(mark: Mark) -> dict[str, str]:
    """As `slot`, but the circle that a text's style draws round it is written as a symbol."""
    part = slot(mark)
    if part and isinstance(mark, Text) and mark.style in _RINGS:
        return {"symbol": _RINGS[mark.style], **dict([part] if mark.text.strip() else [])}
    return dict([part] if part else [])


def write_cell(filled: Iterable[tuple[str, str]]) -> str:
    parts = dict(filled)
    main = parts.get("shade", "") + parts.get("symbol", "") + parts.get("text", "")
    if parts.keys().isdisjoint(("upper", "lower", "slash")):
        return main
    return f"{main}{' ' if 'text' in parts else ''}{parts.get('upper', '')}/{parts.get('lower', '')}"


def read_cell(text: str, cell: Cell, is_answer: bool) -> Iterator[Mark]:
    """Raises ValueError with the reason."""
    found = _CELL.fullmatch(text)
    if not found or (found["shade"] and found["shade"] not in _SHADES):
        raise ValueError(f'{quoted(text)} is not a mark; put free text in "quotes"')
    at, ink = centre(cell), styles.GREEN_TEXT if is_answer else styles.BLACK_TEXT
    if found["shade"]:
        yield shade(cell, _SHADES[found["shade"]])
        ink = styles.WHITE_TEXT if found["shade"] == "#" and not is_answer else ink
    if found["symbol"]:
        yield Symbol(at, *_SYMBOLS[found["symbol"]][1:])
    if found["arrow"]:
        yield Text(at, found["counted"], ink, styles.ARROW, _ARROWS[found["arrow"]])
    elif found["tapa"]:
        yield Text(at, found["tapa"].replace(",", ""), ink, styles.TAPA)
    elif words := found["literal"] or found["word"]:
        yield Text(at, words, ink)
    if found["corners"]:
        if not (found["symbol"] or found["word"]):
            yield Symbol(at, "ox_G", 6)
        for name, offset in (("upper", -CORNER), ("lower", CORNER)):
            if found[name]:
                yield SmallText(centre(cell, offset, offset), found[name], ink)
