"""Every way to set up a game, and random games of each."""

from random import Random

from tablee.core import conformance
from tablee.core.match import set_up
from tablee.core.registry import installed_games


def every_setup(game_id=None):
    """(game, players, options) for each seat count and each mix of the options' choices."""
    for game in installed_games().values():
        if game_id in (None, game.id):
            for setup in conformance.every_setup(game):
                yield game.id, setup.players, dict(setup.options)


def random_matches(game, players, options, seed):
    return conformance.random_game(set_up(game, players, options), Random(seed))


def finished_match(game, players=2, seed=0, **options):
    *_, last = random_matches(game, players, options, seed)
    return last
