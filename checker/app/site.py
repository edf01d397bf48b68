"""penpa site"""

import argparse
import sys
from pathlib import Path

from checker.app import common
from checker.web.site import build

USAGE = "FOLDER"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="a new or empty one, or an earlier build")


def run(arguments: argparse.Namespace) -> int:
    build(arguments.folder, lambda stage: print(stage, file=sys.stderr))
    print(f"The site is in {arguments.folder}. Any static host can serve it.")
    return common.OK
