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
from tablee.lab.answers import Answer, Outcome
from tablee.lab.charts import Chart, shared_art
from tablee.lab.counts import Counts

WINS_CAPTION = Message("lab.chart.wins")
EVEN_MARK = Message("lab.chart.equal-shares")
SIGNS = {
    "less": shared_art("icons/minus"),
    "same": shared_art("icons/equal"),
    "more": shared_art("icons/plus"),
}


class Table(NamedTuple):
    """Who plays, under the usual rules and perhaps under house rules too."""

    players: int
    level: str
    rules: tuple[Options, ...]

    @property
    def compares(self) -> bool:
        return len(self.rules) > 1


class Question(ABC):
    """Lists of counts follow the table's rules. For charts, people's games may come last."""

    id: str
    title: Message
    caption: Message
    pictures: Sequence[str]
    needs: Options = MappingProxyType({})
    """Options that the question fixes, in both sets of rules."""
    least_players = 2
    always_compares = False
    suits_people = False
    """Whether people's own games can be charted beside the bots'."""

    def __init__(self, game: Game) -> None:
        self.game = game

    @property
    def seat_counts(self) -> list[int]:
        return [count for count in self.game.seat_counts if count >= self.least_players]

    @property
    def levels(self) -> list[str]:
        """A searching bot would need hours for a million games."""
        return [name for name in bot_levels(self.game) if not parse_bot(self.game, name).is_slow]

    def bots(self, players: int, level: str) -> list[str]:
        return [level] * players

    def prompt(self, table: Table) -> Message:
        """What the class guesses at."""
        return Message("lab.guess.prompt")

    @abstractmethod
    def outcomes(self, table: Table) -> Sequence[Outcome]: ...

    @abstractmethod
    def charts(self, table: Table, counts: Sequence[Counts]) -> list[Chart]: ...

    @abstractmethod
    def answer(self, table: Table, counts: Sequence[Counts]) -> Answer | None: ...
