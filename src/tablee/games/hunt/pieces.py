"""The hunt's cards and hunters, and the option by which a class invents the hunters' powers."""

from __future__ import annotations

from tablee.core.errors import SetupError
from tablee.core.game import Family, Piece
from tablee.core.messages import Message
from tablee.core.options import Ability, Invention, Option, Options
from tablee.games.hunt.cards import CARDS, HUNTERS, PREY, number
from tablee.games.hunt.power_words import sentence
from tablee.games.hunt.state import HouseRules
from tablee.games.hunt.tiles import ACTIONS, USUAL, Power, accept_powers, powers_of


def name(piece: str) -> Message:
    return Message(f"hunt.piece.{piece}")


def _abilities(options: Options) -> dict[str, Ability | None]:
    powers = powers_of(options.get("powers", {}))
    return {
        hunter: Ability(sentence(power), power.tiles()) if power else None
        for hunter, power in zip(HUNTERS, powers, strict=True)
    }


def _check_hunters_left(players: int, options: Options) -> None:
    rules = HouseRules.of(options)
    if rules.hunters and (count := len(rules.in_play)) < players:
        raise SetupError(Message("hunt.bad-power.too-few", count=count, players=players))


def count_copies(options: Options) -> dict[str, int]:
    return {card: options["copies"][number(card) - 1] for card in CARDS}


FAMILIES = tuple(
    Family(
        kind,
        term,
        pieces=tuple(card for card in CARDS if card[0] == kind),
        emblem=f"type-{kind}",
        prey=PREY[kind],
        is_numbered=True,
    )
    for kind, term in {"M": "monster", "A": "animal", "S": "sausage"}.items()
)

PIECES = (
    *(Piece(card, "card", name(card)) for card in CARDS),
    *(Piece(one, "hunter", name(one), sentence(Power.of(USUAL[one]))) for one in HUNTERS),
    Piece("back", "back", name("back")),
)

POWERS = Option(
    "powers",
    Message("hunt.option.powers"),
    choices=(),
    default=lambda _: {},
    accept=accept_powers,
    invention=Invention(ACTIONS, _abilities, _check_hunters_left),
)
