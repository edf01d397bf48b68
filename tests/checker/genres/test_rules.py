"""One small board for each rule, and for each way of reading."""

from dataclasses import replace

import pytest

import checker
import penpa
from checker import Options
from checker.model import game
from penpa.board.geometry import Orientation, outline
from penpa.board.marks import border, shade
from tests.boards import with_route
from tests.support import drawn, fixture

EMPTY = ". . .\n. . .\n. . ."
RING = "11 12 13 23 33 32 31 21 11"


def faults(puzzle, genre, **options):
    result = checker.check(puzzle, genre, options=Options(**options))
    return result.verdict, {fault.rule for fault in result.violations}


def around(puzzle, *cells, layer="answer"):
    return penpa.with_marks(puzzle, **{layer: [border(pair) for pair in outline(cells)]})


@pytest.mark.parametrize(
    ("genre", "givens", "routes", "verdict", "rule"),
    [
        ("masyu", EMPTY, [], "incomplete", "loop-empty"),
        ("masyu", EMPTY, ["11 12"], "incomplete", "loop-dead-end"),
        ("masyu", EMPTY, [RING, "12 22 32"], "wrong", "loop-branch"),
        ("masyu", ". . . .\n. . . .", ["11 12 22 21 11", "13 14 24 23 13"], "wrong", "loop-split"),
        ("masyu", "o . .\n. . .\n. . .", [RING], "wrong", "circle-shape"),
        ("masyu", "@ .\n. .", ["11 12 22 21 11"], "wrong", "circle-neighbours"),
        ("masyu", ". . .\n. o .\n. . .", [RING], "wrong", "clue-unvisited"),
        ("simple-loop", EMPTY, [RING], "wrong", "cell-unvisited"),
        ("simple-loop", "# . .\n. # .\n. . .", [RING], "wrong", "line-on-blocked"),
        ("yajilin", ". . .\n. 1> .\n. . .", [RING], "wrong", "arrow-count"),
        ("yajilin", ". . .\n. 1 .\n. . .", [RING], "wrong", "arrow-missing"),
        ("ubahn", EMPTY, [], "incomplete", "network-empty"),
        ("building-walk", "S G", ["11 12", "12 13"], "wrong", "line-off-grid"),
        ("building-walk", "S G .", ["11 12 13"], "wrong", "path-ends"),
        ("opposite-crosses", ". S .\n. . .\n. . .", ["32 33"], "incomplete", "path-split"),
        ("opposite-crosses", "# S .\n. . .", ["12 11"], "wrong", "move-off-grid"),
        ("opposite-crosses", ". S .\n. # #\n. # #", ["12 13"], "wrong", "cell-unfilled"),
    ],
)
def test_line_rules(genre, givens, routes, verdict, rule):
    found, rules = faults(with_route(drawn(givens), *routes), genre)
    assert found == verdict and rules - {"cell-unfilled"} <= {rule} <= rules


@pytest.mark.parametrize(
    ("genre", "givens", "answer", "verdict", "rule"),
    [
        ("nurikabe", "2 . .\n. . .", ". % %\n. % %", "wrong", "block-2x2"),
        ("nurikabe", ". 1 .", "% . %", "wrong", "shading-split"),
        ("nurikabe", "2 .", ". %", "wrong", "island-size"),
        ("nurikabe", "1 . 1", ". . .", "incomplete", "island-numbers"),
        ("nurikabe", "1 .", "% %", "wrong", "shade-on-clue"),
        ("tapa", "1, .\n. .", ". %\n% .", "wrong", "run-lengths"),
        ("tapa", "0, .", ". .", "incomplete", "shading-empty"),
        ("yajilin", ". .", "% %", "wrong", "shade-adjacent"),
        ("lits", ". . . . .", "% % % % %", "wrong", "region-shading"),
        ("yin-yang", "o .", ". .", "incomplete", "cell-unfilled"),
        ("akari", ". .", "! !", "wrong", "bulbs-see-each-other"),
        ("akari", "#0 .", ". !", "wrong", "bulb-count"),
        ("akari", "# .", "! !", "wrong", "bulb-on-wall"),
        ("akari", ". # .", "! . .", "incomplete", "cell-unlit"),
        ("fillomino", "1 .", ". 1", "wrong", "area-size"),
        (
            "sudoku",
            "1 . . .\n. . . .\n. . . .\n. . . .",
            ". . . .\n. 1 . .\n. . . .\n. . . .",
            "wrong",
            "digit-repeated",
        ),
        ("sudoku", ".", "2", "wrong", "digit-range"),
    ],
)
def test_cell_rules(genre, givens, answer, verdict, rule):
    found, rules = faults(drawn(givens, answer), genre)
    assert found == verdict and rule in rules


