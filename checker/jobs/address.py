"""A whole puzz.link address: genre, flags, size and body."""

import re
from collections.abc import Iterator
from dataclasses import replace

from checker.clues.kind import Kind
from checker.genres.changes import changed
from checker.genres.genre import Genre, Puzzlink
from checker.genres.index import names_containing
from checker.genres.loading import all_genres, genre_named
from checker.jobs.draw import draw, given_marks
from checker.jobs.reading import Reading
from checker.model.clues import blank_clues
from checker.puzzlink.body import Body
from penpa.board.marks import summarise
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


def _genre_called(name: str) -> tuple[Genre, Puzzlink]:
    for genre in map(genre_named, names_containing(f'"{name}"')):
        if genre.puzzlink and name in genre.puzzlink.names:
            return genre, genre.puzzlink
    known = listing((genre.puzzlink.names[0] for genre in all_genres() if genre.puzzlink), limit=99)
    raise UnsupportedError(f"penpa-check does not know the puzz.link genre {quoted(name)}. It reads {known}.")


def _body_kinds(genre: Genre, layout: Puzzlink) -> list[Kind]:
    return [next(kind for kind in genre.kinds if kind.name == name) for name in layout.body]


def read_address(address: str) -> Puzzle:
    found = re.fullmatch(_ADDRESS, address.partition("?")[2].partition("&")[0].partition("#")[0])
    if not found:
        raise LinkError("A puzz.link address ends in genre/width/height/data, and this one does not. Copy it again.")
    genre, layout = _genre_called(found["name"])
    flags, kinds = found["flags"] or "", _body_kinds(genre, layout)
    known = {*layout.flags, *layout.display_flags, *"".join(kind.format_flags for kind in kinds)}
    for flag in [found["variant"]] if found["variant"] else sorted(set(flags) - known):
        raise UnsupportedError(
            f"The address has the variant flag {quoted(flag)}, which penpa-check does not implement. "
            "Remove the flag only if you mean the plain rules."
        )
    columns, rows = int(found["columns"]), int(found["rows"])
    check_size(columns, rows)
    clues, body = blank_clues(rows, columns), Body((found["body"] or "").removesuffix("/"), flags)
    for kind in kinds:
        clues = kind.read_address(body, clues)
    if body.rest.strip("./"):
        raise LinkError(
            f"The address goes on past the plain {genre.title} clues, at {quoted(body.rest, 12)}. "
            "Check it on puzz.link."
        )
    losses = [f"the display flag {quoted(flag)}" for flag in flags if flag in layout.display_flags]
    losses += ["any clues in the last cells: the address ends early, and may be cut off"] * body.ended_early
    genre = changed(genre, [layout.flags[flag] for flag in flags if flag in layout.flags], ())
    return replace(draw(genre, clues), losses=tuple(losses), imported_from="puzz.link")


def write_address(reading: Reading) -> Converted:
    genre, clues, grid = reading.genre, reading.clues, reading.clues.grid
    if not (layout := genre.puzzlink):
        raise UnsupportedError(f"puzz.link has no {genre.title}.", "Use --to penpa or --to sudokupad.")
    kinds = _body_kinds(genre, layout)
    if len(grid.area) < grid.rows * grid.columns and not any(kind.writes_holes for kind in kinds):
        raise UnsupportedError(
            f"On puzz.link, {genre.title} needs a full rectangle, and this grid has holes.", "Use --to sudokupad."
        )
    flags = "".join(flag for flag, rule in layout.flags.items() if rule in genre.added)
    flags += "".join(kind.address_flags(clues) for kind in kinds)
    body = "".join(kind.write_address(clues) for kind in kinds)
    address = SITE + "/".join([layout.names[0], *[flags] * bool(flags), str(grid.columns), str(grid.rows), body])
    # As pzprjs does, so that a chat program does not take a final dot for a full stop.
    return Converted(address if address[-1].isalnum() else f"{address}/", tuple(_losses(reading, layout, kinds)))


def _losses(reading: Reading, layout: Puzzlink, kinds: list[Kind]) -> Iterator[str]:
    genre, clues, puzzle = reading.genre, reading.clues, reading.puzzle
    of_clues = [loss for kind in kinds for loss in kind.address_losses(clues)]
    said_by_address = {
        "title": puzzle.title == genre.title,
        "rules": not of_clues and bool(puzzle.rules) and puzzle.rules == draw(genre, clues).rules,
        "source": re.match(r"https?://(puzz\.link|pzv\.jp)/", puzzle.source),
        "tags": set(puzzle.tags) <= set(genre.tags),
    }
    yield from lost_details(puzzle, *(name for name, said in said_by_address.items() if said))
    yield from of_clues
    yield from (f"the rule {quoted(rule)}" for rule in genre.added if rule not in layout.flags.values())
    yield from (f"the absence of the rule {quoted(rule)}" for rule in genre.removed)
    others = [mark for kind in genre.kinds if kind not in kinds for mark in kind.draw(clues)]
    yield from summarise([*others, *given_marks(clues)])
    unexplained, decoration = reading.sheet.leftovers()
    yield from reading.sheet.described(unexplained)
    yield from (f"decoration: {phrase}" for phrase in reading.sheet.described(decoration))
