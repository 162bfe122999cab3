"""The hunt as plain text."""

from __future__ import annotations

from collections.abc import Sequence

from tablee.core.catalogues import Language
from tablee.core.game import Event
from tablee.core.messages import Message
from tablee.games.hunt import wording
from tablee.games.hunt.actions import ACTIONS
from tablee.games.hunt.state import captures_of, power_of
from tablee.games.hunt.view import HuntView
from tablee.games.hunt.wording import name

_UNTOLD = ("deal", "pass", "look", "give")


def draw(view: HuntView, names: Sequence[str], language: Language) -> str:
    rules = view.house_rules
    others = [text for key, text in wording.own_rules(rules).items() if not key.startswith("prey")]
    lines = [
        *(
            Message("hunt.terminal.family", letter=family, rule=wording.prey_sentence(family, prey))
            for family, prey in rules.prey
        ),
        *others,
        Message(
            "hunt.terminal.table",
            deck=view.deck_size,
            pile=" ".join([*view.pile[:-1], *(f"[{top}]" for top in view.pile[-1:])]) or "-",
            discards=" ".join(view.discards) or "-",
        ),
    ]
    for card in sorted({*view.hand, *view.pile}):
        if note := wording.card_note(rules, card):
            lines.append(Message("hunt.terminal.power", name=card, note=note))
    if view.seat is not None:
        power = power_of(view, view.seat)
        is_asked = view.step in ("power", "bury") and view.legal
        if is_asked or (power.do and not ACTIONS[power.do].verbs):
            hunter, note = name(view.hunters[view.seat]), wording.sentence(power, rules.signs)
            lines.append(Message("hunt.terminal.power", name=hunter, note=note))
        for holder, known in zip(names, view.known, strict=True):
            if known:
                lines.append(Message("hunt.terminal.known", who=holder, cards=" ".join(known)))
        if view.peeked:
            lines.append(Message("hunt.terminal.peeked", card=view.peeked))
        lines.append(Message("hunt.terminal.hand", who=names[view.seat], cards=" ".join(view.hand)))
    return "\n".join(line.say(language) for line in lines)


def narrate(event: Event, names: Sequence[str | Message]) -> Message | None:
    if event["type"] in _UNTOLD:
        return None
    who = names[event["seat"]]
    told = _filled(Message(f"hunt.story.{event['type']}", who=who), event, names)
    if not (effect := event.get("effect")):
        return told
    then = _filled(Message(f"hunt.effect.{effect['do']}.story", who=who), effect, names)
    return Message("hunt.story.both", first=told, then=then)


def _filled(told: Message, facts: Event, names: Sequence[str | Message]) -> Message:
    values: dict[str, object] = {
        key: _name(facts[key]) for key in ("hunter", "card", "taken") if key in facts
    }
    for key in ("from", "with", "seat") if "do" in facts else ("from",):
        if key in facts:
            values["other"] = names[facts[key]]
    if "points" in facts:
        values |= {"points": facts["points"], "sign": "+" * (facts["points"] >= 0)}
    if "do" in facts:
        values |= {"count": facts.get("count", int(bool(facts.get("card"))))}
    return told.format(**values)


def label(view: HuntView, move: str) -> Message:
    verb, _, card = move.partition(" ")
    if verb == "play" and card in captures_of(view, view.turn):
        verb = "capture"
    words = Message(f"hunt.move.{verb}")
    return words.format(card=_name(card)) if card else words


def _name(piece: str | None) -> Message:
    return name(piece) if piece else Message("hunt.story.a-card")
