"""A check's result as SVG or PNG."""

from checker.jobs.check import CheckResult
from checker.reading.highlight import with_move_numbers, without_highlights
from checker.report.check import lit_cells
from penpa.formats.converted import Converted
from penpa.formats.svg import write_picture
from penpa.link.document import Puzzle


def picture_with_faults(puzzle: Puzzle, result: CheckResult | None, to: str) -> Converted:
    puzzle = without_highlights(puzzle)
    if not result or not (picture := result.picture):
        return write_picture(puzzle, to)
    flagged = {picture.on_board(cell): mendable for cell, mendable in result.flagged.items()}
    lit = list(map(picture.on_board, lit_cells(picture, result.code_cells)))
    return write_picture(with_move_numbers(puzzle, picture.route, picture.origin, picture.board), to, flagged, lit)
