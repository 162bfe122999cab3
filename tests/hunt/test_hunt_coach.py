"""The hunt's bots and coach: honest, repeatable, and true in all that they say."""

import re
from collections import Counter
from functools import cache
from random import Random

import pytest

import tablee
from tablee.coach.review import review
from tablee.core.catalogues import catalogue
from tablee.games.hunt import GAME, coach, rules
from tablee.games.hunt.cards import EVERY_CARD, HUNTERS, number
from tablee.games.hunt.reasons import explain
from tablee.games.hunt.state import Deck, power_of, replaced
from tests.hunt.positions import decisions, own_rules, played, position
from tests.support.setups import random_matches

BOTS = ["random", "easy", "medium", "expert:50"]


@cache
def positions(players, games, **options):
    records = played(["random"] * players, games, **options).records
    return [match for record in records for match, _ in decisions(players, options, record)]


@cache
def invented_positions(*actions):
    options = {"powers": {one: {"do": do} for one, do in zip(HUNTERS, actions, strict=True)}}
    records = played(["random"] * 4, 16, **options).records
    return [match for record in records for match, _ in decisions(4, options, record)]


def with_other_hidden_cards(match, rng):
    """Trade the cards that the mover can't place among the other hands and the deck."""
    state, view = match.state, match.view(match.to_act)
    others = [seat for seat in range(match.players) if seat != view.seat]
    unknown = {seat: Counter(state.hands[seat]) - Counter(view.known[seat]) for seat in others}
    pool = [*state.deck.shuffled, *(card for seat in others for card in unknown[seat].elements())]
    rng.shuffle(pool)
    hands = state.hands
    for seat in others:
        dealt = [pool.pop() for _ in range(unknown[seat].total())]
        hands = replaced(hands, seat, tuple(sorted((*view.known[seat], *dealt))))
    deck = Deck(tuple(sorted(pool)), state.deck.under, state.deck.peeked)
    return tablee.Match(match.setup, state._replace(hands=hands, deck=deck))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_hidden_cards_change_no_advice(players):
    rng = Random(players)
    early = [match for match in positions(players, 4) if len(match.state.deck.shuffled) > 5]
    for index, match in enumerate(rng.sample(early, 30)):
        twin, seat = with_other_hidden_cards(match, rng), match.to_act
        assert twin.state.hands != match.state.hands
        for name in BOTS:
            bot = tablee.bot("hunt", name)
            assert bot(twin.view(seat), Random(index)) == bot(match.view(seat), Random(index))
        if index < 4:
            assert tablee.analyse(twin, index) == tablee.analyse(match, index)
            assert coach.hint(twin.view(seat), index) == coach.hint(match.view(seat), index)


def test_medium_plays_its_lowest_card_with_ties_at_random():
    match = position("A2 A2 A4 S1 S2 / M1 M1 M2 M2 M3", "M4", then=["draw S3"])
    medium = tablee.bot("hunt", "medium")
    assert {medium(match.view(0), Random(seed)) for seed in range(20)} == {"discard S1"}
    match = position("A1 A2 A4 S1 S2 / M1 M1 M2 M2 M3", "M4", then=["draw S3"])
    chosen = {medium(match.view(0), Random(seed)) for seed in range(20)}
    assert chosen == {"discard A1", "discard S1"}


def test_each_level_beats_the_one_below():
    for better, worse, games in (("medium", "easy", 20_000), ("expert:100", "medium", 400)):
        assert tablee.simulate("hunt", [better, worse], games, seed=1).interval[0][0] > 0.5


def test_a_hint_is_the_move_of_highest_value():
    for match in Random(1).sample(positions(3, 4), 12):
        values, hint = tablee.analyse(match, 7).values, coach.hint(match.view(match.to_act), 7)
        assert set(values) == set(match.legal_moves)
        assert 0 <= min(values.values()) <= values[hint.move] == max(values.values()) <= 1


def test_values_are_exact_on_the_last_card_and_estimates_before():
    last = [match for match in positions(2, 30, capture="optional") if match.state.deck.size == 0]
    outcomes = set()
    for match in last:
        ends = {move: match.play(move).winners for move in match.legal_moves}
        shares = {move: (match.to_act in won) / len(won) for move, won in ends.items()}
        assert tablee.analyse(match) == tablee.Analysis(True, shares)
        outcomes.update(shares.values())
    assert {0, 1} <= outcomes
    assert not tablee.analyse(positions(2, 4)[0]).exact


def test_the_seats_prospects_add_up_at_every_kind_of_step():
    by_step = {}
    for record in played(["random"] * 4, 4).records:
        match = tablee.start("hunt", 4)
        for move in record:
            match = match.play(move)
            by_step.setdefault(match.state.step, match.state)
    assert len(by_step) == 11
    for state in by_step.values():
        assert sum(coach.prospects(state, 0).values) == pytest.approx(1)


def test_the_coach_advises_on_every_invented_power():
    matches = invented_positions("spy", "extra", "steal", "boost")
    for verb in ("spy", "extra", "bury", "steal"):
        match = next(one for one in matches if one.legal_moves[0].startswith(verb))
        assert coach.hint(match.view(match.to_act), 0).code.startswith((verb, "pass"))
        for state in (match.state, match.play(match.legal_moves[0]).state):
            assert sum(coach.prospects(state, 0).values) == pytest.approx(1)


