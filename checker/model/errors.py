"""Failures of the rules side. Each message names the cause and the remedy."""

from penpa.errors import PenpaError


class GenreError(PenpaError):
    """The genre is unknown or unclear."""

    candidates: tuple[str, ...] = ()  # the genres that it could be, where some fit


class ClueError(PenpaError):
    """The givens cannot be read as the clues of this genre."""


class OptionError(PenpaError):
    """An option or a code recipe makes no sense."""
