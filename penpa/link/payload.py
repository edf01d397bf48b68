"""A link parameter's packing: abbreviations, UTF-8, raw deflate, base64."""

import binascii
import math
import re
import zlib
from typing import Literal, NamedTuple

from penpa.errors import LinkError
from penpa.limits import MAX_EXPANDED, MAX_INFLATED, too_large
from penpa.wording import quoted

COPY_AGAIN = "Copy the whole link again from Penpa+."
_WORDS = {
    "9": "qa", "Q": "pu_q", "A": "pu_a", "G": "grid", "M": "edit_mode", "S": "surface", "L": "line", "E": "lineE",
    "W": "wall", "C": "cage", "N": "number", "Y": "symbol", "P": "special", "B": "board", "R": "command_redo",
    "U": "command_undo", "8": "command_replay", "1": "numberS", "F": "freeline", "2": "freelineE", "T": "thermo",
    "3": "arrows", "D": "direction", "0": "squareframe", "5": "polygon", "4": "deletelineE", "6": "killercages",
    "7": "nobulbthermo", "_": "__a",
}  # fmt: skip
_LONG = {"Z": "z", **{code: f'"{word}"' for code, word in _WORDS.items()}, "O": "null"}
_ABBREVIATION = re.compile(f"z([{''.join(_LONG)}])")


def abbreviate(text: str) -> str:
    for code, long in _LONG.items():
        text = text.replace(long, "z" + code)
    return text


def expand(text: str) -> str:
    if len(text) * 8 > MAX_EXPANDED:
        growth = sum(text.count("z" + code) * (len(long) - 2) for code, long in _LONG.items())
        if len(text) + growth > MAX_EXPANDED:
            raise too_large("The link", MAX_EXPANDED)
    parts = _ABBREVIATION.split(text)
    parts[1::2] = map(_LONG.__getitem__, parts[1::2])
    return "".join(parts)


class Payload(NamedTuple):
    text: str
    state: Literal["whole", "cut", "damaged"]
    length: int  # base64 characters used, without padding


def pack(text: str) -> str:
    packer = zlib.compressobj(9, wbits=-15)
    # A lone surrogate can only have come from a JSON escape, and goes back to being one.
    data = packer.compress(text.encode("utf-8", "backslashreplace")) + packer.flush()
    return binascii.b2a_base64(data, newline=False).decode()


def unpack(letters: str) -> Payload:
    """Deflate marks its own end, so `letters` may run on into whatever followed the link."""
    letters = letters.rstrip("=")
    usable = letters[:-1] if len(letters) % 4 == 1 else letters
    unpacker = zlib.decompressobj(-15)
    try:
        data = binascii.a2b_base64(usable + "==")
        plain = unpacker.decompress(data, MAX_INFLATED + 1)
    except (zlib.error, ValueError):
        return Payload("", "damaged", len(letters))
    if len(plain) > MAX_INFLATED:
        raise too_large("The link")
    if not unpacker.eof:
        return Payload(plain.decode("utf-8", "ignore"), "cut", len(letters))
    length = -(-(len(data) - len(unpacker.unused_data)) * 4 // 3)
    try:
        return Payload(plain.decode(), "whole", length)
    except UnicodeDecodeError:
        return Payload("", "damaged", length)


_ESCAPES = (("\n", "%2D"), (",", "%2C"), ("&", "%2E"), ("=", "%2F"))


def escape_prose(text: str) -> str:
    for plain, escaped in _ESCAPES:
        text = text.replace(plain, escaped)
    return text


def unescape_prose(text: str) -> str:
    for plain, escaped in _ESCAPES:
        text = text.replace(escaped, plain)
    return text


def header_number(text: str, what: str) -> float:
    if text.isdecimal() and len(text) < 10:
        return int(text)
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise LinkError(f"The link is damaged: its {what} is {quoted(text)}, not a number. {COPY_AGAIN}")
    return int(number) if number.is_integer() else number
