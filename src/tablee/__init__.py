"""Tablée: a game table for French-speaking families and primary classes.

The names in `__all__` and the modules of `tablee.adapters` are public; the rest may change.
"""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING, Any

from tablee.core.bots import make_bot, parse_bot
from tablee.core.conformance import check_game
from tablee.core.errors import (
    IllegalMove,
    MalformedMove,
    MoveError,
    RecordError,
    SetupError,
    TableeError,
)
from tablee.core.extensions import (
    Analysis,
    Batch,
    Batches,
    Bot,
    BotFor,
    Bots,
    Coach,
    Event,
    Hint,
    Learning,
    Printing,
    Prospects,
    Questions,
    Terminal,
)
from tablee.core.game import CHANCE, Actor, Family, Game, Piece, Rules, State, View
from tablee.core.match import Match, replay, start
from tablee.core.messages import Message
from tablee.core.options import Choice, Option, Options
from tablee.core.record import Record
from tablee.core.record_files import read_records, write_records
from tablee.core.registry import find_game, installed_games

if TYPE_CHECKING:
    from tablee.coach import analyse
    from tablee.lab.report import Report
    from tablee.lab.simulation import simulate

__all__ = [
    "CHANCE",
    "Actor",
    "Analysis",
    "Batch",
    "Batches",
    "Bot",
    "BotFor",
    "Bots",
    "Choice",
    "Coach",
    "Event",
    "Family",
    "Game",
    "Hint",
    "IllegalMove",
    "Learning",
    "MalformedMove",
    "Match",
    "Message",
    "MoveError",
    "Option",
    "Options",
    "Piece",
    "Printing",
    "Prospects",
    "Questions",
    "Record",
    "RecordError",
    "Report",
    "Rules",
    "SetupError",
    "State",
    "TableeError",
    "Terminal",
    "View",
    "analyse",
    "bot",
    "check_game",
    "game_ids",
    "read_records",
    "replay",
    "simulate",
    "start",
    "write_records",
]

# These load NumPy, which the server's start-up can do without.
_LATE = {
    "analyse": "tablee.coach",
    "Report": "tablee.lab.report",
    "simulate": "tablee.lab.simulation",
}


def __getattr__(name: str) -> Any:
    if name not in _LATE:
        raise AttributeError(f"module 'tablee' has no attribute {name!r}")
    return getattr(importlib.import_module(_LATE[name]), name)


def game_ids() -> tuple[str, ...]:
    """The installed games."""
    return tuple(installed_games())


def bot(game: str, name: str) -> Bot:
    """One of our bots, such as `medium` or `expert:1000`. Call it with a view and a `Random`."""
    found = find_game(game)
    return make_bot(found, parse_bot(found, name))
