import copy
import dataclasses
import pickle

import pytest

import penpa
from tests.support import fixture


def test_a_puzzle_is_a_dataclass_in_every_way():
    puzzle = penpa.loads(fixture("masyu/published"))
    assert dataclasses.is_dataclass(puzzle) and dataclasses.fields(puzzle)[0].name == "grid"
    assert dataclasses.asdict(puzzle)["title"] == puzzle.title and repr(puzzle).startswith("Puzzle(grid=Grid(")
    assert pickle.loads(pickle.dumps(puzzle)) == copy.deepcopy(puzzle) == dataclasses.replace(puzzle, losses=("x",))
    assert type(renamed := dataclasses.replace(puzzle, title="x")) is penpa.Puzzle and renamed != puzzle


def test_its_arguments_are_checked_and_its_defaults_not_shared():
    grid = penpa.loads(fixture("masyu/published")).grid
    assert penpa.Puzzle(grid, "clone").kind == "clone" and penpa.Puzzle(grid).givens is not penpa.Puzzle(grid).givens
    for arguments in ({}, {"grid": grid, "titel": "x"}):
        with pytest.raises(TypeError):
            penpa.Puzzle(**arguments)
