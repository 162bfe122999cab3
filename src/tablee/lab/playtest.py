"""Is it fun? Games of one or two versions of an edition, played a short while at a time."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, TypedDict

from tablee.core.errors import SetupError
from tablee.core.match import Setup, set_up
from tablee.core.messages import Message, listing, quote
from tablee.core.options import Options
from tablee.core.registry import find_game
from tablee.lab import findings
from tablee.lab.counts import Counts, parts_per_win, tally, wins

SPELL_TURNS = 10_000
"""Played by one worker in one call: under half a second."""


class PlaytestResult(TypedDict):
    games: int
    players: int
    seat_counts: list[int]
    most_games: int
    notes: list[Any]
    findings: list[findings.FindingBody]


@dataclass(frozen=True, slots=True)
class Playtest:
    setups: tuple[Setup, ...]
    seat_counts: tuple[int, ...]
    """Those that every version allows."""
    seed: int

    def spell(self, counts: Sequence[Counts]) -> int:
        """How many games of each version fit in one call, by the length of those so far."""
        lengths = [seen.mean(findings.LENGTH) for seen in counts]
        turns = sum(10 + (max(0, length.value) if length else 100) for length in lengths)
        return max(1, int(SPELL_TURNS / turns))

    def play(self, games: range) -> list[Counts]:
        # A seed for each version: the interval of a difference assumes that they are independent.
        return [_play(one, f"{self.seed} {at}", games) for at, one in enumerate(self.setups)]

    def describe(self, counts: Sequence[Counts], most_games: int) -> PlaytestResult:
        return {
            "games": counts[0].games,
            "players": self.setups[0].players,
            "seat_counts": list(self.seat_counts),
            "most_games": most_games,
            "notes": [seen.to_json() for seen in counts],
            "findings": findings.describe(self.setups, counts),
        }


def plan_playtest(
    name: str, versions: Sequence[Options], players: int | None, seed: int
) -> Playtest:
    """Raises `SetupError`."""
    game = find_game(name)
    if not game.questions.playtest:
        raise SetupError(Message("lab.refusal.no-playtest"))
    shared = tuple(game.seats_for(*versions))
    if players is not None and players not in shared:
        refusal = Message("lab.refusal.player-count")
        raise SetupError(refusal.format(value=quote(players), known=listing(shared)))
    setups = tuple(set_up(name, players or shared[0], options) for options in versions)
    return Playtest(setups, shared, seed)


def _play(setup: Setup, seed: str, games: range) -> Counts:
    play, counts = setup.game.questions.playtest, Counts(setup.players, len(games))
    assert play
    sides = setup.game.sides(setup.players, setup.options)
    # By how a card was had, and by the parts of a win that its side got.
    cards: defaultdict[tuple[str, int], Counter[str]] = defaultdict(Counter)
    for number in games:
        game = play(setup.options, setup.players, Random(f"{seed} {number}"))
        counts.note_value(findings.LENGTH, game.turns)
        counts.note_value(findings.LEAD, game.lead_changes)
        counts.note(tally("stuck"), game.stuck_turns, game.turns)
        if game.reached_goal is not None:
            counts.note(tally("goal"), game.reached_goal, 1)
        share = parts_per_win(setup.players) * len(sides[0]) // len(game.winners)
        for index, side in enumerate(sides):
            parts = share * (side[0] in game.winners)
            counts.note(wins("side", index), parts, 1)
            for seat in side:
                cards["held", parts].update(game.held[seat])
                cards["won", parts].update(game.won[seat])
    for (how, parts), had in cards.items():
        for card, times in had.items():
            counts.note(wins(how, card), parts * times, times)
    return counts
