"""A whole puzz.link address: genre, flags, size and body."""

import re
from dataclasses import replace

from checker.clues import Clues, blank_clues
from checker.drawing import draw
from checker.genre import Genre, Puzzlink
from checker.genres import all_genres
from checker.puzzlink.body import Body
from checker.puzzlink.parts import PARTS
from checker.reading.building import height_sentence, largest_floor
from checker.recognition import Reading
from penpa.errors import LinkError, UnsupportedError
from penpa.formats.converted import Converted, lost_details
from penpa.limits import check_size
from penpa.link.document import Puzzle
from penpa.wording import listing, quoted

SITE = "https://puzz.link/p?"
_ADDRESS = (
    r"(?P<name>[\w-]+?)(?:_edit|_play)?/(?:(?P<variant>v:[^/]*)/)?(?:(?P<flags>[a-z]+)/)?"
    r"(?P<columns>[0-9]{1,9})/(?P<rows>[0-9]{1,9})(?:/(?P<body>.*))?"
)
_KNOWN_HEIGHT = "m"
_VARIANTS = {
    "f": "the loop must visit every cell or vertex",
    "o": "no shaded cell may lie inside the loop",
    "t": "no area may have more than three cells",
}


def _genres() -> list[tuple[Genre, Puzzlink]]:
    return [(genre, genre.puzzlink) for genre in all_genres() if genre.puzzlink]


def read_address(address: str) -> Puzzle:
    found = re.fullmatch(_ADDRESS, address.partition("?")[2].partition("&")[0].partition("#")[0])
    if not found:
        raise LinkError("A puzz.link address ends in genre/width/height/data, and this one does not. Copy it again.")
    genre, layout = next(
        ((genre, layout) for genre, layout in _genres() if found["name"] in layout.names), (None, None)
    )
    if not genre or not layout:
        known = listing((layout.names[0] for _, layout in _genres()), limit=99)
        raise UnsupportedError(
            f"penpa-check does not know the puzz.link genre {quoted(found['name'])}. It reads {known}."
        )
    flags, has_height = found["flags"] or "", "building" in layout.body
    for flag in (
        [found["variant"]]
        if found["variant"]
        else sorted(set(flags) - set(layout.display_flags + _KNOWN_HEIGHT * has_height))
    ):
        meaning = f" ({_VARIANTS[flag]})" if flag in _VARIANTS else ""
        raise UnsupportedError(
            f"The address has the variant flag {quoted(flag)}{meaning}, which penpa-check does not implement. "
            "Remove the flag only if you mean the plain rules."
        )
    columns, rows = int(found["columns"]), int(found["rows"])
    check_size(columns, rows)
    clues, body = blank_clues(rows, columns), Body((found["body"] or "").removesuffix("/"))
    for part in layout.body:
        clues = PARTS[part].read(body, clues)
    if body.rest.strip("./"):
        raise LinkError(
            f"The address goes on past the plain {genre.title} clues, at {quoted(body.rest, 12)}. "
            "Check it on puzz.link."
        )
    if has_height and _KNOWN_HEIGHT not in flags:
        clues = clues._replace(top_floor=None)
    losses = [f"the display flag {quoted(flag)}" for flag in flags if flag in layout.display_flags]
    losses += ["any clues in the last cells: the address ends early, and may be cut off"] * body.ended_early
    return replace(draw(genre, clues), losses=tuple(losses), imported_from="puzz.link")


def write_address(reading: Reading) -> Converted:
    genre, clues = reading.genre, reading.clues
    if not genre.puzzlink:
        raise UnsupportedError(f"puzz.link has no {genre.title}. Use --to penpa or --to sudokupad.")
    if len(clues.area) < clues.rows * clues.columns and {"blocked", "walls"}.isdisjoint(genre.puzzlink.body):
        raise UnsupportedError(
            f"On puzz.link, {genre.title} needs a full rectangle, and this grid has holes. Use --to sudokupad."
        )
    flags = [_KNOWN_HEIGHT] if "building" in genre.puzzlink.body and clues.top_floor else []
    body = "".join(PARTS[part].write(clues) for part in genre.puzzlink.body)
    address = SITE + "/".join([genre.puzzlink.names[0], *flags, str(clues.columns), str(clues.rows), body])
    # As pzprjs does, so that a chat program does not take a final dot for a full stop.
    return Converted(address if address[-1].isalnum() else f"{address}/", _losses(reading, clues))


def _losses(reading: Reading, clues: Clues) -> tuple[str, ...]:
    genre, puzzle = reading.genre, reading.sheet.puzzle
    said_by_address = {
        "title": puzzle.title == genre.title,
        "rules": clues.top_floor is None and puzzle.rules == height_sentence(clues),
        "source": re.match(r"https?://(puzz\.link|pzv\.jp)/", puzzle.source),
        "tags": set(puzzle.tags) <= set(genre.tags),
    }
    losses = list(lost_details(puzzle, *(name for name, said in said_by_address.items() if said)))
    if clues.top_floor not in (None, largest_floor(clues.numbers)):
        losses.append(f"the top floor, {clues.top_floor}: puzz.link takes the largest number for it")
    unexplained, decoration = reading.sheet.leftovers()
    return (
        *losses,
        *reading.described(unexplained),
        *(f"decoration: {phrase}" for phrase in reading.described(decoration)),
    )
