"""Every way to set up a game, and random games of each."""

from itertools import product
from random import Random

import tablee
from tablee.core.registry import installed_games


def every_setup(game_id=None):
    """(game, players, options) for each seat count and each mix of the options' choices."""
    for game in installed_games().values():
        if game_id in (None, game.id):
            names = [option.id for option in game.options]
            values = [[choice.value for choice in option.choices] for option in game.options]
            for players, chosen in product(game.seat_counts, product(*values)):
                yield game.id, players, dict(zip(names, chosen, strict=True))


def random_matches(game, players, options, seed):
    """Each match along one random game, one move or outcome at a time, first to last."""
    rng = Random(seed)
    match = tablee.start(game, players, **options)
    yield match
    while not match.is_over:
        if match.to_act == tablee.CHANCE:
            match = match.play(match.setup.rules.sample(match.state, rng))
        else:
            match = match.play(rng.choice(match.legal_moves))
        yield match


def finished_match(game, players=2, seed=0, **options):
    *_, last = random_matches(game, players, options, seed)
    return last
