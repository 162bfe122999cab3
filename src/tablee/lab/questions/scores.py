"""What does a house rule do to the scores?"""

from __future__ import annotations

from collections.abc import Sequence

from tablee.core.messages import Message
from tablee.core.text import Text
from tablee.lab import estimates
from tablee.lab.answers import Answer, Outcome, amount, answer, judge, state
from tablee.lab.charts import Chart, hills, shared_art
from tablee.lab.counts import Counts
from tablee.lab.estimates import Estimate
from tablee.lab.notes import Notes
from tablee.lab.questions.base import Question, Table

SAME_WITHIN = 0.5
"""Mean scores less than this far apart are called about the same."""

_FIGURE = Text(
    "avec nos règles, le score moyen vaut {probably}{amount}, contre {standard} d’habitude",
    "with our rules, the average score is {probably}{amount}, against {standard} usually",
)


class RuleChange(Question):
    id = "rule"
    title = Text("Et si on changeait une règle\u00a0?", "What if we change a rule?")
    caption = Text("Scores de 100 joueurs", "The scores of 100 players")
    pictures = (shared_art("book"), shared_art("icons/pencil"))
    least_players = 1
    always_compares = True

    def prompt(self, table: Table) -> Message:
        return Text("Avec nos règles, les scores seront…", "With our rules, scores will be…")

    def outcomes(self, table: Table) -> Sequence[Outcome]:
        return (
            Outcome(
                "less",
                Text("Plus bas", "Lower"),
                Text("les scores baissent", "scores go down"),
                shared_art("icons/minus"),
            ),
            Outcome(
                "same",
                Text("À peu près pareils", "About the same"),
                Text("les scores ne changent presque pas", "scores hardly change"),
                shared_art("icons/swap"),
            ),
            Outcome(
                "more",
                Text("Plus hauts", "Higher"),
                Text("les scores montent", "scores go up"),
                shared_art("icons/plus"),
            ),
        )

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
        figure = state(_FIGURE, house, 1, standard=amount(standard, 1))
        # A handful of games can all end alike, which would pass for certainty.
        return answer(
            self.outcomes(table)[found], certainty if notes[0].games >= 10 else "unsure", figure
        )


def _mean(notes: Notes) -> Estimate | None:
    histogram = notes.histogram()
    if not histogram:
        return None
    mean = estimates.mean(histogram, min(notes.games, sum(histogram.values())))
    return mean._replace(low=max(mean.low, min(0, *histogram)))
