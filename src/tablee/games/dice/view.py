"""What a seat sees of the dice game. Nothing is hidden; only `legal` differs between seats."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypedDict, cast

from tablee.core.game import Actor, Event
from tablee.games.dice import rules, throws
from tablee.games.dice.notation import DICE, FACES, Dice, split
from tablee.games.dice.rules import DiceState, Row, Step


@dataclass(frozen=True, slots=True)
class DiceView:
    """Tuples of six follow the order of `faces`."""

    seat: int | None
    to_act: Actor
    legal: tuple[str, ...]
    players: int
    turns: int
    scoring: str
    faces: tuple[str, ...]
    rows: tuple[Row, ...]
    """For each row, the column of each seat's token, or None."""
    turn: int
    step: Step
    enchanted: str | None
    dice: Dice
    throws: int
    counts: tuple[int, ...]
    """While a seat chooses, the dice that count for each row."""
    landings: tuple[int, ...]
    """While a seat chooses, the column that its token would reach in each row."""
    tied: tuple[int, ...]
    tiebreak: tuple[int, ...]


class DiceEvent(TypedDict, total=False):
    """Which fields it has follows from its `type`."""

    type: str
    seat: int
    face: str
    tiebreak: bool
    kept: list[str]
    thrown: list[str]
    throws: int
    enchanted_dice: int
    five_of_a_kind: bool
    count: int
    column: int


def view(state: DiceState, seat: int | None) -> DiceView:
    board = state.board
    counts = throws.counts(state.dice, state.enchanted) if state.step == "choose" else ()
    return DiceView(
        seat=seat,
        to_act=state.to_act,
        legal=rules.legal_moves(state) if seat == state.to_act else (),
        players=board.players,
        turns=board.turns,
        scoring="most" if board.must_score_most else "free",
        faces=FACES,
        rows=board.rows,
        turn=state.turn,
        step=state.step,
        enchanted=state.enchanted or None,
        dice=state.dice,
        throws=state.throws,
        counts=counts,
        landings=tuple(map(rules.landing, board.rows, counts)),
        tied=board.tied,
        tiebreak=board.tiebreak,
    )


def state_of(view: DiceView) -> DiceState:
    """The whole state, since a view of this game leaves nothing out."""
    placed = sum(column is not None for row in view.rows for column in row)
    most = view.scoring == "most"
    board = rules.Board(view.players, view.turns, most, view.rows, placed, view.tied, view.tiebreak)
    enchanted = view.enchanted or ""
    return DiceState(board, view.to_act, view.step, view.turn, enchanted, view.dice, view.throws)


def progress(seen: DiceView) -> float:
    placed = sum(column is not None for row in seen.rows for column in row)
    return placed / (seen.players * seen.turns)


def event(state: DiceState, move: str, seat: int | None) -> Event:
    return cast(Event, _event(state, move))


def _event(state: DiceState, move: str) -> DiceEvent:
    verb, faces = split(move)
    seen: DiceEvent = {"type": verb, "seat": state.turn}
    if verb == "enchant":
        return seen | {"face": faces[0], "tiebreak": bool(state.board.tied)}
    if verb == "keep":
        return seen | {"kept": list(faces)}
    if verb == "roll":
        return seen | _roll_details(state, faces)
    index = FACES.index(faces[0])
    count = throws.counts(state.dice, state.enchanted)[index]
    column = rules.landing(state.board.rows[index], count)
    return seen | {"face": faces[0], "count": count, "column": column}


def _roll_details(state: DiceState, thrown: Dice) -> DiceEvent:
    dice = tuple(sorted(state.dice + thrown))
    is_tiebreak = bool(state.board.tied)
    return {
        "kept": list(state.dice),
        "thrown": list(thrown),
        "throws": state.throws + 1,
        "enchanted_dice": dice.count(state.enchanted),
        "five_of_a_kind": not is_tiebreak and DICE in throws.counts(dice, state.enchanted),
        "tiebreak": is_tiebreak,
    }
