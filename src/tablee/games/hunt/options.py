"""The hunt's options, and the checking of what a user writes in them."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from tablee.core.errors import SetupError
from tablee.core.messages import Message, listing, quote
from tablee.core.options import Ability, Choice, Invention, Option, Options, OptionValue
from tablee.games.hunt.actions import ACTIONS
from tablee.games.hunt.cards import (
    CARDS_PER_TYPE,
    EVERY_CARD,
    HAND_SIZE,
    HUNTERS,
    NUMBERS,
    PREY,
    TERMS,
)
from tablee.games.hunt.effects import EFFECTS
from tablee.games.hunt.house_rules import HouseRules
from tablee.games.hunt.notation import CARD_RANGES
from tablee.games.hunt.tiles import Tiles
from tablee.games.hunt.wording import sentence

LIMITS = {
    "families": (2, len(TERMS)),
    "number": (1, 9),
    "copies": (0, 8),
    "worth": (-100, 100),
    "hand": (3, 7),
    "ends_at": (0, 500),
}
LARGEST_DECK = 120

_CARD_SET = re.compile("[MASDE]{0,5}[1-9]{0,9}")


def _tidy(word: object) -> str:
    return str(word).strip().lower()


def _object(option: str, value: object, example: str) -> Mapping[Any, Any]:
    if not isinstance(value, Mapping):
        raise SetupError(
            Message("hunt.bad-option.not-an-object", id=option, example=example, value=quote(value))
        )
    return value


def _whole(name: str, value: object, card: str = "") -> int:
    least, most = LIMITS[name]
    if type(value) is not int or not least <= value <= most:
        what = f"{card}.{name}" if card else name
        raise SetupError(
            Message("hunt.bad-option.range", id=what, least=least, most=most, value=quote(value))
        )
    return value


def _accept_copies(value: object) -> tuple[int, ...]:
    if (
        isinstance(value, list | tuple)
        and len(value) == len(NUMBERS)
        and all(type(count) is int and count >= 0 for count in value)
        and sum(value) == CARDS_PER_TYPE
    ):
        return tuple(value)
    raise SetupError(Message("hunt.option.bad-copies", value=quote(value)))


def _accept_powers(value: object) -> dict[str, Tiles | None]:
    """The option as it was written, but for case and spaces."""
    accepted: dict[str, Tiles | None] = {}
    for typed, tiles in _object("powers", value, '{"trader": {"do": "spy"}}').items():
        if (hunter := _tidy(typed)) not in HUNTERS:
            known = listing(HUNTERS)
            raise SetupError(Message("hunt.bad-power.hunter", name=quote(typed), known=known))
        accepted[hunter] = None if tiles is None else _accept_power(hunter, tiles)
    return accepted


def _accept_power(hunter: str, typed: object) -> Tiles:
    def refusal(code: str, **values: object) -> SetupError:
        return SetupError(Message(f"hunt.bad-power.{code}", hunter=hunter, **values))

    if not isinstance(typed, Mapping):
        raise refusal("shape", value=quote(typed))
    tiles: dict[str, Any] = {_tidy(name): tile for name, tile in typed.items()}
    for name in tiles:
        if name not in ("do", "when", "cards"):
            raise refusal("tile", name=quote(name))
    if "do" not in tiles:
        raise refusal("no-action", known=listing(ACTIONS))
    if (action := _tidy(tiles["do"])) not in ACTIONS:
        raise refusal("action", name=quote(tiles["do"]), known=listing(ACTIONS))
    accepted = {"do": action}
    for name in ("when", "cards"):
        if (tile := tiles.get(name)) is None:
            continue
        if name not in ACTIONS[action].tiles:
            raise refusal("spare-tile", action=quote(action), name=quote(name))
        accepted[name] = "".join(str(tile).upper().split())
        if not _CARD_SET.fullmatch(accepted[name]):
            raise refusal("cards", name=quote(name), value=quote(tile))
    return accepted


def _accept_prey(value: object) -> dict[str, str]:
    """In the families' own order. Prey may be written `"AS"`, `"a, s"` or `["A", "S"]`."""
    given = {
        _tidy(key).upper(): prey
        for key, prey in _object("prey", value, '{"M": "A", "A": "M"}').items()
    }
    for family in given:
        if family not in TERMS:
            raise SetupError(
                Message("hunt.bad-option.family", name=quote(family), known=listing(TERMS))
            )
    least, most = LIMITS["families"]
    if len(given) < least:
        raise SetupError(Message("hunt.bad-option.families", least=least, most=most))
    accepted = {}
    for family in filter(given.__contains__, TERMS):
        typed = "" if given[family] is None else given[family]
        parts = typed if isinstance(typed, list | tuple) else [typed]
        letters = re.sub(r"[\s,]", "", "".join(map(str, parts))).upper()
        if family in letters:
            raise SetupError(Message("hunt.bad-option.beats-itself", name=family))
        if not set(letters) <= given.keys():
            raise SetupError(
                Message("hunt.bad-option.family", name=quote(typed), known=listing(given))
            )
        accepted[family] = "".join(other for other in TERMS if other in letters)
    return accepted


