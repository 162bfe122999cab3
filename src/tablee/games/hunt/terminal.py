"""The hunt as plain text."""

from __future__ import annotations

from collections.abc import Sequence

from tablee.core.catalogues import Language
from tablee.core.game import Event
from tablee.core.text import Text
from tablee.games.hunt.cards import beats
from tablee.games.hunt.pieces import PIECES
from tablee.games.hunt.view import HuntView

_PIECES = {piece.id: piece for piece in PIECES}
_A_CARD = Text("une carte", "a card")
_CYCLE = Text(
    "Le monstre (M) attrape l’animal (A), qui mange le saucisson (S), qui effraie le monstre.",
    "The monster (M) catches the animal (A), which eats the sausage (S), which scares the monster.",
)
_TOLD = {
    "hunter": Text("{who} est {hunter}.", "{who} is {hunter}."),
    "flip": Text("La pile commence avec {card}.", "The pile starts with {card}."),
    "draw": Text("{who} pioche {card}.", "{who} draws {card}."),
    "follow": Text("{who} pose {card} sur la pile.", "{who} puts {card} on the pile."),
    "discard": Text("{who} défausse {card}.", "{who} discards {card}."),
    "capture": Text(
        "{who} joue {card} et gagne la pile\u00a0: +{points}.",
        "{who} plays {card} and wins the pile: +{points}.",
    ),
    "peek": Text("{who} regarde {card} sur la pioche.", "{who} looks at {card} on the deck."),
    "slide": Text("{who} la glisse sous la pioche.", "{who} slides it under the deck."),
    "bury": Text("{who} met {card} sous la pioche.", "{who} puts {card} under the deck."),
    "swap": Text("{who} échange {card} contre {taken}.", "{who} swaps {card} for {taken}."),
    "take": Text(
        "{who} donne {card} à {other} et lui prend {taken}.",
        "{who} gives {other} {card} and takes {taken}.",
    ),
}
_LABELS = {
    "capture": Text("gagner la pile avec {card}", "win the pile with {card}"),
    "play": Text("poser {card} sur la pile", "put {card} on the pile"),
    "discard": Text("défausser {card}", "discard {card}"),
    "pass": Text("passer", "pass"),
    "look": Text("regarder la carte du dessus", "look at the top card"),
    "slide": Text("la glisser sous la pioche", "slide it under the deck"),
    "bury": Text("mettre {card} sous la pioche", "put {card} under the deck"),
    "swap": Text("troquer {card}", "swap {card}"),
    "give": Text("donner {card}", "give {card}"),
}


def draw(view: HuntView, names: Sequence[str], language: Language) -> str:
    lines = [
        _CYCLE,
        Text(
            "Pioche\u00a0: {deck}   Pile\u00a0: {pile}   Défausse\u00a0: {discards}",
            "Deck: {deck}   Pile: {pile}   Discards: {discards}",
        ).format(
            deck=view.deck_size,
            pile=" ".join([*view.pile[:-1], *(f"[{top}]" for top in view.pile[-1:])]) or "-",
            discards=" ".join(view.discards) or "-",
        ),
    ]
    if view.seat is not None:
        if view.step == "power":
            hunter = _PIECES[view.hunters[view.turn]]
            power = Text("{name}\u00a0: {note}", "{name}: {note}")
            lines.append(power.format(name=hunter.name, note=hunter.note))
        if view.peeked:
            peeked = Text("Sur la pioche\u00a0: {card}", "On the deck: {card}")
            lines.append(peeked.format(card=view.peeked))
        hand = Text("Main de {who}\u00a0: {cards}", "{who}'s hand: {cards}")
        lines.append(hand.format(who=names[view.seat], cards=" ".join(view.hand)))
    return "\n".join(line.say(language) for line in lines)


def narrate(event: Event, names: Sequence[str], language: Language) -> str:
    if event["type"] not in _TOLD:
        return ""
    told = _TOLD[event["type"]].format(
        who=names[event["seat"]],
        other=names[event.get("from", 0)],
        hunter=_PIECES[event["hunter"]].name if "hunter" in event else None,
        card=event.get("card") or _A_CARD,
        taken=event.get("taken") or _A_CARD,
        points=event.get("points"),
    )
    return told.say(language)


def label(view: HuntView, move: str, language: Language) -> str:
    verb, _, card = move.partition(" ")
    if verb == "play" and beats(card, view.pile[-1]):
        verb = "capture"
    return _LABELS[verb].format(card=card).say(language)
