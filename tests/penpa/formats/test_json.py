import json
from dataclasses import replace

import pytest

import checker
import penpa
from tests.support import FIXTURES, essence, fixture, raw_link, shared, solves


def as_json(link):
    return json.loads(penpa.convert(penpa.loads(link), "json").data)


def relinked(document):
    return penpa.loads(penpa.dumps(penpa.loads(json.dumps(document))))


def assert_survive(cases):
    for case in cases:
        puzzle = penpa.loads(case["url"])
        text = penpa.convert(puzzle, "json").data
        assert essence(penpa.loads(penpa.dumps(penpa.loads(text)))) == essence(puzzle), case["id"]
        assert penpa.convert(penpa.loads(text), "json").data == text, case["id"]


def test_our_links_survive_json():
    assert_survive(solves()[::3])


def test_real_links_survive_json():
    assert_survive(shared("links") + shared("answer_checks"))


def test_version_1_files_still_open():
    assert checker.check(penpa.loads((FIXTURES / "masyu" / "solved.json").read_bytes())).code == "0222"
    assert checker.check(penpa.loads(fixture("masyu/typed-solved"))).code == "0222"


def test_marks_have_names_and_places():
    givens = {"lineE": {"65,66": 2}, "number": {"17": ["3_1", 1, "2"]}, "numberS": {"260": ["7", 10]}}
    assert as_json(raw_link({3: givens}))["givens"] == {
        "numbers": [{"at": "R1C2", "text": "3", "colour": "black", "size": "arrow", "arrow": "left"}],
        "corner_numbers": [{"at": "R1C1 upper-left", "text": "7", "colour": "red"}],
        "edges": [{"from": "R1.5C1.5", "to": "R1.5C2.5", "style": "black"}],
    }


def test_order_is_stable_but_keeps_what_lies_on_top():
    def order(lines):
        return [mark["from"] for mark in as_json(raw_link({3: {"line": lines}}))["givens"]["lines"]]

    assert order({"17,18": 3, "16,17": 3}) == ["R1C1", "R1C2"]
    assert order({"17,18": 8, "16,17": 3}) == ["R1C2", "R1C1"]


def test_edits_show_up_in_the_link():
    document = as_json(fixture("masyu/published"))
    document["title"], document["grid"]["columns"] = "Wider", 7
    document["answer"]["lines"] = [{"from": "R1C7", "to": "R1C6"}]
    puzzle = relinked(document)
    assert (puzzle.title, len(puzzle.grid.cells), puzzle.kind, puzzle.answer) == (
        "Wider",
        35,
        "clone",
        {"line": {"29,30": 3}},
    )
    assert as_json(penpa.dumps(puzzle))["answer_check"] == document["answer_check"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 2}, "Upgrade"),
        ({"titel": "x"}, "'titel' is not a field"),
        ({"givens": {"numbers": [{"at": "R1", "text": "1"}]}}, "givens.numbers, item 1: 'R1' is not a point"),
        ({"givens": {"numbers": [{"at": "R9C9", "text": "1"}]}}, "off the board"),
        ({"givens": {"surfaces": [{"at": "R1C1", "colour": "mauve"}]}}, "choose dark-grey"),
        ({"givens": {"surfaces": [{"at": "R1C1"}, {"at": "R1C1"}]}}, "same place"),
        ({"editor": {"host": "javascript:alert(1)"}}, "not a valid host"),
    ],
)
def test_mistakes_in_an_edit_are_named(change, words):
    with pytest.raises(penpa.LinkError, match=words):
        relinked(as_json(raw_link()) | change)


def test_a_comment_is_refused_at_its_place():
    with pytest.raises(penpa.LinkError, match="line 1 column 1"):
        penpa.loads("// my puzzle\n" + json.dumps(as_json(raw_link())))


def test_several_documents_in_one_file():
    first = penpa.loads(raw_link())
    text = "".join(penpa.convert(replace(first, title=title), "json").data for title in "AB")
    assert [penpa.read(found).title for found in penpa.find(text.replace("\n", "\r\n"))] == ["A", "B"]
