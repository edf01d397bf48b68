"""Audits every link on all cores, in a stable order and in flat memory."""

from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Executor, Future
from concurrent.futures.process import BrokenProcessPool
from itertools import chain, islice

from checker.audit.findings import Audited, digest_of, finding
from checker.audit.inspection import Settings, Task, inspect
from checker.audit.workers import interrupts_held, pool_of
from penpa.link.decode import Link

_QUICK_BATCH = 50


def _identified(result: Audited, task: Task) -> Audited:
    """The digest of a link stays the same when its host or its escaping changes."""
    content = task.short_link or task.found.content
    if isinstance(content, Link):
        content = "\n".join(payload.text for _, payload in sorted(content.payloads.items()))
    return result._replace(short_link=task.short_link, digest=digest_of(str(content)))


def _failed(task: Task, cause: str) -> Audited:
    return Audited(
        task.file, task.found.line, (finding("audit-failed", f"{cause} Please report this, with the link."),)
    )


def _inspect_all(tasks: list[Task], settings: Settings) -> list[Audited]:
    results = []
    for task in tasks:
        try:
            results.append(inspect(task, settings))
        except Exception as error:  # one link must never stop the rest
            results.append(_failed(task, f"Auditing this link failed with an unexpected {type(error).__name__}."))
    return list(map(_identified, results, tasks))


def audit(tasks: Iterator[Task], settings: Settings, jobs: int) -> Generator[Audited, None, None]:
    size = 1 if settings.solve else _QUICK_BATCH
    batches = iter(lambda: list(islice(tasks, size)), [])
    first = list(islice(batches, 2))
    if jobs == 1 or len(first) < 2:
        for batch in chain(first, batches):
            yield from _inspect_all(batch, settings)
        return
    yield from _in_parallel(chain(first, batches), settings, jobs, window=jobs * (32 if settings.solve else 4))


def _in_parallel(batches: Iterator[list[Task]], settings: Settings, jobs: int, window: int) -> Iterator[Audited]:
    waiting: deque[list[Task]] = deque()
    while True:
        try:
            with pool_of(jobs) as pool:
                running: deque[Future[list[Audited]]] = deque()
                while True:
                    waiting += islice(batches, window - len(waiting))
                    if not waiting:
                        return
                    running += [_submit(pool, batch, settings) for batch in islice(waiting, len(running), None)]
                    results = running.popleft().result()
                    waiting.popleft()
                    yield from results
        except BrokenProcessPool:
            # A worker died, and any running link may have killed it. Try the oldest alone.
            yield from (_alone(task, settings) for task in waiting.popleft())


def _submit(pool: Executor, batch: list[Task], settings: Settings) -> Future[list[Audited]]:
    with interrupts_held():
        return pool.submit(_inspect_all, batch, settings)


def _alone(task: Task, settings: Settings) -> Audited:
    try:
        with pool_of(1) as pool:
            return _submit(pool, [task], settings).result()[0]
    except BrokenProcessPool:
        return _identified(_failed(task, "The process that audited this link died."), task)
