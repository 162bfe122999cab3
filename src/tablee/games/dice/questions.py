"""What the lab may ask of the dice, beyond what it asks of any game."""

from __future__ import annotations

from collections.abc import Sequence

from tablee.core.draws import Draw, Happening, Side
from tablee.core.extensions import Event, Questions, Rarity
from tablee.core.messages import Message
from tablee.games.dice.notation import FACES


def _count_tallies(events: Sequence[Event]) -> dict[str, tuple[int, int]]:
    turns, with_five = 0, set()
    for event in events:
        turns += event["type"] == "score"
        if event.get("five_of_a_kind"):
            with_five.add(turns)
    was_tied = any(event.get("tiebreak") for event in events)
    return {"five-of-a-kind": (len(with_five), turns), "tie-break": (int(was_tied), 1)}


def _shows(sentence: Message, *faces: str) -> Happening:
    names = (Message(f"dice.piece.{face}") for face in faces)
    named = sentence.format(**dict(zip(("first", "second", "third"), names, strict=False)))
    return Happening(named, faces, tuple(map(Side, faces)))


_BELLE = _shows(Message("dice.lab.shows"), "belle")
_NOT_BELLE = _shows(Message("dice.lab.shows-not"), "belle")._replace(
    pieces=set(FACES) - {"belle"}, is_crossed_out=True
)
_DIE = Draw(
    kind="die",
    bag=lambda _: dict.fromkeys(FACES, 1),
    sides={face: Side(face) for face in FACES},
    puzzles=(
        (_BELLE,),
        (Happening(Message("dice.lab.shows-any"), FACES, tuple(map(Side, FACES))),),
        (_shows(Message("dice.lab.shows-one-of-three"), "ariel", "aurora", "jasmine"),),
        (Happening(Message("dice.lab.shows-wand"), (), (Side("wand"),)),),
        (_NOT_BELLE,),
        (_BELLE, _shows(Message("dice.lab.shows-either"), "cinderella", "snow")),
        (_shows(Message("dice.lab.shows"), "ariel"), _shows(Message("dice.lab.shows"), "jasmine")),
    ),
)

QUESTIONS = Questions(
    draw=_DIE,
    house_rule={"turns": 3},
    tallies={
        "five-of-a-kind": Message("dice.lab.five-of-a-kind"),
        "tie-break": Message("dice.lab.tie-break"),
    },
    count_tallies=_count_tallies,
    rarities=(
        Rarity(
            id="five",
            title=Message("dice.lab.five-title"),
            caption=Message("dice.lab.five-caption"),
            figure=Message("dice.lab.five-figure"),
            tallies={"five-of-a-kind": "cup"},
        ),
    ),
)
