"""A few chosen places among many, each written as the number of places skipped before it."""

from collections.abc import Sequence

from checker.puzzlink.body import DIGITS, Body

_LONGEST = 35  # written "z", which chooses no place


def read_skips(body: Body, count: int) -> list[int]:
    chosen, place = [], 0
    while place < count:
        place += (skipped := int(body.take("[0-9a-z]"), 36))
        if skipped < _LONGEST:
            chosen += [place] * (place < count)
            place += 1
    return chosen


def write_skips(is_chosen: Sequence[bool]) -> str:
    *gaps, last = map(len, "".join("x" if chosen else "-" for chosen in is_chosen).split("x"))
    text = "".join("z" * (gap // _LONGEST) + DIGITS[gap % _LONGEST] for gap in [*gaps, last])
    return text if last % _LONGEST else text[:-1]
