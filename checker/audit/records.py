"""The JSON files that an audit keeps from run to run."""

import json
from pathlib import Path
from typing import Any

from checker.model.errors import OptionError
from penpa.files import as_text, write_whole
from penpa.limits import parse_json


def read_record(path: Path, kind: str, newest: int, remedy: str) -> dict[str, Any]:
    try:
        content = parse_json(as_text(path.read_bytes()), f"The {kind} {path}", remedy)
    except OSError as error:
        raise OptionError(f"The {kind} {path} cannot be read ({error.strerror}). {remedy}") from None
    if type(content) is not dict or type(version := content.get("version")) is not int or version < 1:
        raise OptionError(f"{path} is not a {kind}. {remedy}")
    if version > newest:
        raise OptionError(f"The {kind} {path} is version {version}; this penpa-check reads {newest}. Upgrade it.")
    return content


def write_record(path: Path, version: int, content: dict[str, Any]) -> None:
    write_whole(path, (json.dumps({"version": version, **content}, indent=2) + "\n").encode())
