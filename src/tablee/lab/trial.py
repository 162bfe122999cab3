"""A trial: who plays what, from which seed. It can play any stretch of its numbered games."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tablee.core.bots import BotSpec, make_bot, parse_bot
from tablee.core.errors import SetupError
from tablee.core.extensions import Bot
from tablee.core.match import Setup, set_up
from tablee.core.messages import quote
from tablee.core.options import Options
from tablee.core.record import Record
from tablee.core.registry import find_game
from tablee.core.text import Text
from tablee.lab.counts import Counts


class Stretch(NamedTuple):
    counts: Counts
    records: Sequence[Record]


@dataclass(frozen=True, slots=True)
class Trial:
    setup: Setup
    bots: tuple[BotSpec | Bot, ...]
    seed: int

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(
            str(bot) if isinstance(bot, BotSpec) else getattr(bot, "__name__", type(bot).__name__)
            for bot in self.bots
        )

    @property
    def is_compiled(self) -> bool:
        are_ours = all(isinstance(bot, BotSpec) for bot in self.bots)
        return are_ours and self.setup.game.batches is not None

    def play(self, games: range, keep_records: bool = False) -> Stretch:
        from tablee.lab import counting, readable

        setup, game = self.setup, self.setup.game
        if self.is_compiled and game.batches:
            specs = [bot for bot in self.bots if isinstance(bot, BotSpec)]
            batch = game.batches().play(setup.options, specs, self.seed, games, keep_records)
        else:
            bots = [make_bot(game, bot) if isinstance(bot, BotSpec) else bot for bot in self.bots]
            batch = readable.play(setup, bots, self.names, self.seed, games, keep_records)
        records = [
            Record(game.id, setup.version, setup.players, setup.options, tuple(moves))
            for moves in batch.records
        ]
        return Stretch(counting.count(batch, games.start), records)


def plan_trial(game: str, bots: Sequence[str | Bot], options: Options, seed: int) -> Trial:
    """Check all that was asked, before any kernel is loaded. Raises `SetupError`."""
    found = find_game(game)
    if not isinstance(bots, Iterable):
        raise SetupError(
            Text(
                "Les robots se donnent en liste, un par joueur.",
                "The bots come as a list, one for each player.",
            )
        )
    seated = tuple(bot if callable(bot) else parse_bot(found, _name(bot)) for bot in bots)
    counts = found.seat_counts
    if len(seated) not in counts:
        raise SetupError(
            Text(
                "Le jeu {game} demande de {least} à {most} robots, un par joueur, et non {given}.",
                "The game {game} takes {least} to {most} bots, one for each player, not {given}.",
            ).format(game=found.id, least=counts[0], most=counts[-1], given=len(seated))
        )
    return Trial(set_up(game, len(seated), options), seated, seed)


def _name(bot: object) -> str:
    if not isinstance(bot, str):
        raise SetupError(
            Text(
                "Un robot est un nom ou une fonction, et non {bot}.",
                "A bot is a name or a function, not {bot}.",
            ).format(bot=quote(bot))
        )
    return bot
