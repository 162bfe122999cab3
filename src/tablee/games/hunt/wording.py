"""Powers, cards and families as sentences."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tablee.core.messages import Message
from tablee.games.hunt.cards import HAND_SIZE, PREY, TERMS
from tablee.games.hunt.tiles import ANY, Power, halves

if TYPE_CHECKING:
    from tablee.games.hunt.house_rules import HouseRules


def name(piece: str) -> Message:
    return Message(f"hunt.piece.{piece}")


def term(form: str, family: str) -> Message:
    """One of a family's words, such as `the_{}` or `{}_verb`."""
    return Message("term." + form.format(TERMS[family]))


def sentence(power: Power, signs: str = ANY) -> Message:
    is_always = power.when == signs
    action = Message(
        f"hunt.action.{power.do}",
        cards=one_of(power.cards, signs),
        always=is_always,
        any=power.cards == signs,
    )
    if is_always:
        return Message("hunt.power.always", action=action)
    return Message("hunt.power.when", top=one_of(power.when, signs), action=action)


def one_of(tile: str, signs: str) -> Message:
    """Such as "a card", "a 1 or a 2", or "an animal 4 or a sausage 4"."""
    (types, digits), (every_type, every_digit) = halves(tile), halves(signs)
    if tile == signs:
        return Message("hunt.cards.any")
    if types == every_type:
        return _either([Message("hunt.cards.number", number=digit) for digit in digits])
    kinds = [term("a_{}", kind) for kind in types]
    if digits == every_digit:
        return _either(kinds)
    if len(digits) == 1:
        return _either([Message("hunt.cards.exact", type=kind, number=digits) for kind in kinds])
    return Message("hunt.cards.numbered", types=_either(kinds), numbers=_either(digits))


def _either(items: Sequence[Message | str]) -> Message:
    if len(items) > 2:
        return Message("hunt.cards.one-of-more", a=items[0], others=_either(items[1:]))
    if len(items) == 2:
        return Message("hunt.cards.one-of-2", a=items[0], b=items[1])
    return Message("hunt.cards.one-of-1", a=items[0])


def prey_sentence(family: str, prey: str) -> Message:
    """The verb comes again for each prey, since its preposition may join their articles."""
    hunter, verb = term("the_{}", family), term("{}_verb", family)
    deeds = [Message("hunt.beats.one", verb=verb, prey=term("the_{}", one)) for one in prey]
    if not deeds:
        return Message("hunt.beats.none", hunter=hunter)
    return Message("hunt.beats.all", hunter=hunter, deeds=deeds)


def card_note(rules: HouseRules, card: str) -> Message | None:
    """What is special about it."""
    do, worth = rules.effect(card), rules.worth(card)
    if worth == rules.ordinary_total((card,)):
        return Message(f"hunt.effect.{do}.rule") if do else None
    effect = [Message(f"hunt.effect.{do}.clause")] if do else []
    return Message("hunt.card.note", clauses=[_worth_clause(worth), *effect])


def card_sentence(rules: HouseRules, card: str) -> Message:
    if not (copies := rules.deck.count(card)):
        return Message("hunt.card.absent", name=name(card))
    clauses = [Message("hunt.card.copies", count=copies), _worth_clause(rules.worth(card))]
    if do := rules.effect(card):
        clauses.append(Message(f"hunt.effect.{do}.clause"))
    return Message("hunt.card.sentence", name=name(card), clauses=clauses)


def _worth_clause(worth: int) -> Message:
    if worth < 0:
        return Message("hunt.card.costs", count=-worth)
    return Message("hunt.card.brings", count=worth)


def own_rules(rules: HouseRules) -> dict[str, Message]:
    """A sentence for each thing that differs from the usual game, but for cards and powers."""
    found = {}
    if dict(rules.prey) != PREY:
        found = {f"prey.{family}": prey_sentence(family, prey) for family, prey in rules.prey}
    if rules.hand != HAND_SIZE:
        found["hand"] = Message("hunt.own.hand", count=rules.hand)
    if rules.teams:
        found["teams"] = Message("hunt.own.teams")
    if rules.ends_at:
        found["ends_at"] = Message("hunt.own.ends-at", count=rules.ends_at, teams=rules.teams)
    if rules.goal == "fewest":
        found["goal"] = Message("hunt.own.fewest")
    return found
