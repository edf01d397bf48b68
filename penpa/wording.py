"""Small helpers for messages."""

import re
import sys
from collections.abc import Iterable

# Control characters, bidirectional overrides, lone surrogates, and what XML forbids.
_UNSAFE = "[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
# cmd.exe knows only double quotes, and PowerShell takes them too. Other shells expand some things inside them.
QUOTE, _QUOTE_NAME = ('"', "double") if sys.platform == "win32" else ("'", "single")
QUOTE_ADVICE = f"In a shell, put it in {_QUOTE_NAME} quotes, because it contains &."


def printable(text: str) -> str:
    """Text from a link, unable to steer a terminal or break a document. Line breaks stay."""
    return text if text.isprintable() else re.sub(_UNSAFE, "\ufffd", text.replace("\t", " ").replace("\r\n", "\n"))


def escaped_json(text: str) -> str:
    """The same JSON, with the characters that `printable` would replace written as escapes."""
    return re.sub(_UNSAFE, lambda found: f"\\u{ord(found[0]):04x}", text)


def one_line(text: str) -> str:
    return printable(text).replace("\n", " ")


def quoted(value: object, limit: int = 40) -> str:
    text = one_line(str(value))
    return f"'{text[:limit]}...'" if len(text) > limit else f"'{text}'"


def plural(count: int, noun: str) -> str:
    if count == 1:
        return f"1 {noun}"
    return f"{count} {noun}{'es' if noun.endswith(('s', 'ch', 'x')) else 's'}"


def listing(items: Iterable[object], conjunction: str = "and", limit: int = 8) -> str:
    words = [str(item) for item in items]
    if len(words) > limit:
        words[limit - 1 :] = [f"{len(words) - limit + 1} more"]
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}" if len(words) > 1 else "".join(words)
