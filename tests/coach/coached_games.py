"""Games between our bots, for the coach to look at."""

from random import Random

import tablee


def played(game, bots, seed, **options):
    """Each of `bots` is a level's name or a function of the match."""
    rng, match = Random(seed), tablee.start(game, len(bots), **options)
    while not (match := match.resolve_chance(rng)).is_over:
        player = bots[match.to_act]
        if callable(player):
            match = match.play(player(match))
        else:
            match = match.play(tablee.bot(game, player)(match.view(match.to_act), rng))
    return match


def best_move(match):
    return next(iter(tablee.analyse(match).values))


def dice_record(players, moves, **options):
    return tablee.Record("dice", 1, players, options, tuple(moves))


def hunt_opening(other_hand):
    """Seat 0 is to play one of three animals, whatever seat 1 holds."""
    cards = ["M1", "A1", "A2", "A3", "S1", *other_hand]
    moves = [*(f"deal {card}" for card in cards), "flip A4", "draw S2"]
    return tablee.Record("hunt", 1, 2, {"hunters": False}, tuple(moves))
