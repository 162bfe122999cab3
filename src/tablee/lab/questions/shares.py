"""Questions that one share answers: the first seat's, a thinking bot's, or a rare event's."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence

from tablee.core.extensions import Rarity
from tablee.core.game import Game
from tablee.core.messages import Message
from tablee.core.text import Text
from tablee.lab.answers import Answer, Outcome, amount, answer, judge, state
from tablee.lab.charts import Chart, Lane, game_art, race, shared_art
from tablee.lab.counts import Counts, parts_per_win
from tablee.lab.estimates import difference
from tablee.lab.figures import number
from tablee.lab.headings import tally_name
from tablee.lab.notes import Notes
from tablee.lab.questions.base import EVEN_MARK, WINS_CAPTION, Question, Table

SAME_WITHIN = 1.0
"""Shares less than this far apart, out of 100, are called about the same."""

_COMPARED = Text(
    "avec nos règles, {figure}, contre {standard} d’habitude",
    "with our rules, {figure}, against {standard} usually",
)
_LESS, _SAME, _MORE = (shared_art(f"icons/{name}") for name in ("minus", "swap", "plus"))


class OneShare(Question):
    """The first lane's share is the answer. With two sets of rules, its change is."""

    caption = WINS_CAPTION
    figure: Message
    against_mark = Text(
        "{figure}, contre {mark} par pure chance", "{figure}, against {mark} by pure luck"
    )
    change_prompt: Message
    changes: tuple[Message, Message, Message]
    """The claims that the share falls, stays or rises."""

    @abstractmethod
    def lanes(self, table: Table) -> list[Lane]: ...

    @abstractmethod
    def classes(self, table: Table) -> tuple[Sequence[Outcome], Sequence[float]]:
        """The outcomes from the lowest share to the highest, and the bounds between them."""

    def mark(self, table: Table) -> tuple[float, Message] | None:
        return 100 / table.players, EVEN_MARK

    def prompt(self, table: Table) -> Message:
        return self.change_prompt if table.compares else super().prompt(table)

    def outcomes(self, table: Table) -> Sequence[Outcome]:
        if not table.compares:
            return self.classes(table)[0]
        less, same, more = self.changes
        return (
            Outcome("less", Text("Moins souvent", "Less often"), less, _LESS),
            Outcome("same", Text("À peu près autant", "About as often"), same, _SAME),
            Outcome("more", Text("Plus souvent", "More often"), more, _MORE),
        )

    def charts(self, table: Table, notes: Sequence[Notes]) -> list[Chart]:
        return [race(self.lanes(table), seen, self.mark(table)) for seen in notes]

    def answer(self, table: Table, notes: Sequence[Notes]) -> Answer:
        shares = [seen.out_of_100(self.lanes(table)[0].key) for seen in notes]
        figure = state(self.figure, shares[-1])
        if table.compares:
            found, certainty = judge(difference(*shares), (-SAME_WITHIN, SAME_WITHIN), SAME_WITHIN)
            figure = _COMPARED.format(figure=figure, standard=amount(shares[0]))
            return answer(self.outcomes(table)[found], certainty, figure)
        found, certainty = judge(shares[0], self.classes(table)[1], SAME_WITHIN)
        if certainty != "unsure" and (mark := self.mark(table)):
            figure = self.against_mark.format(figure=figure, mark=number(mark[0]))
        return answer(self.qualified(self.outcomes(table)[found], notes[0]), certainty, figure)

    def qualified(self, outcome: Outcome, notes: Notes) -> Outcome:
        """The outcome, with what its claim would mislead by leaving out."""
        return outcome


class FirstPlayer(OneShare):
    id = "first"
    title = Text(
        "Le premier joueur gagne-t-il plus souvent\u00a0?", "Does the first player win more often?"
    )
    pictures = (shared_art("avatars/cat"), shared_art("trophy"), shared_art("avatars/frog"))
    figure = Text(
        "le premier joueur gagne {probably}{amount} parties sur 100",
        "the first player {probably}wins {amount} games out of 100",
    )
    change_prompt = Text(
        "Avec nos règles, le premier joueur gagnera…", "With our rules, the first player will win…"
    )
    changes = (
        Text("commencer rapporte moins", "going first is worth less"),
        Text("ça ne change presque rien", "it hardly changes anything"),
        Text("commencer rapporte plus", "going first is worth more"),
    )
    against_mark = Text(
        "{figure}, contre {mark} avec un partage égal", "{figure}, against {mark} with equal shares"
    )
    _AVATARS = ("cat", "frog", "penguin", "lion", "panda", "dog", "rabbit", "unicorn")

    def lanes(self, table: Table) -> list[Lane]:
        label = Text("Joueur {number}", "Player {number}")
        first = Text("Joueur 1 (il commence)", "Player 1 (goes first)")
        return [
            Lane(
                str(seat),
                label.format(number=seat + 1) if seat else first,
                shared_art(f"avatars/{self._AVATARS[seat % len(self._AVATARS)]}"),
            )
            for seat in range(table.players)
        ]

    def classes(self, table: Table) -> tuple[Sequence[Outcome], Sequence[float]]:
        even = 100 / table.players
        return (
            Outcome(
                "less",
                Text("Non, moins souvent", "No, less often"),
                Text("commencer est un désavantage", "going first is a disadvantage"),
                _LESS,
            ),
            Outcome(
                "same",
                Text("À peu près autant", "About as often"),
                Text("commencer ne change presque rien", "going first hardly matters"),
                _SAME,
            ),
            Outcome(
                "more",
                Text("Oui, plus souvent", "Yes, more often"),
                Text("commencer est un avantage", "going first is an advantage"),
                _MORE,
            ),
        ), (even - SAME_WITHIN, even + SAME_WITHIN)

    def qualified(self, outcome: Outcome, notes: Notes) -> Outcome:
        first, *others = (notes.out_of_100(key) for key in sorted({"0", *notes.seen}))
        ahead = [(share, place) for place, share in enumerate(others, 2) if share.low > first.high]
        if outcome.id != "more" or not ahead:
            return outcome
        claim = Text(
            "commencer aide, même si le joueur {place} gagne encore plus",
            "going first helps, though player {place} wins even more",
        )
        return outcome._replace(claim=claim.format(place=max(ahead)[1]))

    def note(self, counts: Counts) -> Notes:
        parts, seats = parts_per_win(counts.players), range(counts.players)
        seen = {str(seat): (counts.seat_wins[seat] / parts, counts.games) for seat in seats}
        return Notes(counts.games, seen)


