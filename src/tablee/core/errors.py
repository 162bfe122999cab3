"""Users' mistakes. Each carries its reason in both languages; `str()` gives the English."""

from __future__ import annotations

import logging
from functools import cache

from tablee.core.catalogues import system_language
from tablee.core.messages import Message


class TableeError(ValueError):
    """The base of every error that bad input causes."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return self.reason.en


class SetupError(TableeError):
    """An unknown game, rules version, option, seat or bot, or a wrong seat count."""


class KernelsAbsent(SetupError):
    """This computer can't run compiled kernels."""

    code = "no-kernels"

    def __init__(self, cause: Exception) -> None:
        super().__init__(Message("core.no-kernels", cause=str(cause).partition("\n")[0]))

    def tell(self) -> None:
        """For whoever carries on with the readable rules. A process says it once."""
        _warn_once(self.reason)


@cache
def _warn_once(reason: Message) -> None:
    logging.getLogger(__name__).warning("%s", reason.say(system_language()))


class MoveError(TableeError):
    """A refused move. `code` is a stable name for the reason."""

    def __init__(self, reason: Message, code: str = "malformed") -> None:
        super().__init__(reason)
        self.code = code


class MalformedMove(MoveError):
    """The words are no move of this game."""


class IllegalMove(MoveError):
    """The move exists, but the rules forbid it now."""


class RecordError(TableeError):
    """A record that can't be read or replayed. `at` is the index of its bad move, if it has one."""

    def __init__(self, reason: Message, at: int | None = None) -> None:
        super().__init__(reason)
        self.at = at
