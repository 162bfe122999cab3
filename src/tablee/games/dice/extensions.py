"""Each is imported on first use, so that the rules alone load at once and need no NumPy."""

from __future__ import annotations

from tablee.core.childhood import Childhood
from tablee.core.extensions import Batches, Bots, Coach, Learning, Printing, Terminal
from tablee.games.dice.rules import DiceState
from tablee.games.dice.view import DiceView


def load_bots() -> Bots[DiceView]:
    from tablee.games.dice import bots

    return bots


def load_childhood() -> Childhood:
    from tablee.games.dice import childhood

    return childhood


def load_coach() -> Coach[DiceView, DiceState]:
    from tablee.games.dice import coach

    return coach


def load_light_coach() -> Coach[DiceView, DiceState]:
    from tablee.games.dice import light_coach

    return light_coach


def load_terminal() -> Terminal[DiceView]:
    from tablee.games.dice import terminal

    return terminal


def load_batches() -> Batches:
    from tablee.games.dice import batch

    return batch


def load_learning() -> Learning:
    from tablee.games.dice import learning

    return learning


def load_printing() -> Printing:
    from tablee.games.dice import printing

    return printing
