"""Looks for `when` and `cards` tiles that make the hunters equally strong between `medium` bots.

One hunter at a time tries many tiles in short tournaments, and the best of those in longer ones.
It stops as soon as the game is fair, so a class keeps as many of its own tiles as it can.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from tablee.core.balance import Balance
from tablee.core.errors import SetupError
from tablee.core.extensions import BotSpec
from tablee.core.messages import Message
from tablee.core.options import Options
from tablee.games.hunt import batch
from tablee.games.hunt.actions import ACTIONS
from tablee.games.hunt.cards import HUNTERS, TYPES
from tablee.games.hunt.house_rules import HouseRules
from tablee.games.hunt.kernels.games import USES
from tablee.games.hunt.pieces import limitation
from tablee.games.hunt.tiles import ANY, DIGITS, Power, cards_in, in_full
from tablee.games.hunt.wording import name

Powers = Mapping[str, Power]

FAIR_GAP = 0.03
"""From an even share."""
FEWEST_USES = 0.9
"""In a game: about once."""

# The search aims inside those limits, so that another seed's games agree with its verdict.
_AIMED_GAP = 0.026
_AIMED_USES = (1.0, 1.0, 0.92, 0.92, 0.92)
"""For each round. A power may have to be rare to be weak enough, but that is the last resort."""
_HEATS = ((512, 100), (4_096, 28), (20_480, 6), (102_400, 1))
"""How many games each candidate plays, and how many candidates go on."""
_FINAL_GAMES = 400_000
_RANDOM_CANDIDATES = 600

_PLAIN_TYPES = ("", "M", "A", "S", "MA", "MS", "AS")
_PLAIN_NUMBERS = ("", "1", "2", "3", "4", "12", "23", "34", "123", "234")


class _Standing(NamedTuple):
    share: float
    uses: float

    @property
    def gap(self) -> float:
        return abs(self.share - 0.5)

    def fault(self, fewest_uses: float) -> float:
        """In squared points of share. Nothing is gained by coming closer than 1.5 points."""
        return (100 * max(0, self.gap - 0.015)) ** 2 + 400 * max(0, fewest_uses - self.uses)


Standings = dict[str, _Standing]


def run(options: Options, seed: int) -> Balance:
    if reason := limitation(options):
        raise SetupError(reason)
    own = HouseRules.of(options).in_play
    if not own:
        raise SetupError(Message("hunt.balance.no-hunters"))
    search = _Search(options, own, Random(seed))
    before = search.play(own, _FINAL_GAMES)
    powers = own if _is_within(before, FAIR_GAP, FEWEST_USES) else search.improve(before)
    after = before if powers == own else search.play(powers, _FINAL_GAMES)
    return Balance(
        fair=_is_within(after, FAIR_GAP, FEWEST_USES),
        options=_with_powers(options, powers),
        before={hunter: standing.share for hunter, standing in before.items()},
        after={hunter: standing.share for hunter, standing in after.items()},
        uses={hunter: standing.uses for hunter, standing in after.items()},
        verdict=_verdict(after, is_changed=powers != own),
    )


def _verdict(after: Standings, is_changed: bool) -> Message:
    weakest, *_, strongest = sorted(after, key=lambda hunter: after[hunter].share)
    if after[strongest].gap > FAIR_GAP:
        return Message("hunt.balance.too-strong", strong=name(strongest), weak=name(weakest))
    if after[weakest].gap > FAIR_GAP:
        return Message("hunt.balance.too-weak", strong=name(strongest), weak=name(weakest))
    rarest = min(after, key=lambda hunter: after[hunter].uses)
    if after[rarest].uses < FEWEST_USES:
        return Message("hunt.balance.too-rare", hunter=name(rarest))
    return Message("hunt.balance.made-fair" if is_changed else "hunt.balance.already-fair")


def _is_within(standings: Standings, gap: float, uses: float) -> bool:
    return all(one.gap <= gap and one.uses >= uses for one in standings.values())


def _with_powers(options: Options, powers: Powers) -> Options:
    tiles = {hunter: powers[hunter].tiles() if hunter in powers else None for hunter in HUNTERS}
    return {**options, "powers": tiles}


class _Search:
    def __init__(self, options: Options, own: Powers, rng: Random) -> None:
        self._options, self._own, self._rng = options, own, rng

    def play(self, powers: Powers, games: int, seed: int | None = None) -> Standings:
        """Duels, with the hunters dealt at random."""
        seed = self._rng.getrandbits(63) if seed is None else seed
        plan = batch.make_plan(_with_powers(self._options, powers), [BotSpec("medium")] * 2, seed)
        _, won, roles, counts = batch.run(plan, range(games), batch.blank_traces(2, 0))
        shares = (1.0 + won - won[:, ::-1]) / 2
        wins = np.bincount(roles.ravel(), shares.ravel(), len(HUNTERS))
        duels = np.bincount(roles.ravel(), minlength=len(HUNTERS))
        return {
            hunter: _Standing(float(wins[i] / duels[i]), float(counts[USES + i] / duels[i]))
            for i, hunter in enumerate(HUNTERS)
            if hunter in powers
        }

    def improve(self, standings: Standings) -> Powers:
        powers = self._own
        for round_number, uses in enumerate(_AIMED_USES):
            # First, all try to match the most middling hunter, which keeps its tiles.
            middling = min(powers, key=lambda one: standings[one].fault(uses))
            anchor = None if round_number else middling
            # Each later round cares less for the class's own tiles, and more for fairness.
            fondness = 0.3 ** max(0, round_number - 1)
            waiting = [hunter for hunter in powers if hunter != anchor]
            while waiting:
                hunter = max(waiting, key=lambda one: standings[one].fault(uses))
                waiting.remove(hunter)
                powers, standings = self._best_change(powers, hunter, anchor, fondness, uses)
                if _is_within(standings, _AIMED_GAP, uses):
                    return powers
        return powers

    def _best_change(
        self, powers: Powers, hunter: str, anchor: str | None, fondness: float, uses: float
    ) -> tuple[Powers, Standings]:
        """Its present tiles run in every heat, so that a lucky newcomer can't make things worse."""
        present, own = powers[hunter], self._own[hunter]

        def cost(games: int, result: tuple[Powers, Standings]) -> float:
            tried, standings = result
            # A short heat counts uses roughly, and the weakest tiles are close to the limit.
            fewest = uses - 3 / games**0.5
            strangeness = fondness * _strangeness(tried[hunter], own)
            if not anchor:
                return strangeness + sum(standing.fault(fewest) for standing in standings.values())
            lead = standings[hunter].share - standings[anchor].share
            return strangeness + standings[hunter]._replace(share=0.5 + lead / 2).fault(fewest)

        field = list(self._candidates(present, own))
        for games, kept in _HEATS:
            seed = self._rng.getrandbits(63)
            tried = [{**powers, hunter: power} for power in dict.fromkeys((present, *field))]
            results = [(one, self.play(one, games, seed)) for one in tried]
            results.sort(key=partial(cost, games))
            field = [one[hunter] for one, _ in results[:kept]]
        return results[0]

    def _candidates(self, present: Power, own: Power) -> Iterator[Power]:
        """Each change of one letter or digit, then tiles that are easy to say, at random."""
        tiles, rng = ACTIONS[own.do].tiles, self._rng
        for power in (present, own):
            for tile in tiles:
                for sign in ANY:
                    signs = set(getattr(power, tile)) ^ {sign}
                    yield replace(power, **{tile: in_full("".join(signs))})
        for _ in range(_RANDOM_CANDIDATES):
            changed = rng.sample(tiles, rng.randint(1, len(tiles)))
            plain = {
                tile: rng.choice(_PLAIN_TYPES) + rng.choice(_PLAIN_NUMBERS) for tile in changed
            }
            yield replace(present, **{tile: in_full(signs) for tile, signs in plain.items()})


def _strangeness(power: Power, own: Power) -> float:
    """A small cost for moving away from the class's tiles, and for a long sentence."""
    cost = 0.0
    for tile, theirs in ((power.when, own.when), (power.cards, own.cards)):
        if tile != theirs:
            conditions = ("".join(TYPES) not in tile) + (DIGITS not in tile)
            cost += 0.2 + 0.03 * len(cards_in(tile) ^ cards_in(theirs)) + 0.1 * conditions**2
    return cost
