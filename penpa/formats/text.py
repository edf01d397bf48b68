"""A plain drawing of a square board that reads back in."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from penpa.board import styles
from penpa.board.board import Board, GridStyle
from penpa.board.geometry import Cell, Pair, bounds, outline, pair, rectangle
from penpa.board.marks import Mark, Stroke, border, line, points_of, summarise
from penpa.board.meaning import figure, is_bold, joined_cells, parted_cells
from penpa.board.shapes import LIGHT_BOXES, arm_bits, drawn_shapes
from penpa.errors import LinkError
from penpa.formats.converted import Converted, lost_details
from penpa.formats.text_cells import read_cell, slot, slots, write_cell
from penpa.limits import check_size
from penpa.link.document import Puzzle
from penpa.link.view import board_of, puzzle_of
from penpa.wording import one_line, plural, printable, quoted

FORMAT_VERSION = 1
_PROSE = ("title", "author", "source", "rules")
_OFF_BOARD = "_"
_MISALIGNED = "the row does not line up with the + signs of the first; use spaces, not tabs"


class _Drawing(NamedTuple):
    slots: dict[Cell, dict[str, str]]
    lines: set[Pair]
    edges: set[Pair]
    held: set[Mark]


def _drawing(marks: Iterable[Mark], board: Board, with_legend: bool) -> _Drawing:
    canvas = set(rectangle(board.rows, board.columns))
    drawing = _Drawing(defaultdict(dict), set(), set(), set())
    for cell, (arms, parts) in drawn_shapes(marks, board.orientation).items() if with_legend else ():
        if cell in canvas:
            drawing.slots[cell]["text"] = LIGHT_BOXES[arm_bits(arms)]
            drawing.held.update(parts)
    for mark in marks:
        if mark in drawing.held:
            continue
        if isinstance(mark, Stroke):
            lines = joined_cells([mark])
            edges = parted_cells([mark]) if is_bold(mark) or not with_legend else set()
            if (lines or edges) and all(canvas.intersection(cells) for cells in lines | edges):
                drawing.lines.update(lines)
                drawing.edges.update(edges)
                drawing.held.add(mark)
        elif (signs := slots(mark)) and (cell := points_of(mark)[0].cell) in canvas:
            filled = drawing.slots[cell]
            # A symbol that is there already takes the place of a number's circle, not of the number.
            if all(name not in filled or (name == "symbol" and len(signs) > 1) for name in signs):
                filled.update(signs | filled)
                drawing.held.add(mark)
    return drawing


def write_text(puzzle: Puzzle) -> Converted:
    board = board_of(puzzle)
    top, left, bottom, right = bounds(board.cells or [(1, 1), (board.rows, board.columns)])
    margins = [max(m, 0) for m in (top - 1, board.rows - bottom, left - 1, board.columns - right)]
    removed = set(_within(board.rows, board.columns, margins)) - board.cells
    givens, answer = _drawing(board.givens, board, True), _drawing(board.answer, board, False)
    plain, both = (
        {
            cell: _OFF_BOARD * (cell in removed)
            + write_cell(part for layer in layers for part in layer.slots[cell].items())
            for cell in rectangle(board.rows, board.columns)
        }
        for layers in ([givens], [givens, answer])
    )
    width = max(3, *map(len, plain.values()), *map(len, both.values()))
    frame = set(outline(board.cells) if board.style.frame else ())
    # An answer that runs along the frame is drawn without it, or the two could not be told apart.
    answer_edges = givens.edges | answer.edges | (frame if frame.isdisjoint(answer.edges) else set())
    style = [board.style.lines, *["dots"] * board.style.dots, *["no-frame"] * (not board.style.frame)]
    lines = [
        f"penpa-text {FORMAT_VERSION}",
        *(f"{name}: {part}".rstrip() for name in _PROSE for part in printable(getattr(puzzle, name)).splitlines()),
        *([f"tags: {one_line(', '.join(puzzle.tags))}"] if puzzle.tags else []),
        *([f"margins: {' '.join(map(str, margins))}"] if any(margins) else []),
        *([f"style: {' '.join(style)}"] if board.style != GridStyle() else []),
        *("", "givens:", *_rows(board, plain, givens.lines, givens.edges | frame, width)),
        *("", "answer:", *_rows(board, both, givens.lines | answer.lines, answer_edges, width)),
    ]
    text = "\n".join(lines) + "\n"
    losses = list(lost_details(puzzle, *_PROSE, "tags", "answer"))
    reread = read_text(text)
    back = board_of(reread)
    losses += [
        f"control characters in the {name}"
        for name in _PROSE
        if getattr(puzzle, name).split() != getattr(reread, name).split()
    ]
    losses += ["commas, outer spaces or control characters in the genre tags"] * (puzzle.tags != reread.tags)
    for name, marks, kept, drawing in (
        ("givens", board.givens, back.givens, givens),
        ("answer", board.answer, back.answer, answer),
    ):
        changed = set(marks) - set(kept)
        losses += [f"{phrase} in the {name}" for phrase in summarise(changed - drawing.held)]
        if slashes := [
            mark for mark in set(kept) - set(marks) if figure(mark) == "slash" and not _has_slash(drawing, mark)
        ]:
            losses.append(f"that {plural(len(slashes), 'cell')} with corner numbers in the {name} had no slash")
        restyled = changed & drawing.held
        if doubles := {mark for mark in restyled if isinstance(mark, Stroke) and mark.style == styles.DOUBLE_LINE}:
            losses.append(f"the second stroke of {plural(len(doubles), 'double line')} in the {name}")
        if restyled := restyled - doubles:
            losses.append(f"the exact colour, size or tool of {plural(len(restyled), 'mark')} in the {name}")
    if outside := board.cells - back.cells:
        losses.append(f"{plural(len(outside), 'cell')} beyond the canvas")
    return Converted(text, tuple(losses))


def _has_slash(drawing: _Drawing, mark: Mark) -> bool:
    return "slash" in drawing.slots[points_of(mark)[0].cell]


def _within(rows: int, columns: int, margins: list[int]) -> list[Cell]:
    top, bottom, left, right = margins
    return rectangle(rows - top - bottom, columns - left - right, top + 1, left + 1)


def _rows(board: Board, cells: dict[Cell, str], lines: set[Pair], edges: set[Pair], width: int) -> Iterator[str]:
    columns = range(1, board.columns + 1)
    for row in range(board.rows + 1):
        if row:
            gaps = [((row, column), (row, column + 1)) for column in range(board.columns + 1)]
            drawn = [" |-+"[(gap in edges) + 2 * (gap in lines)] for gap in gaps]
            for column in columns:
                cell = row, column
                upright = any(pair(cell, (row + step, column)) in lines for step in (-1, 1))
                before, after = ("-" if gap in lines else " " for gap in gaps[column - 1 : column + 1])
                text = cells[cell] or ("-" if "-" in (before, after) else "|" if upright else " ")
                padded = (before * ((width - len(text)) // 2) + text).ljust(width, after)
                drawn[column] = padded + drawn[column]
            yield "".join(drawn).rstrip()
        below = [((row, column), (row + 1, column)) for column in columns]
        fills = [("-" if gap in edges else " ", gap in lines) for gap in below]
        yield "+" + "".join((f * ((width - 1) // 2) + ("|" if up else f)).ljust(width, f) + "+" for f, up in fills)


def _error(number: int, problem: object) -> LinkError:
    return LinkError(f"In the text drawing, line {number}: {problem}.", "docs/formats.md describes the format.")


def read_text(text: str) -> Puzzle:
    numbered = [(number, row.rstrip()) for number, row in enumerate(text.split("\n"), 1)]
    first = next(number for number, row in numbered if row)
    if numbered[first - 1][1].split() != ["penpa-text", str(FORMAT_VERSION)]:
        raise _error(first, f"this penpa-check reads 'penpa-text {FORMAT_VERSION}'; a later version needs an upgrade")
    header: dict[str, list[str]] = defaultdict(list)
    sections: dict[str, list[tuple[int, str]]] = {}
    for number, row in numbered[first:]:
        name, _, value = row.partition(":")
        if row in ("givens:", "answer:") and name not in sections:
            section = sections[name] = []
        elif sections:
            section.append((number, row))
        elif name in (*_PROSE, "tags", "margins", "style"):
            header[name].append(value.removeprefix(" "))
            _check_header(number, name, header[name])
        elif row:
            raise _error(number, f"{quoted(row)} is neither a known heading nor 'givens:'")
    if "givens" not in sections:
        raise _error(len(numbered), "there is no 'givens:' line with a drawing under it")

    rows, columns, removed, givens = _read_drawing(sections["givens"], is_answer=False)
    cells = frozenset(_within(rows, columns, [int(m) for m in "".join(header["margins"]).split() or "0000"])) - removed
    style = " ".join(header["style"]).split()
    frame = set() if "no-frame" in style else set(outline(cells))
    answer: list[Mark] = []
    if any(row for _, row in sections.get("answer", [])):
        *size, _, answer = _read_drawing(sections["answer"], is_answer=True)
        if size != [rows, columns]:
            raise _error(sections["answer"][0][0], "the answer's drawing must be the size of the givens'")
    # The answer's drawing repeats the frame and the givens, so that there is something to type on.
    taken = {_gist(mark) for mark in (*givens, *map(border, frame if frame <= parted_cells(answer) else ()))}
    board = Board(
        rows,
        columns,
        cells,
        tuple(mark for mark in givens if not parted_cells([mark]) & frame),
        tuple(mark for mark in answer if _gist(mark) not in taken),
        GridStyle(
            next((s for s in ("dashed", "none") if s in style), "solid"), "dots" in style, "no-frame" not in style
        ),
    )
    title, author, source, rules = ("\n".join(header[name]) for name in _PROSE)
    tags = tuple(tag.strip() for tag in ",".join(header["tags"]).split(",") if tag.strip())
    return replace(puzzle_of(board), title=title, author=author, source=source, rules=rules, tags=tags)


def _check_header(number: int, name: str, values: list[str]) -> None:
    if name == "margins" and (len(values) > 1 or not re.fullmatch(r"\s*([0-9]{1,3}\s+){3}[0-9]{1,3}", values[0])):
        raise _error(number, "margins are four numbers, given once: top, bottom, left, right")
    if name == "style" and not set(values[-1].split()) <= {"solid", "dashed", "none", "dots", "no-frame"}:
        raise _error(number, "a style is made of solid, dashed or none, and dots and no-frame")


def _gist(mark: Mark) -> object:
    return mark[:3] if isinstance(mark, Stroke) else (points_of(mark), slot(mark))


def _read_drawing(numbered: list[tuple[int, str]], is_answer: bool) -> tuple[int, int, set[Cell], list[Mark]]:
    filled = [index for index, (_, row) in enumerate(numbered) if row]
    drawing = numbered[filled[0] : filled[-1] + 1] if filled else []
    posts = [index for index, sign in enumerate(drawing[0][1]) if sign == "+"] if drawing else []
    if len(posts) < 2 or len(drawing) < 3 or len(drawing) % 2 == 0:
        raise _error(numbered[0][0] if numbered else 1, "a drawing starts and ends with a row like +---+---+")
    check_size(len(posts) - 1, len(drawing) // 2)
    ink = styles.GREEN_LINE if is_answer else styles.BLACK_LINE
    removed: set[Cell] = set()
    marks: list[Mark] = []
    for index, (number, text) in enumerate(drawing):
        row, padded = (index + 1) // 2, text.ljust(posts[-1] + 1)
        signs = [padded[post] for post in posts]
        if (
            "\t" in text
            or len(text) > posts[-1] + 1
            or text[: posts[0]].strip()
            or not set(signs) <= set(" |-+" if index % 2 else "+")
        ):
            raise _error(number, _MISALIGNED)
        gaps = [
            (((row, column), (row, column + 1)), sign in "|+", sign in "-+")
            for column, sign in enumerate(signs)
            if index % 2
        ]
        for column, (start, end) in enumerate(pairwise(posts), 1):
            inside = padded[start + 1 : end]
            if index % 2:
                # A bar belongs in a cell only to carry a line on; elsewhere it has slipped off its place.
                if "|" in inside.partition('"')[0] and not any(
                    "|" in drawing[index + k][1][start + 1 : end] for k in (-1, 1)
                ):
                    raise _error(number, _MISALIGNED)
                inside = inside.strip(" -|")
                removed.update([(row, column)] if inside.startswith(_OFF_BOARD) else [])
                try:
                    marks += read_cell(inside.removeprefix(_OFF_BOARD), (row, column), is_answer)
                except ValueError as error:
                    raise _error(number, error) from None
            elif inside.strip(" -|"):
                raise _error(number, f"{quoted(inside)} stands between two rows, where only - and | can")
            else:
                gaps.append((((row, column), (row + 1, column)), "-" in inside, "|" in inside))
        marks += [border(cells, ink) for cells, is_edge, _ in gaps if is_edge]
        marks += [line(cells, ink) for cells, _, is_line in gaps if is_line]
    return len(drawing) // 2, len(posts) - 1, removed, marks
