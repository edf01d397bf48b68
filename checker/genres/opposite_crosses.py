"""Path with opposite crosses: each move also crosses the first empty cell behind it."""

from collections.abc import Iterator
from itertools import pairwise

from checker.clues import Clues, Region
from checker.errors import ClueError
from checker.genre import Fit, Genre, Look, possible_if
from checker.reading.sheet import Sheet
from checker.rules import moves
from checker.rules.lines import Lines
from checker.rules.moves import Game, Order
from checker.rules.shading import unfilled
from checker.solver.clock import Clock
from checker.violation import Violation, names, ordered
from checker.work import Work
from penpa.board.geometry import Cell, cell_name, pair
from penpa.board.marks import Symbol
from penpa.wording import plural


def read(sheet: Sheet) -> Clues:
    labelled = sheet.letter("S")
    unexplained = set(sheet.leftovers()[0])
    clues = sheet.clues._replace(blocked=sheet.shaded(within=sheet.area - {labelled, sheet.options.start}))
    marked = {cell: mark for cell, mark in sheet.placed() if cell in clues.open_cells and mark in unexplained}
    circled = [cell for cell, mark in marked.items() if isinstance(mark, Symbol) and mark.name.startswith("circle")]
    lone = next((cells[0] for cells in (circled, list(marked)) if len(cells) == 1), None)
    start = sheet.chosen_start(clues.open_cells) or labelled or lone
    if start is None:
        found = f"Several cells could be the start: {names(marked)}" if marked else "No start cell is marked"
        raise ClueError(f"{found}. Name it with --start, such as --start R3C4.")
    sheet.drop([mark for cell, mark in sheet.placed() if cell == start])
    sheet.notes.append(f"Start: {cell_name(start)} (--start).")
    return clues._replace(start=start)


def fits(clues: Clues, sheet: Sheet) -> Fit:
    return possible_if(len(clues.open_cells) % 2)


def _start(clues: Clues) -> Cell:
    assert clues.start is not None
    return clues.start


def _orders(clues: Clues, work: Work) -> list[Order]:
    """For a board marked all over and without lines: the search's result for each way to read the marks."""
    cells = clues.open_cells - {clues.start}
    looks = {
        cell: "x" if work.figures.get(cell) == "x" else work.colours.get(cell) or work.figures.get(cell)
        for cell in cells
    }
    if work.lines or not all(looks.values()):
        return []
    # The start's colour, if it has one, is most likely the path's.
    kinds = sorted(set(looks.values()), key=lambda look: (look != work.colours.get(_start(clues)), str(look)))[:4]
    groups = [frozenset(cell for cell in cells if looks[cell] == look) for look in kinds]
    crossed = work.cells_with("x")
    orders = []
    for path in dict.fromkeys([*groups, *(cells - group for group in groups)] or [cells]):
        if crossed.isdisjoint(path):
            orders.append(moves.move_order(clues.open_cells, _start(clues), path, moves.SEARCH_LIMIT))
            if orders[-1].complete:
                break
    return orders


def interpret(clues: Clues, work: Work) -> Work:
    orders = _orders(clues, work)
    if orders and orders[-1].complete:
        return work._replace(
            route=orders[-1].route, notes=("No lines are drawn, so the moves were worked out from the marks.",)
        )
    return work._replace(route=tuple(Lines(work.lines).follow(_start(clues))))


def check(clues: Clues, work: Work) -> Iterator[Violation]:
    game, lines = Game(clues.open_cells, _start(clues)), Lines(work.lines)
    fault = game.follow(work.route)
    if game.empty and (orders := _orders(clues, work)):
        yield _no_order(orders)
        return
    forks = [cell for cell in lines.cells if lines.degree(cell) > (1 if cell == clues.start else 2)]
    faults = [fault] if fault else []
    faults += [Violation("path-branch", (cell,), f"The path forks at {cell_name(cell)}.") for cell in forks]
    for cell in sorted(_crossed_path(game, work)):
        faults.append(Violation("cross-on-path", (cell,), f"{cell_name(cell)} is marked both as path and as a cross."))
    yield from faults
    for piece in lines.pieces():
        if clues.start not in piece:
            joinable = not lines.is_closed(piece) and piece <= game.empty
            yield Violation(
                "path-split",
                ordered(piece),
                f"The line through {cell_name(min(piece))} is not joined to the start.",
                joinable,
            )
    if faults:
        return
    if game.empty and len(game.route) > 1 and not any(game.moves()):
        stuck = f"After move {len(game.crosses)} no move is legal from {cell_name(game.route[-1])}"
        yield Violation(
            "cell-unfilled",
            ordered(game.empty),
            f"{stuck}, with {plural(len(game.empty), 'cell')} left: {names(game.empty)}.",
        )
    else:
        yield from unfilled(game.empty.difference(*([] if work.lines else [work.colours, work.figures])) or game.empty)


def _crossed_path(game: Game, work: Work) -> Region:
    """Cells marked for both roles. A colour stands for crosses where the moves have crossed a cell of that colour."""
    path = frozenset(game.route[1:] if work.lines else ())
    if marked := work.cells_with("x"):
        return path & marked
    both: set[Cell] = set()
    for colour in {work.colours[cell] for cell in game.crosses if cell in work.colours}:
        on_path, on_crosses = (
            [cell for cell in cells if work.colours.get(cell) == colour] for cells in (path, game.crosses)
        )
        both.update(on_path if len(on_path) <= len(on_crosses) else on_crosses)
    return frozenset(both)


def _no_order(orders: list[Order]) -> Violation:
    if any(order.gave_up for order in orders):
        message = (
            f"The search for a move order gave up after {moves.SEARCH_LIMIT} moves. "
            "Draw the path as lines to get a verdict."
        )
        return Violation("no-move-order", (), message, mendable=True)
    route = max((order.route for order in orders), key=len)
    reach = f"the longest start that fits has {plural(len(route) - 1, 'move')} and ends at {cell_name(route[-1])}"
    return Violation("no-move-order", route[-1:], f"No legal game gives this colouring; {reach}.")


def search(clues: Clues, clock: Clock) -> Iterator[Work]:
    from checker.solver.games import games

    for route in games(clues.open_cells, _start(clues), clock):
        crosses = clues.open_cells.difference(route)
        yield Work(lines=frozenset(pair(a, b) for a, b in pairwise(route)), figures=dict.fromkeys(crosses, "x"))


GENRE = Genre(
    name="opposite-crosses",
    title="Path with opposite crosses",
    words=("opposite crosses", "gegenüberliegenden kreuzen"),
    tags=("opposite crosses",),
    media=("lines",),
    other_media=("shading",),
    code="moves",
    look=Look(("combi", "lineox")),
    read=read,
    fits=fits,
    check=check,
    search=search,
    interpret=interpret,
    usual_words=("however", "diagonal"),
)
