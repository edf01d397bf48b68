"""LITS: a tetromino in each region; together one wall, with no two of a kind touching."""

from collections import defaultdict
from collections.abc import Iterator

from checker.clues import Clues, Region
from checker.genre import Fit, Genre, Look, Puzzlink, possible_if
from checker.reading.sheet import Sheet
from checker.rules.counts import exact_count
from checker.rules.polyominoes import tetromino_name, tetrominoes
from checker.rules.shading import one_wall
from checker.solver.connect import wall
from checker.solver.model import Model, Reader, chosen
from checker.violation import Violation, ordered
from checker.work import Work, any_colour_shades
from penpa.board.geometry import Cell, cell_name, pairs_within
from penpa.board.graph import pieces, rim


def read(sheet: Sheet) -> Clues:
    return sheet.regions()


def fits(clues: Clues, sheet: Sheet) -> Fit:
    return possible_if(len(clues.regions) > 1 and min(map(len, clues.regions)) >= 4)


def check(clues: Clues, work: Work) -> Iterator[Violation]:
    placed: dict[Cell, Region] = {}
    free: set[Cell] = set()
    for region in clues.regions:
        shaded, name = region & work.shaded, f"The region at {cell_name(min(region))}"
        free.update(region - shaded if len(shaded) < 4 else ())
        yield from exact_count("region-shading", name, shaded or region, len(shaded), "shaded cell", 4)
        if len(shaded) == 4 and len(pieces(shaded)) > 1:
            yield Violation("region-shading", ordered(shaded), f"{name} has four shaded cells that are not joined.")
        elif len(shaded) == 4:
            placed |= dict.fromkeys(shaded, shaded)
    yield from one_wall(work.shaded, frozenset(free))
    for first, second in dict.fromkeys(tuple(sorted((placed[a], placed[b]), key=min)) for a, b in pairs_within(placed)):
        if first != second and (kind := tetromino_name(first)) == tetromino_name(second):
            where = cell_name(min(first & rim(second)))
            yield Violation("same-shapes-touch", ordered(first | second), f"Two {kind} tetrominoes touch at {where}.")


def encode(clues: Clues, model: Model) -> Reader:
    shaded = wall(model, clues.area)
    kinds = model.variables((cell, kind) for cell in sorted(clues.area) for kind in "LITS")
    for region in clues.regions:
        placements = model.variables(tetrominoes(region))
        covering = defaultdict(list)
        for (kind, cells), placed in placements.items():
            model.extend([(-placed, literal) for cell in cells for literal in (shaded[cell], kinds[cell, kind])])
            for cell in cells:
                covering[cell].append(placed)
        with model.clue(f"the region at {cell_name(min(region))}", *sorted(region)):
            model.exactly([shaded[cell] for cell in sorted(region)], 4)
            model.extend([(-shaded[cell], *covering[cell]) for cell in sorted(region)])
        touching = [
            (a, b) for a, b in pairs_within(region | rim(region) & clues.area) if a in region and b not in region
        ]
        model.extend([(-kinds[a, kind], -kinds[b, kind]) for a, b in touching for kind in "LITS"])
    return lambda truth: Work(shaded=chosen(shaded, truth))


GENRE = Genre(
    name="lits",
    title="LITS",
    words=("lits",),
    tags=("lits",),
    media=("shading",),
    code="shaded",
    look=Look(("combi", "blpo")),
    read=read,
    fits=fits,
    check=check,
    encode=encode,
    interpret=any_colour_shades,
    puzzlink=Puzzlink(("lits",), ("regions",), display_flags="c"),
)
