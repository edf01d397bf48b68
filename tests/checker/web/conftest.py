import threading

import pytest

from checker.web.api import Api
from checker.web.server import Server


@pytest.fixture(scope="module")
def server():
    with Server(0, Api(None, timeout=30)) as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield running
        running.shutdown()
