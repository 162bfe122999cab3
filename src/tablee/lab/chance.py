"""The lab's first level: how likely is it, with one die or one card?"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from tablee.core.draws import Draw, Happening, Side
from tablee.core.errors import SetupError
from tablee.core.game import Game
from tablee.core.messages import Message
from tablee.core.options import Options
from tablee.lab.charts import game_art
from tablee.lab.names import piece_name


def describe_draw(game: Game, options: Options) -> dict[str, Any]:
    """The bag to draw from, and each puzzle with its answer. Raises `SetupError`."""
    if not (draw := game.questions.draw):
        raise SetupError(Message("lab.refusal.no-draw"))
    bag = draw.bag(game.complete(options))
    return {
        "kind": draw.kind,
        "bag": [
            {
                "id": piece,
                "name": piece_name(game, piece).to_json(),
                "copies": copies,
                **_side(game, draw.sides[piece]),
            }
            for piece, copies in bag.items()
            if copies
        ],
        "puzzles": [_puzzle(game, draw, bag, events) for events in draw.puzzles],
    }


def _side(game: Game, side: Side) -> dict[str, Any]:
    return {**side._asdict(), "picture": side.picture and game_art(game, side.picture)}


def _puzzle(
    game: Game, draw: Draw, bag: Mapping[str, int], events: Sequence[Happening]
) -> dict[str, Any]:
    total = sum(bag.values())
    ways = [sum(bag.get(piece, 0) for piece in event.pieces) for event in events]
    shares = [Message("lab.chance.out-of", kind=draw.kind, count=n, total=total) for n in ways]
    best = ways.index(max(ways))
    if len(events) == 2 and ways[0] != ways[1]:
        answer = ("first", "second")[best]
        why = Message("lab.chance.why-likelier").format(
            event=events[best].sentence, fewer=min(ways)
        )
    else:
        answer = "same" if len(events) == 2 else _likelihood(ways[0], total)
        why = Message(f"lab.chance.why-{answer}")
    return {
        "events": [
            {
                "sentence": event.sentence.to_json(),
                "pieces": sorted(bag.keys() & set(event.pieces)),
                "sides": [_side(game, side) for side in event.sides],
                "is_crossed_out": event.is_crossed_out,
                "chance": count / total,
                "share": share.to_json(),
            }
            for event, count, share in zip(events, ways, shares, strict=True)
        ],
        "answer": answer,
        "why": why.format(share=shares[best]).to_json(),
    }


def _likelihood(ways: int, total: int) -> str:
    if ways in (0, total):
        return "certain" if ways else "impossible"
    if 2 * ways == total:
        return "even"
    return "likely" if 2 * ways > total else "unlikely"