class LuckOrSkill(OneShare):
    id = "skill"
    title = Text("Faut-il réfléchir ou avoir de la chance\u00a0?", "Is it luck or skill?")
    pictures = (shared_art("bots/random"), shared_art("bots/medium"))
    figure = Text(
        "le robot qui réfléchit gagne {probably}{amount} parties sur 100",
        "the robot that thinks {probably}wins {amount} games out of 100",
    )
    change_prompt = Text(
        "Avec nos règles, le robot qui réfléchit gagnera…",
        "With our rules, the robot that thinks will win…",
    )
    changes = (
        Text("la chance compte davantage", "luck matters more"),
        Text("ça ne change presque rien", "it hardly changes anything"),
        Text("réfléchir compte davantage", "thinking matters more"),
    )

    @property
    def levels(self) -> list[str]:
        return ["medium"]

    def bots(self, table: Table) -> list[str]:
        return [table.level, *["random"] * (table.players - 1)]

    def lanes(self, table: Table) -> list[Lane]:
        thinker = Text("Le robot qui réfléchit", "The robot that thinks")
        other = Text("Le robot qui joue au hasard", "The robot that plays at random")
        if table.players > 2:
            other = Text("Chaque robot qui joue au hasard", "Each robot that plays at random")
        return [
            Lane("thinker", thinker, shared_art(f"bots/{table.level}")),
            Lane("others", other, shared_art("bots/random")),
        ]

    def mark(self, table: Table) -> tuple[float, Message]:
        return 100 / table.players, Text("pure chance", "pure luck")

    def classes(self, table: Table) -> tuple[Sequence[Outcome], Sequence[float]]:
        # A simple robot that gains little doesn't prove that nobody could gain more.
        even = 100 / table.players
        return (
            Outcome(
                "luck",
                Text("Surtout de la chance", "Mostly luck"),
                Text("pour ce robot, c’est surtout la chance", "for this robot it's mostly luck"),
                shared_art("bots/random"),
            ),
            Outcome(
                "both",
                Text("Un peu des deux", "A bit of both"),
                Text("réfléchir aide, mais la chance aussi", "thinking helps, but so does luck"),
                shared_art("star"),
            ),
            Outcome(
                "skill",
                Text("Surtout réfléchir", "Mostly skill"),
                Text("réfléchir aide énormément", "thinking helps a great deal"),
                shared_art("bots/medium"),
            ),
        ), (even + (100 - even) / 10, even + (100 - even) / 2)

    def note(self, counts: Counts) -> Notes:
        games, wins = counts.games, counts.bot_wins[0] / parts_per_win(counts.players)
        others = (games - wins, games * (counts.players - 1))
        return Notes(games, {"thinker": (wins, games), "others": others})


class HowRare(OneShare):
    least_players = 1
    change_prompt = Text("Avec nos règles, ça arrivera…", "With our rules, it will happen…")
    changes = (
        Text("ça devient plus rare", "it gets rarer"),
        Text("ça ne change presque rien", "it hardly changes anything"),
        Text("ça devient moins rare", "it gets less rare"),
    )

    def __init__(self, game: Game, rarity: Rarity) -> None:
        super().__init__(game)
        self.id, self.title, self.caption = rarity.id, rarity.title, rarity.caption
        self.figure = rarity.figure
        self._lanes = [
            Lane(key, tally_name(game, key), game_art(game, art))
            for key, art in rarity.tallies.items()
        ]
        self.pictures = [lane.picture for lane in self._lanes]

    def lanes(self, table: Table) -> list[Lane]:
        return self._lanes

    def mark(self, table: Table) -> None:
        return None

    def classes(self, table: Table) -> tuple[Sequence[Outcome], Sequence[float]]:
        return (
            Outcome(
                "rare",
                Text("Moins de 5 fois sur 100", "Under 5 times in 100"),
                Text("c’est rare", "it's rare"),
                shared_art("sleep"),
            ),
            Outcome(
                "sometimes",
                Text("De 5 à 20 fois", "5 to 20 times"),
                Text("ça arrive de temps en temps", "it happens now and then"),
                shared_art("reactions/wow"),
            ),
            Outcome(
                "often",
                Text("Plus de 20 fois", "Over 20 times"),
                Text("ce n’est pas rare du tout", "it isn't rare at all"),
                shared_art("reactions/bravo"),
            ),
        ), (5, 20)

    def note(self, counts: Counts) -> Notes:
        keys = [lane.key for lane in self._lanes if counts.could_happen[lane.key]]
        seen = {key: (counts.happened[key], counts.could_happen[key]) for key in keys}
        return Notes(counts.games, seen)
