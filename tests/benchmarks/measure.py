"""Timing that stands up to a busy machine: rivals take turns, and the median counts."""

import subprocess
import sys
import time
from statistics import median

from tests.support import ROOT, SHARED, json_lines

PENPA = [sys.executable, str(ROOT / "cli.py")]
MISSED = []
# A child inherits its parent's peak memory, so a small launcher stands in between.
LAUNCHER = """import os, sys
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, usage = os.wait4(child, 0)
print(os.waitstatus_to_exitcode(status), usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 1024))"""


def cases(name):
    return json_lines(SHARED / "cases" / f"{name}.jsonl")


def report(name, value, unit, most=None, least=None):
    missed = (most is not None and value > most) or (least is not None and value < least)
    target = f" (at most {most})" if most is not None else f" (at least {least})" if least is not None else ""
    print(f"{name}: {value:.3g} {unit}{target}{' MISSED' * missed}", flush=True)
    MISSED.extend([name] * missed)


def seconds(action):
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def race(*actions, rounds):
    """Each action's median seconds, after one round to warm up."""
    times = [[seconds(action) for action in actions] for _ in range(rounds + 1)]
    return [median(column) for column in zip(*times[1:], strict=True)]


def process(*command, status=0, **options):
    def run():
        done = subprocess.run(command, capture_output=True, check=False, **options)
        assert done.returncode == status, done.stderr

    return run


def seconds_and_megabytes(*command, status=0):
    """The memory is the peak of the largest process."""
    began = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-S", "-c", LAUNCHER, *map(str, command)], capture_output=True, text=True, check=True
    )
    code, megabytes = done.stdout.split()
    assert int(code) == status, done.stderr
    return time.perf_counter() - began, float(megabytes)
