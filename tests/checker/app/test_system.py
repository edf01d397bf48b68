"""What the machine around a command does to it."""

import os
import subprocess
import sys

import pytest

from tests.support import FIXTURES, ROOT

MASYU = FIXTURES / "masyu" / "published.txt"


def run(*arguments, **streams):
    command = [sys.executable, ROOT / "cli.py", *arguments]
    return subprocess.run(command, stderr=subprocess.PIPE, text=True, timeout=60, **streams)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize("command", [("show", MASYU, MASYU), ("convert", MASYU, "--to", "json")])
def test_a_full_disk_is_named_once(command):
    with open("/dev/full", "w") as full:
        done = run(*command, stdout=full)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "No space left" in done.stderr and "Unexpected" not in done.stderr


def test_a_closed_pipe_ends_the_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = run("show", MASYU, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, "")


def test_a_missing_folder_is_named(cli, tmp_path):
    status, _, error = cli("convert", MASYU, "--to", "json", "-o", tmp_path / "none" / "a.json")
    assert status == 2 and f"the folder {tmp_path / 'none'} does not exist" in error


def test_wildcards_are_expanded_where_the_shell_has_not(cli, tmp_path):
    folder = tmp_path / "set [1]"
    folder.mkdir()
    for name in ("a.txt", "b.txt", "c.md"):
        (folder / name).write_bytes(MASYU.read_bytes())
    assert cli("convert", folder / "*.txt", "--to", "penpa").out.count("\n") == 2
    assert "3 links" in cli("audit", folder / "?.*", "--no-solve", "--jobs", "1").out
    assert "neither a file" in cli("show", folder / "*.png").err
