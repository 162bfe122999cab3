"""Does the first player win more often?"""

from __future__ import annotations

from collections.abc import Sequence

from tablee.core.messages import Message
from tablee.lab.answers import Outcome, stated
from tablee.lab.charts import Lane, shared_art
from tablee.lab.counts import Counts, parts_per_win
from tablee.lab.estimates import difference
from tablee.lab.notes import Notes
from tablee.lab.questions.base import SIGNS, Table
from tablee.lab.questions.shares import SAME_WITHIN, OneShare

_AVATARS = ("cat", "frog", "penguin", "lion", "panda", "dog", "rabbit", "unicorn")


class FirstPlayer(OneShare):
    id = "first"
    title = Message("lab.first.title")
    pictures = (shared_art("avatars/cat"), shared_art("trophy"), shared_art("avatars/frog"))
    figure = Message("lab.answer.wins").format(name=Message("lab.first.name"))
    change_prompt = Message("lab.first.prompt")
    changes = tuple(Message(f"lab.first.change-{change}") for change in SIGNS)
    suits_people = True

    def lanes(self, table: Table) -> list[Lane]:
        return [
            Lane(
                str(seat),
                Message("lab.first.lane", place=seat + 1),
                shared_art(f"avatars/{_AVATARS[seat % len(_AVATARS)]}"),
            )
            for seat in range(table.players)
        ]

    def classes(self, table: Table) -> tuple[Sequence[Outcome], Sequence[float]]:
        even = 100 / table.players
        return [
            Outcome(key, Message(f"lab.first.guess-{key}"), Message(f"lab.first.claim-{key}"), sign)
            for key, sign in SIGNS.items()
        ], (even - SAME_WITHIN, even + SAME_WITHIN)

    def qualified(
        self, outcome: Outcome, table: Table, notes: Notes, tenths: bool
    ) -> tuple[Outcome, Message | None]:
        shares = {seat + 1: notes.out_of_100(str(seat)) for seat in range(table.players)}
        first, even = shares.pop(1), 100 / table.players
        if outcome.id == "same":
            place = max(shares, key=lambda other: abs(shares[other].value - even))
            _, low, high = shares[place]
            if low <= even + SAME_WITHIN and high >= even - SAME_WITHIN:
                is_known_even = high - low < SAME_WITHIN or table.players == 2
                claim = outcome.claim if is_known_even else Message("lab.first.claim-own-share")
                return outcome._replace(claim=claim), None
            claim = Message("lab.first.claim-uneven")
        else:
            sign = 1 if outcome.id == "more" else -1
            place = max(shares, key=lambda other: sign * shares[other].value)
            if min(difference(first, shares[place]).times(sign)) <= 0:
                return outcome, None
            claim = Message(
                "lab.first.claim-overtaken" if sign > 0 else "lab.first.claim-not-worst"
            )
        wins = Message("lab.answer.wins").format(name=Message("lab.first.other-name", place=place))
        return outcome._replace(claim=claim), stated(wins, shares[place], tenths)

    def note(self, counts: Counts) -> Notes:
        parts, seats = parts_per_win(counts.players), range(counts.players)
        seen = {str(seat): (counts.seat_wins[seat] / parts, counts.games) for seat in seats}
        return Notes(counts.games, seen)
