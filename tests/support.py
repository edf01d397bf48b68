"""Fixtures, shared cases, and links written without the code under test."""

import base64
import json
import re
import zlib
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

import penpa
from penpa.formats.sudoku import lz

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "fixtures"
SHARED = ROOT.parent / "shared"


def fixture(name):
    return (FIXTURES / f"{name}.txt").read_text("utf-8").strip()


@cache
def json_lines(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def solves():
    return json_lines(FIXTURES / "solves.jsonl")


def shared(name):
    path = SHARED / "cases" / f"{name}.jsonl"
    if not path.exists():
        pytest.skip("the shared cases are not beside this checkout")
    return json_lines(path)


def packed(text):
    packer = zlib.compressobj(wbits=-15)
    return base64.b64encode(packer.compress(text.encode()) + packer.flush()).decode()


def inflated(link, name="p"):
    return zlib.decompress(base64.b64decode(re.search(f"[#?&]{name}=([^&#]*)", link)[1] + "=="), -15).decode()


def payload(link):
    """The data in a SudokuPad or f-puzzles link."""
    return json.loads(lz.decompress(link[link.index("N4") :]))


def raw_link(changes=(), parameters="", mode="edit"):
    """A 3x3 board, whose cells are 16-18, 23-25 and 30-32, with some lines of its payload replaced."""
    lines = ["square,3,3,38,0,1,1,152,152,24,24,0,0,0,0,Title: ,Author: ,,,OFF,false", "[0,0,0,0]"]
    lines += [
        '{"grid":["1","2","1"]}' if mode == "edit" else '["1","2","1"]~"surface"~["",1]',
        "{}",
        "{}" * (mode == "edit"),
    ]
    lines += ["[16,1,1,5,1,1,5,1,1]", "[]", "{}", '"x"', '"x"', "[3,2,3]"]
    for index, line in dict(changes).items():
        lines += [""] * (index + 1 - len(lines))
        lines[index] = line if isinstance(line, str) else json.dumps(line)
    text = "\n".join(lines).replace("z", "zZ")
    return f"https://swaroopg92.github.io/penpa-edit/#m={mode}&p={packed(text)}{parameters}"


def drawn(givens, answer=None, header=""):
    """A puzzle from rows of cells between spaces, where "." is an empty cell."""

    def drawing(text):
        rows = [row.split() for row in text.strip().splitlines()]
        rule = "+" + "     +" * len(rows[0])
        return "\n".join(
            [rule, *(" " + "".join(f"{'' if c == '.' else c:^5} " for c in row) + "\n" + rule for row in rows)]
        )

    return penpa.loads(
        f"penpa-text 1\n{header}\ngivens:\n{drawing(givens)}\nanswer:\n{drawing(answer) if answer else ''}"
    )


def essence(puzzle):
    """Without what writing a link may rightly change."""
    tools = {name: value for name, value in puzzle.tools.items() if name != "qa"}
    grid = puzzle.grid._replace(cells=tuple(sorted(puzzle.grid.cells)))
    return replace(puzzle, host="", grid=grid, tools=tools, timer=puzzle.timer.strip("0:"))
