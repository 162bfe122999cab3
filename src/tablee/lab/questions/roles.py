"""Which of the roles that chance deals is best?"""

from __future__ import annotations

from collections.abc import Sequence

from tablee.core.extensions import Roles
from tablee.core.game import Game
from tablee.core.messages import Message
from tablee.core.text import Text
from tablee.lab.answers import Answer, Outcome, amount, answer, judge, state
from tablee.lab.charts import Chart, Lane, game_art, race, shared_art
from tablee.lab.counts import Counts, parts_per_win
from tablee.lab.estimates import Estimate, difference
from tablee.lab.figures import capitalised
from tablee.lab.notes import Notes
from tablee.lab.questions.base import EVEN_MARK, WINS_CAPTION, Question, Table

EVEN_WITHIN = 3.0
"""Roles are called even when the best and the worst are less than this apart, out of 100."""
LEVEL_WITHIN = 0.5
_PRECISION = 1.0

_BEST = Text("{name} gagne le plus souvent", "{name} wins most often")
_LEVEL = Text("{name} et {second} sont en tête", "{name} and {second} lead together")
_FIGURE = Text(
    "{name} gagne {probably}{amount} parties sur 100, et {last} {least}",
    "{name} {probably}wins {amount} games out of 100, and {last} {least}",
)
_LEAD = Text(
    "{amount} parties sur 100, contre {least} pour {last}",
    "{amount} games out of 100, against {least} for {last}",
)
_OUR_RULES = Text("{clause} avec nos règles", "{clause} with our rules")


class BestRole(Question):
    """With two sets of rules, the answer is about the house rules."""

    caption = WINS_CAPTION

    def __init__(self, game: Game, roles: Roles) -> None:
        super().__init__(game)
        self.id, self.title, self.needs, self._even = roles.id, roles.title, roles.needs, roles.even
        self._names = {piece.id: piece.name for piece in game.pieces if piece.kind == roles.kind}
        self.pictures = [game_art(game, role) for role in self._names]

    def prompt(self, table: Table) -> Message:
        if table.compares:
            return Text(
                "Avec nos règles, qui gagnera le plus\u00a0?", "With our rules, who will win most?"
            )
        return super().prompt(table)

    def outcomes(self, table: Table) -> Sequence[Outcome]:
        each = (
            Outcome(role, capitalised(name), _BEST.format(name=name), game_art(self.game, role))
            for role, name in self._names.items()
        )
        even = Text("Tous pareils", "All the same")
        return (*each, Outcome("even", even, self._even, shared_art("icons/swap")))

    def note(self, counts: Counts) -> Notes:
        parts, played = parts_per_win(counts.players), counts.role_games
        seen = {role: (counts.role_wins[role] / parts, played[role]) for role in played}
        return Notes(counts.games, seen)

    def charts(self, table: Table, notes: Sequence[Notes]) -> list[Chart]:
        lanes = [Lane(role.id, role.guess, role.picture) for role in self.outcomes(table)[:-1]]
        return [race(lanes, seen, (100 / table.players, EVEN_MARK)) for seen in notes]

    def answer(self, table: Table, notes: Sequence[Notes]) -> Answer:
        shares = {role: notes[-1].out_of_100(role) for role in self._names}
        best, second, *_ = ranking = sorted(shares, key=lambda role: -shares[role].value)
        worst = ranking[-1]
        *each, outcome = self.outcomes(table)
        is_uneven, certainty = judge(_spread(list(shares.values())), (EVEN_WITHIN,), _PRECISION)
        leaders: tuple[str, ...] = ()
        if is_uneven and certainty != "unsure":
            lead = difference(shares[second], shares[best])
            is_ahead, of_lead = judge(lead, (LEVEL_WITHIN,), _PRECISION)
            certainty = certainty if of_lead == "sure" else of_lead
            if certainty != "unsure":
                leaders = (best,) if is_ahead else (best, second)
                outcome = next(role for role in each if role.id == best)
        claim = outcome.claim
        if len(leaders) > 1:
            claim = _LEVEL.format(name=self._names[best], second=self._names[second])
        figure = state(
            _LEAD if leaders else _FIGURE,
            shares[best],
            last=self._names[worst],
            least=amount(shares[worst]),
            name=self._names[best],
        )
        if table.compares and certainty == "unsure":
            figure = _OUR_RULES.format(clause=figure)
        elif table.compares:
            claim = _OUR_RULES.format(clause=claim)
        found = answer(outcome._replace(claim=claim), certainty, figure)
        return found._replace(outcomes=leaders or found.outcomes)


def _spread(shares: Sequence[Estimate]) -> Estimate:
    """From the worst to the best. Whole intervals are used, as the winner was picked afterwards."""
    values, lows, highs = zip(*shares, strict=True)
    return Estimate(max(values) - min(values), max(lows) - min(highs), max(highs) - min(lows))
