"""Slow jobs run in a process of their own, which is the one way to stop a search at once."""

import multiprocessing
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from http import HTTPStatus
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from checker.audit.workers import interrupts_held
from checker.jobs.progress import OnProgress, Progress, silently
from checker.web.api import Api, failure
from checker.web.request import Message
from penpa.errors import PenpaError

Reply = tuple[Message, HTTPStatus]
Pulse = Callable[[Progress | None], object]
_PULSE_SECONDS = 0.2
_TURN_SECONDS = 2  # long enough for a cancelled job to make way


def refusal(error: Exception) -> Reply:
    return failure(error), HTTPStatus.BAD_REQUEST if isinstance(error, PenpaError) else HTTPStatus.INTERNAL_SERVER_ERROR


def reply(api: Api, route: str, fields: Mapping[str, str], progress: OnProgress = silently) -> Reply:
    try:
        return api.answer(route, fields, progress), HTTPStatus.OK
    except Exception as error:
        return refusal(error)


def _work(server: Connection) -> None:
    with suppress(EOFError, OSError):  # the server is gone
        while True:
            api, route, fields = server.recv()
            server.send(reply(api, route, fields, server.send))


class Worker:
    """Takes one job at a time. Its process is kept for the next, unless a job is cancelled."""

    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._running: tuple[BaseProcess, Connection] | None = None

    def reply(self, api: Api, route: str, fields: Mapping[str, str], pulse: Pulse) -> Reply:
        """`pulse` is called several times a second, with any news. If it raises OSError, the job ends."""
        if not self._turn.acquire(timeout=_TURN_SECONDS):
            return refusal(PenpaError("Another puzzle is being solved. Try again in a moment."))
        try:
            connection = self._connection()
            connection.send((api, route, fields))
            while True:
                news: Reply | Progress | None = connection.recv() if connection.poll(_PULSE_SECONDS) else None
                if news is not None and not isinstance(news, Progress):
                    return news
                pulse(news)
        except (EOFError, OSError):
            self.stop()
            return refusal(PenpaError("The solver stopped unexpectedly. It may have run out of memory."))
        finally:
            self._turn.release()

    def _connection(self) -> Connection:
        if self._running is None:
            context = multiprocessing.get_context("spawn")  # a fork would copy the server's threads in mid-stride
            ours, theirs = context.Pipe()
            process = context.Process(target=_work, args=(theirs,), daemon=True)
            with theirs, interrupts_held():
                process.start()
            self._running = process, ours
        return self._running[1]

    def stop(self) -> None:
        if running := self._running:
            self._running = None
            running[0].kill()
            running[0].join()
