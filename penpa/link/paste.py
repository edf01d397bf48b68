"""Finds puzzle links in any text."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from penpa.errors import CutOffError, LimitError, PenpaError
from penpa.link.decode import Link
from penpa.link.document import HOST
from penpa.link.mangling import ENCODED_SPACE, WRAP, read_payload, rejoined, unescaped, wrapped
from penpa.link.payload import Payload, unpack
from penpa.wording import QUOTE_ADVICE

SHORTENERS = (
    "tinyurl.com", "www.tinyurl.com", "preview.tinyurl.com", "tiny.one", "bit.ly", "is.gd", "v.gd", "t.co", "git.io",
    "t.ly", "cutt.ly", "rb.gy", "shorturl.at", "www.shorturl.at", "tiny.cc", "tinypuz.com", "www.tinypuz.com",
)  # fmt: skip

SUDOKUPAD = r"(?:sudokupad\.app|sudokupad\.svencodes\.com|(?:app|test)\.crackingthecryptic\.com)"

_PUZZLINK = r"(?:puzz\.link|pzv\.jp|pzprxs\.vercel\.app|pzplus\.tck\.mn)/(?:p|p\.html|index\.html)?\?"
_PZPR_FILE = r"(?:\w+=\w+&)*(?:v:[^/\s]*/)?pzprv3[.0-9]*/"
# Anyone may serve a copy of pzprjs, so on other hosts it is known by its page and the shape of its query.
_PZPR_COPY = rf"/p(?:\.html?)?\?(?={_PZPR_FILE}|(?:\w+=\w+&)*[a-z][\w-]*/(?:[a-z][^/\s]*/){{0,2}}[0-9]+/[0-9])"
_PACKED_ID = "(?:scl|ctc|fpuz|fpuzzles)N4"
_IN_ADDRESS = r"[!#-&*-;=?-Z_a-z~]"  # ASCII without spaces, quotes or brackets
_PADDING_AND_NEXT = rf"(?:{WRAP}=){{0,2}}(?P<next>{WRAP}&(?P<name>(?:{WRAP}[\w.-]){{1,40}}){WRAP}=)?"
_KEYWORD = rf"{WRAP}(?:{wrapped('edit')}|{wrapped('solve')}(?:{WRAP}{wrapped('dup')})?)"
_PRISTINE = re.compile(f"({HOST})[#?]m=(edit|solve)&p=([A-Za-z0-9+/=]+)(?:&a=([A-Za-z0-9+/=]+))?(&l=solvedup)?")
_PAYLOADS = ("p", "a", "q", "r")
# The editor's note of a failed replay, a nested address, and the plain base64 JSON that a contest site puts in q=.
_NOT_PACKED = ("penpaerror", "http:", "https:", "eyJ")

Kind = Literal["penpa", "puzzlink", "sudoku", "short", "json", "text"]


class Found(NamedTuple):
    """One puzzle in a text, not yet read."""

    kind: Kind
    content: Link | str | PenpaError
    line: int = 1
    length: int = 0  # of the address, in characters


@cache
def _starts(shorteners: tuple[str, ...]) -> re.Pattern[str]:
    hosts = "|".join(map(re.escape, shorteners))
    return re.compile(
        rf"""(?:[#?&]{WRAP}|(?<![^\s"'`<(\[]))(?P<penpa>[mpal]){WRAP}="""
        rf"|(?<![\w.@-])(?:https?://)?(?:(?P<short>(?:{hosts})/|(?:www\.)?f-puzzles\.com/?\?id=)"
        rf"|(?:www\.|beta\.|alpha\.)?(?:(?P<puzzlink>{_PUZZLINK})|(?P<sudoku>(?:{SUDOKUPAD}|f-puzzles\.com)/)))"
        rf"|(?P<copy>{_PZPR_COPY})|(?<![\w+])(?P<bare>{_PACKED_ID})"
    )


def find_links(text: str, shorteners: tuple[str, ...] = SHORTENERS, first_line: int = 1) -> Iterator[Found]:
    """Each link in order. One that stands twice on a line, as an anchor's target and its label, counts once."""
    if pristine := _pristine(text, first_line):
        yield pristine
        return
    held: Found | None = None
    for found in _scan(unescaped(text), shorteners, first_line):
        if held and held.line == found.line and (repeat := _fuller_copy(held, found)):
            held = repeat
            continue
        if held:
            yield held
        held = found
    if held:
        yield held


def _pristine(text: str, line: int) -> Found | None:
    """The usual case, one link just as the editor wrote it, needs none of the search's slow patterns."""
    match = _PRISTINE.fullmatch(text.rstrip())
    if not match:
        return None
    host, mode, puzzle, stored, clone = match.groups()
    try:
        payloads = {"p": unpack(puzzle)} | ({"a": unpack(stored)} if stored else {})
    except LimitError as error:
        return Found("penpa", error, line, match.end())
    return Found("penpa", Link(host, payloads, {"m": mode} | ({"l": "solvedup"} if clone else {})), line, match.end())


def _fuller_copy(first: Found, second: Found) -> Found | None:
    if first.content == second.content:
        return first
    if not (isinstance(first.content, Link) and isinstance(second.content, Link)):
        return None
    a, b = first.content.payloads["p"], second.content.payloads["p"]
    for label, whole, target in ((b, a, first), (a, b, second)):
        if label.state == "cut" and whole.state == "whole" and whole.text.startswith(label.text):
            return target
    return None


def _scan(text: str, shorteners: tuple[str, ...], line: int) -> Iterator[Found]:
    starts, position, previous_end, counted = _starts(shorteners), 0, 0, 0
    while match := starts.search(text, position):
        start = match.start()
        content: Link | PenpaError | str | None
        kind: Kind
        if match["penpa"]:
            kind = "penpa"
            start, host, leading = _address_before(text, max(previous_end, start - 400), start)
            content, end = _penpa_link(text, match, host, leading)
        elif match["puzzlink"] or match["copy"]:
            kind = "puzzlink"
            if match["copy"]:
                before = text[max(previous_end, start - 400) : start]
                start -= len(_matched(f"(?:(?![?#=&]){_IN_ADDRESS})*", before[::-1], 0))
            content, end = _pzpr_address(text, start, match.end())
        else:
            kind = "short" if match["short"] else "sudoku"
            content, end = _other_address(text, match, kind)
        if content is None:
            position = match.end()
            continue
        line, counted = line + text.count("\n", counted, start), start
        yield Found(kind, content, line, end - start - text.count("\n", start, end))
        position = previous_end = end


def _address_before(text: str, earliest: int, end: int) -> tuple[int, str, dict[str, str]]:
    """Where the address begins, the editor's page, and any parameters before the first that we know."""
    before = text[earliest:end]
    scheme = before.rfind("http")
    if scheme >= 0 and re.fullmatch(HOST, before[scheme:]):
        return earliest + scheme, before[scheme:], {}
    run = f"(?:{WRAP}{_IN_ADDRESS})"
    scheme_pattern = rf"{wrapped('http')}(?:{WRAP}s)?{WRAP}{wrapped('://')}"
    found = (
        re.search(rf"(?s:.*)({scheme_pattern}{run}*){WRAP}\Z", before) if "//" in re.sub(r"[\s>]", "", before) else None
    )
    found = found or re.search(rf"(?<![\w./-])((?:[\w-]+\.)+[a-z]{{2,}}/{_IN_ADDRESS}*)\Z", before)
    if not found or text[end] not in "#?&":
        return end, "", {}
    page, *rest = re.split("[#?]", re.sub(r"[\s>]", "", found[1]))
    leading = (
        dict(part.split("=", 1) for part in rest[-1].split("&") if "=" in part) if rest and text[end] == "&" else {}
    )
    page = page if page.startswith("http") else f"https://{page}"
    return earliest + found.start(1), page if re.fullmatch(HOST, page) else "", leading


def _penpa_link(
    text: str, match: re.Match[str], host: str, plain: dict[str, str]
) -> tuple[Link | PenpaError | None, int]:
    payloads: dict[str, Payload] = {}
    name, position = match["penpa"], match.end()
    while True:
        if name in _PAYLOADS and not text.startswith(_NOT_PACKED, position):
            try:
                payloads[name], position = read_payload(text, position)
            except LimitError as error:
                return error, _token_end(text, position)
        elif name in ("m", "l") and (keyword := re.compile(_KEYWORD).match(text, position)):
            plain[name], position = re.sub(r"[\s>]", "", keyword[0]), keyword.end()
        else:
            value = _matched(rf"(?:(?![&#])(?:{_IN_ADDRESS}|{ENCODED_SPACE}))*", text, position).rstrip(".,;:!?*")
            plain[name], position = value.replace(ENCODED_SPACE, "%20"), position + len(value)
        following = re.compile(_PADDING_AND_NEXT).match(text, position)
        assert following is not None
        name = re.sub(r"[\s>]", "", following["name"] or "")
        if not name or name in payloads or name in plain:
            position = following.start("next") if name else following.end()
            break
        position = following.end()

    looks_like_penpa = plain.get("m") in ("edit", "solve")
    if "p" not in payloads:
        if looks_like_penpa and "penpa" in host and "p" not in plain:
            return CutOffError(
                "The link was cut off before its puzzle (p=). Copy the whole link again.", QUOTE_ADVICE
            ), position
        return None, position
    if not (looks_like_penpa or "penpa-edit" in host or re.match(r"\w+,\d+,\d+,", payloads["p"].text)):
        return None, position
    if text[position : position + 3].rstrip() in ("&a", "&r"):
        payloads.setdefault(text[position + 1], Payload("", "cut", 0))
    return Link(host, payloads, plain), position


def _pzpr_address(text: str, start: int, query: int) -> tuple[str | None, int]:
    if re.compile(_PZPR_FILE).match(text, query):
        # The file's spaces are usually encoded. If they are not, only the // at its end tells where it stops.
        rest = _matched(rf"(?:{_IN_ADDRESS}|{ENCODED_SPACE})*", text, query)
        if ENCODED_SPACE not in rest:
            rest = _matched(r"(?:(?!http)[^\n]){1,400000}?//", text, query) or rest
        return text[start:query] + re.sub(f"[ {ENCODED_SPACE}]", "%20", rest), query + len(rest)
    # A final dot is data.
    rest = text[query : _token_end(text, query)].rstrip(",;:!?*")
    is_wrapper = re.match(r"(?:\w+=\w+&)*(?:https?://)?[\w-]+[.:][^?]{1,400}\?", rest)
    return text[start:query] + rest if "/" in rest and not is_wrapper else None, query + len(rest)


def _other_address(text: str, match: re.Match[str], kind: Kind) -> tuple[str | None, int]:
    end = _token_end(text, match.end())
    if kind == "sudoku" and re.search(r"[/=]scf\w+\*", text[match.start() : end]):
        # Such an id ends in a title, whose apostrophes and brackets browsers do not encode.
        letter = f"(?:{_IN_ADDRESS}|{ENCODED_SPACE}|[^\\W_])"
        end += len(_matched(rf"(?:{letter}|'(?=\w)|\({letter}{{1,200}}\))*", text, end))
    address = text[match.start() : end].rstrip(".,;:!?*")
    end, address = match.start() + len(address), address.replace(ENCODED_SPACE, "%20")
    if end <= match.end():
        return None, end
    if kind == "short" and re.search("[#?&]p=", address):
        return None, end  # the long link, served by the shortener's own host
    if kind == "sudoku" and (packed := re.search("(?:scl|ctc|fpuz|fpuzzles|load=)(?=N4)", address)):
        address = address[: packed.end()] + rejoined(text, match.start() + packed.end())
    return address, end


def _token_end(text: str, start: int) -> int:
    return start + len(_matched(f"{_IN_ADDRESS}*", text, start))


def _matched(pattern: str, text: str, start: int) -> str:
    found = re.compile(pattern).match(text, start)
    return found[0] if found else ""
