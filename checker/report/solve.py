"""A solver's result, for a person and as JSON."""

from typing import TYPE_CHECKING, Any

from checker.report.check import print_caveats, print_code
from checker.solving import SolveResult
from checker.violation import names
from penpa.link.document import Puzzle
from penpa.wording import listing

if TYPE_CHECKING:
    from checker.report.terminal import Terminal


def solve_json(result: SolveResult) -> dict[str, Any]:
    return {
        "genre": result.genre,
        "solutions": result.solutions,
        "code": result.code,
        "urls": result.urls,
        "recipe": result.found[0].recipe if result.code is not None else None,
        "differing": result.differing,
        "conflict": None if result.conflict is None else [clue._asdict() for clue in result.conflict],
        "recognised": result.recognised,
        "not_checked": result.not_checked,
        "plain_rules_only": result.plain_rules_only,
        "notes": result.notes,
    }


def outcome_sentence(result: SolveResult) -> str:
    return f"{result.solutions.title()}. {explanation(result)}"


def explanation(result: SolveResult) -> str:
    if result.solutions == "unique":
        return "The puzzle has exactly one solution."
    if result.solutions == "multiple":
        return f"The puzzle has at least two solutions; these differ at {names(result.differing, 10)}."
    if result.solutions == "unknown":
        progress = (
            "One solution was found, but a second is not ruled out" if result.found else "No solution was found yet"
        )
        return f"Time ran out. {progress}; allow longer with --timeout."
    if result.conflict is None:
        return "The puzzle has no solution. Time ran out before the conflicting clues were found."
    if not result.conflict:
        return "The puzzle has no solution: the grid's shape and its fixed cells allow none, whatever the other clues."
    blame = "These clues conflict" if len(result.conflict) > 1 else "This clue cannot hold"
    return f"The puzzle has no solution. {blame}: {listing((clue.name for clue in result.conflict), limit=20)}."


def print_solve(terminal: "Terminal", puzzle: Puzzle, result: SolveResult) -> None:
    terminal.heading(puzzle)
    terminal.say(f"{result.recognised}.", label="Genre: ")
    for note in result.notes:
        terminal.say(note, "bright_black")
    if not result.found:
        terminal.board(
            result.picture, {cell: False for clue in result.conflict or () for cell in clue.cells}, "conflict"
        )
    for number, (solution, url) in enumerate(zip(result.found, result.urls, strict=True), 1):
        terminal.board(solution.picture, dict.fromkeys(result.differing, False), "differs")
        terminal.say(f"{f'Solution {number}' if len(result.found) > 1 else 'The solution'} in Penpa+:", "bold")
        terminal.verbatim(url)
        print_code(terminal, solution.code, solution.recipe)
    if result.found:
        terminal.say()
    terminal.say(outcome_sentence(result), "bold green" if result.solutions == "unique" else "bold red")
    print_caveats(terminal, result.not_checked, result.plain_rules_only)