def _accept_cards(value: object) -> dict[str, dict[str, Any]]:
    """In the cards' own order, without those that say nothing."""
    accepted: dict[str, dict[str, Any]] = {}
    for typed, given in _object("cards", value, '{"M9": {"copies": 1, "do": "joker"}}').items():
        if (card := _tidy(typed).upper()) not in EVERY_CARD:
            raise SetupError(Message("hunt.bad-option.card", name=quote(typed), known=CARD_RANGES))
        fields = _object(f"cards.{card}", {} if given is None else given, '{"worth": 10}')
        accepted[card] = {
            _tidy(name): _accept_field(card, _tidy(name), field)
            for name, field in fields.items()
            if field is not None
        }
    return {card: accepted[card] for card in EVERY_CARD if accepted.get(card)}


def _accept_field(card: str, name: str, value: object) -> int | str:
    if name in ("copies", "worth"):
        return _whole(name, value, card)
    if name != "do":
        raise SetupError(Message("hunt.bad-option.field", card=card, name=quote(name)))
    if _tidy(value) not in EFFECTS:
        known = listing(EFFECTS)
        raise SetupError(
            Message("hunt.bad-option.effect", card=card, name=quote(value), known=known)
        )
    return _tidy(value)


def _check_together(players: int, options: Options) -> None:
    rules = HouseRules.of(options)
    for card in options.get("cards", ()):
        if card[0] not in dict(rules.prey):
            raise SetupError(Message("hunt.bad-option.no-family", card=card, family=card[0]))
    if (size := len(rules.deck)) > LARGEST_DECK:
        raise SetupError(Message("hunt.bad-option.large-deck", count=size, most=LARGEST_DECK))
    seats = 4 if rules.teams else players
    if size < (least := seats * (rules.hand + 1) + 1):
        raise SetupError(
            Message("hunt.bad-option.small-deck", count=size, least=least, players=seats)
        )
    if rules.hunters and (count := len(rules.in_play)) < seats:
        raise SetupError(Message("hunt.bad-power.too-few", count=count, players=seats))
    if players != seats:
        raise SetupError(Message("hunt.bad-option.teams", players=players))


def _abilities(options: Options) -> dict[str, Ability | None]:
    # An edition names only the options that it changes.
    rules = HouseRules.of({option.id: option.default(2) for option in OPTIONS} | dict(options))
    return {
        hunter: Ability(sentence(power, rules.signs), power.tiles(rules.signs)) if power else None
        for hunter, power in zip(HUNTERS, rules.powers, strict=True)
    }


def _choice(name: str, label: Message, *choices: Choice, **more: Any) -> Option:
    """The first choice is the default."""
    return Option(name, label, choices, default=lambda _: choices[0].value, **more)


def _own(
    name: str, label: Message, default: OptionValue, accept: Callable[[object], OptionValue]
) -> Option:
    return Option(name, label, (), lambda _: default, accept, fits=_check_together)


OPTIONS = (
    _choice(
        "hunters",
        Message("hunt.option.hunters"),
        Choice(True, Message("hunt.option.hunters-on")),
        Choice(False, Message("hunt.option.hunters-off")),
    ),
    _choice(
        "capture",
        Message("hunt.option.capture"),
        Choice("forced", Message("hunt.option.capture-forced")),
        Choice("optional", Message("hunt.option.capture-optional")),
    ),
    _choice(
        "score",
        Message("hunt.option.score"),
        Choice("points", Message("hunt.option.score-points")),
        Choice("cards", Message("hunt.option.score-cards")),
    ),
    _choice(
        "copies",
        Message("hunt.option.copies"),
        Choice((4, 4, 4, 4), Message("hunt.option.copies-even")),
        Choice((7, 5, 3, 1), Message("hunt.option.copies-small")),
        Choice((1, 3, 5, 7), Message("hunt.option.copies-big")),
        accept=_accept_copies,
    ),
    Option(
        "powers",
        Message("hunt.option.powers"),
        choices=(),
        default=lambda _: {},
        accept=_accept_powers,
        invention=Invention({name: action.tiles for name, action in ACTIONS.items()}, _abilities),
        fits=_check_together,
    ),
    _own("prey", Message("hunt.option.prey"), PREY, _accept_prey),
    _own("cards", Message("hunt.option.cards"), {}, _accept_cards),
    _own("hand", Message("hunt.option.hand"), HAND_SIZE, partial(_whole, "hand")),
    _choice(
        "goal",
        Message("hunt.option.goal"),
        Choice("most", Message("hunt.option.goal-most")),
        Choice("fewest", Message("hunt.option.goal-fewest")),
        fits=_check_together,
    ),
    _own("ends_at", Message("hunt.option.ends-at"), 0, partial(_whole, "ends_at")),
    _choice(
        "teams",
        Message("hunt.option.teams"),
        Choice(False, Message("hunt.option.teams-off")),
        Choice(True, Message("hunt.option.teams-on")),
        fits=_check_together,
    ),
)
