import json
from contextlib import closing
from http.client import HTTPConnection

import pytest

from checker.web.api import Api
from tests.support import fixture


def post(server, path="/api/check", body=None, headers=()):
    body = json.dumps({"text": fixture("masyu/typed-solved")}) if body is None else body
    with closing(HTTPConnection(*server.server_address)) as connection:
        connection.request("POST", path, body, {"Content-Type": "application/json", **dict(headers)})
        response = connection.getresponse()
        return response.status, json.loads(response.read())


def test_it_listens_on_loopback_and_answers_its_own_page(server):
    status, answer = post(server, headers={"Origin": server.address.rstrip("/")})
    assert (server.server_address[0], status, answer["code"]) == ("127.0.0.1", 200, "0222")


@pytest.mark.parametrize(
    ("request_", "status"),
    [
        ({"headers": {"Host": "example.org"}}, 403),
        ({"headers": {"Origin": "https://example.org"}}, 403),
        ({"headers": {"Origin": "null"}}, 403),
        ({"headers": {"Content-Type": "text/plain"}}, 415),
        ({"headers": {"Content-Length": "99999999"}, "body": ""}, 413),
        ({"path": "/../setup.cfg"}, 404),
        ({"body": "[1"}, 400),
        ({"body": '{"text": 5}'}, 400),
        ({"body": '{"text": "setup.cfg"}'}, 400),
    ],
)
def test_refusals(server, request_, status):
    found, answer = post(server, **request_)
    assert (found, answer.keys()) == (status, {"error"})


def test_solving_time_is_bounded():
    assert Api(None, timeout=0).routes["/api/solve"]({"text": fixture("masyu/published")})["solutions"] == "unknown"
