"""Nurikabe: numbered islands in one connected sea with no 2x2 block."""

from collections.abc import Iterator

from checker.clues import Clues
from checker.genre import Fit, Genre, Look, Puzzlink, possible_if
from checker.reading.sheet import Sheet
from checker.rules.shading import clues_unshaded, one_wall
from checker.solver.connect import area_around, wall
from checker.solver.model import Model, Reader, chosen
from checker.violation import Violation, names, ordered
from checker.work import Work, any_colour_shades
from penpa.board.geometry import cell_name, pairs_within
from penpa.board.graph import pieces, rim
from penpa.wording import plural


def read(sheet: Sheet) -> Clues:
    return sheet.clues._replace(numbers=sheet.numbers())


def fits(clues: Clues, sheet: Sheet) -> Fit:
    sizes = [1 if size is None else size for size in clues.numbers.values()]
    return possible_if(
        len(sizes) > 1 and all(sizes) and sum(sizes) < len(clues.area) and not pairs_within(clues.numbers)
    )


def check(clues: Clues, work: Work) -> Iterator[Violation]:
    sea = work.shaded.difference(clues.numbers)
    yield from clues_unshaded(work.shaded, clues.numbers)
    yield from one_wall(sea, clues.area.difference(sea, clues.numbers))
    for island in pieces(clues.area - sea):
        numbered = ordered(island.intersection(clues.numbers))
        if not numbered:
            yield Violation(
                "island-numbers",
                ordered(island),
                f"The island at {cell_name(min(island))} has no number.",
                mendable=True,
            )
        elif len(numbered) > 1:
            yield Violation(
                "island-numbers", numbered, f"One island holds the numbers at {names(numbered)}.", mendable=True
            )
        elif (size := clues.numbers[numbered[0]]) not in (None, len(island)):
            message = f"The island of the {size} at {names(numbered)} has {plural(len(island), 'cell')}."
            yield Violation("island-size", ordered(island), message, mendable=len(island) > (size or 0))


def encode(clues: Clues, model: Model) -> Reader:
    sea = wall(model, clues.area, clues.numbers)
    land = {cell: -shaded for cell, shaded in sea.items()}
    islands = []
    for cell, size in sorted(clues.numbers.items()):
        others = clues.numbers.keys() - {cell}
        room = clues.area - others - rim(others) | {cell}
        islands.append(area_around(model, cell, size, land, room, f"the {size} at {cell_name(cell)}"))
    for cell, shaded in sea.items():
        owners = [island[cell] for island in islands if cell in island]
        model.add(shaded, *owners)
        model.at_most(owners, 1)
    return lambda truth: Work(shaded=chosen(sea, truth))


GENRE = Genre(
    name="nurikabe",
    title="Nurikabe",
    words=("nurikabe", "ぬりかべ"),
    tags=("nurikabe",),
    media=("shading",),
    code="shaded",
    look=Look(("combi", "blpo")),
    read=read,
    fits=fits,
    check=check,
    encode=encode,
    interpret=any_colour_shades,
    puzzlink=Puzzlink(("nurikabe",), ("numbers",)),
    usual_words=("diagonal",),
)
