"""Building Walk's rules, over the lines of one region."""

from collections.abc import Collection, Iterator

from checker.clues import Clues, Shape
from checker.rules.lines import Lines
from checker.violation import Violation, final_if, ordered
from penpa.board.geometry import Cell, cell_name
from penpa.wording import listing, plural


def stop_name(clues: Clues, cell: Cell) -> str:
    if cell in (clues.start, clues.goal):
        return f"{'S' if cell == clues.start else 'G'} at {cell_name(cell)}"
    return f"the {'elevator' if cell in clues.elevators else clues.numbers[cell]} at {cell_name(cell)}"


def is_finished(lines: Lines, clues: Clues) -> bool:
    """Whether a plain path runs from S to G, so that no line can be added."""
    return clues.start is not None and lines.degree(clues.start) == 1 and lines.follow(clues.start)[-1] == clues.goal


def walk(lines: Lines, clues: Clues, excused: Collection[Cell] = ()) -> Iterator[Violation]:
    """`excused` cells are already reported for another reason."""
    finished = is_finished(lines, clues)
    yield from final_if(finished, _path(lines, clues, finished, excused))
    for cell in sorted(clues.stops.difference((clues.start, clues.goal), excused)):
        if not lines.degree(cell):
            yield Violation("clue-unvisited", (cell,), f"The path misses {stop_name(clues, cell)}.", not finished)
    yield from _floors(lines, clues, finished)


def walk_growth(lines: Lines, clues: Clues, finished: bool, cell: Cell) -> set[Shape]:
    """The shapes that `cell` could still take."""
    return set() if finished or lines.degree(cell) > 1 or cell in (clues.start, clues.goal) else {"straight", "turn"}


def _path(lines: Lines, clues: Clues, finished: bool, excused: Collection[Cell]) -> Iterator[Violation]:
    ends = {cell for cell in (clues.start, clues.goal) if cell}
    for cell in sorted(ends.difference(excused)):
        if not lines.degree(cell):
            yield Violation("path-ends", (cell,), f"The path does not reach {stop_name(clues, cell)}.", mendable=True)
        elif lines.degree(cell) == 2:
            yield Violation(
                "path-ends", (cell,), f"The path runs through {stop_name(clues, cell)} instead of ending there."
            )
    for piece in lines.pieces():
        forks = [cell for cell in sorted(piece) if lines.degree(cell) > 2]
        if ends.isdisjoint(piece) and (finished or lines.is_closed(piece)):
            what = "A separate loop" if lines.is_closed(piece) else "A line that is not part of the path"
            yield Violation("path-split", ordered(piece), f"{what} runs through {cell_name(min(piece))}.")
            continue
        for cell in forks:
            verb = "forks" if lines.degree(cell) == 3 else "crosses itself"
            yield Violation("path-branch", (cell,), f"The path {verb} at {cell_name(cell)}.")
        for cell in sorted(piece - ends) if not forks else ():
            if lines.degree(cell) == 1 and cell not in excused:
                yield Violation("path-ends", (cell,), f"The path stops at {cell_name(cell)}.", mendable=True)


def _floors(lines: Lines, clues: Clues, finished: bool) -> Iterator[Violation]:
    """Each stretch of path is walked away from S or towards G; a loose stretch must fail in both directions."""
    seen: set[Cell] = set()
    loose = [cell for cell in lines.cells if lines.degree(cell) == 1 and (cell == clues.start or not finished)]
    for end in sorted(loose, key=lambda cell: (cell != clues.start, cell != clues.goal)):
        if end in seen:
            continue
        route = lines.follow(end)
        seen.add(route[-1])
        ways = [route] if end == clues.start else [route[::-1]] if end == clues.goal else [route, route[::-1]]
        faults = [_floor_fault(way, clues) for way in ways]
        if faults[0] and faults[-1]:
            either = " The other way along this stretch fails too." * (len(ways) > 1)
            yield faults[0]._replace(message=faults[0].message + either)


def _floor_fault(route: list[Cell], clues: Clues) -> Violation | None:
    top = clues.top_floor or max(filter(None, clues.numbers.values()), default=0) + len(clues.area)
    # Bit n is set while floor n is possible.
    everywhere = possible = 2 ** (top + 1) - 2
    since: list[Cell] = []
    for cell in route:
        arriving, floor, elevator = possible, clues.numbers.get(cell), clues.elevators.get(cell)
        if floor is not None:
            possible &= 1 << floor
        elif elevator:
            above = everywhere & -(2 * (possible & -possible))
            below = everywhere & ((1 << possible.bit_length() - 1) - 1)
            possible = above if elevator == "up" else below if elevator == "down" else above | below
        else:
            continue
        if not possible:
            return Violation("floor", (*since, cell), _floor_message(clues, cell, arriving, since))
        since = [cell] if floor is not None else [*since, cell]
    return None


def _floor_message(clues: Clues, cell: Cell, arriving: int, since: list[Cell]) -> str:
    floors = [floor for floor in range(arriving.bit_length()) if arriving >> floor & 1]
    if clues.top_floor is None and len(floors) > len(clues.area) // 2:
        where = f"floor {floors[0]} or above"
    elif len(floors) > 3 and floors[-1] - floors[0] == len(floors) - 1:
        where = f"floors {floors[0]} to {floors[-1]}"
    else:
        where = f"floor {listing(floors, 'or')}"
    rides = f" and {plural(len(since) - 1, 'elevator')} after it" * (len(since) > 1)
    coming = f"Coming from {stop_name(clues, since[0])}{rides}, the" if since else "The"
    reached = f"{coming} path can only be on {where} at {cell_name(cell)}"
    if cell not in clues.elevators:
        return f"{reached}, which is on floor {clues.numbers[cell]}."
    way = {"up": "up: there is no higher", "down": "down: there is no lower", "either": "anywhere: there is no other"}
    return f"{reached}, so the elevator there cannot go {way[clues.elevators[cell]]} floor."
