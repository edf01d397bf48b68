import json
import re

from tests.support import fixture

SIXTEEN, NURIKABE = fixture("permaculture/16x16-solved"), fixture("nurikabe/published")


def test_json_lists_the_cells_read(cli):
    assert json.loads(cli("check", SIXTEEN, "--json").out)["code_cells"] == [[row, 5] for row in range(1, 17)]
    assert json.loads(cli("check", NURIKABE, "--json").out)["code_cells"] == []
    assert json.loads(cli("solve", NURIKABE, "--json", "--code", "digits row 3 only=clue").out)["code_cells"] == [
        [3, 1],
        [3, 5],
    ]


def test_without_colour_a_sign_stands_beside_each_cell_read(cli):
    lines = cli("check", SIXTEEN).out.splitlines()
    label = next(line for line in lines if "15  16" in line).index("5")
    assert [line.index("°") for line in lines if "°" in line and "│" in line] == [label + 1] * 16


def test_in_colour_the_cells_read_are_blue_and_keep_their_shading(cli, monkeypatch):
    for name, value in {"FORCE_COLOR": "1", "COLORTERM": "truecolor", "TERM": "xterm", "NO_COLOR": ""}.items():
        monkeypatch.setenv(name, value)
    lit = [line for line in cli("solve", NURIKABE, "--code", "row 3").out.splitlines() if "48;2;175;215;255" in line]
    assert len(lit) == 2 and "48;2;0;95;175" in lit[0] and "read for the code" in lit[1]


def test_a_code_of_the_whole_board_lights_nothing(cli):
    assert not re.search("°|read for", cli("solve", NURIKABE).out)


def test_the_picture_is_lit(cli, tmp_path):
    cli("check", SIXTEEN, "--picture", tmp_path / "a.svg", "--code", "shapes cells r1c1,r2c2")
    assert (tmp_path / "a.svg").read_text().count('fill="#1e90ff40"') == 2
