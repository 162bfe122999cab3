"""A trial: who plays what, from which seed. It can play any stretch of its numbered games."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tablee.core.bots import BotSpec, make_bot, parse_bot
from tablee.core.errors import SetupError
from tablee.core.extensions import Bot
from tablee.core.match import Setup, set_up
from tablee.core.messages import Message, quote
from tablee.core.options import Options
from tablee.core.record import Record
from tablee.core.registry import find_game
from tablee.lab import readable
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
    def has_kernels(self) -> bool:
        are_ours = all(isinstance(bot, BotSpec) for bot in self.bots)
        game = self.setup.game
        return are_ours and game.batches is not None and not game.limitation(self.setup.options)

    def play(self, games: range, keep_records: bool = False, on_kernels: bool = True) -> Stretch:
        setup, game = self.setup, self.setup.game
        played: Sequence[Sequence[str]]
        if on_kernels and self.has_kernels and game.batches:
            from tablee.lab import counting

            specs = [bot for bot in self.bots if isinstance(bot, BotSpec)]
            batch = game.batches().play(setup.options, specs, self.seed, games, keep_records)
            counts, played = counting.count(batch, games.start), batch.records
        else:
            bots = [make_bot(game, bot) if isinstance(bot, BotSpec) else bot for bot in self.bots]
            counts, played = readable.play(setup, bots, self.names, self.seed, games)
        records = [
            Record(game.id, setup.version, setup.players, setup.options, tuple(moves))
            for moves in (played if keep_records else ())
        ]
        return Stretch(counts, records)


def plan_trial(game: str, bots: Sequence[str | Bot], options: Options, seed: int) -> Trial:
    """Check all that was asked, before any kernel is loaded. Raises `SetupError`."""
    found = find_game(game)
    if not isinstance(bots, Iterable):
        raise SetupError(Message("lab.refusal.bots-not-a-list"))
    seated = tuple(bot if callable(bot) else parse_bot(found, _name(bot)) for bot in bots)
    counts = found.seat_counts
    if len(seated) not in counts:
        raise SetupError(
            Message(
                "lab.refusal.bot-count",
                game=found.id,
                least=counts[0],
                most=counts[-1],
                given=len(seated),
            )
        )
    setup = set_up(game, len(seated), options)
    for bot in seated:
        if isinstance(bot, BotSpec):
            parse_bot(found, str(bot), setup.options)
    return Trial(setup, seated, seed)


def _name(bot: object) -> str:
    if not isinstance(bot, str):
        raise SetupError(Message("lab.refusal.not-a-bot", bot=quote(bot)))
    return bot
