"""Les dés enchantés: a picture-dice game for one to four players, from age four."""

from __future__ import annotations

from pathlib import Path

from tablee.core.game import Family, Game, Piece, Rules
from tablee.core.messages import Message, verbatim
from tablee.core.options import Choice, Option
from tablee.games.dice import extensions, notation, rules, view
from tablee.games.dice.questions import QUESTIONS

_DEFAULT_TURNS = {1: 5, 2: 6, 3: 5, 4: 4}

GAME = Game(
    id="dice",
    title=Message("dice.game.title"),
    age=4,
    facts={"throws": notation.THROWS},
    seat_counts=range(1, 5),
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
            "turns",
            Message("dice.option.turns"),
            tuple(Choice(turns, verbatim(turns)) for turns in range(1, 7)),
            default=_DEFAULT_TURNS.__getitem__,
        ),
        Option(
            "scoring",
            Message("dice.option.scoring"),
            (
                Choice("free", Message("dice.option.scoring-free")),
                Choice("most", Message("dice.option.scoring-most")),
            ),
            default=lambda _: "free",
        ),
    ),
    pieces=tuple(Piece(face, "face", notation.name(face)) for face in notation.FACES),
    families=(Family("face", "face", tuple(notation.FACES), emblem="cover"),),
    credit=Message("dice.game.credit"),
    progress=view.progress,
    web_folder=Path(__file__).with_name("web"),
    bots=extensions.load_bots,
    childhood=extensions.load_childhood,
    coach=extensions.load_coach,
    light_coach=extensions.load_light_coach,
    terminal=extensions.load_terminal,
    batches=extensions.load_batches,
    learning=extensions.load_learning,
    printing=extensions.load_printing,
    questions=QUESTIONS,
)
