"""The page's own files, which both back ends serve."""

from pathlib import Path

PAGE = Path(__file__).with_name("page")
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def page_files() -> dict[str, Path]:
    return {file.name: file for file in PAGE.iterdir() if file.suffix in TYPES}
