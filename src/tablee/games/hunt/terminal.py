"""The hunt as plain text."""

from __future__ import annotations

from collections.abc import Sequence

from tablee.core.catalogues import Language
from tablee.core.game import Event
from tablee.core.messages import Message
from tablee.games.hunt.pieces import name
from tablee.games.hunt.power_words import sentence
from tablee.games.hunt.state import power_of
from tablee.games.hunt.view import HuntView

_UNTOLD = ("deal", "pass", "look", "give")


def draw(view: HuntView, names: Sequence[str], language: Language) -> str:
    lines = [
        Message("hunt.terminal.cycle"),
        Message(
            "hunt.terminal.table",
            deck=view.deck_size,
            pile=" ".join([*view.pile[:-1], *(f"[{top}]" for top in view.pile[-1:])]) or "-",
            discards=" ".join(view.discards) or "-",
        ),
    ]
    if view.seat is not None:
        power = power_of(view, view.seat)
        if (view.step in ("power", "bury") and view.legal) or power.do in ("boost", "bonus"):
            hunter = name(view.hunters[view.seat])
            lines.append(Message("hunt.terminal.power", name=hunter, note=sentence(power)))
        for holder, known in zip(names, view.known, strict=True):
            if known and power.do == "spy":
                lines.append(Message("hunt.terminal.known", who=holder, cards=" ".join(known)))
        if view.peeked:
            lines.append(Message("hunt.terminal.peeked", card=view.peeked))
        lines.append(Message("hunt.terminal.hand", who=names[view.seat], cards=" ".join(view.hand)))
    return "\n".join(line.say(language) for line in lines)


def narrate(event: Event, names: Sequence[str | Message]) -> Message | None:
    if event["type"] in _UNTOLD:
        return None
    values = {key: _name(event[key]) for key in ("hunter", "card", "taken") if key in event}
    told = Message(f"hunt.story.{event['type']}", who=names[event["seat"]], **values)
    if "from" in event:
        told = told.format(other=names[event["from"]])
    return told.format(points=event["points"]) if "points" in event else told


def label(view: HuntView, move: str) -> Message:
    verb, _, card = move.partition(" ")
    if verb == "play" and card in power_of(view, view.turn).captures(view.pile[-1]):
        verb = "capture"
    words = Message(f"hunt.move.{verb}")
    return words.format(card=_name(card)) if card else words


def _name(piece: str | None) -> Message:
    return name(piece) if piece else Message("hunt.story.a-card")
