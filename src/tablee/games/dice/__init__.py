"""Les dés enchantés: a picture-dice game for one to four players, from age four."""

from __future__ import annotations

from pathlib import Path

from tablee.core.game import Game, Piece, Rules
from tablee.core.options import Choice, Option
from tablee.core.text import Text
from tablee.games.dice import extensions, notation, rules, view
from tablee.games.dice.questions import QUESTIONS

_DEFAULT_TURNS = {1: 5, 2: 6, 3: 5, 4: 4}

GAME = Game(
    id="dice",
    title=Text("Les dés enchantés", "The Enchanted Dice"),
    age=4,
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
            Text("Tours par joueur", "Turns each"),
            tuple(Choice(turns, Text(str(turns), str(turns))) for turns in range(1, 7)),
            default=_DEFAULT_TURNS.__getitem__,
        ),
        Option(
            "scoring",
            Text("Rangée du jeton", "Row for the token"),
            (
                Choice("free", Text("Au choix", "Free choice")),
                Choice("most", Text("Celle qui a le plus de dés", "The one with the most dice")),
            ),
            default=lambda _: "free",
        ),
    ),
    pieces=(
        Piece("ariel", "face", Text("Ariel", "Ariel")),
        Piece("aurora", "face", Text("Aurore", "Aurora")),
        Piece("belle", "face", Text("Belle", "Belle")),
        Piece("cinderella", "face", Text("Cendrillon", "Cinderella")),
        Piece("jasmine", "face", Text("Jasmine", "Jasmine")),
        Piece("snow", "face", Text("Blanche-Neige", "Snow White")),
    ),
    credit=Text(
        "Ce jeu suit les règles d’une édition du Yahtzee Jr. publiée par Hasbro en 2007. "
        "Tablée n’a aucun lien avec Hasbro ni avec Disney.",
        "This game follows the rules of an edition of Yahtzee Jr. that Hasbro published in 2007. "
        "Tablée is not affiliated with Hasbro or Disney.",
    ),
    web_folder=Path(__file__).with_name("web"),
    bots=extensions.load_bots,
    coach=extensions.load_coach,
    terminal=extensions.load_terminal,
    batches=extensions.load_batches,
    learning=extensions.load_learning,
    printing=extensions.load_printing,
    questions=QUESTIONS,
)
