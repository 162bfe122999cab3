"""Every hint is a best move, and all that it says is checked against the readable rules."""

import re
from functools import cache

import pytest

from tablee.core.catalogues import catalogue
from tablee.games.dice import GAME, coach, light_coach, rules, turn
from tablee.games.dice.notation import FACES, split
from tests.dice.positions import decisions, position, seen

HEDGED = "coach.hint.estimate"
RARE = [
    position("3 4 5 4 3 -", 6, "ariel", "aurora belle belle jasmine jasmine", 3),
    position("0- -- -- -- -- --", 6),
    position("0-- --- --- --- --- ---", 5),
    position(
        "35- 5-3 543 -54 453 45-", 5, "cinderella", "ariel cinderella cinderella snow snow", 2
    ),
]


class Said:
    """A hint, and the facts of its position."""

    def __init__(self, state, coach):
        self.state, self.view = state, seen(state)
        self.hint = coach.hint(self.view, 0)
        self.analysis = coach.analyse(self.view, 0)
        self.reason = (
            self.hint.reason.values["advice"] if self.hint.reason.id == HEDGED else self.hint.reason
        )
        self.verb, self.faces = split(self.hint.move)
        self.advice, self.because = self.reason.say("en", GAME.placeholders).split(": ")
        self.face = "".join(re.findall(r"{(\w+)}", self.advice))
        self.other = "".join(re.findall(r"{(\w+)}", self.because))
        self.number = int("".join(re.findall(r"\d", self.because)) or 0)
        self.rows = dict(zip(FACES, self.view.rows, strict=True))
        self.points = {
            face: points
            for face, points in zip(FACES, self.view.landings, strict=False)
            if f"score {face}" in self.view.legal
        }

    def is_done(self, face, seat=None):
        return self.rows[face][self.view.turn if seat is None else seat] is not None

    def plays_again(self, seat):
        tokens = sum(self.is_done(face, seat) for face in FACES) + (seat == self.view.turn)
        return tokens < self.view.turns

    def wins(self, state, move):
        return rules.winners(rules.play(state, move)) == (self.view.turn,)

    def wins_with(self, count):
        """Whatever else is thrown, once `count` dice count for the row."""
        throws = {
            tuple(sorted(self.faces + split(roll)[1]))
            for roll, _ in rules.outcomes(rules.play(self.state, self.hint.move))
        }
        reaching = [
            self.state._replace(dice=dice)
            for dice in throws
            if sum(die in (self.face, self.view.enchanted) for die in dice) == count
        ]
        return reaching and all(self.wins(state, f"score {self.face}") for state in reaching)

    def gives_most_points(self):
        values = turn.move_values(self.state, turn.POINTS)
        return values[self.hint.move] == pytest.approx(max(values.values()))

    def matters(self):
        return self.view.players > 1 and len(set(self.analysis.values.values())) > 1


TRUTHS = {
    "any-face": lambda s: max(v := s.analysis.values.values()) == pytest.approx(min(v)),
    "helps-other-rows": lambda s: s.is_done(s.face) and not s.view.tied,
    "cell-taken": lambda s: s.number > 0 and s.number in s.rows[s.face] and not s.view.tied,
    "joker": lambda s: s.faces == (s.view.enchanted,),
    "jokers": lambda s: len(s.faces) > 1 and set(s.faces) == {s.view.enchanted},
    "no-useful-die": lambda s: all(s.is_done(d) and d != s.view.enchanted for d in s.view.dice),
    "no-joker": lambda s: s.view.enchanted not in s.view.dice,
    "needed-to-win": lambda s: s.wins_with(s.number),
    "one-more": lambda s: len(s.faces) == 4 and not s.is_done(s.face) and 5 not in s.rows[s.face],
    "other-row-used": lambda s: s.is_done(s.other) and s.other in set(s.view.dice) - set(s.faces),
    "cell-free": lambda s: (
        s.number > 0 and s.number not in s.rows[s.face] and not s.is_done(s.face)
    ),
    "most-dice": lambda s: all(
        s.view.dice.count(s.face) > s.view.dice.count(face) for face in FACES if face != s.face
    ),
    "row-free": lambda s: not s.is_done(s.face),
    "wins": lambda s: s.view.players > 1 and s.wins(s.state, s.hint.move),
    "no-points": lambda s: not any(s.points.values()),
    "five-points": lambda s: s.points[s.face] == 5,
    "best-free-cell": lambda s: (
        s.number == s.points[s.face] == max({1, 2, 3, 4, 5} - set(s.rows[s.face]))
    ),
    "only-row": lambda s: s.view.legal == (s.hint.move,),
    "most-points": lambda s: all(p < s.points[s.face] for f, p in s.points.items() if f != s.face),
    "as-many-points": lambda s: s.points[s.face] == max(s.points.values()),
    "block": lambda s: (
        s.number == s.points[s.face] > 0
        and any(
            seat != s.view.turn and s.plays_again(seat) and not s.is_done(s.face, seat)
            for seat in range(s.view.players)
        )
    ),
    "save-row": lambda s: (
        s.other != s.face and not s.is_done(s.other) and s.plays_again(s.view.turn)
    ),
    "best-for-points": Said.gives_most_points,
    "best-chance": lambda s: s.analysis.exact and s.matters(),
    "likely-best": lambda s: not s.analysis.exact and s.matters(),
}


