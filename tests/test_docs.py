"""The manual says what the code does."""

import re

import checker
import penpa
from checker.audit.findings import SEVERITIES
from checker.audit.manifest import read_manifest
from tests.support import ROOT


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text("utf-8")


def examples(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page(name), re.DOTALL | re.MULTILINE)


def test_every_genre_rule_and_finding_is_described():
    source = "".join(file.read_text("utf-8") for file in (ROOT / "checker").rglob("*.py"))
    rules = set(re.findall(r'(?:Violation|exact_count)\(\s*"([a-z0-9-]+)"', source))
    assert len(rules) > 40 and not {rule for rule in rules if f"`{rule}`" not in page("rules")}
    assert not {genre for genre in checker.GENRES if f"## {genre}\n" not in page("rules")}
    assert not {finding for finding in SEVERITIES if f"`{finding}`" not in page("audit")}


def test_the_example_genre_is_the_real_one():
    assert (
        (ROOT / "checker" / "genres" / "simple_loop.py")
        .read_text("utf-8")
        .endswith(examples("development", "python")[0])
    )


def test_the_example_files_can_be_read(tmp_path):
    assert checker.check(penpa.loads(examples("formats", "json")[0])).verdict == "incomplete"
    assert checker.check(penpa.loads(re.search("penpa-text 1\n[^`]*", page("formats"))[0])).verdict == "solved"
    (tmp_path / "manifest.toml").write_text(examples("audit", "toml")[0])
    assert read_manifest(tmp_path / "manifest.toml").entries[0].options.top_floor == 6
