"""penpa serve"""

import argparse
import sys
import webbrowser
from contextlib import suppress

from checker.app import common
from checker.model.errors import OptionError
from checker.web.api import Api
from checker.web.server import Server

USAGE = "[options]"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, default=8642, metavar="N", help="default: %(default)s; 0 takes any free one"
    )
    parser.add_argument(
        "--timeout",
        type=common.seconds,
        default=20,
        metavar="S",
        help="for a search; the page offers ten times as long (default: %(default)s)",
    )
    parser.add_argument("--open", action="store_true", help="open the page in your browser")
    common.add_network(parser)


def run(arguments: argparse.Namespace) -> int:
    try:
        server = Server(arguments.port, Api(common.short_links_of(arguments), arguments.timeout))
    except (OSError, OverflowError) as error:
        cause = getattr(error, "strerror", "there is no such port")
        raise OptionError(f"Port {arguments.port} cannot be used ({cause}). Choose another with --port.") from None
    with server, suppress(KeyboardInterrupt):
        print(server.address, flush=True)
        print("Open that address in your browser. Ctrl-C stops the server.", file=sys.stderr)
        if arguments.open:
            webbrowser.open(server.address)
        server.serve_forever()
    return common.OK
