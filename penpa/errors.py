"""Every failure that input can cause. Each message names the cause and the remedy."""


class PenpaError(Exception):
    """Base of everything that `penpa` and `checker` raise on purpose.

    `cause` suits any reader. `advice` suits only the command line, as a flag or a shell's quotes do.
    """

    def __init__(self, message: str = "", advice: str = "") -> None:
        super().__init__(f"{message} {advice}" if advice else message)
        self.cause, self.advice = message, advice


class LinkError(PenpaError):
    """The text is not a readable link or puzzle file."""


class CutOffError(LinkError):
    """The link stops before its data does."""


class LimitError(LinkError):
    """The input is larger than any real puzzle."""


class ShortLinkError(PenpaError):
    """A short link could not be expanded just now."""


class DeadShortLinkError(ShortLinkError):
    """The shortener answered, and the short link leads nowhere."""


class ForeignShortLinkError(ShortLinkError):
    """The short link works, and leads to something other than a puzzle."""


class UnsupportedError(PenpaError):
    """The puzzle is readable, but what was asked cannot be done with it."""
