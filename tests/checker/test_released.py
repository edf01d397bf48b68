"""What programs written against a release rely on."""

import subprocess
import sys
from importlib import import_module

import pytest

import checker
import penpa
from tests.support import fixture


@pytest.mark.parametrize(
    ("module", "name"),
    [
        ("checking", "check"),
        ("solving", "SolveResult"),
        ("converting", "convert"),
        ("errors", "GenreError"),
        ("options", "Options"),
        ("violation", "Violation"),
    ],
)
def test_public_names_import_from_where_they_were_released(module, name):
    assert getattr(import_module(f"checker.{module}"), name) is getattr(checker, name)


def test_released_fields_keep_their_places():
    assert checker.Options._fields[:5] == ("area", "start", "legend", "top_floor", "stars")
    assert checker.Violation._fields == ("rule", "cells", "message", "mendable")
    assert checker.CheckResult._fields[:5] == ("genre", "verdict", "violations", "code", "answer_check")
    assert checker.GENRES[:4] == ("permaculture", "ubahn", "building-walk", "opposite-crosses")


def test_a_solutions_work():
    work = checker.solve(penpa.loads(fixture("yajilin/published"))).found[0].work
    assert isinstance(work, import_module("checker.work").Work) and work.media() == {"lines", "shading"}
    assert len(list(work.marks())) == len(work.lines) + len(work.shaded)


def test_an_address_loads_through_the_entry_point():
    program = "import penpa; print(penpa.loads('https://puzz.link/p?mashu/3/1/b').tags)"
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "('masyu',)\n"
