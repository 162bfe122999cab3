"""Games on the readable rules: for a user's own bots, and for a game that has no kernels."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

import numpy as np

from tablee.core.errors import MoveError
from tablee.core.extensions import Batch, Bot
from tablee.core.game import CHANCE
from tablee.core.match import Match, Setup
from tablee.core.messages import listing, quote
from tablee.core.text import Text

_BAD_MOVE = Text(
    "Partie {number}\u00a0: le robot {bot} a joué {move}. {reason} Coups permis\u00a0: {legal}.",
    "Game {number}: the bot {bot} played {move}. {reason} Legal moves: {legal}.",
)


def play(
    setup: Setup,
    bots: Sequence[Bot],
    names: Sequence[str],
    seed: int,
    games: range,
    keep_records: bool,
) -> Batch:
    """As `Batches.play`, without tallies."""
    played = [_play_one(setup, bots, names, seed, number) for number in games]
    matches = [match for match, _ in played]
    seats = range(setup.players)
    declared = setup.game.questions.roles
    dealt = [declared.dealt(match.state) for match in matches] if declared else []
    role_ids = tuple(sorted({role for roles in dealt for role in roles}))
    indices = [[role_ids.index(role) for role in roles] for roles in dealt]
    return Batch(
        scores=np.array([match.scores for match in matches], np.int16),
        won=np.array([[seat in match.winners for seat in seats] for match in matches]),
        moves=sum(decisions for _, decisions in played),
        roles=np.array(indices, np.int8) if role_ids else None,
        role_ids=role_ids,
        records=[match.moves for match in matches] if keep_records else (),
    )


def _play_one(
    setup: Setup, bots: Sequence[Bot], names: Sequence[str], seed: int, number: int
) -> tuple[Match, int]:
    """The finished game, and how many moves its players made."""
    # A generator each: no bot can foresee or shift what chance and the others draw.
    chance = Random(f"{seed} {number}")
    generators = [Random(f"{seed} {number} {index}") for index in range(len(bots))]
    match, decisions = Match.begin(setup), 0
    while (actor := match.to_act) is not None:
        if actor == CHANCE:
            match = match.resolve_chance(chance)
            continue
        index = (actor - number) % len(bots)
        move = bots[index](match.view(actor), generators[index])
        try:
            match, decisions = match.play(move), decisions + 1
        except MoveError as error:
            reason = _BAD_MOVE.format(
                number=number,
                bot=quote(names[index]),
                move=quote(move),
                reason=error.reason,
                legal=listing(match.legal_moves),
            )
            raise type(error)(reason, error.code) from None
    return match, decisions
