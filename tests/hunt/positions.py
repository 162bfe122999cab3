"""Hunts to test with: made by hand, or played by the kernels and followed by the readable rules."""

from random import Random

import tablee
from tablee.core.bots import parse_bot
from tablee.core.registry import find_game
from tablee.games.hunt import batch
from tablee.games.hunt.actions import ACTIONS
from tablee.games.hunt.cards import HUNTERS
from tablee.games.hunt.effects import EFFECTS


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
        hunter: {
            "do": action,
            **{tile: some("MAS") + some("1234") for tile in ACTIONS[action].tiles},
        }
        for hunter, action in zip(HUNTERS, chosen, strict=True)
    }


def own_rules(seed, players, *effects):
    """Options that a class might invent, at random. Each of `effects` is on several cards."""
    rng = Random(f"own {seed}")
    while True:
        families = "".join(sorted(rng.sample("MASDE", rng.randint(2, 5)), key="MASDE".index))
        prey = {
            family: families[at - 1]
            + "".join(f for f in families if f != family and rng.random() < 0.2)
            for at, family in enumerate(families)
        }
        cards = {}
        for do in (*effects, *effects, *rng.choices([*EFFECTS, None], k=rng.randint(1, 5))):
            worth = rng.choice([None, None, rng.randint(-10, 20)])
            card = rng.choice(families) + rng.choice("123456789")
            cards.setdefault(card, {"copies": rng.randint(1, 4), "worth": worth, "do": do})
        options = {
            "prey": prey,
            "cards": cards,
            "hand": rng.randint(3, 7),
            "goal": rng.choice(["most", "most", "most", "fewest"]),
            "ends_at": rng.choice([0, 0, 20, 40]),
            "teams": players == 4 and rng.random() < 0.5,
            "capture": rng.choice(["forced", "forced", "optional"]),
            "score": rng.choice(["points", "points", "cards"]),
            "hunters": rng.random() < 0.7,
            "powers": rng.choice([{}, invented(seed)]),
        }
        try:
            return dict(complete(players, **options))
        except tablee.SetupError:
            continue
