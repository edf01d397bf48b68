"""Encodings that only shading genres use."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from checker.puzzlink.body import DIGITS, EMPTY, Body, Slots, too_large


class DigitGaps(Slots):
    """Its runs of empty slots are written from a digit on, through the letters."""

    def read(self, body: Body, count: int) -> list[Any]:
        values: list[Any] = []
        while len(values) < count and body.rest:
            gap = int(token := body.take("[1-9a-z]"), 36) - int(self.first_gap) + 1
            values += [EMPTY] * gap if gap > 0 else self.decode(token)
        body.ended_early |= 0 < len(values) < count
        return (values + [EMPTY] * count)[:count]

    def write(self, values: Sequence[Any]) -> str:
        gaps, text = DIGITS[int(self.first_gap) :], ""
        for is_gap, run in groupby(values, lambda value: value is EMPTY):
            full, rest = divmod(len(slots := list(run)), len(gaps))
            text += "z" * full + gaps[rest - 1] * bool(rest) if is_gap else "".join(map(self.encode, slots))
        return text


class EverySlot(Slots):
    """Each slot is written, empty or not."""

    def read(self, body: Body, count: int) -> list[Any]:
        values: list[Any] = []
        while len(values) < count and body.rest:
            values += self.decode(body.take(self.token))
        body.ended_early |= 0 < len(values) < count
        return (values + [EMPTY] * count)[:count]

    def write(self, values: Sequence[Any]) -> str:
        return "".join(map(self.encode, values))


def _read_base_36(token: str) -> list[Any]:
    return [EMPTY if token == "." else None if token in "%@" else int(token.lstrip("-"), 36)]


def _base_36(value: int | None) -> str:
    if value is None or value is EMPTY:
        return "@" if value is None else "."
    if value >= 36**2:
        raise too_large(value)
    return DIGITS[value] if value < 36 else f"-{DIGITS[value // 36]}{DIGITS[value % 36]}"


MAZE_MARKS = DigitGaps("[1-4]", lambda token: [token], str, "5")
BASE_36 = EverySlot("[0-9a-z.%@]|-[0-9a-z]{2}", _read_base_36, _base_36)
