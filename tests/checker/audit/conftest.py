import json

import pytest


@pytest.fixture
def site(tmp_path, monkeypatch):
    """Writes files into an empty current folder."""
    (root := tmp_path / "site").mkdir()
    monkeypatch.chdir(root)

    def write(files):
        for name, content in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content if isinstance(content, bytes) else content.encode())

    return write


@pytest.fixture
def audit(cli):
    return lambda *arguments: cli("audit", *arguments or ["."], "--jobs", "1")


@pytest.fixture
def results(audit):
    return lambda *arguments: json.loads(audit(*arguments or ["."], "--format", "json").out)["results"]
