import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import checker
import penpa
from penpa.board.marks import Trail, noun
from penpa.formats.sudoku import lz, shorthand
from tests.support import fixture, shared

VARIANT = {
    "size": 4,
    "title": "Mixed 🧩",
    "author": "A",
    "ruleset": "Some rules.",
    "antiknight": True,
    "grid": [[{"value": 1, "given": True}, {"c": "#ffa0a0"}, {}, {}], *([{}] * 4 for _ in range(3))],
    "killercage": [{"cells": ["R3C1", "R4C1", "R4C2"], "value": "7"}],
    "thermometer": [{"lines": [["R1C3", "R1C4", "R2C4"]]}],
    "arrow": [{"lines": [["R2C1", "R2C2", "R2C3"]], "cells": ["R2C1"]}],
    "difference": [{"cells": ["R3C3", "R3C4"]}],
    "ratio": [{"cells": ["R4C3", "R4C4"]}],
    "xv": [{"cells": ["R3C2", "R3C3"], "value": "V"}],
    "diagonal+": True,
    "littlekillersum": [{"cell": "R0C2", "cells": ["R1C3", "R2C4"], "direction": "DR", "value": "5"}],
    "solution": [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1],
}


def payload(link):
    return json.loads(lz.decompress(link[link.index("N4") :]))


@given(st.text(min_size=1))
def test_lz_string_carries_any_text(text):
    assert lz.decompress(lz.compress(text) + "?and=more") == text


def test_lz_string_agrees_with_npms():
    assert lz.compress("a🧩") == "IaPg3Je7Q==="


def test_shorthand():
    assert shorthand.parse(r"{ce:[[,{v:4}],[,]],l:[{c:#0,c2:00ff00,r:t}],t:'it\'s, t:f'}") == {
        "cells": [[{}, {"value": 4}], [{}, {}]],
        "lines": [{"color": "#000000", "backgroundColor": "#00ff00", "rounded": True}],
        "title": "it's, t:f",
    }


def test_every_real_link_converts():
    for case in shared("sudoku_links"):
        puzzle = penpa.loads(case["url"])
        assert puzzle.givens and penpa.loads(penpa.dumps(puzzle)).givens == puzzle.givens


@pytest.mark.parametrize(
    "address",
    [
        "https://sudokupad.app/fpuz{}",
        "https://sudokupad.app/fpuzzles{}?setting-x=1",
        "app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{}",
        "f-puzzles.com/?load={}",
    ],
)
def test_every_form_of_address(address):
    text = json.dumps(VARIANT)
    assert penpa.loads(address.format(lz.compress(text))) == penpa.loads(text)
    assert penpa.loads(address.format(lz.compress(text).replace("+", " "))) == penpa.loads(text)


def test_constraints_come_back_as_they_went():
    puzzle = penpa.loads(json.dumps(VARIANT))
    data, losses = penpa.convert(penpa.loads(penpa.dumps(puzzle)), "fpuzzles")
    assert (payload(data), losses, puzzle.losses) == (VARIANT, (), ())


def test_constraints_survive_sudokupad():
    redrawn = ("'arrow_eight' symbol", "'circle_S' symbol")  # the little killer's arrow, and the white behind the V

    def gist(puzzle):
        marks = penpa.board_of(puzzle).givens
        return (
            {m for m in marks if isinstance(m, Trail)},
            {noun(m) for m in marks if noun(m) not in redrawn},
            puzzle.stored_answer,
        )

    puzzle = penpa.loads(json.dumps(VARIANT))
    link = penpa.convert(puzzle, "sudokupad").data
    assert payload(link)["cages"] == [{"cells": [[2, 0], [3, 0], [3, 1]], "value": "7", "unique": True}]
    assert gist(penpa.loads(link)) == gist(puzzle)


def test_a_classic_sudoku_survives_every_format():
    puzzle = original = penpa.loads(fixture("sudoku/published"))
    for to in ("sudokupad", "fpuzzles", "json", "penpa"):
        data, losses = checker.convert(puzzle, to)
        puzzle = penpa.loads(data)
        assert (losses, puzzle.losses, puzzle.givens, puzzle.stored_answer) == (
            (),
            (),
            original.givens,
            original.stored_answer,
        )
    for to in ("text", "puzzlink"):
        puzzle = penpa.loads(checker.convert(puzzle, to).data)
        assert puzzle.givens == original.givens


def test_the_permaculture_is_a_playable_drawing():
    data, losses = penpa.convert(penpa.loads(fixture("permaculture/16x16-solved")), "sudokupad")
    drawing = payload(data)
    assert (len(drawing["cells"]), drawing["settings"], losses) == (20, {"conflictchecker": 0}, ("the drawn answer",))
    assert drawing["cells"][13][10] == {"value": "S", "given": True}
    assert sum(line.get("fill") == "#000000" for line in drawing["lines"]) == 22  # the elevators


def test_losses_are_listed():
    puzzle = penpa.loads(json.dumps(VARIANT | {"negative": ["ratio"], "fogofwar": ["R1C1"]}))
    assert puzzle.losses == ("the rule 'negative'", "the rule 'fogofwar'")
    assert "'negative'" in checker.check(puzzle).plain_rules_only
    with pytest.raises(penpa.CutOffError):
        penpa.loads(penpa.convert(puzzle, "fpuzzles").data[:-40])
