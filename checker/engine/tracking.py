"""Whether a solver's claims fit some solution, which of them have to go, and what comes next."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import pairwise

from checker.answers.claims import COLOUR, CROSS, EDGE_CROSS, LINE_CROSS, SIGNS, notes_in
from checker.engine.claims import Claim, Terms, claims_in, scopes_of
from checker.engine.posed import Posed
from checker.engine.single import merged
from checker.engine.steps import Deduction, easiest_step
from checker.model.clues import LABELS
from checker.model.work import Atom, Work, work_of
from checker.reading.sheet import Sheet
from checker.solver.clock import Clock
from checker.solver.model import FALSE, TRUE, Model, Truth
from penpa.board.geometry import cell_name, pair
from penpa.board.marks import Mark

Solves = Callable[[Work], bool]


class Tracker:
    """Every method may raise OutOfTime."""

    solution: Work  # the last that was found

    def claims(self, marks: Sequence[Mark]) -> list[Claim]:
        raise NotImplementedError

    def fits(self, claims: Sequence[Claim]) -> bool:
        """Whether some solution holds them all."""
        return self.conflict(claims) is None

    def conflict(self, claims: Sequence[Claim]) -> list[Claim] | None:
        """Some of the claims that no solution holds together; None if one holds them all."""
        raise NotImplementedError

    def mistakes(self, claims: Sequence[Claim]) -> list[Claim] | None:
        """The fewest that have to go; None if there is no solution at all."""
        raise NotImplementedError

    def step(self, claims: Sequence[Claim], known: Collection[Atom]) -> Deduction | None:
        """For claims that were just found to fit. None if nothing but the `known` marks is forced."""
        raise NotImplementedError


class _ByClauses(Tracker):
    def __init__(self, posed: Posed, sheet: Sheet, model: Model, solves: Solves, likely: Work | None) -> None:
        self.posed, self.sheet, self.model, self.solves = posed, sheet, model, solves
        self.terms = Terms(posed, model)
        stored = [self.terms.literal((atom,)) for atom in sorted(likely.atoms())] if likely else []
        self._shortcuts = [*[[x for x in dict.fromkeys(stored) if abs(x) != TRUE]] * bool(stored), *model.hints, []]
        self._truth: Truth = set()
        self._harmless: dict[Claim, bool] = {}

    def claims(self, marks: Sequence[Mark]) -> list[Claim]:
        return [claim for claim in claims_in(self.posed, self.sheet, marks) if not self._says_nothing(claim)]

    def _says_nothing(self, claim: Claim) -> bool:
        return claim[0][0] in SIGNS and self.terms.literal(claim) == TRUE

    def _solve(self, assumptions: Sequence[int]) -> bool:
        for shortcut in self._shortcuts:
            if (truth := self.model.solve([*shortcut, *assumptions])) is not None:
                self._truth, self.solution = truth, self.terms.encoded.read(truth)
                return True
            if set(shortcut).isdisjoint(self.model.core()):
                break
        return False

    def _possible(self, claims: Sequence[Claim]) -> dict[Claim, int]:
        return {claim: literal for claim in claims if (literal := self.terms.literal(claim)) != FALSE}

    def _impossible(self, claims: Sequence[Claim]) -> list[Claim]:
        """The solver knows no mark in some places. The check minds a line off the grid, but not a traced frame."""
        return [claim for claim in claims if self.terms.literal(claim) == FALSE and not self._is_harmless(claim)]

    def _is_harmless(self, claim: Claim) -> bool:
        if claim not in self._harmless:
            is_stroke = claim[0][0] in ("lines", "edges")
            self._harmless[claim] = is_stroke and self.solves(self.solution.under(work_of(claim)))
        return self._harmless[claim]

    def fits(self, claims: Sequence[Claim]) -> bool:
        # The solver learns far better under one assumption than under one a mark.
        every = self.model.all_of(self._possible(claims).values())
        return self._solve([every]) and not self._impossible(claims)

    def conflict(self, claims: Sequence[Claim]) -> list[Claim] | None:
        possible = self._possible(claims)
        # Those that the last solution denies go first, as they are likely to make a small core.
        if self._solve(sorted(dict.fromkeys(possible.values()), key=self._truth.__contains__)):
            return self._impossible(claims) or None
        core = set(self.model.core())
        return [claim for claim, literal in possible.items() if literal in core]

    def mistakes(self, claims: Sequence[Claim]) -> list[Claim] | None:
        model, possible = self.model, self._possible(claims)
        # A count takes no literal twice, so each claim gets one of its own.
        dropped = model.variables(possible)
        model.extend([(dropped[claim], literal) for claim, literal in possible.items()])
        kept, least = [-literal for literal in dropped.values()], 0
        # Each core that shares no claim with an earlier one costs a mark.
        while not self._solve(kept):
            if not (core := set(model.core())):
                return None
            kept, least = [literal for literal in kept if literal not in core], least + 1
        while len(wrong := [claim for claim, literal in possible.items() if literal not in self._truth]) > least:
            with model.given(fewer := model.new()):
                model.at_most(dropped.values(), len(wrong) - 1)
            is_found = self._solve([fewer])
            model.add(-fewer)
            if not is_found:
                break
        return sorted([*wrong, *self._impossible(claims)])

    def step(self, claims: Sequence[Claim], known: Collection[Atom]) -> Deduction | None:
        terms, drawn = self.terms, {atom for claim in claims for atom in claim}.union(known)
        notes = [note for note in terms.possible_notes() if self._truth.isdisjoint(terms.denied(note))]
        open_marks = [atom for atom in (*sorted(self.solution.atoms()), *notes) if atom not in drawn]
        return easiest_step(self.posed, claims, open_marks, self.model.clock)


class _BySearch(Tracker):
    """For a game, whose solutions can only be listed."""

    def __init__(self, posed: Posed, sheet: Sheet, clock: Clock) -> None:
        (self.posed,), self.sheet = scopes_of(posed), sheet
        self._seen: list[Work] = []
        self._rest = posed.solutions(clock)

    def _solutions(self) -> Iterator[Work]:
        yield from self._seen.copy()
        for work in self._rest:
            self._seen.append(self.posed.settled(work))
            yield self._seen[-1]

    def claims(self, marks: Sequence[Mark]) -> list[Claim]:
        drawing = self.sheet.drawing(marks)
        work = merged(self.posed.drawn(drawing))
        atoms: list[Atom] = [("lines", pair(a, b), None) for a, b in {*work.lines, *pairwise(work.route)}]
        atoms += [note for note in notes_in(marks, drawing) if note[0] in (LINE_CROSS, EDGE_CROSS, CROSS)]
        # As in a check, one or two colours may stand for the path and the crosses, in either role.
        if len(set(work.colours.values())) <= 2:
            atoms += [(COLOUR, cell, colours) for cell, colours in work.colours.items()]
        return [(atom,) for atom in sorted(set(atoms))]

    def _denied_by(self, solution: Work, claims: Sequence[Claim]) -> list[Claim]:
        wrong, path = [], set(solution.route)
        roles: dict[object, tuple[list[Claim], list[Claim]]] = defaultdict(lambda: ([], []))
        for claim in claims:
            field, place, value = claim[0]
            if field == COLOUR:
                roles[value][place in path].extend([claim] * (place != solution.route[0]))
            elif place in path if field == CROSS else (place in solution.lines) != (field == "lines"):
                wrong.append(claim)
        return sorted([*wrong, *(claim for both in roles.values() for claim in min(both, key=len))])

    def _fitting(self, claims: Sequence[Claim]) -> Iterator[Work]:
        return (solution for solution in self._solutions() if not self._denied_by(solution, claims))

    def conflict(self, claims: Sequence[Claim]) -> list[Claim] | None:
        for self.solution in self._fitting(claims):  # noqa: B020
            return None
        return list(claims)

    def mistakes(self, claims: Sequence[Claim]) -> list[Claim] | None:
        return min((self._denied_by(solution, claims) for solution in self._solutions()), key=len, default=None)

    def step(self, claims: Sequence[Claim], known: Collection[Atom]) -> Deduction | None:
        route, drawn = self.solution.route, {claim[0] for claim in claims}.union(known)
        moves = [move for a, b in pairwise(route) if (move := ("lines", pair(a, b), None)) not in drawn]
        for solution in self._fitting(claims):
            if not (moves := [move for move in moves if move[1] in solution.lines]):
                return None
        start = self.posed.clues.of(LABELS).get(route[0], f"the start at {cell_name(route[0])}")
        last = [claim for claim in claims if claim[0][0] == "lines" and set(claim[0][1]) & set(moves[0][1])]
        rules = [rule for rule in self.posed.genre.rules if rule.is_searched]
        return Deduction(moves[:1], [(start, route[:1])], last, rules)


@contextmanager
def tracking(posed: Posed, sheet: Sheet, clock: Clock, solves: Solves, likely: Work | None = None) -> Iterator[Tracker]:
    """`likely` is tried first, which saves the search where a link holds its answer."""
    posed.require_solvable()
    if any(rule.is_searched for rule in posed.genre.rules):
        yield _BySearch(posed, sheet, clock)
    else:
        with closing(Model(clock)) as model:
            yield _ByClauses(posed, sheet, model, solves, likely)
