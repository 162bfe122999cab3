"""Does the first player win more often?"""

from __future__ import annotations

from collections.abc import Sequence

from tablee.core.messages import Message
from tablee.lab.answers import Outcome, stated
from tablee.lab.charts import Lane, seat_lane, shared_art
from tablee.lab.counts import Counts, wins
from tablee.lab.estimates import difference
from tablee.lab.questions.base import SIGNS, Table
from tablee.lab.questions.shares import SAME_WITHIN, OneShare


class FirstPlayer(OneShare):
    id = "first"
    title = Message("lab.first.title")
    pictures = (shared_art("avatars/cat"), shared_art("trophy"), shared_art("avatars/frog"))
    figure = Message("lab.answer.wins").format(name=Message("lab.first.name"))
    change_prompt = Message("lab.first.prompt")
    changes = tuple(Message(f"lab.first.change-{change}") for change in SIGNS)
    suits_people = True

    def lanes(self, table: Table) -> list[Lane]:
        return [seat_lane(seat, wins("seat", seat)) for seat in range(table.players)]

    def classes(self, table: Table) -> tuple[Sequence[Outcome], Sequence[float]]:
        even = 100 / table.players
        return [
            Outcome(key, Message(f"lab.first.guess-{key}"), Message(f"lab.first.claim-{key}"), sign)
            for key, sign in SIGNS.items()
        ], (even - SAME_WITHIN, even + SAME_WITHIN)

    def qualified(
        self, outcome: Outcome, table: Table, counts: Counts, tenths: bool
    ) -> tuple[Outcome, Message | None]:
        shares = {seat + 1: counts.out_of_100(wins("seat", seat)) for seat in range(table.players)}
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
        figure = Message("lab.answer.wins").format(
            name=Message("lab.first.other-name", place=place)
        )
        return outcome._replace(claim=claim), stated(figure, shares[place], tenths)
