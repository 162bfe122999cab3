"""The dice coach without its kernels: it plans this turn exactly, and estimates those to come."""

from __future__ import annotations

from tablee.core.extensions import Analysis, Hint, Prospects
from tablee.games.dice import coach
from tablee.games.dice.expert import LIGHT
from tablee.games.dice.rules import DiceState
from tablee.games.dice.view import DiceView


def analyse(view: DiceView, seed: int) -> Analysis:
    return coach.analyse(view, seed, LIGHT)


def hint(view: DiceView, seed: int) -> Hint:
    return coach.hint(view, seed, LIGHT).hedged()


def prospects(state: DiceState, seed: int) -> Prospects:
    return coach.prospects(state, seed, LIGHT)
