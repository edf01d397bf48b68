"""Clauses and counts for the SAT solver, with cuts that are added only when a candidate solution needs them."""

import time
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import TypeVar

from checker.solver.clock import Clock
from penpa.board.geometry import Cell
from penpa.errors import UnsupportedError

Key = TypeVar("Key", bound=Hashable)
Clause = Sequence[int]
Truth = set[int]  # the literals that hold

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
        self.explaining, self._budget = explain, 5000
        self._unless: tuple[int, ...] = ()  # added to every clause, while a clue is being stated
        self._guards: dict[tuple[str, tuple[Cell, ...]], int] = {}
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
        self._add(clauses, self._unless)

    def define(self, clauses: Iterable[Clause]) -> None:
        """Clauses that hold whichever clue is being stated."""
        self._add(clauses, ())

    def _add(self, clauses: Iterable[Clause], unless: tuple[int, ...]) -> None:
        add = self._sat.add_clause
        for count, clause in enumerate(clauses):
            if not count & 0xFFF:
                self.clock.check()
            add((*clause, *unless) if unless else clause)

    def all_of(self, literals: Iterable[int]) -> int:
        """A literal that holds just when they all do."""
        open_ = [literal for literal in dict.fromkeys(literals) if literal != TRUE]
        if len(open_) < 2 or FALSE in open_:
            return FALSE if FALSE in open_ else open_[0] if open_ else TRUE
        every = self.new()
        self.define([(every, *(-literal for literal in open_)), *((-every, literal) for literal in open_)])
        return every

    def any_of(self, literals: Iterable[int]) -> int:
        return -self.all_of(-literal for literal in literals)

    @contextmanager
    def given(self, *conditions: int) -> Iterator[None]:
        """What is added within binds only where all the conditions hold."""
        before = self._unless
        self._unless += tuple(-condition for condition in conditions if condition != TRUE)
        yield
        self._unless = before

    def clue(self, name: str, *cells: Cell, when: int = TRUE) -> AbstractContextManager[None]:
        """What is added within stands or falls with this clue when a conflict is explained."""
        if self.explaining and (name, cells) not in self._guards:
            guard = self._guards[name, cells] = self.new()
            self.clues[guard] = name, cells
        return self.given(self._guards.get((name, cells), TRUE), when)

    def cut(self, find: Callable[[Truth], Iterable[Clause]]) -> None:
        """`find` gives clauses that every solution keeps and the candidate breaks; none if it is good."""
        unless = self._unless

        def conditional(truth: Truth) -> list[Clause]:
            return [(*clause, *unless) for clause in find(truth)] if truth.isdisjoint(unless) else []

        self._cuts.append(conditional if unless else find)

    def at_most(self, literals: Iterable[int], most: int) -> None:
        literals = list(literals)
        free, most = [literal for literal in literals if abs(literal) != TRUE], most - literals.count(TRUE)
        if most >= len(free):
            return
        if most <= 0 or most == len(free) - 1:
            self.extend([(FALSE,)] if most < 0 else [[-x for x in free]] if most else [(-x,) for x in free])
            return
        if self._unless:
            # Slack that the conditions use up, so that the bound binds only while they hold.
            slack = self.variables(range(len(free) - most)).values()
            self.extend([(unit,) for unit in slack])
            free, most = [*free, *slack], len(free)
        self.clock.check()
        self._sat.add_atmost(free, most)

    def at_least(self, literals: Iterable[int], least: int) -> None:
        negated = [-literal for literal in literals]
        self.at_most(negated, len(negated) - least)

    def exactly(self, literals: Iterable[int], total: int) -> None:
        literals = list(literals)
        self.at_most(literals, total)
        self.at_least(literals, total)

    def solve(self, assumptions: Sequence[int] = ()) -> Truth | None:
        """Raises OutOfTime when the clock runs out."""
        while self._satisfiable(assumptions):
            truth = set(self._sat.get_model())
            cuts: list[Clause] = []
            for find in self._cuts:
                self.clock.check()
                cuts += find(truth)
            if not cuts:
                return truth
            self.define(cuts)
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
