"""Random small puzzles of every genre, and every drawing that could be an answer to one."""

from dataclasses import replace
from itertools import combinations, pairwise, product

import penpa
from checker.clues import SHAPES, OutsideClue, blank_clues
from checker.drawing import draw
from checker.genres import genre_named
from checker.recognition import recognise
from checker.rules.moves import Game
from checker.rules.regions import border_of
from checker.work import Work
from penpa.board.boxes import standard_boxes
from penpa.board.geometry import STEPS, neighbours, outline, pair, pairs_within
from penpa.board.graph import areas, pieces, rim
from penpa.board.marks import line, shifted


def _regions(rng, area, count):
    regions = [{seed} for seed in rng.sample(sorted(area), count)]
    while free := area.difference(*regions):
        region = rng.choice(regions)
        region.update(rng.sample(edge, 1) if (edge := sorted(rim(region) & free)) else [])
    return tuple(sorted(map(frozenset, regions), key=min))


def random_clues(name, rng, rows, columns, density=0.25):
    clues, cells = blank_clues(rows, columns), sorted(blank_clues(rows, columns).area)
    rng.shuffle(cells)
    some = [cell for cell in cells[2:] if rng.random() < density]

    def each(values, where=some):
        return {cell: rng.choice(values) for cell in where}

    def outside(sides, chance):
        ranks = [("row", n) for n in range(1, rows + 1)] + [("column", n) for n in range(1, columns + 1)]
        slots = [
            (*rank, shape, side)
            for rank in ranks
            for shape in SHAPES
            for side in sides
            if side == "ubahn" or shape in SHAPES[2:]
        ]
        return tuple(OutsideClue(*slot, rng.choice((0, 0, 1, 2))) for slot in slots if rng.random() < chance)

    def walk(ways, floors):
        lifts = each(ways, some[::2])
        return clues._replace(start=cells[0], goal=cells[1], elevators=lifts, numbers=each(floors, some[1::2]))

    def played():
        """Random grids hardly ever have a game, so this is the grid that a random game fills."""
        game = Game(clues.area, cells[0])
        while moves := list(game.moves()):
            game.play(*rng.choice(moves))
        return clues._replace(
            start=cells[0], blocked=frozenset(game.empty) ^ {cells[1]} if rng.random() < 0.2 else frozenset(game.empty)
        )

    def shuffled_sudoku():
        digits, width = rng.sample(range(1, rows + 1), rows), max(c for _, c in standard_boxes(rows)[0])
        filled = {
            (r, c): digits[(width * (r - 1) + (r - 1) * width // rows + c) % rows]
            for r, c in cells[: round(density * len(cells))]
        }
        return filled | each(digits, cells[: rng.random() < 0.3])

    made = {
        "permaculture": lambda: walk(("up", "down"), (1, 2, 3))._replace(
            top_floor=5, outside=outside(("ubahn", "walk"), density / 8)
        ),
        "ubahn": lambda: clues._replace(outside=outside(("ubahn",), density / 2), blocked=frozenset(some[:1])),
        "building-walk": lambda: walk(("up", "down", "either"), (1, 2, 3))._replace(top_floor=rng.choice((3, 4, None))),
        "opposite-crosses": played,
        "masyu": lambda: clues._replace(circles=each(("white", "white", "black"))),
        "slitherlink": lambda: clues._replace(numbers=each((0, 1, 2, 2, 3, 3, None), cells[:1] + some)),
        "simple-loop": lambda: clues._replace(blocked=frozenset(some)),
        "yajilin": lambda: clues._replace(
            arrows=each([(step, n) for step in STEPS for n in (0, 0, 1, None)], some[::2])
        ),
        "nurikabe": lambda: clues._replace(numbers=each((1, 2, 3, 4, None), cells[:1] + some[::2])),
        "lits": lambda: clues._replace(regions=_regions(rng, clues.area, max(2, rows * columns // 7))),
        "tapa": lambda: clues._replace(
            runs=each(((1,), (2,), (3,), (5,), (1, 1), (1, 2), (1, 3), (None,), (None, 1), (0,)))
        ),
        "yin-yang": lambda: clues._replace(circles=each(("white", "black"))),
        "star-battle": lambda: clues._replace(regions=_regions(rng, clues.area, rows), quota=1),
        "akari": lambda: clues._replace(blocked=frozenset(some), numbers=each((0, 1, 1, 2), some[::2])),
        "fillomino": lambda: clues._replace(numbers=each((1, 2, 3, 4), cells[:1] + some)),
        "sudoku": lambda: clues._replace(regions=standard_boxes(rows), numbers=shuffled_sudoku()),
    }
    return made[name]()


def reading_of(name, clues):
    """Drawn and read back, so that the drawing is tested too."""
    return recognise(draw(genre_named(name), clues), name)


def with_work(reading, work):
    puzzle = replace(reading.sheet.puzzle, kind="clone", answer={})
    return penpa.with_marks(puzzle, answer=shifted(work.marks(), *reading.sheet.origin))


def with_route(puzzle, *routes):
    """Each route is written like "11 12 22", for R1C1, R1C2, R2C2 of the picture."""
    cells = [[(int(step[0]), int(step[1])) for step in route.split()] for route in routes]
    return penpa.with_marks(puzzle, answer=[line(pair(a, b)) for route in cells for a, b in pairwise(route)])


def subsets(items):
    items = sorted(items)
    return (frozenset(chosen) for size in range(len(items) + 1) for chosen in combinations(items, size))


def _walks(route, room):
    yield route
    for cell in neighbours(route[-1]):
        if cell in room and cell not in route:
            yield from _walks([*route, cell], room)


def every_drawing(name, clues):
    """Uses no rule but those needed to keep the count small."""
    area, asked = clues.area, sorted(clues.area.difference(clues.circles, clues.known_numbers))
    if name == "permaculture":
        for region in subsets(area - {clues.start}):
            if len(pieces(region)) == 1 == len(pieces(area - region)):
                border = border_of(region, area)
                yield from (Work(lines, border) for lines in subsets(set(pairs_within(area)) - border))
    elif name == "opposite-crosses":
        for route in _walks([clues.start], clues.open_cells):
            crosses = dict.fromkeys(clues.open_cells.difference(route), "x")
            yield Work(frozenset(pair(a, b) for a, b in pairwise(route)), figures=crosses)
    elif name == "yajilin":
        for lines in subsets(pairs_within(area)):
            yield Work(lines, shaded=area.difference(clues.arrows, *lines))
    elif name == "slitherlink":
        yield from (Work(edges=edges) for edges in subsets(pairs_within(area) + outline(area)))
    elif name == "yin-yang":
        yield from (
            Work(figures=dict(zip(asked, colours, strict=True)))
            for colours in product(("black", "white"), repeat=len(asked))
        )
    elif name == "akari":
        yield from (Work(figures=dict.fromkeys(cells, "bulb")) for cells in subsets(area))
    elif name == "star-battle":
        yield from (Work(figures=dict.fromkeys(cells, "star")) for cells in combinations(sorted(area), clues.rows))
    elif name == "fillomino":
        for walls in subsets(pairs_within(area)):
            sizes = {
                cell: len(piece)
                for piece in areas(area, lambda cells, walls=walls: cells not in walls)
                for cell in piece
            }
            yield Work(digits={cell: sizes[cell] for cell in asked})
    elif name == "sudoku":
        seen = {
            cell: {n for _, cells in clues.groups("") if cell in cells for n in map(clues.numbers.get, cells)}
            for cell in asked
        }
        choices = [set(range(1, clues.rows + 1)) - seen[cell] for cell in asked]
        yield from (Work(digits=dict(zip(asked, digits, strict=True))) for digits in product(*choices))
    elif genre_named(name).media == ("shading",):
        yield from (Work(shaded=cells) for cells in subsets(area))
    else:
        yield from (Work(lines) for lines in subsets(pairs_within(area)))
