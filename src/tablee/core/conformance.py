"""What must hold for any game, whoever wrote it, tried on seeded random games."""

from __future__ import annotations

import dataclasses
import json
import math
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from tablee.core.errors import IllegalMove
from tablee.core.game import CHANCE, Game
from tablee.core.match import Match, Setup
from tablee.core.options import complete_options
from tablee.core.record import MAX_MOVES, Record

_SAMPLES = 6


def check_game(game: Game, games: int = 3) -> None:
    """Play so many games of each set-up, and raise `AssertionError` at the first broken rule."""
    for setup, seed in product(every_setup(game), range(games)):
        rng = Random(seed)
        matches = list(random_game(setup, rng))
        for match in matches:
            _check_position(match)
        _check_record(matches[-1])
        for index in rng.sample(range(len(matches)), min(_SAMPLES, len(matches))):
            _check_moves(matches[index], set(matches[-1].moves))
            _check_secrets(matches[index:], rng)


def every_setup(game: Game) -> Iterator[Setup]:
    """Each rules version and seat count, with each mix of the options' choices."""
    offered = [
        [(option.id, choice.value) for choice in option.choices]
        for option in game.options
        if not option.fits
    ]
    for version, players, asked in product(
        game.rules, game.seat_counts, product(*filter(None, offered))
    ):
        yield Setup(game, version, players, complete_options(game.options, players, dict(asked)))


def random_game(setup: Setup, rng: Random) -> Iterator[Match]:
    """Each match along the way, one move or outcome at a time."""
    match = Match.begin(setup)
    yield match
    while not match.is_over:
        _require(len(match.moves) < MAX_MOVES, "a game ends", match)
        _require(bool(_listed(match)), "whoever is to act has something to do", match)
        is_chance = match.to_act == CHANCE
        move = setup.rules.sample(match.state, rng) if is_chance else rng.choice(_listed(match))
        yield (match := match.play(move))


def _require(holds: bool, rule: str, match: Match) -> None:
    if not holds:
        raise AssertionError(f"Broken rule: {rule}. It happens after {match.record().to_line()}")


def _listed(match: Match) -> Sequence[str]:
    return match.legal_moves or [outcome for outcome, _ in match.outcomes]


def _viewers(match: Match) -> tuple[int | None, ...]:
    return (*range(match.players), None)


def _check_position(match: Match) -> None:
    hash(match.state)
    weights, listed = [weight for _, weight in match.outcomes], _listed(match)
    legal = [match.legal_moves if seat == match.to_act else () for seat in _viewers(match)]
    rules = {
        "chance alone has outcomes": bool(weights) == (match.to_act == CHANCE),
        "weights are positive, and add up to 1": not weights
        or (min(weights) > 0 and math.isclose(sum(weights), 1)),
        "a seat alone has legal moves": bool(match.legal_moves) == isinstance(match.to_act, int),
        "no move is listed twice": len(set(listed)) == len(listed),
        "there are winners only at the end": match.is_over or not match.winners,
        "each seat has a score": len(match.scores) == match.players,
        "only the view of the seat to act has legal moves": legal
        == [match.view(seat).legal for seat in _viewers(match)],
    }
    for rule, holds in rules.items():
        _require(holds, rule, match)


def _check_record(match: Match) -> None:
    game, record = match.setup.game, Record.from_json(json.loads(match.record().to_line()))
    options = complete_options(game.options, record.players, record.options)
    again = Match.begin(Setup(game, record.rules, record.players, options))
    for move in record.moves:
        again = again.play(move)
    _require(again.state == match.state, "a record replays to the same state", match)
    for seat in _viewers(match):
        json.dumps([match.events(seat), match.view(seat)], default=dataclasses.asdict)


def _check_moves(match: Match, vocabulary: set[str]) -> None:
    listed = set(_listed(match))
    for move in sorted(vocabulary | listed):
        try:
            is_accepted = match.play(move).moves[-1] == move
        except IllegalMove:
            is_accepted = False
        _require(is_accepted == (move in listed), f"{move!r} is accepted only if listed", match)


def _check_secrets(matches: Sequence[Match], rng: Random) -> None:
    """Change the first move. While a seat's events can't tell, its view must not either."""
    start, event = matches[0], matches[0].setup.rules.event
    if start.is_over:
        return
    ours, twin, move = start, start, rng.choice(_listed(start))
    fooled = _viewers(start)
    for following in matches[1:]:
        played = following.moves[-1]
        move = move if ours is start else played
        if not fooled or move not in _listed(twin):
            return
        seen = [event(ours.state, played, seat) for seat in _viewers(start)]
        is_public = start.setup.game.has_secrets or all(one == seen[0] for one in seen)
        _require(is_public, "without `has_secrets`, all see the same events", following)
        fooled = tuple(
            seat
            for seat, saw in zip(_viewers(start), seen, strict=True)
            if seat in fooled and saw == event(twin.state, move, seat)
        )
        ours, twin = following, twin.play(move)
        for seat in fooled:
            _require(ours.view(seat) == twin.view(seat), "a view shows only what events told", ours)
