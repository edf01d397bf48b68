"""A long job's progress, on standard error."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from checker.jobs.progress import OnProgress, Progress

_QUIET = 0.5  # seconds before anything is shown
_BETWEEN_LINES = 5  # in a log, where a line cannot be written over


@contextmanager
def status_line() -> Iterator[OnProgress]:
    is_terminal = bool(sys.stderr and sys.stderr.isatty())
    due, width = time.monotonic() + (_QUIET if is_terminal else _BETWEEN_LINES), 0

    def show(progress: Progress) -> None:
        nonlocal due, width
        text = progress.stage + (f": {progress.done} of {progress.total}" if progress.total else "...")
        if is_terminal:
            # A stage that counts nothing gets no second chance to be shown.
            if time.monotonic() >= due or not progress.total:
                print(f"\r{text:{width}}", end="", file=sys.stderr, flush=True)
                due, width = time.monotonic() + _QUIET / 5, len(text)
        elif sys.stderr and time.monotonic() >= due:
            print(f"penpa: {text}", file=sys.stderr, flush=True)
            due = time.monotonic() + _BETWEEN_LINES

    try:
        yield show
    finally:
        if width:
            print(f"\r{'':{width}}\r", end="", file=sys.stderr, flush=True)