class Said:
    """The reason given for a move, checked against the whole position, hidden cards included."""

    def __init__(self, match, move):
        state = match.state
        self.code, self.reason, self.pieces = explain(match.view(match.to_act), move)
        self.legal, self.hand, self.top = (
            match.legal_moves,
            state.hands[state.turn],
            state.public.pile[-1],
        )
        self.card = (
            move[-2:] if move[-2:] in EVERY_CARD else state.deck.peeked and state.deck.peeked.card
        )
        self.other = self.pieces[-1] if self.pieces else None
        self.rest = list((Counter(self.hand) - Counter([self.card])).elements())
        placed = [placed.card for placed in state.deck.under]
        held = [
            card for seat, hand in enumerate(state.hands) if seat != state.turn for card in hand
        ]
        self.elsewhere = [*state.deck.shuffled, *placed, *held]

        self.rules, self.pile = state.public.house_rules, state.public.pile
        self.beats, self.worth = self.rules.beats, self.rules.worth
        boosts = [power_of(state.public, seat).do == "boost" for seat in range(match.players)]
        self.boost = boosts.pop(state.turn)
        self.rivals_boost = any(boosts)
        self.is_good = self.rules.total(self.pile) * self.rules.sign > 0

    def threats(self, card):
        return sum(self.beats(rival, card, self.rivals_boost) for rival in self.elsewhere)

    def can_beat(self, card):
        return any(self.beats(held, card, self.boost) for held in self.hand)


CLAIMS = {
    "^capture|keep-capture": lambda s: s.beats(s.card, s.top, s.boost),
    "-boost": lambda s: not s.beats(s.card, s.top),
    "steal-biggest": lambda s: s.worth(s.card) == max(s.worth(move[-2:]) for move in s.legal[:-1]),
    "^follow": lambda s: s.card[0] == s.top[0],
    "^discard$": lambda s: not any(move.startswith("play") for move in s.legal),
    "^effect": lambda s: s.rules.effect(s.card),
    "capture-forced": lambda s: all(s.beats(move[-2:], s.top, s.boost) for move in s.legal),
    "capture-(forced|now)|-avoid": lambda s: not s.is_good,
    "^capture$|capture-(safe|harder|keep|boost)|(keep|to|pass)-capture": lambda s: s.is_good,
    "discard-biggest": lambda s: all(number(s.card) > number(card) for card in s.rest),
    "^steal$": lambda s: s.worth(s.card) > 0 and s.rules.goal == "most",
    "-safe": lambda s: s.threats(s.card) == 0,
    "-harder": lambda s: s.threats(s.card) < s.threats(s.other),
    "(capture|follow)-harder": lambda s: f"play {s.other}" in s.legal,
    "-keep": lambda s: s.other in s.rest and number(s.other) > number(s.card),
    "-smallest": lambda s: all(number(s.card) < number(card) for card in s.rest),
    "-small$": lambda s: number(s.card) <= 2,
    "(discard|bury|give)-twin": lambda s: s.card in s.rest,
    "slide-twin": lambda s: s.card in s.hand,
    "-instead": lambda s: not s.can_beat(s.top),
    "swap-to-capture": lambda s: s.other in s.rest and s.beats(s.other, s.card),
    "swap-up": lambda s: s.other == s.top and number(s.top) > number(s.card),
    "slide-no-capture": lambda s: not s.beats(s.card, s.top),
    "slide-capture": lambda s: s.other in s.hand and s.beats(s.other, s.top),
    "slide-forced": lambda s: s.beats(s.card, s.top) and not s.can_beat(s.top),
    "keep-big": lambda s: number(s.card) > 2,
    "keep-new": lambda s: all(card[0] != s.card[0] for card in s.hand),
    "pass-capture": lambda s: s.other in s.hand and s.beats(s.other, s.top),
    "pass-only": lambda s: s.legal == ("pass",),
}


def own_positions():
    for seed in range(16):
        options = own_rules(seed, 2) | {"powers": {"trader": {"do": "steal"}}, "ends_at": 0}
        options |= {"goal": "fewest"} if seed % 2 else {}
        matches = random_matches("hunt", 2, options, seed)
        yield from (match for match in matches if match.legal_moves)


def test_every_reason_comes_up_and_is_true():
    codes = set()
    for match in (
        *positions(4, 40),
        *positions(2, 30, capture="optional"),
        *invented_positions("spy", "extra", "steal", "boost"),
        *invented_positions("swap", "bury", "bonus", "boost"),
        *own_positions(),
    ):
        for move in rules.legal_moves(match.state):
            said = Said(match, move)
            codes.add(said.code)
            for pattern, claim in CLAIMS.items():
                assert not re.search(pattern, said.code) or claim(said), (said.code, match.moves)
            for words in (said.reason.say(tag, GAME.placeholders) for tag in ("fr", "en")):
                assert set(re.findall(r"{(\w+)}", words)) == set(said.pieces)
    assert {f"hunt.hint.{code}" for code in codes} == {
        key for key in catalogue("en") if key.startswith("hunt.hint.")
    }


def test_partners_each_have_their_side_s_chances():
    *_, match = random_matches("hunt", 4, {"teams": True, "hunters": False, "ends_at": 8}, 0)
    found = review(match.record())
    assert [balance.start for balance in found.balances] == [0.5] * 4
    assert [balance.end for balance in found.balances] == [s in match.winners for s in range(4)]
    for step in found.steps:
        ours, theirs, *partners = step.prospects.values
        assert (ours + theirs, partners) == (pytest.approx(1), [ours, theirs])
