"""What a solver has drawn, free of colours and tools."""

from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from checker.model.figures import FIGURES
from checker.model.grid import Region
from penpa.board import styles
from penpa.board.geometry import Cell, Pair, centre
from penpa.board.marks import Mark, Symbol, Text, border, line, shade

NOTHING: Mapping[Any, Any] = MappingProxyType({})
Medium = str  # "lines", "edges", "borders", "shading", "digits", or that of a figure

# One mark of an answer: a field of `Work`, a cell or a pair of cells, and for figures and digits a value.
Atom = tuple[str, Any, Any]
_SETS, _MAPPINGS = ("lines", "edges", "shaded", "doubles"), ("figures", "digits")


def cells_of(atom: Atom) -> tuple[Cell, ...]:
    return atom[1] if isinstance(atom[1][0], tuple) else (atom[1],)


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
    doubles: frozenset[Pair] = frozenset()  # those of the lines that are drawn twice

    def cells_with(self, *figures: str) -> set[Cell]:
        return {cell for cell, drawn in self.figures.items() if drawn in figures}

    def media(self) -> set[Medium]:
        drawn: dict[Medium, object] = {
            "lines": self.lines,
            "edges": self.edges,
            "shading": self.shaded,
            "digits": self.digits,
        }
        drawn |= {look.medium: look.medium for name, look in FIGURES.items() if name in self.figures.values()}
        return {medium for medium, marks in drawn.items() if marks}

    def marks(self) -> Iterator[Mark]:
        """Drawn with the tools and colours that Penpa+'s answer check keeps, for an upright board."""
        yield from map(line, sorted(self.lines - self.doubles))
        yield from (line(cells, styles.DOUBLE_LINE) for cells in sorted(self.doubles))
        yield from (border(cells, styles.GREEN_LINE) for cells in sorted(self.edges))
        yield from map(shade, sorted(self.shaded))
        yield from (Symbol(centre(cell), *FIGURES[drawn][1:]) for cell, drawn in sorted(self.figures.items()))
        yield from (Text(centre(cell), str(digit), styles.GREEN_TEXT) for cell, digit in sorted(self.digits.items()))

    @property
    def is_blank(self) -> bool:
        return not any(getattr(self, field) for field in _SETS + _MAPPINGS)

    def atoms(self) -> set[Atom]:
        found: set[Atom] = {(field, place, None) for field in _SETS for place in getattr(self, field)}
        return found.union((field, cell, mark) for field in _MAPPINGS for cell, mark in getattr(self, field).items())

    def meeting(self, cells: Region) -> "Work":
        """Only the marks that lie in or beside one of `cells`."""
        return work_of(atom for atom in self.atoms() if not cells.isdisjoint(cells_of(atom)))

    def under(self, top: "Work") -> "Work":
        """Both together. Where they mark a cell differently, `top` wins."""
        both: dict[str, Any] = {}
        for field, below, above in zip(self._fields, self, top, strict=True):
            if not (below and above):
                both[field] = below or above
            else:
                both[field] = tuple(dict.fromkeys(below + above)) if isinstance(below, tuple) else below | above  # type: ignore[operator]
        return Work(**both)

    def noting(self, note: str) -> "Work":
        return self._replace(notes=(*self.notes, note))


def work_of(atoms: Iterable[Atom]) -> Work:
    fields: dict[str, Any] = {field: {} for field in _SETS + _MAPPINGS}
    for field, place, value in atoms:
        fields[field][place] = value
    fields |= {field: frozenset(fields[field]) for field in _SETS}
    return Work(**fields)
