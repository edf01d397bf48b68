import pytest

import checker
import penpa
from tests.boards import with_route
from tests.support import drawn, fixture

SIXTEEN = penpa.loads(fixture("permaculture/16x16-solved"))


@pytest.mark.parametrize(
    ("recipe", "code"),
    [
        (None, "TXIIL-LLILL-LXL-IEE"),
        ("col5", "TXIIL-LLILL-LXL-IEE"),
        ("shapes=cstx. no-dashes column 5", "txsscccscccxcs.."),
        ("row 1", "LTTITLEELTIL-LIIL"),
        ("row 1, row last sep=,", "LTTITLEELTIL-LIIL,LL-LLEEELLEELIIIL"),
        ("down rows 1-2", "109"),
    ],
)
def test_recipes(recipe, code):
    assert checker.check(SIXTEEN, code=recipe).code == code


def test_digits_and_runs():
    sudoku = checker.solve(penpa.loads(fixture("sudoku/published")), code="diagonal, antidiagonal")
    assert len(sudoku.code) == 8 and sudoku.code[0] + sudoku.code[4] == "12"
    wall = drawn("1 . 1 . .\n. . . . 1", ". % . % %\n% % % % .")
    assert checker.check(wall, "nurikabe", code="runs sep=,").code == "12,4"


def test_the_report_says_when_s_or_g_is_written_as_empty():
    result = checker.check(with_route(drawn("S . G"), "11 12 13"), "building-walk", code="shapes row 1")
    assert result.code == "EIE" and "S and G are on the way and written E" in result.recipe


@pytest.mark.parametrize(
    ("recipe", "words"),
    [
        ("colours", "unclear at 'colours'"),
        ("row 17", "only 16"),
        ("row 0", "count from 1"),
        ("shapes=AB", "five letters"),
    ],
)
def test_bad_recipes(recipe, words):
    with pytest.raises(checker.OptionError, match=words):
        checker.check(SIXTEEN, code=recipe)
