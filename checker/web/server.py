"""An HTTP server for one user on this machine."""

import json
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from socketserver import TCPServer
from typing import Any

from checker.web.api import Api
from penpa.errors import PenpaError
from penpa.limits import parse_json

LOOPBACK = "127.0.0.1"
MAX_REQUEST = 2 * 2**20
_PAGES = {
    "/": ("index.html", "text/html"),
    "/page.css": ("page.css", "text/css"),
    "/page.js": ("page.js", "text/javascript"),
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Server(ThreadingHTTPServer):
    def __init__(self, port: int, api: Api) -> None:
        super().__init__((LOOPBACK, port), _Handler)
        self.api = api
        self.hosts = {f"{name}:{self.server_port}" for name in (LOOPBACK, "localhost")}

    def server_bind(self) -> None:
        """Without the base class's look-up of the machine's name."""
        TCPServer.server_bind(self)
        self.server_port = self.socket.getsockname()[1]

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that hangs up is no news."""

    @property
    def address(self) -> str:
        return f"http://{LOOPBACK}:{self.server_port}/"


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 10

    def log_message(self, format: str, *args: Any) -> None:
        """Requests hold puzzles and solutions, so they are not logged."""

    def _send(self, status: HTTPStatus, body: bytes, content_type: str) -> None:
        self.send_response(status)
        for name, value in (
            _HEADERS | {"Content-Type": f"{content_type}; charset=utf-8", "Content-Length": str(len(body))}
        ).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def _answer(self, message: dict[str, Any], status: HTTPStatus = HTTPStatus.OK) -> None:
        self._send(status, json.dumps(message).encode(), "application/json")

    def _is_ours(self) -> bool:
        """Host stops a foreign name that resolves to this machine; Origin stops a foreign page."""
        host, origin = self.headers.get("Host", ""), self.headers.get("Origin")
        if host in self.server.hosts and origin in (None, f"http://{host}"):
            return True
        self._answer({"error": f"Only the page at {self.server.address} may ask this server."}, HTTPStatus.FORBIDDEN)
        return False

    def do_GET(self) -> None:
        if not self._is_ours():
            return
        if page := _PAGES.get(self.path.partition("?")[0]):
            self._send(HTTPStatus.OK, files("checker.web").joinpath(page[0]).read_bytes(), page[1])
        else:
            self._answer({"error": f"There is no such page. Open {self.server.address}"}, HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        if not self._is_ours():
            return
        route, length = self.server.api.routes.get(self.path), self.headers.get("Content-Length", "")
        if route is None:
            self._answer({"error": "There is no such request. Reload the page."}, HTTPStatus.NOT_FOUND)
        elif not (length.isascii() and length.isdecimal() and len(length) < 10) or int(length) > MAX_REQUEST:
            message = f"A request needs a length, of at most {MAX_REQUEST // 2**20} MiB. Use the command line for more."
            self._answer({"error": message}, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        elif self.headers.get_content_type() != "application/json":
            self._answer({"error": "Send the request as application/json."}, HTTPStatus.UNSUPPORTED_MEDIA_TYPE)
        else:
            try:
                self._answer(route(self._request(int(length))))
            except PenpaError as error:
                self._answer({"error": str(error)}, HTTPStatus.BAD_REQUEST)
            except Exception as error:
                message = f"Unexpected {type(error).__name__}. Please report this, with the link."
                self._answer({"error": message}, HTTPStatus.INTERNAL_SERVER_ERROR)

    def _request(self, length: int) -> dict[str, str]:
        request = parse_json(self.rfile.read(length).decode(errors="replace"), "The request", "Reload the page.")
        if type(request) is not dict or any(type(value) is not str for value in request.values()):
            raise PenpaError("A request is a JSON object whose values are text. Reload the page.")
        return {name: value for name, value in request.items() if value.strip()}
