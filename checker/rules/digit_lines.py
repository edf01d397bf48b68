"""Clues at the end of a line of digits: what it adds up to, and how many of its digits are seen."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, takewhile

from checker.answers.digits import TO_NINE
from checker.answers.scope import Scope
from checker.answers.unknowns import Unknowns
from checker.clues.outside_numbers import OUTSIDE_NUMBERS, OutsideNumbers, rank_beside
from checker.clues.sums import SUMS, Sums
from checker.model.clues import Clues
from checker.model.part import Fit, possible_if
from checker.model.violation import Violation, capitalised
from checker.reading.sheet import Sheet
from checker.rules.digits import repeats
from checker.rules.rule import Rule
from checker.solver.model import FALSE, TRUE, Clause, Model
from checker.solver.sums import Number, total
from penpa.board.geometry import DOWN, LEFT, RIGHT, UP, Cell, Step, cell_name, moved
from penpa.wording import plural

_SIDES = {DOWN: "above", UP: "below", RIGHT: "left of", LEFT: "right of"}


def _runs(clues: Clues) -> Iterator[tuple[str, list[Cell], int]]:
    """Each with its name and its sum, or 0."""
    area = clues.grid.area
    for way, word in ((RIGHT, "across"), (DOWN, "down")):
        for cell in sorted(area):
            if (block := (cell[0] - way[0], cell[1] - way[1])) not in area:
                run = [cell]
                while (onward := moved(run[-1], way)) in area:
                    run.append(onward)
                yield f"the run {word} from {cell_name(cell)}", run, clues.of(SUMS).get((block, way), 0)


@cache
def _combinations(length: int, wanted: int) -> list[tuple[int, ...]]:
    return [digits for digits in combinations(range(1, 10), length) if sum(digits) == wanted]


class RunSums(Rule):
    name = "run-sums"
    ids = {
        "digit-repeated": "No digit repeats in an unbroken run across or down.",
        "run-sum": "A number in a block is the sum of the run to its right, or of the one below it.",
    }
    needs = ("digits", TO_NINE)
    solver_needs = ("cell-unfilled",)

    def kinds(self) -> list[Sums]:
        return [Sums()]

    def check(self, scope: Scope) -> Iterator[Violation]:
        digits, runs = scope.work.digits, list(_runs(scope.clues))
        yield from repeats("digit-repeated", [(name, run) for name, run, _ in runs], digits, set())
        for name, run, wanted in runs:
            written = [digits[cell] for cell in run if cell in digits]
            empty, differ = len(run) - len(written), self.keeps("digit-repeated")
            spare = [n for n in range(1, 10) if n not in written] if differ else [1] * empty + [9] * empty
            least, most = sum(written + spare[:empty]), sum(written + spare[::-1][:empty])
            if wanted and not least <= wanted <= most:
                found = least if not empty else f"at least {least}" if least > wanted else f"at most {most}"
                yield Violation("run-sum", tuple(run), f"{capitalised(name)} adds up to {found}; it needs {wanted}.")

    def encode(self, unknowns: Unknowns) -> None:
        model = unknowns.model
        for name, run, wanted in _runs(unknowns.clues):
            options = [unknowns.digits[cell] for cell in run]
            used = model.variables(range(1, 10))
            for digit, literal in used.items() if self.keeps("digit-repeated") else ():
                model.exactly([-literal, *(choices[digit] for choices in options)], 1)
            if wanted and self.keeps("run-sum"):
                with model.clue(f"the {wanted} of {name}", *run):
                    if self.keeps("digit-repeated"):
                        _one_of(model, used, options, _combinations(len(run), wanted))
                    else:
                        total(model, options, [wanted])


def _one_of(model: Model, used: Number, options: list[Number], sets: list[tuple[int, ...]]) -> None:
    """The digits used are one of the sets."""
    chosen = model.variables(sets)
    model.exactly(chosen.values(), 1)
    for digit, literal in used.items():
        model.exactly([-literal, *(x for digits, x in chosen.items() if digit in digits)], 1)
    if len(options) == 2:
        partner = {a: b for digits in sets for a, b in (digits, digits[::-1])}
        model.extend([(-own[a], other[b]) for own, other in (options, options[::-1]) for a, b in partner.items()])


def _views(clues: Clues) -> Iterator[tuple[Cell, str, list[Cell], int]]:
    grid = clues.grid
    for cell, wanted in sorted(clues.of(OUTSIDE_NUMBERS).items()):
        rank = rank_beside(grid, cell)
        way: Step = (LEFT if cell[1] else RIGHT) if rank.axis == "row" else UP if cell[0] else DOWN
        yield cell, f"the {wanted} {_SIDES[way]} {rank}", grid.sight(cell, way), wanted


class Skyscrapers(Rule):
    name = "skyscrapers"
    ids = {"sight-count": "A number outside counts the digits of its line that are larger than all before them."}
    needs = ("digits",)
    solver_needs = ("cell-unfilled", "digit-repeated")
    whole_board_only = "its rows and columns need a full square"

    def kinds(self) -> list[OutsideNumbers]:
        return [OutsideNumbers(axis="both", four_sides=True)]

    def fits(self, clues: Clues, sheet: Sheet) -> Fit:
        grid = clues.grid
        return possible_if(
            grid.rows == grid.columns and all(0 < n <= grid.rows for n in clues.of(OUTSIDE_NUMBERS).values())
        )

    def check(self, scope: Scope) -> Iterator[Violation]:
        digits, highest = scope.work.digits, max(scope.grid.rows, scope.grid.columns)
        for _, name, cells, wanted in _views(scope.clues):
            heights = [digits[cell] for cell in takewhile(digits.__contains__, cells)]
            seen = sum(height > max(heights[:index], default=0) for index, height in enumerate(heights))
            # What lies behind the first empty cell may add so many more.
            more = max(0, min(len(cells) - len(heights), highest - max(heights, default=0)))
            if not seen <= wanted <= seen + more:
                found = f"at least {seen}" if more and seen > wanted else f"at most {seen + more}" if more else seen
                message = f"{capitalised(name)} sees {found} of its {plural(len(cells), 'digit')}."
                yield Violation("sight-count", tuple(cells), message)

    def encode(self, unknowns: Unknowns) -> None:
        model = unknowns.model
        for clue, name, cells, wanted in _views(unknowns.clues):
            options = [unknowns.digits[cell] for cell in cells]
            highest, seen, clauses = max(map(max, options), default=0), [TRUE][: len(cells)], list[Clause]()
            tallest = options[0] if options else {}  # so far
            for own in options[1:]:
                seen.append(is_seen := model.new())
                before, tallest = tallest, model.variables(range(1, highest + 1))
                model.exactly(tallest.values(), 1)
                for height, now in tallest.items():
                    was, here = before.get(height, FALSE), own.get(height, FALSE)
                    clauses += (
                        (-is_seen, -here, now),
                        (-is_seen, here, -now),
                        (is_seen, -was, now),
                        (is_seen, was, -now),
                    )
                    clauses.append((-is_seen, -here, *(x for n, x in before.items() if n < height)))
                    clauses.append((is_seen, -here, *(x for n, x in before.items() if n >= height)))
            model.extend(clauses)
            with model.clue(name, clue):
                model.exactly(seen, wanted)
                # A tall digit this early would hide too many.
                model.extend(
                    [(-x,) for at, own in enumerate(options) for n, x in own.items() if at + 1 + highest - n < wanted]
                )
