"""An audit's totals, and the next step that follows from them."""

from collections import Counter
from collections.abc import Iterable, Iterator

from checker.audit.findings import Audited
from checker.audit.manifest import DEFAULT_NAME
from penpa.wording import plural

_COUNTS = ("links", "passed", "failed", "rules_not_checked", "errors", "warnings", "known", "known_findings", "files")
_OF_THE_RULES = ("no-solution", "multiple-solutions", "answer-breaks-rules")


class Tally:
    def __init__(self, files: int, offline: bool, in_full: bool) -> None:
        self.counts = Counter(dict.fromkeys(_COUNTS, 0) | {"files": files})
        self.offline, self.in_full = offline, in_full
        self.new: Counter[str] = Counter()  # findings by id
        # These are set once the last link is audited.
        self.unpinned = 0  # short links that the lock file could pin
        self.mended = 0  # entries of the baseline
        self.written: list[str] = []  # a sentence for each file

    def counting(self, results: Iterable[Audited]) -> Iterator[Audited]:
        for result in results:
            new = [found for found in result.findings if not found.known]
            self.counts.update(["links", result.status.replace("-", "_")] if result.is_link else [])
            self.counts.update(f"{found.severity}s" for found in new if found.severity != "note")
            self.counts["known_findings"] += len(result.findings) - len(new)
            self.new.update(found.id for found in new)
            yield result

    def sentence(self) -> str:
        count = self.counts
        new = "new " * bool(count["known_findings"])
        return (
            f"{plural(count['links'], 'link')}: {count['passed']} passed, {count['failed']} failed, "
            + f"{count['known']} with known errors, " * bool(count["known"])
            + f"{count['rules_not_checked']} with rules not checked. "
            + f"{plural(count['errors'], f'{new}error')}, {plural(count['warnings'], f'{new}warning')}"
            + f"; the baseline knows {plural(count['known_findings'], 'finding')}" * bool(new)
            + f". Read {plural(count['files'], 'file')}."
        )

    def closing(self) -> list[str]:
        """What was written, and then the next steps, of which at most three are worth reading."""
        return [*self.written, *[f"Next: {step}" for step in self._steps()][:3]]

    def _steps(self) -> Iterator[str]:
        unchecked = self.new["short-link-unchecked"]
        if not self.counts["links"]:
            yield "no puzzle link was found. If the pages are in a folder that git ignores, name that folder."
        if unchecked and self.offline:
            yield "run once with --update-lock and without --offline, to pin the short links, and commit the lock file."
        elif unchecked:
            yield "a shortener did not answer. Run again with --update-lock, which pins each short link that does."
        elif self.unpinned:
            yield (
                f"run with --update-lock to pin {plural(self.unpinned, 'short link')}, and commit the lock file. "
                "CI then needs no shortener."
            )
        if self.counts["errors"] > unchecked:
            yield "mend the errors, or accept today's findings with --update-baseline, so that only new ones fail."
        if self.mended:
            yield f"run with --update-baseline to drop {plural(self.mended, 'mended finding')} from the baseline."
        if self.new["solve-timeout"]:
            yield "allow longer with --timeout, or skip the proofs with --no-solve."
        if any(self.new[name] for name in (*_OF_THE_RULES, "rules-not-checked", "plain-rules-only")):
            yield (
                f"where a genre is misread or unclear, name it in {DEFAULT_NAME}, "
                'or say there variant = true or genre = "none".'
            )
