"""Dice positions, written out or met in the kernels' games."""

from tablee.core.bots import parse_bot
from tablee.core.game import CHANCE
from tablee.games.dice import GAME, batch, rules
from tablee.games.dice.notation import FACES
from tablee.games.dice.rules import Board, DiceState
from tablee.games.dice.view import view
from tests.support.setups import every_setup

SETUPS = [(players, options) for _, players, options in every_setup("dice")]
DEFAULT_TURNS = {1: 5, 2: 6, 3: 5, 4: 4}


def setup_name(value):
    return "-".join(map(str, value.values())) if isinstance(value, dict) else None


def position(rows, turns, enchanted="", dice="", throws=1, scoring="free"):
    """`rows` has a word for each row, and in it each seat's column or a dash: "5- -4 -- …"."""
    rows = tuple(tuple(None if c == "-" else int(c) for c in row) for row in rows.split())
    assert len(rows) == len(FACES)
    players = len(rows[0])
    played = sum(column is not None for row in rows for column in row)
    board = Board(players, turns, scoring == "most", rows, played)
    seat = played % players
    if not dice:
        return DiceState(board, seat, "enchant", seat)
    return DiceState(board, seat, "choose", seat, enchanted, tuple(sorted(dice.split())), throws)


def seen(state):
    return view(state, state.to_act)


def played(names, games, seed=0, keep_records=True, **options):
    bots = [parse_bot(GAME, name) for name in names]
    options = {"turns": DEFAULT_TURNS[len(bots)], "scoring": "free", **options}
    games = range(games) if isinstance(games, int) else games
    return batch.play(options, bots, seed, games, keep_records)


def steps(players, options, moves):
    """Each state with the move played in it, as the readable rules judge them."""
    state = rules.start(players, options)
    for move in moves:
        yield state, move
        state = rules.play(state, move)


def decisions(names, games, seed=0, **options):
    """Each state where a bot chose, with its move and its name."""
    options = {"turns": DEFAULT_TURNS[len(names)], "scoring": "free", **options}
    for number, moves in enumerate(played(names, games, seed, **options).records):
        for state, move in steps(len(names), options, moves):
            if state.to_act != CHANCE:
                yield state, move, names[(state.to_act - number) % len(names)]
