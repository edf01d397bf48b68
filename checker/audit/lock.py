"""The lock file, which pins what short links stand for."""

import json
from pathlib import Path

from checker.errors import OptionError
from penpa.files import as_text, write_whole
from penpa.limits import parse_json

FORMAT_VERSION = 1
DEFAULT_NAME = "penpa-audit.lock"
_REMEDY = "Restore it, or delete it and run penpa audit --update-lock."


def read_lock(path: Path) -> dict[str, str]:
    try:
        content = parse_json(as_text(path.read_bytes()), f"The lock file {path}", _REMEDY)
    except OSError as error:
        raise OptionError(f"The lock file {path} cannot be read ({error.strerror}). {_REMEDY}") from None
    version, links = (content.get("version"), content.get("links")) if type(content) is dict else (None, None)
    if type(version) is int and version > FORMAT_VERSION:
        raise OptionError(
            f"The lock file {path} is version {version}; this penpa-check reads {FORMAT_VERSION}. Upgrade it."
        )
    if version != FORMAT_VERSION or type(links) is not dict or any(type(link) is not str for link in links.values()):
        raise OptionError(f"{path} is not a lock file. {_REMEDY}")
    return links


def write_lock(path: Path, links: dict[str, str]) -> None:
    content = {"version": FORMAT_VERSION, "links": dict(sorted(links.items()))}
    write_whole(path, (json.dumps(content, indent=2) + "\n").encode())
