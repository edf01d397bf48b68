"""A document to a link in the layout of today's editor."""

from itertools import pairwise

from penpa.limits import compact_json
from penpa.link import settings
from penpa.link.document import EDITOR, HISTORY, POINT_MARKS, STROKE_MARKS, TRAIL_MARKS, Layer, Puzzle
from penpa.link.payload import abbreviate, escape_prose, pack

# The original Penpa cannot read the layout that Penpa+ writes, while Penpa+ reads both.
_ORIGINAL_PENPA = "opt-pan.github.io"


def encode(puzzle: Puzzle) -> str:
    published = puzzle.kind in ("published", "replay")
    parameters = {"m": "solve" if published else "edit", "p": pack(abbreviate("\n".join(_lines(puzzle, published))))}
    if puzzle.stored_answer is not None:
        parameters["a"] = pack(puzzle.stored_answer)
    if puzzle.solver_info is not None:
        parameters["q"] = pack(compact_json(puzzle.solver_info))
    if puzzle.kind == "replay":
        parameters["r"] = pack(compact_json(puzzle.replay or []))
    if puzzle.kind == "clone":
        parameters["l"] = "solvedup"
    parameters |= {name: value for name, value in puzzle.extra_parameters.items() if name not in parameters}
    host = EDITOR if _ORIGINAL_PENPA in puzzle.host else puzzle.host
    return f"{host}#" + "&".join(f"{name}={value}" for name, value in parameters.items())


def _lines(puzzle: Puzzle, published: bool) -> list[str]:
    grid = puzzle.grid
    state = settings.tool_state(puzzle.tools, grid.style)
    if puzzle.kind == "clone":
        state["qa"] = "pu_a"
    first_tool = "~".join(map(compact_json, (state["grid"], *settings.solver_tool(puzzle.tools))))
    checks = _checks(settings.CHECKS_ALL, puzzle.checks_all, "sol_")
    lines = [
        _header(puzzle),
        compact_json(grid.margins),
        first_tool if published else compact_json(state),
        _layer(puzzle.givens),
        "" if published else _layer(puzzle.answer),
        compact_json([after - before for before, after in pairwise((0, *grid.cells))]),
        compact_json(puzzle.tool_tabs or []),
        *((puzzle.timer or "00:00:00:00:0", checks) if puzzle.kind == "clone" else (checks, '"x"')),
        '"comp"' if puzzle.contest else '"x"',
        compact_json(puzzle.version),
        compact_json(state),
        '"x"',
        "1" if puzzle.custom_colours else "0",
        _layer(puzzle.given_colours),
        "x" if published else _layer(puzzle.answer_colours),
        _checks(settings.CHECKS_ANY, puzzle.checks_any, "sol_or_"),
        compact_json(puzzle.tags),
        escape_prose(puzzle.message),
    ]
    for index, line in sorted(puzzle.extra_lines.items()):
        lines += [""] * (index + 1 - len(lines))
        if lines[index] in ("", "x", '"x"'):
            lines[index] = line
    return lines


def _header(puzzle: Puzzle) -> str:
    grid, background = puzzle.grid, puzzle.background or settings.NO_BACKGROUND
    rotation, mirror_x, mirror_y = grid.orientation
    fields = (
        *(grid.kind, grid.columns, grid.rows, grid.cell_size, rotation, -1 if mirror_x else 1, -1 if mirror_y else 1),
        *grid.canvas,
        *grid.centre,
        *grid.flags,
        f"Title: {puzzle.title}",
        f"Author: {puzzle.author}",
        puzzle.source,
        escape_prose(puzzle.rules),
        "ON" if puzzle.draw_on_edges else "OFF",
        "true" if puzzle.either_or else "false",
        background if isinstance(background, str) else pack(compact_json(background)),
        *puzzle.extra_header,
    )
    return ",".join(str(field).replace(",", "%2C").replace("\n", " ") for field in fields)


def _layer(layer: Layer) -> str:
    empty: Layer = {kind: {"__a": []} for kind in HISTORY}
    # Editors before 3.2 need the two "free" kinds to exist.
    empty |= {kind: {} for kind in (*POINT_MARKS, *STROKE_MARKS, "freeline", "freelineE")}
    return compact_json(empty | {kind: [] for kind in TRAIL_MARKS} | layer)


def _checks(known: tuple[str, ...], chosen: tuple[str, ...], prefix: str) -> str:
    return compact_json({prefix + option: option in chosen for option in (*known, *chosen)})
