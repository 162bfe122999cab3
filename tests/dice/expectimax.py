"""A slow, obviously right search that knows only the readable rules."""

from functools import cache

from tablee.core.game import CHANCE
from tablee.games.dice import rules


def searcher(seat, leaf):
    """The value of a state to `seat`, whom the others oppose. `leaf` gives None to search on."""

    @cache
    def value(state):
        if (known := leaf(state)) is not None:
            return known
        if state.to_act == CHANCE:
            return sum(
                odds * value(rules.play(state, roll)) for roll, odds in rules.outcomes(state)
            )
        if state.step == "enchant" and (rows := in_order(state.board.rows)) != state.board.rows:
            # Between turns, which face a row bears makes no difference.
            return value(state._replace(board=state.board._replace(rows=rows)))
        values = [value(rules.play(state, move)) for move in rules.legal_moves(state)]
        return max(values) if state.to_act == seat else min(values)

    return value


def in_order(rows):
    return tuple(sorted(rows, key=str))


def move_values(state, leaf=None):
    """By default to the end of the game, where a fresh tie-break is fair."""
    seat = state.to_act

    def at_the_end(end):
        tied = end.board.tied
        if tied:
            return rules.scores(end)[0] if end.board.players == 1 else (seat in tied) / len(tied)
        return None

    value = searcher(seat, leaf or at_the_end)
    return {move: value(rules.play(state, move)) for move in rules.legal_moves(state)}
