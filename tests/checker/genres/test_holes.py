import checker
import penpa
from penpa.board.marks import shade
from tests.support import drawn

GENRE = """version = 1
clues = ["holes", "circles"]
answer = ["lines"]
rules = ["lines-inside", "one-loop", "all-cells"]
"""


def test_a_black_cell_is_off_the_board(tmp_path):
    (path := tmp_path / "ring.toml").write_text(GENRE)
    full = drawn(". . .\n. . .\n. . .")
    assert checker.solve(full, path).solutions == "none"
    result = checker.solve(penpa.with_marks(full, givens=[shade((2, 2), 4)]), path)
    assert (result.solutions, result.not_checked) == ("unique", ())
