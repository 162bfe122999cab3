"""The words of each hint, by code. `{card}` and `{other}` stand for cards' names.

An edition may rename any card, so no French word agrees with a name.
"""

from __future__ import annotations

from tablee.core.messages import Message
from tablee.core.text import Text


def _say(fr: str, en: str) -> Message:
    return Text(fr.replace(" :", "\u00a0:").replace(" !", "\u00a0!"), en)


_PLAYS = {
    "capture": _say("Gagne la pile avec {card}", "Win the pile with {card}"),
    "follow": _say("Pose {card} sur la pile", "Put {card} on the pile"),
}
_WHY_PLAY = {
    "safe": _say(
        " : personne n’a de carte pour battre celle-là !", ": nobody has a card to beat it!"
    ),
    "harder": _say(
        " : c’est plus dur à battre que {other}.", ": it is harder to beat than {other}."
    ),
    "keep": _say(", et garde {other} pour plus tard.", ", and save {other} for later."),
}
_PARTINGS = {
    "discard": _say("Défausse {card}", "Discard {card}"),
    "bury": _say("Mets {card} sous la pioche", "Put {card} under the deck"),
    "give": _say("Donne {card}", "Give {card} away"),
}
_WHY_PART = {
    "smallest": _say(" : c’est ta plus petite carte.", ": it is your smallest card."),
    "twin": _say(" : tu as une autre carte pareille.", ": you have another one just like it."),
    "small": _say(" : c’est une petite carte.", ": it is a small card."),
    "keep": _say(
        " : il te reste {other}, une carte plus forte.", ": {other} is stronger, and you keep it."
    ),
}

REASONS = {
    **{
        f"{verb}-{why}": Text(action.fr + reason.fr, action.en + reason.en)
        for actions, reasons in ((_PLAYS, _WHY_PLAY), (_PARTINGS, _WHY_PART))
        for verb, action in actions.items()
        for why, reason in reasons.items()
        if (verb, why) != ("bury", "keep")  # A buried card is always small, which comes first.
    },
    "capture": _say("{card} bat {other} : gagne la pile !", "{card} beats {other}: win the pile!"),
    "follow-instead": _say(
        "Tu ne peux pas battre {other} : pose {card}, de la même famille.",
        "You can't beat {other}: play {card}, of the same type.",
    ),
    "follow": _say(
        "Pose {card} sur {other} : la pile va grossir.",
        "Put {card} on {other}: the pile will grow.",
    ),
    "discard": _say(
        "Aucune de tes cartes ne va sur la pile : défausse {card}.",
        "None of your cards goes on the pile: discard {card}.",
    ),
    "give": _say(
        "Donne {card} : tu prendras une carte à la place.",
        "Give {card} away: you will take a card in its place.",
    ),
    "swap-to-capture": _say(
        "Troque {card} : ensuite, {other} pourra gagner la pile !",
        "Swap {card}: then {other} can win the pile!",
    ),
    "swap-up": _say(
        "Troque {card} contre {other} : tu auras une carte plus forte.",
        "Swap {card} for {other}: you get a stronger card.",
    ),
    "look": _say(
        "Regarde la carte : tu pourras la garder si elle te plaît.",
        "Look at the card: you can keep it if you like it.",
    ),
    "slide-no-capture": _say(
        "{card} ne gagne pas la pile : glisse cette carte dessous.",
        "{card} can't win the pile: slide it under.",
    ),
    "slide-small": _say(
        "{card} est une petite carte : glisse-la dessous.",
        "{card} is a small card: slide it under.",
    ),
    "slide-twin": _say(
        "Tu as déjà {card} : glisse cette carte dessous.",
        "You already have {card}: slide this one under.",
    ),
    "slide": _say(
        "Glisse {card} sous la pioche : tu piocheras la carte suivante.",
        "Slide {card} under the deck: you will draw the next card.",
    ),
    "keep-capture": _say(
        "Garde {card} : cette carte peut gagner la pile !", "Keep {card}: it can win the pile!"
    ),
    "keep-big": _say("Garde {card} : c’est une grande carte.", "Keep {card}: it is a big card."),
    "keep-new": _say(
        "Garde {card} : tu n’as aucune carte de cette famille.",
        "Keep {card}: you have no card of that type.",
    ),
    "keep": _say(
        "Garde {card} : comme ça, tu sais ce que tu pioches.",
        "Keep {card}: that way, you know what you are drawing.",
    ),
    "pass-capture": _say(
        "Passe : tu peux déjà gagner la pile avec {card}.",
        "Pass: you can already win the pile with {card}.",
    ),
    "pass-only": _say(
        "Passe : ton pouvoir ne marche pas avec ces cartes.",
        "Pass: your power doesn't work with these cards.",
    ),
    "pass": _say("Passe : tu gardes toutes tes cartes.", "Pass: you keep all your cards."),
}
