import re
from contextlib import suppress
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import checker
import penpa
from checker.codes import CodeBoard, require_fit, solution_code
from checker.codes.vocabulary import READERS, STATES
from checker.model.work import Work
from penpa.board.geometry import outline, pair, rectangle
from tests.boards import with_route
from tests.support import ROOT, drawn, fixture, shared

SIXTEEN = penpa.loads(fixture("permaculture/16x16-solved"))


def cells(names):
    return [(int(name[0]), int(name[1])) for name in names.split()]


def lines(names):
    return frozenset(pair(a, b) for a, b in pairwise(cells(names)))


def board(rows, columns, media, work, **givens):
    return CodeBoard(rows, columns, frozenset(rectangle(rows, columns)), work, media, "This genre", **givens)


def grid(text):
    return {(r, c): item for r, row in enumerate(text.split(), 1) for c, item in enumerate(row, 1)}


def regions(text):
    return tuple(frozenset(c for c, found in grid(text).items() if found == name) for name in set(text) - {" "})


# ┌─┐1.
# │#└┐#
# └──┘12
LOOP = board(
    3,
    5,
    ("lines", "shading"),
    Work(lines("11 12 13 23 24 34 33 32 31 21 11"), shaded=frozenset(cells("22 25")), digits={(1, 5): 7}),
    numbers={(1, 4): 1, (3, 5): 12},
    clue_cells=frozenset(cells("14 35")),
)
FENCE = board(2, 3, ("edges",), Work(edges=frozenset(outline(cells("11 12 22")))), numbers={(1, 1): 3, (2, 3): 1})
ROOMS = board(3, 4, ("digits",), Work(digits={cell: int(n) for cell, n in grid("5554 5254 1244").items()}))
PIECES = board(
    3, 4, ("shading",), Work(shaded=frozenset(cells("11 21 31 32 13 23 33 24"))), regions=regions("aabb aabb aabb")
)
CAMP = board(2, 3, ("tents",), Work(figures={(1, 3): "tent", (2, 1): "x"}), objects=frozenset(cells("22")))
EIGHT = board(3, 3, ("lines",), Work(lines("11 12 22 32 33 23 22 21 11")))
WALK = board(2, 2, ("lines",), Work(lines("11 12 22")), start=(1, 1), goal=(2, 2))


@pytest.mark.parametrize(
    ("solved", "recipe", "code"),
    [
        (LOOP, "digits", "112"),
        (LOOP, "digits big=last shaded=S line=- else=? sep=/", "---1?/-S--S/----2"),
        (LOOP, "digits row 3 big=X", "X"),
        (LOOP, "letters enclosed=e shaded=s outside=o row 2", "es"),
        (LOOP, "letters shaded=s enclosed=e row 2", "ss"),
        (LOOP, "shapes row 1 clue=#", "LIL#E"),
        (LOOP, "shapes row 1 skip=clue reversed", "ELIL"),
        (LOOP, "letters else=. change=| row 2", ".|.|..|."),
        (LOOP, "turn with straight sep=,", "21,21,22"),
        (LOOP, "turn plus straight plus shaded grid", "12"),
        (LOOP, "line grid big=last then digit grid sep=-", "0-2"),
        (LOOP, "line reversed", "433"),
        (LOOP, "segments then longest=segments columns", "21320110"),
        (LOOP, "runs=line row 2 then runs=all row 2 then blocks=unshaded row 2", "1211212"),
        (LOOP, "first=shaded then before=shaded then first=shaded reversed", "020010010"),
        (LOOP, "groups=unshaded then groups sep=,", "13,1,1"),
        (LOOP, "groups=outside reversed sep=,", "4"),
        (LOOP, "line only=r1c2-r2c4 grid then line skip=r3c4-r2c1 grid", "43"),
        (LOOP, "shapes cells r3c4,r1c1-r1c2 r2c2", "LLIE"),
        (LOOP, "shapes rim", "LILEEEELIILI"),
        (LOOP, "shapes loop r1c1", "LILLLLIILI"),
        (LOOP, "shapes loop r1c1 reversed", "LILIILLLLI"),
        (LOOP, "segments loop r1c1", "211132"),
        (LOOP, "segments loop r1c3", "111322"),
        (LOOP, "segments loop r3c4", "322111"),
        (EIGHT, "shapes loop r1c1", "LLXLLLXL"),
        (WALK, "shapes loop r2c2 then moves then moves reversed", "ELERDUL"),
        (FENCE, "edges then edges columns then edges grid sep=,", "2,2,2,2,0,8"),
        (FENCE, "letters inside=I outside=O then runs=all", "IIOOIO21111"),
        (FENCE, "digits only=outside", "1"),
        (ROOMS, "digits row 2 border=-", "5-2-5-4"),
        (ROOMS, "polyominoes else=. then regions", "UUULU.UL..LL233"),
        (ROOMS, "sizes once rim", "54215"),
        (ROOMS, "digits region r3c3 then sizes box 3", "444422"),
        (PIECES, "polyominoes else=.", "L.T.L.TTLLT."),
        (PIECES, "polyominoes once row 2 then shaded boxes", "LT44"),
        (CAMP, "objects then first", "1132"),
    ],
)
def test_the_grammar(solved, recipe, code):
    assert solution_code(solved, recipe).text == code


