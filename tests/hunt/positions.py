"""Hunts to test with: made by hand, or played by the kernels and followed by the readable rules."""

from random import Random

import tablee
from tablee.core.bots import parse_bot
from tablee.core.registry import find_game
from tablee.games.hunt import batch
from tablee.games.hunt.cards import HUNTERS
from tablee.games.hunt.tiles import ACTIONS


def position(hands, top, hunters="", then=(), **options):
    """`hands` is like "M1 M1 A2 A3 S4 / S1 S1 S2 M4 M4". Seat 0 is about to begin."""
    dealt = [hand.split() for hand in hands.split("/")]
    match = tablee.start("hunt", len(dealt), hunters=bool(hunters), **options)
    opening = [f"hunter {hunter}" for hunter in hunters.split()]
    opening += [f"deal {card}" for hand in dealt for card in hand]
    for move in (*opening, f"flip {top}", *then):
        match = match.play(move)
    return match


def specs(names):
    return [parse_bot(find_game("hunt"), name) for name in names]


def complete(players, **options):
    return tablee.start("hunt", players, **options).record().options


def played(names, games, seed=1, **options):
    numbers = games if isinstance(games, range) else range(games)
    return batch.play(complete(len(names), **options), specs(names), seed, numbers, True)


def decisions(players, options, record):
    """Each match in which a seat chose, with its move."""
    match = tablee.start("hunt", players, **options)
    for move in record:
        if match.to_act != tablee.CHANCE:
            yield match, move
        match = match.play(move)


def invented(seed, *actions):
    """A `powers` option with random tiles. The actions are random too, unless they are given."""
    rng = Random(seed)

    def some(signs):
        return "".join(sign for sign in signs if rng.random() < 0.7) * (rng.random() < 0.5)

    chosen = (actions * 4)[:4] or rng.choices(list(ACTIONS), k=4)
    return {
        hunter: {"do": action, **{tile: some("MAS") + some("1234") for tile in ACTIONS[action]}}
        for hunter, action in zip(HUNTERS, chosen, strict=True)
    }
