"""La chasse aux saucissons: a card game that a class invented, for two to four, from age six."""

from __future__ import annotations

from pathlib import Path

from tablee.core.errors import SetupError
from tablee.core.game import Game, Rules
from tablee.core.messages import Message, quote
from tablee.core.options import Choice, Option
from tablee.games.hunt import extensions, notation, rules, view
from tablee.games.hunt.cards import CARDS_PER_TYPE, HAND_SIZE, NUMBERS, PREY
from tablee.games.hunt.pieces import FAMILIES, PIECES, POWERS, count_copies
from tablee.games.hunt.questions import QUESTIONS


def _accept_copies(value: object) -> tuple[int, ...]:
    if (
        isinstance(value, list | tuple)
        and len(value) == len(NUMBERS)
        and all(type(count) is int and count >= 0 for count in value)
        and sum(value) == CARDS_PER_TYPE
    ):
        return tuple(value)
    raise SetupError(Message("hunt.option.bad-copies", value=quote(value)))


GAME = Game(
    id="hunt",
    title=Message("hunt.title"),
    age=6,
    seat_counts=range(2, 5),
    has_secrets=True,
    facts={
        "has_cards": True,
        "hand_size": HAND_SIZE,
        "deck_size": len(PREY) * CARDS_PER_TYPE,
    },
    rules={
        1: Rules(
            start=rules.start,
            parse=notation.parse,
            legal_moves=rules.legal_moves,
            outcomes=rules.outcomes,
            sample=rules.sample,
            play=rules.play,
            scores=rules.scores,
            winners=rules.winners,
            view=view.view,
            event=view.event,
        )
    },
    options=(
        Option(
            "hunters",
            Message("hunt.option.hunters"),
            (
                Choice(True, Message("hunt.option.hunters-on")),
                Choice(False, Message("hunt.option.hunters-off")),
            ),
            default=lambda _: True,
        ),
        Option(
            "capture",
            Message("hunt.option.capture"),
            (
                Choice("forced", Message("hunt.option.capture-forced")),
                Choice("optional", Message("hunt.option.capture-optional")),
            ),
            default=lambda _: "forced",
        ),
        Option(
            "score",
            Message("hunt.option.score"),
            (
                Choice("points", Message("hunt.option.score-points")),
                Choice("cards", Message("hunt.option.score-cards")),
            ),
            default=lambda _: "points",
        ),
        Option(
            "copies",
            Message("hunt.option.copies"),
            (
                Choice((4, 4, 4, 4), Message("hunt.option.copies-even")),
                Choice((7, 5, 3, 1), Message("hunt.option.copies-small")),
                Choice((1, 3, 5, 7), Message("hunt.option.copies-big")),
            ),
            default=lambda _: (4, 4, 4, 4),
            accept=_accept_copies,
        ),
        POWERS,
    ),
    pieces=PIECES,
    families=FAMILIES,
    copies=count_copies,
    credit=Message("hunt.credit"),
    progress=view.progress,
    web_folder=Path(__file__).with_name("web"),
    bots=extensions.load_bots,
    childhood=extensions.load_childhood,
    coach=extensions.load_coach,
    light_coach=extensions.load_light_coach,
    terminal=extensions.load_terminal,
    batches=extensions.load_batches,
    balance=extensions.load_balance,
    learning=extensions.load_learning,
    printing=extensions.load_printing,
    questions=QUESTIONS,
)
