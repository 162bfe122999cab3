"""What a server or a site compiles ahead, in order of need. Each job uses a game as players do."""

from __future__ import annotations

from random import Random

from tablee.core.bots import BotSpec, bot_levels, make_bot
from tablee.core.match import start
from tablee.core.registry import find_game, installed_games
from tablee.lab.trial import plan_trial
from tablee.workers.warm_up import Job


def kernel_jobs() -> list[Job]:
    """The lab comes last, since it starts as soon on the readable rules."""
    games = installed_games().values()
    return [
        *(Job("play", game.id, _play) for game in games if game.coach and game.light_coach),
        *(Job("lab", game.id, _simulate) for game in games if game.batches),
    ]


def _play(game_id: str) -> None:
    game, rng = find_game(game_id), Random(0)
    assert game.coach
    for players in game.seat_counts:
        match = start(game_id, players).resolve_chance(rng)
        assert isinstance(match.to_act, int)
        view = match.view(match.to_act)
        game.coach().hint(view, 0)
        game.coach().prospects(match.state, 0)
        make_bot(game, BotSpec(bot_levels(game)[-1]))(view, rng)


def _simulate(game_id: str) -> None:
    game = find_game(game_id)
    for level in bot_levels(game):
        plan_trial(game_id, [level] * game.seat_counts[-1], {}, 0).play(range(1))
