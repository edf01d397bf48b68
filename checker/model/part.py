"""What a genre's file is put together from."""

from enum import IntEnum
from typing import Any, ClassVar


class Fit(IntEnum):
    """How strongly clues alone point to a genre."""

    NO = 0
    POSSIBLE = 1
    CERTAIN = 2


def possible_if(condition: object) -> Fit:
    return Fit.POSSIBLE if condition else Fit.NO


class Part:
    """A kind of clue, an answer layer or a rule. Its annotated attributes, but for ClassVars, are its parameters."""

    name: ClassVar[str]
    whole_board_only: ClassVar[str] = ""  # why it makes no sense on part of a board, if so

    def __init__(self, **parameters: Any) -> None:
        self._parameters = parameters
        vars(self).update(parameters)

    def spelt(self) -> str:
        """As --with takes it."""
        settings = (
            f"{name.replace('_', '-')}={str(value).lower() if isinstance(value, bool) else value}"
            for name, value in self._parameters.items()
        )
        return ",".join([self.name, *settings])

    def __repr__(self) -> str:
        return self.spelt()