@pytest.mark.parametrize(
    ("recipe", "code"),
    [
        (None, "TXIIL-LLILL-LXL-IEE"),
        ("col5", "TXIIL-LLILL-LXL-IEE"),
        ("shapes=cstx. no-dashes column 5", "txsscccscccxcs.."),
        ("row 1", "LTTITLEELTIL-LIIL"),
        ("row 1, row last sep=,", "LTTITLEELTIL-LIIL,LL-LLEEELLEELIIIL"),
        ("ROWS=1 and last; sep=,", "LTTITLEELTIL-LIIL,LL-LLEEELLEELIIIL"),
        ("r1c5", "LTTITLEELTIL-LIILTXIIL-LLILL-LXL-IEE"),
        ("down rows 1-2", "109"),
        ("column 5 border=+", "TXIIL+LLILL+LXL+IEE"),
    ],
)
def test_recipes_on_a_link(recipe, code):
    assert checker.check(SIXTEEN, code=recipe).code == code


def test_the_shared_recipes(cli):
    for case in shared("commands/codes"):
        run = cli(*case["args"], stdin=case["input"].encode())
        assert re.search('"code": *"(.*?)"', run.out)[1] in case["expect"]["json"]["code"], case["id"]


def test_a_default_fits_the_smallest_board_and_lends_its_letters():
    assert solution_code(WALK, None, "shapes column 5").text == "LE"
    assert solution_code(LOOP, "row 2", "letters shaded=S else=W row 1").text == "WSWWS"


def test_the_cells_read_and_the_words():
    code = solution_code(LOOP, "digits row 1 skip=line else=X then turn cells r3c1")
    assert code.cells == ((1, 4), (1, 5), (3, 1))
    assert code.recipe == (
        "Row 1, left to right: the digits; X for any other cell; leaving out cells with a line. "
        "Then R3C1: how many turns it holds."
    )


def test_the_report_says_when_s_or_g_is_written_as_empty():
    result = checker.check(with_route(drawn("S . G"), "11 12 13"), "building-walk", code="shapes row 1")
    assert result.code == "EIE" and "S and G are on the way and written E" in result.recipe


def test_letters_are_read_where_no_genre_is_known():
    assert solution_code(board(1, 2, None, Work(digits={(1, 2): 3}), texts={(1, 1): "A"}), "digits").text == "A3"
    with pytest.raises(checker.OptionError, match="this solve has no shaded cells"):
        solution_code(board(1, 2, None, Work(digits={(1, 2): 3})), "shaded")


@pytest.mark.parametrize(
    ("recipe", "words"),
    [
        ("colours", "unclear at 'colours'"),
        ("digts row 1", "Did you mean 'digits'"),
        ("runs=shadd", "Did you mean 'shaded'"),
        ("xyzzy", "Write one thing to read"),
        ("row 4", "only 3"),
        ("row 0", "count from 1"),
        ("rows 1-99999999999", "No grid has"),
        ("shapes=AB", "five letters"),
        ("turn straight", "Join two"),
        ("turn with", "second reader"),
        ("turn then", "between two parts"),
        ("turn plus shapes", "adds two counts"),
        ("turn else=X", "cell by cell"),
        ("row 1 else=X", "cell by cell"),
        ("letters", "needs its letters"),
        ("shapes turn=C", "never apply"),
        ("digits else=XY", "one character"),
        ("groups row 1", "takes no rows"),
        ("line r1c1-r2c2", "stands after"),
        ("line only=r1c1-r4c4", "ends at R3C5"),
        ("shapes cells", "Name a cell"),
        ("shapes loop r2c2", "no line passes"),
        ("shapes box 1", "has none"),
    ],
)
def test_bad_recipes(recipe, words):
    with pytest.raises(checker.OptionError, match=words):
        solution_code(LOOP, recipe, "down")


