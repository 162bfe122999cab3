"""One game between `medium`s, as the lab's playtest watches it."""

from __future__ import annotations

from random import Random

from tablee.core.extensions import Watched
from tablee.core.options import Options
from tablee.games.hunt import autoplay, rules
from tablee.games.hunt.house_rules import HouseRules


def watch(options: Options, players: int, rng: Random) -> Watched:
    house_rules = HouseRules.of(options)
    movers: list[int] = []
    stuck = changes = 0
    scores, leaders = (0,) * players, None
    for state, legal in autoplay.turns(house_rules, players, rng):
        if legal:
            movers.append(state.turn)
            stuck += legal[0].startswith("discard")
        if state.public.scores != scores:
            scores = state.public.scores
            # A tie changes nothing: the lead changes when another side has it alone.
            if len(ahead := house_rules.winners(scores)) == 1 + house_rules.teams:
                changes += leaders not in (None, ahead)
                leaders = ahead
    held = list(map(list, state.hands))
    for seat, (_, card) in zip(movers, state.public.plays, strict=True):
        held[seat].append(card)
    goal = house_rules.ends_at
    return Watched(
        turns=len(movers),
        stuck_turns=stuck,
        lead_changes=changes,
        reached_goal=max(house_rules.side_scores(scores)) >= goal if goal else None,
        winners=rules.winners(state),
        held=held,
        won=state.public.won,
    )
