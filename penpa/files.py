"""Text files as people save them, and writes that are all or nothing."""

import codecs
import io
import os

from penpa.errors import PenpaError

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def encoding_of(start: bytes) -> str:
    for bom, encoding in _BOMS:
        if start.startswith(bom):
            return encoding
    if start.count(0) > len(start) // 4:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    try:
        codecs.getincrementaldecoder("utf-8")().decode(start)
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8-sig"


def as_text(data: bytes) -> str:
    return data.decode(encoding_of(data), "replace")


def open_text(path: str) -> io.TextIOWrapper:
    raw = io.BufferedReader(io.FileIO(path), 2**16)
    return io.TextIOWrapper(raw, encoding_of(raw.peek(2**16)), "replace")


def write_whole(path: str | os.PathLike[str], data: bytes) -> None:
    from pathlib import Path

    target = Path(path)
    try:
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # a device or a pipe cannot be replaced
            return
        target = target.resolve()
        scratch = target.with_name(f".{target.name}.{os.urandom(4).hex()}.tmp")
        try:
            scratch.write_bytes(data)
            if target.exists():
                scratch.chmod(target.stat().st_mode)
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise PenpaError(f"{path} cannot be written ({error.strerror}). Choose another place.") from None
