"""The editor's own settings in a link: tools, grid style, answer check options, background."""

from typing import Any

from penpa.board.board import GridStyle
from penpa.errors import LinkError

# In the order of the editor's form, which is the order of an either-or answer's parts.
CHECKS_ALL = (
    "surface_exact", "surface", "number", "loopline_exact", "loopline", "ignoreloopline", "loopedge_exact", "loopedge",
    "ignoreborder", "wall", "square", "circle", "tri", "arrow", "math", "battleship", "tent", "star", "akari", "mine",
)  # fmt: skip
CHECKS_ANY = tuple(option for option in CHECKS_ALL if not option.startswith("ignore"))

NO_BACKGROUND = {"url": None, "x": 0, "y": 0, "opacity": 100, "foreground": True, "mask_white": True}
GRID_LINES = {"1": "solid", "2": "dashed", "3": "none"}


def _tools(stroke: int, number: int, sudoku: int) -> dict[str, Any]:
    return {
        "edit_mode": "surface",
        "surface": ["", 1],
        "multicolor": ["", 1],
        "line": ["1", stroke],
        "lineE": ["1", stroke],
        "wall": ["", stroke],
        "cage": ["1", 10],
        "number": ["1", number],
        "symbol": ["circle_L", 1],
        "special": ["thermo", ""],
        "board": ["", ""],
        "move": ["1", ""],
        "combi": ["battleship", 3],
        "sudoku": ["1", sudoku],
    }


DEFAULT_TOOLS: dict[str, Any] = {"qa": "pu_q", "pu_q": _tools(2, 1, 1), "pu_a": _tools(3, 2, 9)}


def changed_tools(state: dict[str, Any]) -> dict[str, Any]:
    """What differs from a new editor's tools."""
    changed = {}
    for name, value in state.items():
        default = DEFAULT_TOOLS.get(name)
        if name == "grid" or value == default:
            continue
        if type(default) is not dict:
            changed[name] = value
        elif type(value) is not dict:
            raise LinkError("The tool settings have the wrong type. Copy the link again from Penpa+.")
        elif settings := {tool: setting for tool, setting in value.items() if setting != default.get(tool)}:
            changed[name] = settings
    return changed


def tool_state(changed: dict[str, Any], style: GridStyle) -> dict[str, Any]:
    state = {"qa": "pu_q", "grid": style_codes(style), **changed}
    for layer in ("pu_q", "pu_a"):
        state[layer] = DEFAULT_TOOLS[layer] | changed.get(layer, {})
    return state


def solver_tool(changed: dict[str, Any]) -> tuple[str, Any]:
    """The tool that a solver starts with, and its setting."""
    tools = DEFAULT_TOOLS["pu_a"] | changed.get("pu_a", {})
    name = str(tools["edit_mode"])
    return name, tools.get(name, ["", 1])


def read_style(codes: object) -> GridStyle:
    if type(codes) is not list or len(codes) < 3 or str(codes[0]) not in GRID_LINES:
        raise LinkError("The grid style cannot be read. The link is damaged: copy it again from Penpa+.")
    return GridStyle(GRID_LINES[str(codes[0])], str(codes[1]) == "1", str(codes[2]) != "2")


def style_codes(style: GridStyle) -> list[str]:
    lines = next(code for code, name in GRID_LINES.items() if name == style.lines)
    return [lines, "1" if style.dots else "2", "1" if style.frame else "2"]