def test_rules_about_regions_and_edges():
    twins = around(drawn(". " * 8, "% " * 8), *((1, column) for column in range(1, 5)), layer="givens")
    assert faults(twins, "lits") == ("wrong", {"same-shapes-touch"})
    assert faults(drawn(". .\n. .", "* .\n. *"), "star-battle", stars=1) == ("wrong", {"stars-touch", "star-count"})
    assert faults(around(drawn("3 ."), (1, 1)), "slitherlink") == ("wrong", {"side-count"})
    assert faults(around(drawn("1 1"), (1, 2)), "fillomino") == ("wrong", {"same-sizes-touch"})


def test_fillomino_by_borders_alone():
    assert faults(around(drawn("2 . .\n. . 3"), (1, 1), (1, 2)), "fillomino")[0] == "incomplete"
    assert checker.check(around(drawn("2 . .\n. . 4"), (1, 1), (1, 2)), "fillomino").code == "224444"


@pytest.mark.parametrize(
    ("corridor", "holds"),
    [
        ("2 ^ ^ 3", False),
        ("1 ^ ^ 3", True),
        ("^ 1", False),
        ("4 ^ ^", False),
        ("2 v v", False),
        ("2 : 2", False),
        ("2 : : 2", True),
        ("1 2", False),
        ("1 ^ 5 v 2", True),
    ],
)
def test_floors(corridor, holds):
    puzzle = drawn(f"S {corridor} G")
    route = " ".join(f"1{column}" for column in range(1, len(corridor.split()) + 3))
    assert faults(with_route(puzzle, route), "building-walk", top_floor=5) == (
        ("solved", set()) if holds else ("wrong", {"floor"})
    )


def test_the_top_floor_comes_from_numbers_text_or_user():
    puzzle = with_route(drawn("S 2 ^ G"), "11 12 13 14")
    (fault,) = checker.check(puzzle).violations
    assert "can only be on floor 2 at R1C3" in fault.message
    assert checker.check(replace(puzzle, rules="There are floors 1 to 3.")).verdict == "solved"
    assert faults(replace(puzzle, rules="There are floors 1 to 3."), "building-walk", top_floor=2)[0] == "wrong"


def test_faults_are_in_a_solvers_words():
    (fault,) = checker.check(penpa.loads(fixture("opposite-crosses/move-blocked"))).violations
    assert fault.message == "Move 5 enters R6C4, which got a cross at move 1."


def test_the_search_for_a_move_order_says_when_it_gives_up(monkeypatch):
    monkeypatch.setattr(game, "SEARCH_LIMIT", 3)
    result = checker.check(penpa.loads(fixture("opposite-crosses/colours-solved")))
    assert result.verdict == "incomplete" and "gave up" in result.violations[0].message


def test_a_colouring_that_no_game_gives():
    assert faults(drawn(". . S . .", "% ~ . ~ %"), "opposite-crosses") == ("wrong", {"no-move-order"})


def test_the_start_can_be_named():
    puzzle = drawn("A . B", "% . ~")
    with pytest.raises(checker.ClueError, match=r"R1C1 and R1C3.*--start"):
        checker.check(puzzle, "opposite-crosses")
    assert checker.check(with_route(puzzle, "12 13"), "opposite-crosses", options=Options(start=(1, 2))).code == "R"


@pytest.mark.parametrize(
    "orientation", [Orientation(180), Orientation(0, True), Orientation(90), Orientation(0, False, True)]
)
def test_bands_may_lie_on_any_side(orientation):
    solved = checker.solve(penpa.loads(fixture("ubahn/published"))).found[0].puzzle
    turned = checker.check(replace(solved, grid=solved.grid._replace(orientation=orientation)))
    assert (turned.verdict, turned.not_checked, turned.picture.rows) == ("solved", (), 4)


def test_a_stray_colour_is_no_region():
    solved = penpa.loads(fixture("permaculture/16x16-solved"))
    noted = penpa.with_marks(replace(solved, answer={"line": solved.answer["line"]}), answer=[shade((5, 5), 5)])
    assert faults(noted, None) == ("incomplete", {"region-count"})


def test_legend_and_area_can_be_overridden():
    solved = penpa.loads(fixture("permaculture/16x16-solved"))
    assert faults(solved, None, legend=("branch", "cross", "straight", "turn"))[1] == {"outside-count"}
    assert faults(solved, None, area=((5, 5), (20, 20)))[0] == "solved"
    assert faults(solved, None, area=((5, 5), (19, 20)))[0] == "wrong"


def test_half_lines_and_long_strokes_count_as_lines():
    whole = penpa.board_of(with_route(drawn("S . G"), "11 13"))
    (stroke,) = whole.answer
    halves = [stroke._replace(a=stroke.a._replace(x=x), b=stroke.a._replace(x=x + 10)) for x in range(20, 60, 10)]
    for answer in (whole.answer, halves):
        assert faults(penpa.puzzle_of(whole._replace(answer=tuple(answer))), "building-walk")[0] == "solved"
