"""Asks for a link. A terminal in its usual mode cuts a line at 4096 characters or fewer, so this reads past it."""

import os
import sys
import time
from collections.abc import Callable

_PASTE_PAUSE = 0.15  # seconds of silence after which a pasted line break is taken for Enter
_ERASE, _END_OF_INPUT = "\x7f\b", "\x04\x1a"


def ask(question: str) -> str:
    if sys.platform == "win32":
        import msvcrt

        def waiting() -> bool:
            time.sleep(_PASTE_PAUSE)
            return msvcrt.kbhit()

        return _converse(question, msvcrt.getwche, lambda: msvcrt.kbhit() or waiting())

    import select
    import termios

    descriptor = sys.stdin.fileno()
    usual, unbuffered = termios.tcgetattr(descriptor), termios.tcgetattr(descriptor)
    unbuffered[3] &= ~termios.ICANON
    unbuffered[6][termios.VMIN], unbuffered[6][termios.VTIME] = 1, 0
    termios.tcsetattr(descriptor, termios.TCSANOW, unbuffered)
    try:
        return _converse(
            question,
            lambda: os.read(descriptor, 2**16).decode(errors="replace"),
            lambda: bool(select.select([descriptor], [], [], _PASTE_PAUSE)[0]),
        )
    finally:
        termios.tcsetattr(descriptor, termios.TCSANOW, usual)


def _converse(question: str, read: Callable[[], str], more_is_coming: Callable[[], bool]) -> str:
    print(question, end="", file=sys.stderr, flush=True)
    typed: list[str] = []
    while chunk := read():
        for letter in chunk:
            if letter == "\x03":
                raise KeyboardInterrupt
            if letter in _END_OF_INPUT:
                return "".join(typed)
            if letter in _ERASE:
                del typed[-1:]
            else:
                typed.append(letter)
        if chunk[-1] in "\r\n" and not more_is_coming():
            break
    return "".join(typed)
