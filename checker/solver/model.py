"""Clauses and counts for the SAT solver, with cuts that are added only when a candidate solution needs them."""

import time
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from checker.solver.clock import Clock
from checker.work import Work
from penpa.board.geometry import Cell
from penpa.errors import UnsupportedError

Key = TypeVar("Key", bound=Hashable)
Clause = Sequence[int]
Truth = set[int]  # the literals that hold
Reader = Callable[[Truth], Work]

TRUE, FALSE = 1, -1
MAX_VARIABLES = 1_000_000  # bounds the memory
_SLICE = 0.25  # seconds between looks at the clock


class Model:
    def __init__(self, clock: Clock, explain: bool = False) -> None:
        # Glucose with native counting: docs/performance.md compares it with CaDiCaL.
        from pysat.solvers import Gluecard4

        self.clock, self.top = clock, TRUE
        self._sat = Gluecard4()
        self._sat.add_clause([TRUE])
        self._cuts: list[Callable[[Truth], Iterable[Clause]]] = []
        self.explaining, self._guard, self._budget = explain, 0, 5000
        self.drawn: list[int] = []  # two solutions differ if one of these does
        self.hints: list[list[int]] = []  # assumptions worth trying first, easiest first
        self.clues: dict[int, tuple[str, tuple[Cell, ...]]] = {}

    def close(self) -> None:
        self._sat.delete()

    def new(self) -> int:
        self.top += 1
        return self.top

    def variables(self, keys: Iterable[Key], drawn: bool = False) -> dict[Key, int]:
        self.clock.check()
        if self.top > MAX_VARIABLES:
            raise UnsupportedError(
                "The puzzle is too large and too open for the solver. Add clues, or make it smaller."
            )
        made = {key: number for number, key in enumerate(keys, self.top + 1)}
        self.top = max(made.values(), default=self.top)
        if drawn:
            self.drawn += made.values()
        return made

    def add(self, *literals: int) -> None:
        self.extend([literals])

    def extend(self, clauses: Iterable[Clause]) -> None:
        add, guard = self._sat.add_clause, self._guard
        for count, clause in enumerate(clauses):
            if not count & 0xFFF:
                self.clock.check()
            add((*clause, -guard) if guard else clause)

    @contextmanager
    def clue(self, name: str, *cells: Cell) -> Iterator[None]:
        """Clauses added within stand or fall with this clue when a conflict is explained."""
        if self.explaining:
            self._guard = self.new()
            self.clues[self._guard] = name, cells
        yield
        self._guard = 0

    def cut(self, find: Callable[[Truth], Iterable[Clause]]) -> None:
        """`find` gives clauses that every solution keeps and the candidate breaks; none if it is good."""
        guard = self._guard
        self._cuts.append((lambda truth: [(*clause, -guard) for clause in find(truth)]) if guard else find)

    def at_most(self, literals: Iterable[int], most: int) -> None:
        free = [literal for literal in literals if literal != FALSE]
        if most >= len(free):
            return
        if most <= 0 or most == len(free) - 1:
            self.extend([(FALSE,)] if most < 0 else [[-x for x in free]] if most else [(-x,) for x in free])
            return
        if self._guard:
            # Slack that the guard uses up, so that the bound binds only while its clue stands.
            slack = self.variables(range(len(free) - most)).values()
            self.extend([(unit,) for unit in slack])
            free, most = [*free, *slack], len(free)
        self._sat.add_atmost(free, most)

    def exactly(self, literals: Iterable[int], total: int) -> None:
        free = [literal for literal in literals if literal != FALSE]
        self.at_most(free, total)
        self.at_most([-literal for literal in free], len(free) - total)

    def solve(self, assumptions: Sequence[int] = ()) -> Truth | None:
        """Raises OutOfTime when the clock runs out."""
        while self._satisfiable(assumptions):
            truth = set(self._sat.get_model())
            cuts = [clause for find in self._cuts for clause in find(truth)]
            if not cuts:
                return truth
            self.extend(cuts)
        return None

    def _satisfiable(self, assumptions: Sequence[int]) -> bool:
        """In slices of so many conflicts, to look at the clock in between."""
        while True:
            self.clock.check()
            began = time.monotonic()
            self._sat.conf_budget(self._budget)
            try:
                result = self._sat.solve_limited(assumptions=list(assumptions))
            except Exception as error:
                # python-sat catches Ctrl-C itself and raises an error of its own.
                if "interrupt" in str(error).lower():
                    raise KeyboardInterrupt from None
                raise
            if result is not None:
                return bool(result)
            self._budget = max(
                200, min(4 * self._budget, int(self._budget * _SLICE / (time.monotonic() - began + 1e-6)))
            )

    def core(self) -> list[int]:
        """After `solve` returned None: assumptions that suffice for that."""
        return list(self._sat.get_core() or [])

    def forbid(self, truth: Truth) -> None:
        self.add(FALSE, *(-variable if variable in truth else variable for variable in self.drawn))


def chosen(variables: dict[Key, int], truth: Truth) -> frozenset[Key]:
    return frozenset(key for key, variable in variables.items() if variable in truth)
