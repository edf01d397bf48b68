"""The lock file, which pins what short links stand for."""

from pathlib import Path
from typing import NamedTuple

from checker.audit.records import read_record, write_record
from checker.model.errors import OptionError

FORMAT_VERSION = 1
DEFAULT_NAME = "penpa-audit.lock"
_REMEDY = "Restore it, or delete it and run penpa audit --update-lock."


class Lock(NamedTuple):
    links: dict[str, str]
    not_puzzles: frozenset[str] = frozenset()  # short links that work, and lead to something else


def read_lock(path: Path) -> Lock:
    content = read_record(path, "lock file", FORMAT_VERSION, _REMEDY)
    links, others = content.get("links"), content.get("not_puzzles", [])
    if type(links) is not dict or type(others) is not list or {*map(type, (*links.values(), *others))} - {str}:
        raise OptionError(f"{path} is not a lock file. {_REMEDY}")
    return Lock(links, frozenset(others))


def write_lock(path: Path, lock: Lock) -> None:
    others = {"not_puzzles": sorted(lock.not_puzzles)} if lock.not_puzzles else {}
    write_record(path, FORMAT_VERSION, {"links": dict(sorted(lock.links.items())), **others})
