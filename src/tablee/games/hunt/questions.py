"""What the lab may ask of the hunt, beyond what it asks of any game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from tablee.core.draws import Draw, Happening, Side
from tablee.core.extensions import Event, Questions, Rarity, Roles
from tablee.core.messages import Message
from tablee.games.hunt.cards import EVERY_CARD, TYPES, number
from tablee.games.hunt.house_rules import HouseRules
from tablee.games.hunt.pieces import COLOURS
from tablee.games.hunt.playtest import watch


def _count_tallies(events: Sequence[Event]) -> dict[str, tuple[int, int]]:
    seen = Counter(event["type"] for event in events)
    turns = seen["capture"] + seen["follow"] + seen["bomb"] + seen["discard"]
    return {"capture": (seen["capture"], turns), "discard": (seen["discard"], turns)}


def _of_types(sentence: Message, *types: str) -> Happening:
    sides = tuple(Side(f"type-{kind}", colour=COLOURS[kind]) for kind in types)
    return Happening(sentence, [card for card in EVERY_CARD if card[0] in types], sides)


def _numbered(sentence: Message, *numbers: int) -> Happening:
    sides = tuple(Side(number=shown) for shown in numbers)
    return Happening(sentence, [card for card in EVERY_CARD if number(card) in numbers], sides)


_MONSTER = _of_types(Message("hunt.lab.is-monster"), "M")
_FOUR = _numbered(Message("hunt.lab.is-number", number=4), 4)
_NOT_FOUR = Happening(
    Message("hunt.lab.is-not-four"),
    set(EVERY_CARD) - {*_FOUR.pieces},
    _FOUR.sides,
    is_crossed_out=True,
)
_CARD = Draw(
    kind="card",
    bag=lambda options: Counter(HouseRules.of(options).deck),
    sides={card: Side(card, number(card), COLOURS[card[0]]) for card in EVERY_CARD},
    puzzles=(
        (_MONSTER,),
        (_numbered(Message("hunt.lab.is-number", number=5), 5),),
        (_numbered(Message("hunt.lab.is-big"), 3, 4),),
        (_of_types(Message("hunt.lab.is-any"), *TYPES),),
        (_NOT_FOUR,),
        (_MONSTER, _of_types(Message("hunt.lab.is-sausage"), "S")),
        (_MONSTER, _FOUR),
    ),
)

QUESTIONS = Questions(
    draw=_CARD,
    playtest=watch,
    house_rule={"copies": (7, 5, 3, 1)},
    roles=Roles(
        id="hunters",
        title=Message("hunt.lab.hunters-title"),
        kind="hunter",
        heading=Message("hunt.lab.hunter"),
        needs={"hunters": True},
        even=Message("hunt.lab.hunters-even"),
        dealt=lambda state: state.public.hunters,
    ),
    tallies={"discard": Message("hunt.lab.discard"), "capture": Message("hunt.lab.capture")},
    count_tallies=_count_tallies,
    rarities=(
        Rarity(
            id="discard",
            title=Message("hunt.lab.discard-title"),
            caption=Message("hunt.lab.discard-caption"),
            figure=Message("hunt.lab.discard-figure"),
            tallies={"discard": "box", "capture": "basket"},
        ),
    ),
)
