"""SudokuPad's shortened JSON: short keys, bare words, single quotes, and nothing for an empty object."""

import re
from typing import Any

from penpa.limits import parse_json

_KEYS = {
    "c": "color", "ca": "cages", "ct": "center", "c1": "borderColor", "c2": "backgroundColor", "ce": "cells",
    "cs": "cellSize", "a": "arrows", "o": "overlays", "u": "underlays", "w": "width", "h": "height", "v": "value",
    "vd": "videos", "l": "lines", "r": "rounded", "re": "regions", "fs": "fontSize", "th": "thickness",
    "hl": "headLength", "wp": "wayPoints", "t": "title", "te": "text", "d": "duration", "d2": "d",
}  # fmt: skip
_WORDS = {"t": "true", "f": "false", "#0": '"#000000"', "#F": '"#FFFFFF"'}
_TOKEN = re.compile(
    r"'(?P<string>(?:[^'\\]|\\.)*+)'|(?<=[{,])(?P<key>\w+)(?=:)|(?<=:)(?P<word>[tf]|#[0F]|[0-9a-fA-F]{6})(?=[,}\]])"
    r"|(?P<hole>(?<=[\[,])(?=[,\]]))"
)


def _as_json(token: re.Match[str]) -> str:
    if token["string"] is not None:
        # Both kinds of quote were written as a single one behind backslashes.
        return (
            '"'
            + re.sub(r"\\\\'|\\(.)", lambda m: "'" if m[1] == "'" else '\\"' if m[1] is None else m[0], token["string"])
            + '"'
        )
    if token["key"]:
        return f'"{token["key"]}"'
    return _WORDS.get(token["word"], f'"#{token["word"]}"') if token["word"] else "{}"


def _with_long_keys(value: Any) -> Any:
    if isinstance(value, dict):
        return {_KEYS.get(key, key): _with_long_keys(inner) for key, inner in value.items()}
    return list(map(_with_long_keys, value)) if isinstance(value, list) else value


def parse(text: str) -> Any:
    """Plain JSON is read as it is."""
    what, remedy = "The puzzle's data", "Copy the whole link or file again."
    if re.match(r'\s*\{\s*"', text):
        return parse_json(text, what, remedy)
    return _with_long_keys(parse_json(_TOKEN.sub(_as_json, text), what, remedy))
