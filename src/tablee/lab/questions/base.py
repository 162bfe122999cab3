"""What every question offers."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from types import MappingProxyType
from typing import NamedTuple

from tablee.core.bots import bot_levels, parse_bot
from tablee.core.game import Game
from tablee.core.messages import Message
from tablee.core.options import Options
from tablee.core.text import Text
from tablee.lab.answers import Answer, Outcome
from tablee.lab.charts import Chart
from tablee.lab.counts import Counts
from tablee.lab.notes import Notes

WINS_CAPTION = Text("Victoires sur 100 parties", "Wins out of 100 games")
EVEN_MARK = Text("partage égal", "equal shares")


class Table(NamedTuple):
    """Who plays, and whether house rules are tried beside the standard ones."""

    players: int
    level: str
    compares: bool


class Question(ABC):
    """Lists of notes hold the standard rules' first, then the house rules' if there are any."""

    id: str
    title: Message
    caption: Message
    pictures: Sequence[str]
    needs: Options = MappingProxyType({})
    """Options that the question fixes, in both sets of rules."""
    least_players = 2
    always_compares = False

    def __init__(self, game: Game) -> None:
        self.game = game

    @property
    def seat_counts(self) -> list[int]:
        return [count for count in self.game.seat_counts if count >= self.least_players]

    @property
    def levels(self) -> list[str]:
        """A searching bot would need hours for a million games."""
        return [name for name in bot_levels(self.game) if not parse_bot(self.game, name).is_slow]

    def bots(self, table: Table) -> list[str]:
        return [table.level] * table.players

    def prompt(self, table: Table) -> Message:
        """What the class guesses at."""
        return Text("Qu’en pensez-vous\u00a0?", "What do you think?")

    @abstractmethod
    def outcomes(self, table: Table) -> Sequence[Outcome]: ...

    @abstractmethod
    def note(self, counts: Counts) -> Notes: ...

    @abstractmethod
    def charts(self, table: Table, notes: Sequence[Notes]) -> list[Chart]: ...

    @abstractmethod
    def answer(self, table: Table, notes: Sequence[Notes]) -> Answer | None: ...
