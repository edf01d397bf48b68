"""An audit's results in four formats. Each takes them one at a time, and keeps none."""

import json
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from xml.sax.saxutils import escape, quoteattr

from checker.audit.findings import Audited
from checker.report.terminal import Terminal
from penpa.wording import one_line, plural

JSON_VERSION = 1
_COLOURS = {"error": "bold red", "warning": "yellow", "note": "bright_black"}


class Tally:
    def __init__(self) -> None:
        self.counts = Counter(
            dict.fromkeys(("links", "passed", "failed", "rules_not_checked", "errors", "warnings"), 0)
        )

    def counting(self, results: Iterable[Audited]) -> Iterator[Audited]:
        for result in results:
            self.counts.update(["links", result.status.replace("-", "_")] if result.is_link else [])
            self.counts.update(f"{found.severity}s" for found in result.findings if found.severity != "note")
            yield result

    def sentence(self) -> str:
        count = self.counts
        return (
            f"{plural(count['links'], 'link')}: {count['passed']} passed, {count['failed']} failed, "
            f"{count['rules_not_checked']} with rules not checked. "
            f"{plural(count['errors'], 'error')}, {plural(count['warnings'], 'warning')}."
        )


def write_text(results: Iterable[Audited], tally: Tally, terminal: Terminal) -> None:
    for result in results:
        for found in result.findings:
            title = f"{one_line(result.title)}: " * bool(result.title)
            label = f"{one_line(result.file)}:{result.line}: {found.severity} [{found.id}] "
            terminal.say(title + one_line(found.message), _COLOURS[found.severity], label)
    terminal.say(tally.sentence(), "bold red" if tally.counts["errors"] else "bold green")


def write_json(results: Iterable[Audited], tally: Tally, _: Terminal) -> None:
    sys.stdout.write(f'{{"version": {JSON_VERSION}, "results": [')
    for number, result in enumerate(results):
        fields = {
            name: getattr(result, name) for name in ("file", "line", "title", "genre", "solutions", "rules_checked")
        }
        fields |= {
            "status": result.status if result.is_link else None,
            "findings": [found._asdict() for found in result.findings],
        }
        sys.stdout.write(", " * bool(number) + json.dumps(fields))
    print(f'], "summary": {json.dumps(tally.counts)}}}')


def _github(text: str, is_property: bool = False) -> str:
    text = one_line(text).replace("%", "%25")
    return text.replace(":", "%3A").replace(",", "%2C") if is_property else text


def write_github(results: Iterable[Audited], tally: Tally, _: Terminal) -> None:
    for result in results:
        for found in result.findings:
            command = "notice" if found.severity == "note" else found.severity
            message = f"{result.title}: " * bool(result.title) + found.message
            print(
                f"::{command} file={_github(result.file, True)},line={result.line},title={found.id}::{_github(message)}"
            )
    print(tally.sentence())


def _test_case(result: Audited) -> str:
    name = f"{result.file}:{result.line} {result.title}".strip()
    errors = [found for found in result.findings if found.severity == "error"]
    log = escape("\n".join(f"{found.severity} [{found.id}] {one_line(found.message)}" for found in result.findings))
    body = f"<system-out>{log}</system-out>" * bool(log)
    if errors:
        body = (
            f"<failure type={quoteattr(errors[0].id)} message={quoteattr(one_line(errors[0].message))}>{log}</failure>"
        )
    elif result.status != "passed":
        body = f'<skipped message="rules not checked"/>{body}'
    return (
        f"  <testcase classname={quoteattr(one_line(result.file))} name={quoteattr(one_line(name))}>{body}</testcase>\n"
    )


def write_junit(results: Iterable[Audited], _: Tally, __: Terminal) -> None:
    statuses: Counter[str] = Counter()
    # The totals come first in the file, so the cases wait on disk.
    with tempfile.TemporaryFile("w+", encoding="ascii", errors="xmlcharrefreplace") as cases:
        for result in results:
            statuses[result.status] += 1
            cases.write(_test_case(result))
        failed, skipped = statuses["failed"], statuses["rules-not-checked"]
        totals = f'tests="{statuses.total()}" failures="{failed}" errors="0" skipped="{skipped}"'
        print(f'<?xml version="1.0" encoding="UTF-8"?>\n<testsuites>\n<testsuite name="penpa audit" {totals}>')
        cases.seek(0)
        shutil.copyfileobj(cases, sys.stdout)
    print("</testsuite>\n</testsuites>")


WRITERS = {"text": write_text, "json": write_json, "github": write_github, "junit": write_junit}
