"""La chasse aux saucissons: a card game that a class invented, for two to four, from age six."""

from __future__ import annotations

from pathlib import Path

from tablee.core.game import Game, Rules
from tablee.core.messages import Message
from tablee.games.hunt import extensions, notation, pieces, rules, view, whereabouts
from tablee.games.hunt.house_rules import HouseRules
from tablee.games.hunt.options import OPTIONS
from tablee.games.hunt.questions import QUESTIONS

GAME = Game(
    id="hunt",
    title=Message("hunt.title"),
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
    options=OPTIONS,
    pieces=pieces.PIECES,
    families=pieces.FAMILIES,
    possible_pieces=pieces.EVERY_PIECE,
    possible_families=pieces.EVERY_FAMILY,
    copies=pieces.count_copies,
    vary=pieces.vary,
    limitation=pieces.limitation,
    sides=lambda players, options: HouseRules.of(options).sides(players),
    winners_from_scores=lambda scores, options: HouseRules.of(options).winners(scores),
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
    whereabouts=whereabouts,
)
