"""Which of the roles that chance deals is best?"""

from __future__ import annotations

from collections.abc import Sequence

from tablee.core.extensions import Roles
from tablee.core.game import Game
from tablee.core.messages import Message
from tablee.core.options import Options, abilities
from tablee.lab.answers import Answer, Outcome, answer, judge, needs_tenths, stated
from tablee.lab.charts import Chart, Lane, game_art, races
from tablee.lab.counts import Counts, wins
from tablee.lab.estimates import Estimate, difference
from tablee.lab.names import capitalised
from tablee.lab.questions.base import EVEN_MARK, SIGNS, WINS_CAPTION, Question, Table

EVEN_WITHIN = 3.0
"""Roles are called even when the best and the worst are less than this apart, out of 100."""
LEVEL_WITHIN = 0.5
FAIR_WITHIN = 3.0
"""Roles are unfair when one is further than this from an equal share."""
_PRECISION = 1.0


class BestRole(Question):
    """With two sets of rules, the answer is about the house rules."""

    caption = WINS_CAPTION
    suits_people = True

    def __init__(self, game: Game, roles: Roles) -> None:
        super().__init__(game)
        self.id, self.title, self.needs, self._even = roles.id, roles.title, roles.needs, roles.even
        self._names = {piece.id: piece.name for piece in game.pieces if piece.kind == roles.kind}
        self.pictures = [game_art(game, role) for role in self._names]

    def prompt(self, table: Table) -> Message:
        return Message("lab.roles.prompt") if table.compares else super().prompt(table)

    def outcomes(self, table: Table) -> Sequence[Outcome]:
        each = (
            Outcome(role, lane.label, Message("lab.roles.claim-unfair"), lane.picture)
            for role, lane in self._lanes(table.rules[-1]).items()
        )
        return (*each, Outcome("even", Message("lab.roles.guess-even"), self._even, SIGNS["same"]))

    def _lanes(self, options: Options) -> dict[str, Lane]:
        able = abilities(self.game.options, options)
        return {
            role: Lane((wins("role", role),), capitalised(name), game_art(self.game, role))
            for role, name in self._names.items()
            if able.get(role, True)
        }

    def charts(self, table: Table, counts: Sequence[Counts]) -> list[Chart]:
        rules = (*table.rules, table.rules[0])[: len(counts)]
        lanes = [list(self._lanes(options).values()) for options in rules]
        return races(lanes, counts, (100 / table.players, EVEN_MARK))

    def answer(self, table: Table, counts: Sequence[Counts]) -> Answer:
        shares = {
            role: counts[-1].out_of_100(wins("role", role)) for role in self._lanes(table.rules[-1])
        }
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
        even = 100 / table.players
        if leaders and max(shares[best].value - even, even - shares[worst].value) <= FAIR_WITHIN:
            outcome = outcome._replace(claim=Message("lab.roles.claim-uneven"))
        tenths = needs_tenths(share.value for share in shares.values())
        names = [self._names[role] for role in leaders or (best,)]
        most = Message("lab.roles.lead" if leaders else "lab.answer.wins")
        least = Message("lab.roles.worst").format(name=self._names[worst])
        found = answer(
            outcome,
            certainty,
            stated(
                most.format(name=names, leaders=len(names)), shares[best], tenths, table.compares
            ),
            stated(least, shares[worst], tenths),
        )
        return found._replace(outcomes=leaders or found.outcomes)


def _spread(shares: Sequence[Estimate]) -> Estimate:
    """From the worst to the best. Whole intervals are used, as the winner was picked afterwards."""
    values, lows, highs = zip(*shares, strict=True)
    return Estimate(max(values) - min(values), max(lows) - min(highs), max(highs) - min(lows))