@cache
def hints():
    states = list(RARE)
    for scoring in ("free", "most"):
        for names, turns, games in [
            (["easy"], 6, 6),
            (["medium", "medium"], 6, 25),
            (["medium", "medium"], 2, 30),
            (["random", "easy"], 6, 10),
            (["random", "random"], 2, 30),
            (["easy", "medium", "medium"], 5, 3),
            (["random", "easy", "medium", "medium"], 3, 3),
        ]:
            states += [s for s, _, _ in decisions(names, games, turns=turns, scoring=scoring)]
    light = [Said(state, light_coach) for state in states[::5]]
    return [Said(state, coach) for state in states] + light


def test_every_reason_is_true_and_every_reason_is_met():
    for said in hints():
        assert TRUTHS[said.hint.code](said), (said.hint, said.state)
    assert {f"dice.because.{said.hint.code}" for said in hints()} == {
        key for key in catalogue("en") if key.startswith("dice.because.")
    }


def test_a_hint_is_a_best_move():
    for said in hints():
        values = said.analysis.values
        assert values[said.hint.move] == pytest.approx(max(values.values()), abs=1e-12)
        assert said.hint.exact == said.analysis.exact


def test_the_words_describe_the_move():
    for said in hints():
        advice, dice = said.advice, said.view.dice
        assert said.hint.pieces == said.faces
        if said.verb != "keep":
            assert advice.startswith({"enchant": "Enchant", "score": "Put"}[said.verb])
            assert said.faces == (said.face,)
        elif advice.startswith(("Keep this", "Keep these")):
            assert ("these" in advice) == (len(said.faces) > 1) and said.faces
        else:
            named = (said.face, said.view.enchanted if "enchanted" in advice else "")
            assert said.faces == tuple(die for die in dice if die in named)
            assert ("} dice" in advice) == (dice.count(said.face) > 1)
            are_wilds = bool(re.search("enchanted (dice|ones)", advice))
            assert are_wilds == (said.faces.count(said.view.enchanted) > 1)


def test_a_hint_is_brief():
    for said in hints():
        for language in ("fr", "en"):
            assert len(said.reason.say(language, GAME.placeholders).split()) <= 21


@pytest.mark.parametrize(
    ("state", "move", "code"),
    [
        # A sure win is taken, though more points could be had.
        (
            position("23 1- -- -- -- --", 2, "belle", "ariel belle jasmine snow snow"),
            "snow",
            "wins",
        ),
        # Three dice that slide to 2 are no better than two dice, but they are what a child sees.
        (
            position("3- 1- 1- -1 -1 --", 3, "snow", "ariel ariel aurora aurora ariel", 3),
            "ariel",
            "as-many-points",
        ),
        # Lost, or won, long ago.
        (
            position("15 15 15 15 -- --", 5, "belle", "ariel belle jasmine snow snow", 3),
            "snow",
            None,
        ),
        (
            position("51 51 51 51 -- --", 5, "belle", "ariel belle jasmine snow snow", 3),
            "snow",
            None,
        ),
    ],
)
def test_among_equal_scores_a_hint_picks_the_natural_one(state, move, code):
    hint = coach.hint(seen(state), 0)
    assert (hint.move, hint.code) == (f"score {move}", code or "most-points")
