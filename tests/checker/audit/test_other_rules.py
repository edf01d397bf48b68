"""Puzzles whose rules are not ours give no false error."""

from dataclasses import replace

import pytest

import checker
import penpa
from tests.support import fixture

MASYU = penpa.loads(fixture("masyu/published"))
LOOSE = replace(MASYU, givens={"symbol": dict(list(MASYU.givens["symbol"].items())[:2])})
BROKEN = replace(MASYU, stored_answer='[[],["20,21,1"],[],[],[],[]]')
# Numbers with lines through the cells for an answer, under the tag of a genre that is drawn on the edges.
MISTAGGED = replace(penpa.loads(fixture("slitherlink/published")), stored_answer=BROKEN.stored_answer, checks_all=())


@pytest.fixture
def findings(site, results):
    def run(link, *entries):
        manifest = "version = 1\n" + "".join(f'[[puzzle]]\nfile = "a.md"\n{entry}\n' for entry in entries)
        site({"a.md": link if isinstance(link, str) else penpa.dumps(link), "penpa-audit.toml": manifest})
        (result,) = results()
        return result["status"], {found["id"]: found["severity"] for found in result["findings"]}

    return run


@pytest.mark.parametrize("entry", ["variant = true", 'genre = "none"', 'genre = "masyu"\nvariant = true'])
def test_the_manifest_can_say_that_our_rules_do_not_apply(findings, entry):
    for link in (LOOSE, BROKEN, "https://puzz.link/p?nosuchgenre/2/2/00"):
        assert findings(link)[1] and findings(link, entry) == ("rules-not-checked", {})
    assert findings(penpa.dumps(MASYU)[:400], entry)[1] == {"link-damaged": "error"}
    assert findings(checker.solve(MASYU).found[0].puzzle, entry)[1] == {"solution-visible": "error"}


def test_a_later_entry_takes_it_back(findings):
    assert findings(LOOSE, "variant = true", "variant = false")[0] == "failed"
    assert findings(LOOSE, 'genre = "none"', 'genre = "masyu"')[0] == "failed"


@pytest.mark.parametrize(
    ("link", "entry", "expected"),
    [
        (LOOSE, 'variant = true\ncode = "0222"', {}),
        (LOOSE, 'variant = true\ncode = "0223"', {"code-mismatch": "error"}),
        (BROKEN, 'variant = true\nrecipe = "line grid"\ncode = "2"', {}),
        (BROKEN, 'genre = "none"\nrecipe = "line grid"\ncode = "2"', {}),
        (BROKEN, 'genre = "none"\ncode = "2"', {"code-mismatch": "error"}),
        (replace(LOOSE, stored_answer=None), 'variant = true\ncode = "0222"', {"code-unchecked": "warning"}),
        ("https://puzz.link/p?nosuchgenre/2/2/00", 'genre = "none"\ncode = "1"', {"code-unchecked": "warning"}),
    ],
    ids=range(7),
)
def test_their_codes_come_from_the_stored_answer(findings, link, entry, expected):
    assert findings(link, entry)[1] == expected


@pytest.mark.parametrize("title", ["Numberlink", "Sudoku (Equations)"])
def test_a_stale_tag_does_not_outvote_title_and_stored_answer(findings, title):
    _, found = findings(replace(MISTAGGED, title=title))
    assert "error" not in found.values() and "answer-breaks-rules" not in found


def test_an_answer_of_another_kind_is_an_error_only_where_the_genre_is_named(findings):
    untitled = replace(MISTAGGED, title="Monday")
    assert findings(untitled)[1]["answer-breaks-rules"] == "warning"
    assert findings(untitled, 'genre = "slitherlink"')[1]["answer-breaks-rules"] == "error"


def test_an_answer_check_with_no_alternatives_never_fires(findings):
    assert findings(replace(MASYU, either_or=True, stored_answer="[]")) == ("passed", {"answer-unmatchable": "warning"})
