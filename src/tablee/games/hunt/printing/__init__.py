"""The hunt on paper: what its Typst templates need to know of the rules."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tablee.core.messages import Message, listing
from tablee.core.options import abilities
from tablee.games.hunt import GAME, wording
from tablee.games.hunt.cards import number
from tablee.games.hunt.house_rules import HouseRules

TEMPLATES = Path(__file__).parent

_HOUSE_RULES = {
    "capture": Message("print.hunt.house.capture"),
    "score": Message("print.hunt.house.score"),
    "copies": Message("print.hunt.house.copies"),
}


def describe(options: Mapping[str, Any]) -> dict[str, Any]:
    chosen, usual = GAME.complete(options), GAME.complete({})
    rules = HouseRules.of(chosen)
    cards = list(dict.fromkeys(rules.deck))
    powers = abilities(GAME.options, chosen) if rules.hunters else {}
    beats = {card: [top for top in cards if rules.beats(card, top)] for card in cards}
    return {
        "deck": rules.deck,
        "hunters": [hunter for hunter, able in powers.items() if able],
        "families": {
            family: {
                "prey": list(prey),
                "verb": wording.term("{}_verb", family),
                "sentence": wording.prey_sentence(family, prey),
                "example": _example(rules, family, beats),
            }
            for family, prey in rules.prey
        },
        "beats": beats,
        "effects": {
            card: {"id": do, "name": Message(f"hunt.effect.{do}"), "is-free": card in rules.free}
            for card in cards
            if (do := rules.effect(card))
        },
        "worths": _own_worths(rules),
        "prepare": _preparation(rules),
        "ending": _ending(rules),
        "house-rules": [
            said.format(copies=listing(rules.copies))
            for name, said in _HOUSE_RULES.items()
            if chosen[name] != usual[name]
        ],
        "capture": rules.capture,
    }


def _own_worths(rules: HouseRules) -> dict[str, int]:
    worths = {card: rules.worth(card) for card in rules.deck}
    return {card: worth for card, worth in worths.items() if worth != rules.ordinary_total((card,))}


def _example(rules: HouseRules, family: str, beats: Mapping[str, list[str]]) -> list[str] | None:
    """A card of that family and one that it beats, as plain and as middling as this deck has."""
    pairs = [[card, top] for card, tops in beats.items() for top in tops if card[0] == family]
    wanted = (3, 3) if family == "A" else (3, 2)

    def oddness(pair: list[str]) -> tuple[int, int]:
        distance = sum(abs(number(card) - near) for card, near in zip(pair, wanted, strict=True))
        return sum(rules.effect(card) is not None for card in pair), distance

    return min((pair for pair in pairs if pair[0] not in rules.free), key=oddness, default=None)


def _preparation(rules: HouseRules) -> list[Message]:
    return [
        *([wording.own_rules(rules)["teams"]] if rules.teams else []),
        Message("print.hunt.deal-cards", count=rules.hand),
        Message("print.hunt.flip"),
        Message("print.hunt.hunter-then-first" if rules.hunters else "print.hunt.first"),
    ]


def _ending(rules: HouseRules) -> list[Message]:
    is_early = rules.ends_at > 0
    return [
        Message("print.hunt.end"),
        *([Message("print.hunt.ends-at", count=rules.ends_at, teams=rules.teams)] * is_early),
        Message("print.hunt.count.cards" if rules.score == "cards" else "print.hunt.count.points"),
        *([Message("print.hunt.coins")] if _own_worths(rules) else []),
        Message("print.hunt.best-total", goal=rules.goal),
    ]
