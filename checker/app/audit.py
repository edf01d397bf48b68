"""penpa audit"""

import argparse
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from checker.app import common
from checker.app.solve import add_timeout
from checker.audit import baseline, lock, manifest
from checker.audit.files import files_under
from checker.audit.findings import Audited, digest_of, finding
from checker.audit.inspection import Settings
from checker.audit.runner import audit
from checker.audit.sources import Sources
from checker.model.errors import OptionError
from checker.report.audit import WRITERS, Tally
from penpa.wording import plural

USAGE = "PATH... [options]"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a file, or a folder to search")
    parser.add_argument("--format", choices=tuple(WRITERS), default="text")
    parser.add_argument("--no-solve", action="store_true", help="skip the proofs of uniqueness")
    add_timeout(parser)
    parser.add_argument("--jobs", type=int, default=cores, metavar="N", help="processes to use (default: one a core)")
    parser.add_argument("--spoilers", action="store_true", help="let messages give away solutions and codes")
    parser.add_argument(
        "--manifest", type=Path, metavar="FILE", help=f"default: {manifest.DEFAULT_NAME}, if there is one"
    )
    parser.add_argument("--lock", type=Path, metavar="FILE", help=f"default: {lock.DEFAULT_NAME} beside the manifest")
    parser.add_argument("--update-lock", action="store_true", help="pin every short link that was expanded")
    parser.add_argument(
        "--baseline", type=Path, metavar="FILE", help=f"default: {baseline.DEFAULT_NAME} beside the manifest"
    )
    parser.add_argument(
        "--update-baseline", action="store_true", help="accept today's findings, so that only new ones fail"
    )
    parser.add_argument("--all", action="store_true", help="list every warning and note, and the known findings too")
    common.add_network(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.jobs < 1:
        raise OptionError("--jobs takes a number from 1 up.")
    described = _manifest(arguments)
    lock_path = arguments.lock or described.path.with_name(lock.DEFAULT_NAME)
    must_exist = arguments.lock and not arguments.update_lock
    pinned = lock.read_lock(lock_path) if must_exist or lock_path.exists() else lock.Lock({})
    known = baseline.Baseline(
        arguments.baseline or described.path.with_name(baseline.DEFAULT_NAME),
        must_exist=bool(arguments.baseline) and not arguments.update_baseline,
    )
    arguments.shortener += described.shorteners
    short_links = common.short_links_of(arguments, pinned.links)
    files = files_under(arguments.paths, [described.path, lock_path, known.path])
    sources, tally = Sources(short_links, pinned), Tally(len(files), arguments.offline, arguments.all)
    settings = Settings(described, not arguments.no_solve, arguments.timeout, arguments.spoilers)

    def results() -> Generator[Audited, None, None]:
        with (
            _progress(files, shown=arguments.format == "text" or not sys.stdout.isatty()) as advance,
            closing(audit(sources.tasks(files), settings, arguments.jobs)) as audited,
        ):
            yield from known.marking(_with_unused(map(advance, audited), described, files), arguments.update_baseline)
        if arguments.update_lock:
            lock.write_lock(lock_path, sources.lock)
            tally.written.append(f"{lock_path} now pins {plural(sum(map(len, sources.lock)), 'short link')}.")
        else:
            tally.unpinned = sum(map(len, sources.lock)) - sum(map(len, pinned))
        if arguments.update_baseline:
            count = known.write([*files, str(described.path)])
            tally.written.append(f"{known.path} now holds {plural(count, 'finding')}. Commit it; --all lists them.")
        else:
            tally.mended = len(known.mended(files))

    with _ending_tidily(), closing(results()) as found:
        WRITERS[arguments.format](tally.counting(found), tally)
    return common.FALLS_SHORT if tally.counts["errors"] else common.OK


def _manifest(arguments: argparse.Namespace) -> manifest.Manifest:
    """The named one, or else the first found in an audited folder or the current one."""
    usual = (Path(folder, manifest.DEFAULT_NAME) for folder in (*arguments.paths, "."))
    path = arguments.manifest or next((path for path in usual if path.is_file()), None)
    return manifest.read_manifest(path) if path else manifest.Manifest()


def _with_unused(results: Iterator[Audited], described: manifest.Manifest, files: list[str]) -> Iterator[Audited]:
    """An entry that matches nothing would let its expected code go unchecked in silence."""
    used: set[int] = set()
    for result in results:
        used.update(result.matched)
        yield result
    names = [described.relative(file) for file in files] if described.entries else []
    for index, entry in enumerate(described.entries):
        # An entry for a file that exists and was not audited this time is no mistake.
        elsewhere = (
            entry.file and not any(map(entry.covers, names)) and any(described.path.parent.glob(entry.file.lstrip("/")))
        )
        if index not in used and not elsewhere and "manifest-unused" not in described.ignore + entry.ignore:
            unused = finding("manifest-unused", f"Puzzle {index + 1} of the manifest matches no audited link.")
            yield Audited(str(described.path), 1, (unused,), is_link=False, digest=digest_of(repr(entry[:4])))


@contextmanager
def _ending_tidily() -> Iterator[None]:
    """SIGTERM unwinds the audit as Ctrl-C does, which ends the workers and restores the cursor."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


@contextmanager
def _progress(files: list[str], shown: bool) -> Iterator[Callable[[Audited], Audited]]:
    if not (shown and sys.stderr.isatty()):
        yield lambda result: result
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    order, done = {file: index for index, file in enumerate(files)}, 0
    columns = (
        BarColumn(),
        TextColumn("file {task.fields[file]} of {task.total}, {task.fields[links]} links"),
        TimeElapsedColumn(),
    )
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as progress:
        bar = progress.add_task("", total=len(files), file=1, links=0)

        def advance(result: Audited) -> Audited:
            nonlocal done
            done += 1
            progress.update(bar, completed=order[result.file], file=order[result.file] + 1, links=done)
            return result

        yield advance
