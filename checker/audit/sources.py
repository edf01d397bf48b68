"""The files under some paths, and the links in each, a piece at a time."""

import os
import re
from collections.abc import Iterable, Iterator

from checker.errors import OptionError
from penpa.files import open_text
from penpa.limits import MAX_EXPANDED
from penpa.link.paste import Found, find_links
from penpa.link.short import ShortLinks
from penpa.reading import find, is_document

SUFFIXES = (
    ".md",
    ".markdown",
    ".mdx",
    ".rst",
    ".html",
    ".htm",
    ".txt",
    ".csv",
    ".tsv",
    ".json",
    ".jsonl",
    ".yaml",
    ".yml",
)
_PIECE = 2**18
# Cutting before an address splits no link. One after "](" or ">" may repeat the one before, and stays with it.
_LAST_ADDRESS = re.compile(r"""(?s:.*)(?<!\])[\s"'(<\[,;](?=https?[:%]|#m=)""")


def files_under(paths: Iterable[str]) -> list[str]:
    """A file that is named is always read; folders are searched for known suffixes, but for hidden ones."""
    files: list[str] = []

    def unlisted(error: OSError) -> None:
        """A folder that cannot be listed is reported like a file that cannot be read."""
        files.append(error.filename)

    for path in paths:
        if not os.path.exists(path):
            raise OptionError(
                f"{path[:200]} does not exist. Name files or folders; for a single link, use penpa solve."
            )
        if not os.path.isdir(path):
            files.append(path)
            continue
        for folder, folders, names in os.walk(path, onerror=unlisted):
            folders[:] = sorted(name for name in folders if not name.startswith(".") and name != "node_modules")
            files += (os.path.join(folder, name) for name in sorted(names) if name.lower().endswith(SUFFIXES))
    return list(dict.fromkeys(map(os.path.normpath, files)))


def links_in(file: str, short_links: ShortLinks) -> Iterator[Found]:
    """Raises OSError."""
    with open_text(file) as stream:
        text, line = stream.read(_PIECE), 1
        if is_document(text):
            yield from find(text + stream.read())
            return
        while more := stream.read(_PIECE):
            last = _LAST_ADDRESS.match(text)
            cut = last.end() if last else 0
            if len(text) - cut > MAX_EXPANDED:
                cut = len(text)  # longer than any link that can be read
            yield from find_links(text[:cut], short_links.hosts, line)
            text, line = text[cut:] + more, line + text.count("\n", 0, cut)
        yield from find_links(text, short_links.hosts, line)
