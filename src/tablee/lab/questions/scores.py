"""What does a house rule do to the scores?"""

from __future__ import annotations

from collections.abc import Sequence

from tablee.core.messages import Message
from tablee.lab import estimates
from tablee.lab.answers import Answer, Outcome, answer, judge, stated
from tablee.lab.charts import Chart, hills, shared_art
from tablee.lab.counts import Counts
from tablee.lab.estimates import Estimate
from tablee.lab.notes import Notes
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

    def note(self, counts: Counts) -> Notes:
        seen = {str(score): (times, 0) for score, times in counts.histogram().items()}
        return Notes(counts.games, seen)

    def charts(self, table: Table, notes: Sequence[Notes]) -> list[Chart]:
        return hills([seen.histogram() for seen in notes], [_mean(seen) for seen in notes])

    def answer(self, table: Table, notes: Sequence[Notes]) -> Answer | None:
        standard, house = map(_mean, notes)
        if not (standard and house):
            return None
        change = estimates.difference(standard, house)
        found, certainty = judge(change, (-SAME_WITHIN, SAME_WITHIN), SAME_WITHIN)
        return answer(
            self.outcomes(table)[found],
            # A handful of games can all end alike, which would pass for certainty.
            certainty if notes[0].games >= 10 else "unsure",
            stated(Message("lab.rule.figure"), house, tenths=True),
            stated(Message("lab.answer.usually"), standard, tenths=True),
        )


def _mean(notes: Notes) -> Estimate | None:
    histogram = notes.histogram()
    if not histogram:
        return None
    mean = estimates.mean(histogram, min(notes.games, sum(histogram.values())))
    return mean._replace(low=max(mean.low, min(0, *histogram)))
