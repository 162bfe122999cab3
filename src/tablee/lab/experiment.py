"""One question put to one or two sets of rules, and played a short while at a time."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tablee.core.errors import SetupError
from tablee.core.game import Game
from tablee.core.messages import Message, listing, quote
from tablee.core.options import Options
from tablee.core.registry import find_game
from tablee.core.text import Text
from tablee.lab import runner
from tablee.lab.notes import Notes
from tablee.lab.questions import questions_of
from tablee.lab.questions.base import Question, Table
from tablee.lab.simulation import LONGEST_STRETCH
from tablee.lab.trial import Trial, plan_trial

MOST_GAMES = 1_000_000
MOST_READABLE_GAMES = 10_000
SPELL_SECONDS = 0.4


@dataclass(frozen=True, slots=True)
class Experiment:
    question: Question
    table: Table
    trials: tuple[Trial, ...]
    """Under the standard rules, then under the house rules if there are any."""

    def __reduce__(self) -> tuple[Any, ...]:
        # Lets it cross to a worker process, which has its own copy of the game.
        table, house = self.table, self.trials[-1]
        asked = (house.setup.game.id, self.question.id, table.players, table.level)
        return plan_experiment, (*asked, dict(house.setup.options), house.seed // 2)

    @property
    def most_games(self) -> int:
        return MOST_GAMES if self.trials[0].is_compiled else MOST_READABLE_GAMES

    def describe(self, notes: Sequence[Notes]) -> dict[str, Any]:
        """All that the page shows of these notes."""
        question, table, games = self.question, self.table, notes[0].games
        answer = question.answer(table, notes) if games else None
        return {
            "games": games,
            "most_games": self.most_games,
            "players": table.players,
            "bot": table.level,
            "prompt": question.prompt(table).to_json(),
            "guesses": [
                {"id": outcome.id, "label": outcome.guess.to_json(), "picture": outcome.picture}
                for outcome in question.outcomes(table)
            ],
            "panels": [
                {"options": dict(trial.setup.options), "chart": chart}
                for trial, chart in zip(self.trials, question.charts(table, notes), strict=True)
            ],
            "answer": answer and {**answer._asdict(), "sentence": answer.sentence.to_json()},
            "notes": [{"games": seen.games, "seen": seen.seen} for seen in notes],
        }


def describe_questions(game: Game) -> dict[str, Any]:
    return {
        "house_rule": game.questions.house_rule,
        "questions": [
            {
                "id": question.id,
                "title": question.title.to_json(),
                "caption": question.caption.to_json(),
                "pictures": question.pictures,
                "seat_counts": question.seat_counts,
                "bots": question.levels,
                "fixed_options": list(question.needs),
                "always_compares": question.always_compares,
            }
            for question in questions_of(game).values()
        ],
    }


def plan_experiment(
    game: str, asked: str, players: int | None, level: str | None, options: Options, seed: int
) -> Experiment:
    """`options` are the house rules. Loads no kernel. Raises `SetupError`."""
    questions = questions_of(find_game(game))
    _check(Text("Question inconnue", "Unknown question"), asked, list(questions))
    question = questions[asked]
    counts, levels = question.seat_counts, question.levels
    if players is None:
        players = 2 if 2 in counts else counts[0]
    level = levels[-1] if level is None else level
    _check(Text("Nombre de joueurs impossible", "Impossible number of players"), players, counts)
    _check(Text("Robot absent du labo", "The lab has no such bot"), level, levels)
    table = Table(players, level, compares=False)
    bots = question.bots(table)
    standard = plan_trial(game, bots, question.needs, 2 * seed)
    # A seed of its own: the interval of a difference assumes that the two are independent.
    house = plan_trial(game, bots, {**options, **question.needs}, 2 * seed + 1)
    if house.setup.options == standard.setup.options and not question.always_compares:
        return Experiment(question, table, (standard,))
    return Experiment(question, table._replace(compares=True), (standard, house))


def play_a_while(experiment: Experiment, games: range) -> list[Notes]:
    """Notes on the first of these games: as many as fit in a short spell, and one at least.

    A worker process runs this. Nothing is played ahead, so a run stops once nobody asks for more.
    """

    def play(stretch: range) -> list[Notes]:
        return [experiment.question.note(trial.play(stretch).counts) for trial in experiment.trials]

    deadline = time.monotonic() + SPELL_SECONDS
    notes = [Notes() for _ in experiment.trials]
    for stretch in runner.in_this_thread(play, games, LONGEST_STRETCH):
        notes = [earlier.plus(later) for earlier, later in zip(notes, stretch, strict=True)]
        if time.monotonic() > deadline:
            break
    return notes


def _check(problem: Message, value: object, known: Sequence[object]) -> None:
    if value not in known:
        raise SetupError(
            Text(
                "{problem}\u00a0: {value}. Au choix\u00a0: {known}.",
                "{problem}: {value}. Choose from: {known}.",
            ).format(problem=problem, value=quote(value), known=listing(known))
        )
