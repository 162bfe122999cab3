"""Games on the readable rules: for a user's own bots, and wherever no kernel can play them."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from tablee.core.errors import MoveError
from tablee.core.extensions import Bot, Event
from tablee.core.game import CHANCE
from tablee.core.match import Match, Setup
from tablee.core.messages import Message, listing, quote
from tablee.lab.counts import MOVES, Counts, tally


def play(
    setup: Setup, bots: Sequence[Bot], names: Sequence[str], seed: int, games: range
) -> tuple[Counts, list[Sequence[str]]]:
    """The games' counts, and each one's moves. Bots move on one seat after each game."""
    counts, questions = Counts(setup.players), setup.game.questions
    records: list[Sequence[str]] = []
    for number in games:
        match, decisions, events = _play_one(setup, bots, names, seed, number)
        roles = questions.roles.dealt(match.state) if questions.roles else ()
        counts.add_game(match.scores, match.winners, roles, number)
        counts.note(MOVES, decisions)
        for name, (times, chances) in questions.count_tallies(events).items():
            counts.note(tally(name), times, chances)
        records.append(match.moves)
    return counts, records


def _play_one(
    setup: Setup, bots: Sequence[Bot], names: Sequence[str], seed: int, number: int
) -> tuple[Match, int, list[Event]]:
    """The finished game, how many moves its players made, and what a spectator saw."""
    # A generator each: no bot can foresee or shift what chance and the others draw.
    chance = Random(f"{seed} {number}")
    generators = [Random(f"{seed} {number} {index}") for index in range(len(bots))]
    rules, match, decisions, events = setup.rules, Match.begin(setup), 0, []
    while (actor := match.to_act) is not None:
        before = match.state
        if actor == CHANCE:
            outcome = rules.sample(before, chance)
            match = Match(setup, rules.play(before, outcome), (*match.moves, outcome))
        else:
            index = (actor - number) % len(bots)
            move = bots[index](match.view(actor), generators[index])
            try:
                match, decisions = match.play(move), decisions + 1
            except MoveError as error:
                reason = Message(
                    "lab.refusal.bad-move",
                    number=number,
                    bot=quote(names[index]),
                    move=quote(move),
                    reason=error.reason,
                    legal=listing(match.legal_moves),
                )
                raise type(error)(reason, error.code) from None
        events.append(rules.event(before, match.moves[-1], None))
    return match, decisions, events