@pytest.mark.parametrize(
    ("genre", "recipe", "word"),
    [
        *(("masyu", word, word) for word in ("shaded", "unshaded", "digits", "inside", "objects", "first", "moves")),
        *(("masyu", word, word) for word in ("branch", "cross", "sizes", "regions", "polyominoes", "edges", "digit")),
        *(("nurikabe", word, word) for word in ("down", "right", "shapes", "segments", "black", "turn", "outside")),
        ("slitherlink", "runs", "runs"),
        ("building-walk", "enclosed", "enclosed"),
        ("sudoku", "digits only=line", "only=line"),
        ("sudoku", "digits change=-", "change=-"),
        ("sudoku", "row 1 then digits loop r1c1", "loop"),
        ("akari", "letters shaded=S else=W", "shaded=S"),
        ("tapa", "digits border=-", "border=-"),
        ("lits", "longest=clue", "longest=clue"),
    ],
)
def test_a_misfit_is_refused_by_name_before_any_solve(genre, recipe, word):
    puzzle = penpa.loads(fixture(f"{genre}/published"))
    for job in (checker.check, lambda *given, code: checker.solve(*given, code=code, timeout=1e-9)):
        with pytest.raises(checker.OptionError, match=f"'{word}' does not fit"):
            job(puzzle, genre, code=recipe)


def test_without_a_board_any_given_is_possible():
    require_fit("digits only=clue border=-", ("lines",), "Masyu")
    require_fit("shaded", None, "")
    with pytest.raises(checker.OptionError, match="Tents has no lines"):
        require_fit("objects then down", ("tents",), "Tents")


def test_the_audit_names_a_misfit(cli, tmp_path):
    (tmp_path / "page.md").write_text(fixture("masyu/published"))
    (tmp_path / "m.toml").write_text('version = 1\n[[puzzle]]\nfile = "page.md"\nrecipe = "shaded"\ncode = "00000"\n')
    run = cli("audit", tmp_path / "page.md", "--manifest", tmp_path / "m.toml", "--offline")
    assert run.status == 1 and "'shaded' does not fit" in " ".join(run.out.split())


def test_every_word_is_in_the_manual():
    manual = (ROOT / "docs" / "codes.md").read_text("utf-8")
    assert not [word for word in (*READERS, *STATES) if f"`{word}`" not in manual]


@pytest.mark.parametrize(
    ("genre", "states"),
    [
        ("nurikabe", "shaded plus unshaded"),
        ("slitherlink", "inside plus outside"),
        ("yin-yang", "black plus white"),
        ("yajilin", "line plus shaded plus clue"),
        *((genre, "line plus enclosed plus outside") for genre in ("masyu", "ubahn", "simple-loop")),
    ],
)
def test_states_that_part_the_board_add_up(genre, states):
    result = checker.solve(penpa.loads(fixture(f"{genre}/published")), code=f"{states} grid")
    assert int(result.code) == result.picture.rows * result.picture.columns


WORDS = [*READERS, *STATES, "then", "with", "plus", "reversed", "once", "rim", "grid", "box 2", "loop r1c1", "r2", "c"]
WORDS += ["region r1c2", "cells r1c1-r2c2", "only=", "skip=", "=", "else=x", "big=last", "border=-", "change=+", "1-"]
WORDS += ["runs=all", "longest=segments", "groups=line", "shaded=S", "skip=r1c1", "only=clue", "sep=", "²", "İ"]


@given(st.sampled_from([LOOP, FENCE, ROOMS, PIECES, CAMP, EIGHT, WALK]), st.lists(st.sampled_from(WORDS), max_size=4))
def test_any_recipe_gives_a_code_or_a_reason(solved, words):
    for media in (solved.media, None):
        with suppress(checker.OptionError):
            code = solution_code(solved._replace(media=media), " ".join(words), "letters else=x")
            assert code.recipe.endswith(".") and solved.area.issuperset(code.cells)
