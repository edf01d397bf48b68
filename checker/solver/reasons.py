"""A model whose clues and rules can be switched off, to find the few from which something follows."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple

from checker.solver.clock import Clock
from checker.solver.model import Model, Truth


class Effort(NamedTuple):
    conflicts: int  # of each search; with none, only what propagates is seen
    rounds: int = 0  # of cuts


AT_A_GLANCE = Effort(0)


class Reasons(Model):
    def __init__(self, clock: Clock) -> None:
        super().__init__(clock, explain=True)
        self.rules: dict[int, object] = {}
        self.witness: Truth | None = None  # a solution that the last attempt came upon

    def rule(self, rule: object) -> AbstractContextManager[None]:
        self.rules[guard := self.new()] = rule
        return self.given(guard)

    def propagated(self, assumptions: Sequence[int]) -> set[int]:
        """What follows from them one clause at a time."""
        return set(self._sat.propagate(assumptions)[1])

    def refute(self, assumptions: Sequence[int], effort: Effort) -> set[int] | None:
        """Some of the assumptions that cannot all hold, the early ones for choice. None if the effort finds none."""
        self.clock.check()
        self.witness = None
        if not effort.conflicts and self._sat.propagate(assumptions)[0]:
            return None
        for rounds_left in range(effort.rounds, -1, -1):
            holds = self._satisfiable_within(assumptions, effort.conflicts or 1)
            if holds is False:
                return set(self.core())
            if holds is None or not rounds_left:
                break
            if not self._cut_off(truth := set(self._sat.get_model())):
                self.witness = truth
                break
        return None
