"""Each is imported on first use, so that the rules alone load at once and need no NumPy."""

from __future__ import annotations

from tablee.core.balance import Balancer
from tablee.core.childhood import Childhood
from tablee.core.extensions import Batches, Bots, Coach, Learning, Printing, Terminal
from tablee.games.hunt.state import HuntState
from tablee.games.hunt.view import HuntView


def load_bots() -> Bots[HuntView]:
    from tablee.games.hunt import bots

    return bots


def load_childhood() -> Childhood:
    from tablee.games.hunt import childhood

    return childhood


def load_coach() -> Coach[HuntView, HuntState]:
    from tablee.games.hunt import coach

    return coach


def load_light_coach() -> Coach[HuntView, HuntState]:
    from tablee.games.hunt import light_coach

    return light_coach


def load_terminal() -> Terminal[HuntView]:
    from tablee.games.hunt import terminal

    return terminal


def load_batches() -> Batches:
    from tablee.games.hunt import batch

    return batch


def load_balance() -> Balancer:
    from tablee.games.hunt import balance

    return balance


def load_learning() -> Learning:
    from tablee.games.hunt import learning

    return learning


def load_printing() -> Printing:
    from tablee.games.hunt import printing

    return printing
