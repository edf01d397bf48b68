"""The baseline: findings that are known, so that only new ones fail an audit."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from checker.audit.findings import Audited
from checker.audit.records import read_record, write_record
from checker.model.errors import OptionError

FORMAT_VERSION = 1
DEFAULT_NAME = "penpa-audit.baseline"
_REMEDY = "Restore it, or delete it and run penpa audit --update-baseline."
_FROM_SOLVING = ("no-solution", "multiple-solutions", "solve-timeout")


class Known(NamedTuple):
    """It has no line and no message, so that it outlives edits to the page and to our wording."""

    file: str  # relative to the baseline
    link: str  # a digest
    id: str
    severity: str


class Baseline:
    def __init__(self, path: Path, must_exist: bool) -> None:
        self.path = path
        self._titles = _read(path) if must_exist or path.exists() else {}  # the titles are for people
        self._standing: dict[Known, str] = {}
        self._undecided: dict[tuple[str, str], tuple[str, ...] | None] = {}  # ids; None for all

    def _relative(self, file: str) -> str:
        try:
            return Path(os.path.relpath(file, self.path.parent)).as_posix()
        except ValueError:  # on another drive
            return Path(file).resolve().as_posix()

    def marking(self, results: Iterable[Audited], accept: bool) -> Iterator[Audited]:
        """Marks the findings that are known. With `accept`, all become known."""
        if not self._titles and not accept:
            yield from results
            return
        for result in results:
            link, findings = (self._relative(result.file), result.digest), []
            for found in result.findings:
                known = Known(*link, found.id, found.severity)
                # A warning that has become an error is news; the reverse is not.
                listed = [entry for entry in (known, known._replace(severity="error")) if entry in self._titles]
                self._standing |= dict.fromkeys([known] if accept else listed, result.title)
                findings.append(found._replace(known=accept or bool(listed)))
            if any(found.id == "short-link-unchecked" for found in findings):
                self._undecided[link] = None
            elif result.rules_checked and result.solutions in (None, "unknown"):
                self._undecided[link] = _FROM_SOLVING
            yield result._replace(findings=tuple(findings))

    def mended(self, files: Iterable[str]) -> set[Known]:
        """Entries that this audit would have met again, had they still been true."""
        audited = set(map(self._relative, files)) if self._titles else set()

        def was_looked_for(known: Known) -> bool:
            undecided = self._undecided.get(known[:2], ())
            is_gone = known.file not in audited and not os.path.exists(self.path.parent / known.file)
            return is_gone or (known.file in audited and undecided is not None and known.id not in undecided)

        return set(filter(was_looked_for, self._titles.keys() - self._standing.keys()))

    def write(self, files: Iterable[str]) -> int:
        """Returns the number of entries."""
        mended = self.mended(files)
        kept = {known: title for known, title in (self._titles | self._standing).items() if known not in mended}
        entries = [known._asdict() | {"title": title} for known, title in sorted(kept.items())]
        write_record(self.path, FORMAT_VERSION, {"findings": entries})
        return len(entries)


def _read(path: Path) -> dict[Known, str]:
    entries = read_record(path, "baseline", FORMAT_VERSION, _REMEDY).get("findings")
    if type(entries) is not list or not all(
        type(entry) is dict and all(type(entry.get(name)) is str for name in Known._fields) for entry in entries
    ):
        raise OptionError(f"{path} is not a baseline. {_REMEDY}")
    return {Known(*map(entry.get, Known._fields)): str(entry.get("title", "")) for entry in entries}
