"""The questions of the lab page: three for any game, and those that a game declares."""

from __future__ import annotations

from tablee.core.bots import bot_levels
from tablee.core.game import Game
from tablee.lab.questions.base import Question
from tablee.lab.questions.roles import BestRole
from tablee.lab.questions.scores import RuleChange
from tablee.lab.questions.seats import FirstPlayer
from tablee.lab.questions.shares import HowRare, LuckOrSkill


def questions_of(game: Game) -> dict[str, Question]:
    found: list[Question] = []
    if game.seat_counts[-1] > 1:
        found.append(FirstPlayer(game))
    if roles := game.questions.roles:
        found.append(BestRole(game, roles))
    found.extend(HowRare(game, rarity) for rarity in game.questions.rarities)
    if game.seat_counts[-1] > 1 and "medium" in bot_levels(game):
        found.append(LuckOrSkill(game))
    if game.options:
        found.append(RuleChange(game))
    return {question.id: question for question in found}
