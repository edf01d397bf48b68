"""What a solver has drawn, free of colours and tools."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from checker.clues import NOTHING, Clues, Region
from penpa.board import styles
from penpa.board.geometry import Cell, Pair, centre
from penpa.board.marks import Mark, Stroke, Surface, Symbol, Text, Trail, border, line, shade
from penpa.board.meaning import figure, joined_cells, parted_cells, whole_number

Medium = Literal["lines", "edges", "shading", "circles", "stars", "bulbs", "digits"]
_SYMBOLS = {
    "white": ("circle_M", 1),
    "black": ("circle_M", 2),
    "star": ("star", 2),
    "bulb": ("sun_moon", 3),
    "x": ("ox_E", 4),
}


class Work(NamedTuple):
    lines: frozenset[Pair] = frozenset()  # neighbours joined through their centres
    edges: frozenset[Pair] = frozenset()  # neighbours parted by an edge
    colours: Mapping[Cell, tuple[int, ...]] = NOTHING
    shaded: Region = frozenset()
    figures: Mapping[Cell, str] = NOTHING
    digits: Mapping[Cell, int] = NOTHING
    pencilled: Mapping[Cell, int] = NOTHING  # several digits in small type: a number, or candidates
    implied_edges: frozenset[Pair] = frozenset()  # a border that is shown some other way
    route: tuple[Cell, ...] = ()  # cells in the order played, where order matters
    notes: tuple[str, ...] = ()

    def cells_with(self, *figures: str) -> set[Cell]:
        return {cell for cell, drawn in self.figures.items() if drawn in figures}

    def media(self) -> set[Medium]:
        drawn: dict[Medium, object] = {
            "lines": self.lines,
            "edges": self.edges,
            "shading": self.shaded,
            "digits": self.digits,
            "circles": self.cells_with("black", "white"),
            "stars": self.cells_with("star"),
            "bulbs": self.cells_with("bulb"),
        }
        return {medium for medium, marks in drawn.items() if marks}

    def marks(self) -> Iterator[Mark]:
        """Drawn with the tools and colours that Penpa+'s answer check keeps."""
        yield from map(line, sorted(self.lines))
        yield from (border(cells, styles.GREEN_LINE) for cells in sorted(self.edges))
        yield from map(shade, sorted(self.shaded))
        yield from (Symbol(centre(cell), *_SYMBOLS[drawn]) for cell, drawn in sorted(self.figures.items()))
        yield from (Text(centre(cell), str(digit), styles.GREEN_TEXT) for cell, digit in sorted(self.digits.items()))


def read_work(marks: Iterable[Mark], area: Region, origin: Cell) -> Work:
    """`origin` is the board's cell diagonally before the playing area's first."""

    def local(cell: Cell) -> Cell:
        return cell[0] - origin[0], cell[1] - origin[1]

    def touching(pairs: set[Pair]) -> frozenset[Pair]:
        moved = ((local(a), local(b)) for a, b in pairs)
        return frozenset(cells for cells in moved if cells[0] in area or cells[1] in area)

    strokes, colours, figures = [], {}, {}
    numbers: dict[bool, dict[Cell, int]] = defaultdict(dict)
    for mark in marks:
        if isinstance(mark, Stroke):
            strokes.append(mark)
        elif not isinstance(mark, Trail) and mark.at.is_centre and (cell := local(mark.at.cell)) in area:
            if isinstance(mark, Surface):
                colours[cell] = mark.colours
            elif isinstance(mark, Text) and (number := whole_number(mark.text)) is not None:
                numbers[number > 9 and mark.mode not in (styles.NORMAL, styles.BIG)][cell] = number
            # The smallest symbols are the dots with which solvers mark a cell as empty.
            elif (drawn := figure(mark)) and not (isinstance(mark, Symbol) and mark.name.endswith("_SS")):
                figures[cell] = drawn
    shaded = {cell for cell, shades in colours.items() if styles.SHADES.issuperset(shades)}
    return Work(
        lines=touching(joined_cells(strokes)),
        edges=touching(parted_cells(strokes)),
        colours=colours,
        shaded=frozenset(shaded | {cell for cell, drawn in figures.items() if drawn == "block"}),
        figures=figures,
        digits=numbers[False],
        pencilled=numbers[True],
    )


def any_colour_shades(_: Clues, work: Work) -> Work:
    """A solver who uses one colour and no grey is shading with it. Green is the editor's mark for unshaded."""
    used = set(work.colours.values()) - {(styles.GREEN_SURFACE,)}
    if work.shaded or len(used) != 1:
        return work
    note = f"The {styles.SURFACE_NAMES.get(min(used)[0], 'coloured')} cells are read as shaded."
    return work._replace(shaded=frozenset(c for c, colour in work.colours.items() if colour in used), notes=(note,))
