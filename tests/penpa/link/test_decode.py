import json
import weakref
from dataclasses import replace

import pytest

import penpa
from penpa.board.geometry import LEFT, UP, centre
from penpa.board.marks import Text
from penpa.link.view import Lens
from tests.support import essence, fixture, inflated, packed, raw_link, shared, solves

HEADER = "square,3,3,38,0,1,1,152,152,24,24,0,0,0,0"


def test_real_links_decode_to_what_the_editor_saw():
    for case in shared("links"):
        puzzle, seen = penpa.loads(case["url"]), case["editor"]
        grid = puzzle.grid
        assert (grid.kind, grid.columns, grid.rows, len(grid.cells)) == (
            seen["grid"],
            seen["nx"],
            seen["ny"],
            seen["cells"],
        )
        assert puzzle.title == seen["title"]
        # The editor shows a replay before its first step.
        for name in ("givens",) if puzzle.kind == "replay" else ("givens", "answer"):
            marks = {kind: v for kind, v in getattr(puzzle, name).items() if not kind.startswith("command")}
            assert marks == seen[name], case["id"]


def test_links_of_every_editor_survive_being_written():
    for case in solves():
        puzzle = penpa.loads(case["url"])
        assert essence(penpa.loads(penpa.dumps(puzzle))) == essence(puzzle), case["id"]


def test_fields_we_never_heard_of_survive_json():
    background = packed('{"url":"https://example.org/a.png"}')
    changes = {
        0: f"{HEADER},Title: a%2Cb,Author: zQ,,x%2Dy,ON,false,{background},novel",
        3: {"glitter": {"16": 1}},
        20: "later",
    }
    link = penpa.dumps(penpa.loads(penpa.convert(penpa.loads(raw_link(changes, "&ref=a%20b")), "json").data))
    puzzle = penpa.loads(link)
    assert (puzzle.title, puzzle.author, puzzle.rules) == ("a,b", "zQ", "x\ny")
    assert (puzzle.givens, puzzle.background) == ({"glitter": {"16": 1}}, {"url": "https://example.org/a.png"})
    lines = inflated(link).split("\n")
    assert lines[0].endswith(",novel") and lines[20] == "later" and link.endswith("&ref=a%20b")


def test_a_comma_in_the_source_does_not_shift_the_header():
    puzzle = penpa.loads(raw_link({0: f"{HEADER},Title: ,Author: ,https://example.org/a,b,Rules,OFF,true"}))
    assert (puzzle.source, puzzle.rules, puzzle.either_or) == ("https://example.org/a,b", "Rules", True)


def test_a_forks_host_is_kept_but_not_the_originals():
    link = raw_link().replace("swaroopg92.github.io", "example.org")
    assert penpa.dumps(penpa.loads(link)).startswith("https://example.org/penpa-edit/#")
    assert "swaroopg92" in penpa.dumps(penpa.loads(link.replace("example.org", "opt-pan.github.io")))


def test_a_contest_sites_own_parameter_is_kept():
    puzzle = penpa.loads(raw_link({9: '"comp"'}, "&q=eyJhIjoxfQ==", mode="solve"))
    assert puzzle.contest and penpa.dumps(puzzle).endswith("&q=eyJhIjoxfQ==")


def test_a_replay_is_played():
    steps = [["line", "16,17", 3], ["line", "17,18", 3], ["line", "16,17", None], ["number", 23, ["5", 2, "1"]]]
    steps += [["move", {"number": 23}, 24], ["thermo", -1, [16, 17]]]
    puzzle = penpa.loads(raw_link(parameters=f"&q={packed('{}')}&r={packed(json.dumps(steps[::-1]))}", mode="solve"))
    assert puzzle.answer == {"line": {"17,18": 3}, "number": {"24": ["5", 2, "1"]}, "thermo": [[16, 17]]}
    assert penpa.loads(penpa.dumps(puzzle)).replay == steps[::-1]


def test_the_2019_layout():
    tables = [{} for _ in range(20)] + [[], [], []]
    tables[0], tables[1], tables[5], tables[11] = {"4": 1}, {"0": 3, "1": 98}, {"9": 2}, {"8": ["2_R", 1, "2"]}
    text = f"3,3,36,0,0,0,0,nb_grid2,nb_lat2,nb_out1\n{json.dumps(tables)}\n"
    puzzle = penpa.loads(f"https://opt-pan.github.io/penpa-edit/?m=solve&p={packed(text)}")
    assert puzzle.grid.style.lines == "dashed"
    assert puzzle.givens == {
        "surface": {"24": 1},
        "line": {"16,17": 3, "164": 98},
        "lineE": {"78,79": 2},
        "number": {"32": ["2_2", 1, "2"]},
    }


def test_long_strokes_are_split():
    puzzle = penpa.loads(raw_link({4: {"freeline": {"16,18": 3, "18,30": 2}}}))
    assert puzzle.answer == {"line": {"16,17": 3, "17,18": 3, "18,24": 2, "24,30": 2}}


@pytest.mark.parametrize(
    ("orientation", "cell", "arrow"),
    [("0,1,1", (1, 2), UP), ("270,1,1", (2, 1), LEFT), ("90,-1,1", (2, 1), LEFT), ("180,1,-1", (1, 2), UP)],
)
def test_the_board_is_as_the_solver_sees_it(orientation, cell, arrow):
    link = raw_link({0: f"square,3,3,38,{orientation},152,152,24,24", 3: {"number": {"17": ["1_0", 1, "2"]}}})
    assert penpa.board_of(penpa.loads(link)).givens == (Text(centre(cell), "1", 1, "2", arrow),)


def test_prose_cannot_break_the_layout():
    puzzle = replace(
        penpa.loads(fixture("masyu/published")), title='zZ,"line"', rules="a=b & c,\nnull 🧩", message="x\ny"
    )
    assert penpa.loads(penpa.dumps(puzzle)) == puzzle


def test_a_discarded_lens_is_freed_at_once():
    lens = Lens(penpa.loads(raw_link()).grid)
    assert lens.cell(lens.cell_id((2, 3))) == (2, 3)
    remembered = weakref.ref(lens.point)
    del lens
    assert remembered() is None
