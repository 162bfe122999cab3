"""Questions that one share answers, such as a thinking bot's or a rare event's."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence

from tablee.core.extensions import Rarity
from tablee.core.game import Game
from tablee.core.messages import Message
from tablee.lab.answers import Answer, Outcome, answer, judge, needs_tenths, stated
from tablee.lab.charts import Chart, Lane, game_art, races, shared_art
from tablee.lab.counts import Counts, tally, wins
from tablee.lab.estimates import Estimate, difference
from tablee.lab.names import capitalised, tally_name
from tablee.lab.questions.base import EVEN_MARK, SIGNS, WINS_CAPTION, Question, Table

SAME_WITHIN = 1.0
"""Shares less than this far apart, out of 100, are called about the same."""


class OneShare(Question):
    """The first lane's share is the answer. With two sets of rules, its change is."""

    caption = WINS_CAPTION
    figure: Message
    mark: Message | None = EVEN_MARK
    """The name of the line at an equal share."""
    against_mark = Message("lab.answer.equal-share")
    change_prompt: Message
    changes: Sequence[Message]
    """The claims that the share falls, stays or rises."""

    @abstractmethod
    def lanes(self, table: Table) -> list[Lane]: ...

    @abstractmethod
    def classes(self, table: Table) -> tuple[Sequence[Outcome], Sequence[float]]:
        """The outcomes from the lowest share to the highest, and the bounds between them."""

    def prompt(self, table: Table) -> Message:
        return self.change_prompt if table.compares else super().prompt(table)

    def outcomes(self, table: Table) -> Sequence[Outcome]:
        if not table.compares:
            return self.classes(table)[0]
        return [
            Outcome(change, Message(f"lab.guess.{change}"), claim, sign)
            for (change, sign), claim in zip(SIGNS.items(), self.changes, strict=True)
        ]

    def charts(self, table: Table, counts: Sequence[Counts]) -> list[Chart]:
        mark = (100 / table.players, self.mark) if self.mark else None
        return races([self.lanes(table)] * len(counts), counts, mark)

    def answer(self, table: Table, counts: Sequence[Counts]) -> Answer:
        lanes, outcomes = self.lanes(table), self.outcomes(table)
        tenths = needs_tenths(
            seen.out_of_100(*lane.keys).value for seen in counts for lane in lanes
        )
        shares = [seen.out_of_100(*lanes[0].keys) for seen in counts]
        figure = stated(self.figure, shares[-1], tenths, table.compares)
        if table.compares:
            found, certainty = judge(difference(*shares), (-SAME_WITHIN, SAME_WITHIN), SAME_WITHIN)
            usually = stated(Message("lab.answer.usually"), shares[0], tenths)
            return answer(outcomes[found], certainty, figure, usually)
        found, certainty = judge(shares[0], self.classes(table)[1], SAME_WITHIN)
        if certainty == "unsure" or not self.mark:
            return answer(outcomes[found], certainty, figure, None)
        outcome, beside = self.qualified(outcomes[found], table, counts[0], tenths)
        even = Estimate(*[100 / table.players] * 3)
        return answer(outcome, certainty, figure, beside or stated(self.against_mark, even, tenths))

    def qualified(
        self, outcome: Outcome, table: Table, counts: Counts, tenths: bool
    ) -> tuple[Outcome, Message | None]:
        """A claim that the other lanes don't belie, and the figure of one that would have."""
        return outcome, None


class LuckOrSkill(OneShare):
    id = "skill"
    title = Message("lab.skill.title")
    pictures = (shared_art("bots/random"), shared_art("bots/medium"))
    figure = Message("lab.answer.wins").format(name=Message("lab.skill.name"))
    mark = Message("lab.chart.pure-luck")
    against_mark = Message("lab.answer.pure-luck")
    change_prompt = Message("lab.skill.prompt")
    changes = tuple(Message(f"lab.skill.change-{change}") for change in SIGNS)

    @property
    def levels(self) -> list[str]:
        return ["medium"]

    def bots(self, players: int, level: str) -> list[str]:
        return [level, *["random"] * (players - 1)]

    def lanes(self, table: Table) -> list[Lane]:
        others = Message("lab.skill.others", count=table.players - 1)
        return [
            Lane(
                (wins("bot", 0),), capitalised(Message("lab.skill.name")), shared_art("bots/medium")
            ),
            Lane(
                tuple(wins("bot", bot) for bot in range(1, table.players)),
                others,
                shared_art("bots/random"),
            ),
        ]

    def classes(self, table: Table) -> tuple[Sequence[Outcome], Sequence[float]]:
        # A simple robot that gains little doesn't prove that nobody could gain more.
        even = 100 / table.players
        pictures = {"luck": "bots/random", "both": "star", "skill": "bots/medium"}
        return [
            Outcome(
                key,
                Message(f"lab.skill.guess-{key}"),
                Message(f"lab.skill.claim-{key}"),
                shared_art(picture),
            )
            for key, picture in pictures.items()
        ], (even + (100 - even) / 10, even + (100 - even) / 2)


class HowRare(OneShare):
    least_players = 1
    mark = None
    change_prompt = Message("lab.rarity.prompt")
    changes = tuple(Message(f"lab.rarity.change-{change}") for change in SIGNS)

    def __init__(self, game: Game, rarity: Rarity) -> None:
        super().__init__(game)
        self.id, self.title, self.caption = rarity.id, rarity.title, rarity.caption
        self.figure = rarity.figure
        self._lanes = [
            Lane((tally(key),), tally_name(game, key), game_art(game, art))
            for key, art in rarity.tallies.items()
        ]
        self.pictures = [lane.picture for lane in self._lanes]

    def lanes(self, table: Table) -> list[Lane]:
        return self._lanes

    def classes(self, table: Table) -> tuple[Sequence[Outcome], Sequence[float]]:
        pictures = {"rare": "sleep", "sometimes": "reactions/wow", "often": "reactions/bravo"}
        return [
            Outcome(
                key,
                Message(f"lab.rarity.guess-{key}"),
                Message(f"lab.rarity.claim-{key}"),
                shared_art(picture),
            )
            for key, picture in pictures.items()
        ], (5, 20)
