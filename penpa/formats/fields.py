"""Typed reading of a JSON object that a person may have edited."""

from typing import Any

from penpa.errors import LinkError, PenpaError
from penpa.limits import compact_json
from penpa.wording import listing, quoted

_TYPE_NAMES = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}
REQUIRED: Any = object()


class Fields:
    """Hands out each field once, so that a misspelt one is noticed instead of lost."""

    def __init__(self, raw: object, where: str) -> None:
        self.where = where
        if type(raw) is not dict:
            raise self.error(f"an object is needed, not {quoted(compact_json(raw))}")
        self._left: dict[str, Any] = dict(raw)
        self._known: list[str] = []

    def error(self, problem: object) -> PenpaError:
        return LinkError(f"In the puzzle JSON, at {self.where}: {problem}.", "docs/formats.md describes the format.")

    def __contains__(self, name: str) -> bool:
        return name in self._left

    def take(self, name: str, default: Any = REQUIRED, *types: type) -> Any:
        """The value must be of `types`, or else of the default's type. A default of None allows anything."""
        self._known.append(name)
        if name not in self._left:
            if default is REQUIRED:
                raise self.error(f'"{name}" is missing')
            return default
        value = self._left.pop(name)
        allowed = types or (() if default is None or default is REQUIRED else (type(default),))
        if allowed and type(value) not in allowed:
            wanted = listing((_TYPE_NAMES.get(kind, "null") for kind in allowed), "or")
            raise self.error(f'"{name}" must be {wanted}, not {quoted(value)}')
        return value

    def items(self, name: str, item_type: type, default: tuple[Any, ...] = ()) -> tuple[Any, ...]:
        values = self.take(name, list(default))
        if any(type(value) is not item_type for value in values):
            raise self.error(f'every item of "{name}" must be {_TYPE_NAMES[item_type]}')
        return tuple(values)

    def choice(self, name: str, choices: tuple[Any, ...]) -> Any:
        value = self.take(name, choices[0])
        if value not in choices:
            raise self.error(f'"{name}" must be {listing(choices, "or")}, not {quoted(value)}')
        return value

    def section(self, name: str) -> "Fields":
        return Fields(self.take(name, {}), name if self.where == "the top" else f"{self.where}.{name}")

    def finish(self) -> None:
        if self._left:
            known = listing(self._known, limit=30)
            raise self.error(f"{quoted(next(iter(self._left)))} is not a field here; the fields are {known}")
