"""The `penpa` command."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from typing import NoReturn

from checker.app.common import BAD_INPUT, complain, explained
from penpa.version import VERSION

COMMANDS = {
    "check": "check a solve against the rules, and give its solution code",
    "solve": "decide whether a puzzle has no solution, one or several",
    "audit": "validate every puzzle link in files and folders",
    "convert": "write a puzzle in another format",
    "show": "draw a puzzle in the terminal",
    "serve": "open a local page to paste links into",
}
# Without a width, argparse imports shutil and three compressors to ask for one.
_FORMATTER = partial(argparse.HelpFormatter, width=80)
_INTERRUPTED, _PIPE_CLOSED = 130, 141


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    if arguments and arguments[0] in COMMANDS:
        # Only the command that runs is imported.
        name, module = arguments[0], import_module(f"checker.app.{arguments[0]}")
        parser = argparse.ArgumentParser(
            f"penpa {name}",
            f"%(prog)s {module.USAGE}",
            f"{COMMANDS[name][0].upper()}{COMMANDS[name][1:]}.",
            formatter_class=_FORMATTER,
        )
        module.add_arguments(parser)
        parser.set_defaults(run=module.run)
        return parser.parse_intermixed_args(arguments[1:])
    parser = argparse.ArgumentParser("penpa", description="Check, solve, audit and convert Penpa+ puzzles.")
    parser.add_argument("--version", action="version", version=f"penpa-check {VERSION}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    if arguments and not arguments[0].startswith("-"):
        parser.error(f"begin with a command ({', '.join(COMMANDS)}), as in: penpa check 'LINK'")
    return parser.parse_args(arguments or ["--help"])


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        parsed = _parse(sys.argv[1:] if arguments is None else arguments)
        status: int = parsed.run(parsed)
        sys.stdout.flush()
    except KeyboardInterrupt:
        complain("Interrupted.")
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except Exception as error:
        complain(explained(error))
        return BAD_INPUT
    return status


def run() -> NoReturn:
    # Most runs are brief, and much of their time would go on looking for garbage that is not there.
    gc.set_threshold(50_000)
    status = main()
    gc.freeze()
    sys.exit(status)
