import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.support import fixture

GOOD = fixture("masyu/published")
CUT, NONE, OTHER = GOOD[:400], "https://puzz.link/p?mashu/2/2/90", "https://puzz.link/p?mashu/2/2/09"
BASELINE = Path("penpa-audit.baseline")


def entries():
    return [(entry["file"], entry["id"]) for entry in json.loads(BASELINE.read_text())["findings"]]


def test_only_new_findings_fail(site, audit):
    site({"a.md": f"{NONE}\n{CUT}\n{GOOD}"})
    assert audit().status == 1 and not BASELINE.exists()
    assert audit(".", "--update-baseline").status == 0
    site({"a.md": f"# A heading\n\n{CUT}\n<a href='{NONE}'>\n{GOOD}"})
    status, out, _ = audit()
    assert status == 0 and "2 with known errors" in out and "no-solution" not in out and "Next" not in out
    assert "a.md:4: known error [no-solution]" in audit(".", "--all").out
    site({"a.md": f"{CUT}\n{OTHER}\n{NONE}", "b.md": NONE})
    status, out, _ = audit()
    assert status == 1 and "2 new errors" in out and "a.md:2" in out and "b.md:1" in out and "a.md:3" not in out


def test_every_format_knows_the_baseline(site, audit, results):
    site({"a.md": NONE})
    audit(".", "--update-baseline", "--baseline", "known.json")
    site({"a.md": f"{NONE}\n{OTHER}"})
    named = (".", "--baseline", "known.json")
    assert [(r["status"], r["findings"][0]["known"]) for r in results(*named)] == [("known", True), ("failed", False)]
    assert audit(*named, "--format", "github").out.count("::error") == 1
    suite = ElementTree.fromstring(audit(*named, "--format", "junit").out)[0]
    assert (suite.get("failures"), suite.get("skipped"), len(suite.findall("*/failure"))) == ("1", "1", 1)


def test_an_update_drops_what_is_mended_and_keeps_what_it_could_not_judge(site, audit):
    site({"a.md": f"{NONE}\n{CUT}", "b.md": CUT, "c.md": CUT})
    audit(".", "--update-baseline")
    site({"a.md": f"{NONE}\n{GOOD}"})
    Path("c.md").unlink()
    assert "drop 2 mended findings" in audit("a.md", "--no-solve").out
    audit("a.md", "--no-solve", "--update-baseline")
    assert entries() == [("a.md", "no-solution"), ("b.md", "link-damaged")]


@pytest.mark.parametrize(("recorded", "status"), [("warning", 1), ("error", 0)])
def test_a_warning_that_becomes_an_error_is_new(site, audit, recorded, status):
    site({"a.md": NONE})
    audit(".", "--update-baseline")
    BASELINE.write_text(BASELINE.read_text().replace('"error"', f'"{recorded}"'))
    assert audit().status == status


def test_it_holds_from_another_folder(site, audit, monkeypatch):
    site({"pages/a.md": NONE})
    audit(".", "--update-baseline")
    monkeypatch.chdir("pages")
    assert audit(".", "--baseline", ".." / BASELINE).status == 0


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"version": 2}', "Upgrade"),
        ('{"version": 1, "findings": [{"file": 1}]}', "not a baseline"),
        ("[]", "not a baseline"),
        ("<<<<<<<", "--update-baseline"),
    ],
)
def test_a_bad_baseline_is_refused_and_left_alone(site, audit, text, words):
    site({"a.md": NONE, BASELINE: text})
    status, _, err = audit(".", "--update-baseline")
    assert status == 2 and words in err and BASELINE.read_text() == text


def test_a_named_baseline_must_exist(site, audit):
    assert "cannot be read" in audit(".", "--baseline", "typo").err
