"""Every genre, one to a file. This list is the only place where one is registered."""

from collections.abc import Iterator
from importlib import import_module

from checker.errors import GenreError
from checker.genre import Genre
from penpa.wording import listing, quoted

# When clues alone must decide, the first genre that is certain wins, so hybrids come before their parts.
NAMES = (
    "permaculture",
    "ubahn",
    "building-walk",
    "opposite-crosses",
    "masyu",
    "slitherlink",
    "simple-loop",
    "yajilin",
    "nurikabe",
    "lits",
    "tapa",
    "yin-yang",
    "star-battle",
    "akari",
    "fillomino",
    "sudoku",
)


def genre_named(name: str) -> Genre:
    by_letters = {known.replace("-", ""): known for known in NAMES}
    known = by_letters.get("".join(filter(str.isalnum, name.lower())))
    if known is None:
        raise GenreError(f"{quoted(name)} is not a genre that penpa-check knows. Choose {choices()}.")
    genre: Genre = import_module(f"{__name__}.{known.replace('-', '_')}").GENRE
    return genre


def all_genres() -> Iterator[Genre]:
    return map(genre_named, NAMES)


def choices() -> str:
    return listing(NAMES, "or", len(NAMES))
