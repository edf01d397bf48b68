import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from checker.audit import workers
from tests.support import ROOT

# Every link becomes a pigeonhole formula, so that a worker stays in the SAT solver whatever the genres' speed.
DRIVER = """
import os, sys
from itertools import combinations
from pathlib import Path
from pysat.solvers import Gluecard4
from checker.app.main import run
from checker.audit import runner

def inspect(task, settings):
    holes = range(14)
    solver = Gluecard4([[20 * pigeon + hole + 1 for hole in holes] for pigeon in range(15)])
    for a, b in combinations(range(15), 2):
        solver.append_formula([[-20 * a - hole - 1, -20 * b - hole - 1] for hole in holes])
    Path(f"{os.getpid()}.busy").touch()
    while True:
        solver.conf_budget(10_000)
        solver.solve_limited()

runner.inspect = inspect
if __name__ == "__main__":
    run()
"""


def members(group):
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, its_group = stat.read_text().rpartition(")")[2].split()[:3]
            found += [int(stat.parent.name)] * (int(its_group) == group and state != "Z")
    return found


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.skipif(sys.platform != "linux", reason="finds processes in /proc")
@pytest.mark.parametrize(
    ("name", "send", "status"),
    [("SIGTERM", "kill", 143), ("SIGINT", "killpg", 130), ("SIGKILL", "kill", -9)],
)
def test_no_worker_outlives_the_audit(tmp_path, name, send, status):
    (tmp_path / "driver.py").write_text(DRIVER)
    (tmp_path / "page.md").write_text("https://puzz.link/p?mashu/2/2/90\n" * 4)
    with subprocess.Popen(
        [sys.executable, "driver.py", "audit", "page.md", "--jobs", "2", "--offline"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
    ) as audit:
        try:
            wait_for(lambda: len(list(tmp_path.glob("*.busy"))) == 2)
            assert len(members(audit.pid)) >= 3
            getattr(os, send)(audit.pid, getattr(signal, name))
            assert audit.wait(60) == status
            wait_for(lambda: not members(audit.pid))
            assert b"Traceback" not in audit.stderr.read()
        finally:
            with suppress(ProcessLookupError):
                os.killpg(audit.pid, signal.SIGKILL)


@pytest.mark.parametrize(("platform", "most"), [("win32", 61), ("linux", 128)])
def test_windows_gets_no_more_workers_than_it_can_wait_for(monkeypatch, platform, most):
    monkeypatch.setattr(workers.sys, "platform", platform)
    assert (workers.allowed(128), workers.allowed(4)) == (most, 4)


def test_a_link_that_kills_its_worker_does_not_stop_the_rest(tmp_path):
    dying = "real = runner.inspect\nrunner.inspect = lambda t, s: os._exit(1) if t.found.line == 2 else real(t, s)"
    (tmp_path / "driver.py").write_text(DRIVER.replace("runner.inspect = inspect", dying))
    (tmp_path / "page.md").write_text("https://puzz.link/p?mashu/2/2/90\n" * 3)
    command = [sys.executable, "driver.py", "audit", "page.md", "--jobs", "2", "--format", "github"]
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(ROOT)}, capture_output=True)
    assert done.stdout.count(b"title=no-solution") == 2 and b"line=2,title=audit-failed" in done.stdout
