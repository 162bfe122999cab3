"""What does a house rule do to the scores?"""

from __future__ import annotations

from collections.abc import Sequence

from tablee.core.messages import Message
from tablee.lab import estimates
from tablee.lab.answers import Answer, Outcome, answer, judge, stated
from tablee.lab.charts import Chart, hills, shared_art
from tablee.lab.counts import Counts, scores_of
from tablee.lab.questions.base import SIGNS, Question, Table

SAME_WITHIN = 0.5
"""Mean scores less than this far apart are called about the same."""


class RuleChange(Question):
    id = "rule"
    title = Message("lab.rule.title")
    caption = Message("lab.rule.caption")
    pictures = (shared_art("book"), shared_art("icons/pencil"))
    least_players = 1
    always_compares = True
    suits_people = True

    def prompt(self, table: Table) -> Message:
        return Message("lab.rule.prompt")

    def outcomes(self, table: Table) -> Sequence[Outcome]:
        return [
            Outcome(key, Message(f"lab.rule.guess-{key}"), Message(f"lab.rule.claim-{key}"), sign)
            for key, sign in SIGNS.items()
        ]

    def charts(self, table: Table, counts: Sequence[Counts]) -> list[Chart]:
        return hills(counts, _everyone(table))

    def answer(self, table: Table, counts: Sequence[Counts]) -> Answer | None:
        standard, house = (seen.mean(*_everyone(table)) for seen in counts)
        if not (standard and house):
            return None
        change = estimates.difference(standard, house)
        found, certainty = judge(change, (-SAME_WITHIN, SAME_WITHIN), SAME_WITHIN)
        return answer(
            self.outcomes(table)[found],
            # A handful of games can all end alike, which would pass for certainty.
            certainty if counts[0].games >= 10 else "unsure",
            stated(Message("lab.rule.figure"), house, tenths=True),
            stated(Message("lab.answer.usually"), standard, tenths=True),
        )


def _everyone(table: Table) -> list[str]:
    return [scores_of(bot) for bot in range(table.players)]
