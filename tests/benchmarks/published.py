"""Reads and solves the published puzzles of the shared cases, and compares with noqx from a clone that you name.

Times are seconds of CPU in one process, from the address to the checked solution and the proof that it is the only one.
"""

import argparse
import json
import resource
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import geometric_mean, median
from types import SimpleNamespace

import checker
import penpa
from checker.genres.loading import all_genres
from checker.jobs.recognise import recognise
from checker.jobs.solve import solve_reading
from checker.solver import clock
from tests.benchmarks import noqx_names
from tests.benchmarks.measure import MISSED, cases, report

LIMIT, SAMPLE = 10, 20


class Noqx:
    def __init__(self, folder, python):
        self.command, self.folder, self.process = [python, Path(__file__).with_name("noqx_runner.py")], folder, None

    def name_of(self, genre):
        name = noqx_names.NAMES.get(genre.name, genre.puzzlink.names[0].replace("-", "_"))
        return name if Path(self.folder, "solver", f"{name}.py").exists() else None

    def decide(self, genre, address):
        reading = recognise(penpa.loads(address), genre.name)
        puzzle = noqx_names.DRAWINGS.get(genre.name, lambda reading: reading.puzzle)(reading)
        content = penpa.dumps(replace(puzzle, kind="edit")).partition("#")[2]
        parameters = noqx_names.PARAMETERS.get(genre.name, lambda _: {})(reading)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self.process = self.process or subprocess.Popen(self.command, cwd=self.folder, text=True, **pipes)
        print(json.dumps([self.name_of(genre), content, parameters, LIMIT]), file=self.process.stdin, flush=True)
        if line := self.process.stdout.readline():
            return json.loads(line)
        self.process = None
        return [LIMIT, "unknown"]


def decide(address):
    began = time.process_time()
    try:
        puzzle = penpa.loads(address)
    except penpa.PenpaError as error:
        return [0, f"unread: {error}"[:150]]
    try:
        outcome = solve_reading(recognise(puzzle), LIMIT, explain=False).solutions
    except penpa.PenpaError as error:
        outcome = f"error: {error}"[:150]
    return [time.process_time() - began, outcome]


class Cache(dict):
    """Results by who solved which address, kept in a file of JSON lines."""

    def __init__(self, path):
        self.path = path
        with suppress(FileNotFoundError):
            self.update(map(json.loads, path.read_text().splitlines()) if path else ())

    def get_or_run(self, key, action, again=False):
        if again or key not in self:
            self[key] = action()
            if self.path:
                with self.path.open("a") as file:
                    print(json.dumps([key, self[key]]), file=file)
        return self[key]


def puzzles_of(genre):
    """In a seeded order, so that the first twenty are a fair sample. Without any, the example boards stand in."""
    published = {case["url"]: case["id"] for case in cases("published") if case["type"] in genre.puzzlink.names}
    examples = {case["puzzlink"]: case["id"] for case in cases(f"genres/{genre.name}") if case["complete"]}
    found = sorted((published or examples).items())
    Random(genre.name).shuffle(found)
    return found, bool(published)


def compare(genre, puzzles, ours, noqx, cache):
    """How many times as fast we are, as the geometric mean over a sample. A time-out counts as its limit.

    Beyond the sample, noqx gets the puzzles that we do not decide.
    """
    ratios = []
    for index, ((address, name), (seconds, outcome)) in enumerate(zip(puzzles, ours, strict=True)):
        if not seconds or "/v:" in address or (index >= SAMPLE and outcome != "unknown"):
            continue
        its_seconds, its_outcome = cache.get_or_run(f"noqx {address}", lambda a=address: noqx.decide(genre, a))
        if its_outcome.startswith("error") or ("unknown" not in (outcome, its_outcome) and outcome != its_outcome):
            print(f"    {name}: we say {outcome}, and noqx {its_outcome}; not compared")
            continue
        if outcome == "unknown" != its_outcome:
            report(f"{name}, which only noqx decides", its_seconds, "s", least=LIMIT)
        ratios += [its_seconds / min(seconds, LIMIT)] * (index < SAMPLE)
    if ratios:
        report(f"    against noqx on {len(ratios)}", geometric_mean(ratios), "times as fast", least=1.5)
    return [geometric_mean(ratios)] if ratios else []


def main(arguments):
    parser = argparse.ArgumentParser("python -m tests.benchmarks.published", description=__doc__)
    parser.add_argument("genres", nargs="*", metavar="GENRE", help="all if left out")
    parser.add_argument("--count", type=int, metavar="N", help="only so many puzzles a genre")
    parser.add_argument("--noqx", metavar="FOLDER", help="a clone of noqx, to compare with on 20 puzzles a genre")
    parser.add_argument("--noqx-python", default=sys.executable, metavar="PATH", help="a Python that has clingo")
    parser.add_argument("--cache", type=Path, metavar="FILE", help="keeps results, so that a run can be taken up again")
    parser.add_argument("--again", action="store_true", help="time our solver afresh; noqx's cached results stay")
    options = parser.parse_args(arguments)
    clock.time = SimpleNamespace(monotonic=time.process_time)  # so that a busy machine changes no outcome
    noqx, cache = options.noqx and Noqx(options.noqx, options.noqx_python), Cache(options.cache)
    checker.solve(penpa.loads("https://puzz.link/p?mashu/3/3/"))  # the imports are not timed
    totals, speeds = Counter(), []
    for genre in (g for g in all_genres() if g.puzzlink and g.name in (options.genres or checker.GENRES)):
        puzzles, is_published = puzzles_of(genre)
        puzzles = puzzles[: options.count]
        with suppress(penpa.PenpaError):
            recognise(penpa.loads(puzzles[0][0]))
        ours = [cache.get_or_run(f"ours {a}", lambda a=a: decide(a), options.again) for a, _ in puzzles]
        outcomes, times = Counter(outcome.partition(":")[0] for _, outcome in ours), [seconds for seconds, _ in ours]
        print(f"{genre.name}: {dict(outcomes)}, median {median(times):.3f} s, slowest {max(times):.2f} s", flush=True)
        for (address, name), (seconds, outcome) in zip(puzzles, ours, strict=True):
            if (is_published and outcome != "unique") or seconds > LIMIT / 3:
                print(f"    {name} {address[:70]}: {outcome}, {seconds:.1f} s")
        if is_published:
            totals += outcomes
            if outcomes["unique"] < 0.8 * len(puzzles):
                report(f"{genre.name} proved unique", 100 * outcomes["unique"] / len(puzzles), "%", least=80)
        speeds += compare(genre, puzzles, ours, noqx, cache) if noqx and noqx.name_of(genre) else []
    if totals:
        report(f"read, of {totals.total()}", 100 - 100 * totals["unread"] / totals.total(), "%", least=99.5)
        report("proved unique", 100 * totals["unique"] / totals.total(), "%", least=96)
    if speeds:
        report(f"against noqx over {len(speeds)} genres", geometric_mean(speeds), "times as fast", least=4)
    report("memory", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, "MB", most=300)


if __name__ == "__main__":
    main(sys.argv[1:])
    sys.exit(f"\nMissed: {', '.join(name.strip() for name in MISSED)}" if MISSED else 0)
