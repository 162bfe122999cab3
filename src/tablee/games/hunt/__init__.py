"""La chasse aux saucissons: a card game that a class invented, for two to four, from age six."""

from __future__ import annotations

from pathlib import Path

from tablee.core.errors import SetupError
from tablee.core.game import Game, Rules
from tablee.core.messages import quote
from tablee.core.options import Choice, Option
from tablee.core.text import Text
from tablee.games.hunt import extensions, notation, rules, view
from tablee.games.hunt.cards import CARDS_PER_TYPE, NUMBERS
from tablee.games.hunt.pieces import PIECES
from tablee.games.hunt.questions import QUESTIONS


def _accept_copies(value: object) -> tuple[int, ...]:
    if (
        isinstance(value, list | tuple)
        and len(value) == len(NUMBERS)
        and all(type(count) is int and count >= 0 for count in value)
        and sum(value) == CARDS_PER_TYPE
    ):
        return tuple(value)
    raise SetupError(
        Text(
            "L’option copies demande quatre nombres entiers, positifs ou nuls, dont la somme "
            "fait 16, comme [4,4,4,4], et non {value}.",
            "The option copies takes four whole numbers, none negative, that add up to 16, "
            "such as [4,4,4,4], not {value}.",
        ).format(value=quote(value))
    )


GAME = Game(
    id="hunt",
    title=Text("La chasse aux saucissons", "The Sausage Hunt"),
    age=6,
    seat_counts=range(2, 5),
    has_secrets=True,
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
            Text("Chasseurs", "Hunters"),
            (
                Choice(True, Text("Avec leurs pouvoirs", "With their powers")),
                Choice(False, Text("Sans chasseurs", "No hunters")),
            ),
            default=lambda _: True,
        ),
        Option(
            "capture",
            Text("Gagner la pile", "Winning the pile"),
            (
                Choice("forced", Text("Obligatoire", "Compulsory")),
                Choice("optional", Text("Au choix", "Optional")),
            ),
            default=lambda _: "forced",
        ),
        Option(
            "score",
            Text("À la fin, on compte", "At the end, count"),
            (
                Choice("points", Text("Les points", "Points")),
                Choice("cards", Text("Les cartes", "Cards")),
            ),
            default=lambda _: "points",
        ),
        Option(
            "copies",
            Text("Cartes 1, 2, 3 et 4", "Cards 1, 2, 3 and 4"),
            (
                Choice((4, 4, 4, 4), Text("Autant de chaque", "As many of each")),
                Choice((7, 5, 3, 1), Text("Surtout des petites", "Mostly small ones")),
                Choice((1, 3, 5, 7), Text("Surtout des grandes", "Mostly big ones")),
            ),
            default=lambda _: (4, 4, 4, 4),
            accept=_accept_copies,
        ),
    ),
    pieces=PIECES,
    credit=Text(
        "Jeu inventé par la classe d’Annie, à Montréal (2018-2019), avec Gaétan et Amélie Lanthier "
        "de Galasoft et Marie-France Denoncourt. Tablée n’a aucun lien avec eux.",
        "Invented by Annie's class in Montréal (2018-2019), with Gaétan and Amélie Lanthier "
        "of Galasoft and Marie-France Denoncourt. Tablée is not affiliated with them.",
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
