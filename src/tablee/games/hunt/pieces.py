"""The hunt's families, cards and hunters, as given options make them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tablee.core.game import Family, Piece
from tablee.core.messages import Message
from tablee.core.options import Options
from tablee.core.variants import Caution, Variant
from tablee.games.hunt import wording
from tablee.games.hunt.actions import ACTIONS
from tablee.games.hunt.cards import CARDS, EVERY_CARD, HUNTERS, NUMBERS, PREY, TERMS, number
from tablee.games.hunt.effects import EFFECTS
from tablee.games.hunt.house_rules import HouseRules
from tablee.games.hunt.options import LARGEST_DECK, LIMITS
from tablee.games.hunt.tiles import USUAL, Power, halves
from tablee.games.hunt.wording import name, sentence, term

COLOURS = {"M": "#8a5bd0", "A": "#e09a2f", "S": "#d9534a", "D": "#3b8fd9", "E": "#55a845"}
LIMITATION = Message("hunt.limitation")


def _family(kind: str, prey: str, cards: Sequence[str]) -> Family:
    own = tuple(card for card in cards if card[0] == kind)
    return Family(kind, TERMS[kind], own, f"type-{kind}", prey, True, COLOURS[kind])


FAMILIES = tuple(_family(kind, prey, CARDS) for kind, prey in PREY.items())
EVERY_FAMILY = tuple(_family(kind, PREY.get(kind, ""), EVERY_CARD) for kind in TERMS)

_OTHER_PIECES = (
    *(Piece(one, "hunter", name(one), sentence(Power.of(USUAL[one]))) for one in HUNTERS),
    Piece("back", "back", name("back")),
)
PIECES = (*(Piece(card, "card", name(card)) for card in CARDS), *_OTHER_PIECES)
EVERY_PIECE = (*(Piece(card, "card", name(card)) for card in EVERY_CARD), *_OTHER_PIECES)


def count_copies(options: Options) -> dict[str, int]:
    deck = HouseRules.of(options).deck
    return {card: deck.count(card) for card in EVERY_CARD}


def limitation(options: Options) -> Message | None:
    return None if HouseRules.of(options).fits_kernels else LIMITATION


def vary(options: Options) -> Variant:
    rules = HouseRules.of(options)
    prey, dealt = dict(rules.prey), dict.fromkeys(rules.deck)
    cards = [c for c in EVERY_CARD if c in dealt or (c[0] in prey and number(c) in NUMBERS)]
    hunters = [
        replace(piece, note=sentence(power, rules.signs)) if power else piece
        for piece, power in zip(_OTHER_PIECES, (*rules.powers, None), strict=True)
    ]
    return Variant(
        families=tuple(_family(kind, beaten, cards) for kind, beaten in rules.prey),
        pieces=(*(_card(rules, card) for card in cards), *hunters),
        facts={
            "has_cards": True,
            "hand_size": rules.hand,
            "deck_size": len(rules.deck),
            "score": rules.score,
            "goal": rules.goal,
            "ends_at": rules.ends_at,
            "teams": rules.teams,
            "numbers": list(map(int, halves(rules.signs)[1])),
            "beats": {card: [top for top in dealt if rules.beats(card, top)] for card in cards},
            "effects": {
                do: {
                    "name": Message(f"hunt.effect.{do}").to_json(),
                    "sentence": Message(f"hunt.effect.{do}.rule").to_json(),
                }
                for do in EFFECTS
            },
            "limits": {**LIMITS, "deck": LARGEST_DECK},
        },
        own_rules=wording.own_rules(rules),
        warnings=tuple(_warnings(rules)),
        limitation=limitation(options),
    )


def _card(rules: HouseRules, card: str) -> Piece:
    return Piece(
        card,
        "card",
        name(card),
        wording.card_note(rules, card),
        copies=rules.deck.count(card),
        worth=rules.worth(card),
        effect=rules.effect(card),
        sentence=wording.card_sentence(rules, card),
    )


def _warnings(rules: HouseRules) -> Iterator[Caution]:
    """What the rules allow, but can't work as a child would hope."""
    dealt = {card[0] for card in rules.deck}
    prey = {kind: dealt.intersection(beaten) for kind, beaten in rules.prey if kind in dealt}
    for kind, beaten in prey.items():
        family = term("the_{}", kind)
        if not any(kind in others for others in prey.values()):
            yield Caution("unbeaten", kind, Message("hunt.warning.unbeaten", family=family))
        if not beaten:
            text = Message("hunt.warning.beats-nothing", family=family)
            yield Caution("beats-nothing", kind, text)
    if rules.ends_at > (most := _best_score(rules)):
        text = Message("hunt.warning.goal-out-of-reach", goal=rules.ends_at, most=most)
        yield Caution("goal-out-of-reach", "ends_at", text)
    for hunter, power in rules.in_play.items():
        if not ACTIONS[power.do].can_act(rules, power):
            text = Message("hunt.warning.idle-power", hunter=name(hunter), action=power.do)
            yield Caution("idle-power", hunter, text)
    for card in rules.cards:
        if card.do and not card.copies:
            text = Message("hunt.warning.idle-effect", card=name(card.id))
            yield Caution("idle-effect", card.id, text)


def _best_score(rules: HouseRules) -> int:
    """No side can pass it: each turn puts one card on the pile at most, and hands are never won."""
    powers = rules.in_play.values()
    worths = [max([rules.worth(c), *(rules.total((c,), p) for p in powers)]) for c in rules.deck]
    turns = len(worths) - (4 if rules.teams else 2) * rules.hand - 1
    return sum(max(0, worth) for worth in sorted(worths, reverse=True)[:turns])
