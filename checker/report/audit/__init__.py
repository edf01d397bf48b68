"""An audit's results in four formats."""

from checker.report.audit.data import write_json, write_junit
from checker.report.audit.github import write_github
from checker.report.audit.tally import Tally
from checker.report.audit.text import write_text

__all__ = ["WRITERS", "Tally"]

WRITERS = {"text": write_text, "json": write_json, "github": write_github, "junit": write_junit}
