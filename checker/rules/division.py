"""What all rules about a grid cut into areas have in common, and those that look only at the borders."""

from collections.abc import Collection, Iterator

from checker.answers.borders import areas_between, border_literals, stray_borders
from checker.answers.scope import Scope
from checker.answers.unknowns import Unknowns
from checker.clues.numbers import Numbers, known_numbers
from checker.clues.regions import region_name
from checker.model.clues import LABELS, Clues
from checker.model.grid import Region
from checker.model.part import Fit, possible_if
from checker.model.violation import Violation, capitalised, final_if, miscount, names, ordered
from checker.reading.sheet import Sheet
from checker.rules.rule import Rule
from checker.solver.model import TRUE, Clause, Truth
from penpa.board.geometry import Cell, Pair, neighbours, pair
from penpa.wording import plural


def drawn_areas(scope: Scope) -> list[Region]:
    return areas_between(scope.grid.area, scope.work.edges)


def area_fault(rule_id: str, area: Region, what: str, mendable: bool = True) -> Violation:
    return Violation(rule_id, ordered(area), f"{capitalised(region_name(area, 'area'))} {what}.", mendable)


def clue_count(area: Region, found: int, noun: str, wanted: int) -> Iterator[Violation]:
    """An area with the clues of several may yet be cut up."""
    if found != wanted:
        what = f"holds {plural(found, noun) if found else f'no {noun}'}; it needs {wanted}"
        yield area_fault("area-clues", area, what, found > 0 and found % wanted == 0)


def wrong_sizes(area: Region, clues: Clues, inside: Collection[Cell]) -> Iterator[Violation]:
    """For the numbers in these cells that are not the area's size."""
    numbers = known_numbers(clues)
    for cell in sorted(inside):
        if (size := numbers.get(cell, len(area))) != len(area):
            what = f"has {plural(len(area), 'cell')}, but holds {clues.of(LABELS)[cell]}"
            yield area_fault("area-size", area, what, size < len(area))


class AreaRule(Rule):
    """Judges each area by itself. A border can only cut one further, so a fault is final where no cut is possible."""

    needs = ("borders",)

    def faults(self, area: Region, clues: Clues) -> Iterator[Violation]:
        """Mendable if some cut could mend them."""
        raise NotImplementedError

    def can_be_cut(self, area: Region, clues: Clues) -> bool:
        raise NotImplementedError

    def closes(self, scope: Scope) -> Iterator[tuple[str, Region]]:
        if self.waived.isdisjoint(self.solver_needs):
            whole = (area for area in drawn_areas(scope) if not self.can_be_cut(area, scope.clues))
            yield "border", frozenset().union(*whole)

    def check(self, scope: Scope) -> Iterator[Violation]:
        for area in drawn_areas(scope):
            yield from final_if(area <= scope.closed["border"], self.faults(area, scope.clues))

    def borders(self, unknowns: Unknowns) -> dict[Pair, int]:
        """For clauses that put a border just between two areas, so that no other rule has to."""
        unknowns.connected.add("areas")
        return border_literals(unknowns)


class NoStrayBorders(Rule):
    name = "no-stray-borders"
    ids = {"border-stray": "Every border parts two areas."}
    needs = ("borders",)
    harmless: bool = False  # whether the genre forgives them in a finished solve

    def check(self, scope: Scope) -> Iterator[Violation]:
        faulty = {cell for fault in scope.reported for cell in fault.cells}
        strays = sorted(stray_borders(scope.grid.area, scope.work.edges))
        for area in drawn_areas(scope) if strays else ():
            if faulty.isdisjoint(area) and (own := [cells for cells in strays if cells[0] in area]):
                message = f"The border between {names(own[0])} has the same area on both sides."
                is_open = self.harmless or not area <= scope.closed["border"]
                yield Violation("border-stray", ordered({cell for cells in own for cell in cells}), message, is_open)

    def encode(self, unknowns: Unknowns) -> None:
        if "areas" in unknowns.connected:
            return
        borders, grid = border_literals(unknowns), unknowns.grid
        for a, b, c, d in grid.blocks():
            w, x, y, z = borders[a, b], borders[a, c], borders[b, d], borders[c, d]
            unknowns.model.extend([(-w, x, y, z), (w, -x, y, z), (w, x, -y, z), (w, x, y, -z)])

        def cuts(truth: Truth) -> Iterator[Clause]:
            drawn = frozenset(cells for cells, literal in borders.items() if literal in truth)
            for a, b in sorted(stray_borders(grid.area, drawn)):
                ways, queue = {a: [-borders[a, b]]}, [a]
                for cell in queue:
                    for other in grid.neighbours(cell):
                        if other not in ways and pair(cell, other) not in drawn and b not in ways:
                            ways[other] = [*ways[cell], borders[pair(cell, other)]]
                            queue.append(other)
                yield ways[b]

        unknowns.model.cut(cuts)


class BorderCounts(Rule):
    name = "border-counts"
    ids = {"border-count": "A number counts the sides of its cell that are borders or the edge of the grid."}
    needs = ("borders",)

    def kinds(self) -> list[Numbers]:
        return [Numbers()]

    def fits(self, clues: Clues, sheet: Sheet) -> Fit:
        numbers = known_numbers(clues).values()
        return possible_if(numbers and max(numbers) < 4)

    def check(self, scope: Scope) -> Iterator[Violation]:
        unfinished = {cell for fault in scope.reported if fault.mendable for cell in fault.cells}
        for cell, number in sorted(known_numbers(scope.clues).items()):
            found = 4 - sum(pair(cell, other) not in scope.work.edges for other in scope.grid.neighbours(cell))
            if found > number or cell not in unfinished:
                faults = miscount(
                    "border-count", capitalised(scope.clues.of(LABELS)[cell]), [cell], found, "border", number
                )
                yield from final_if(cell in scope.closed["border"], faults)

    def encode(self, unknowns: Unknowns) -> None:
        borders = border_literals(unknowns)
        for cell, number in sorted(known_numbers(unknowns.clues).items()):
            with unknowns.clue(cell):
                unknowns.model.exactly([borders.get(pair(cell, other), TRUE) for other in neighbours(cell)], number)
