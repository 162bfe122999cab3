"""One question put to one or two sets of rules, and played a short while at a time."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypedDict

from tablee.core.errors import SetupError
from tablee.core.messages import Message, MessageBody, listing, quote
from tablee.core.options import Options
from tablee.core.registry import find_game
from tablee.lab.answers import Answer, Certainty
from tablee.lab.charts import Chart
from tablee.lab.counts import Counts, add_each
from tablee.lab.pace import LONGEST_STRETCH, in_this_thread
from tablee.lab.questions import questions_of
from tablee.lab.questions.base import Question, Table
from tablee.lab.trial import Trial, plan_trial

SPELL_SECONDS = 0.4


class LabGuess(TypedDict):
    id: str
    label: MessageBody
    picture: str


class LabPanel(TypedDict):
    options: dict[str, Any]
    chart: Chart


class LabOwnGames(TypedDict):
    games: int
    chart: Chart


class LabAnswer(TypedDict):
    certainty: Certainty
    outcomes: list[str]
    sentence: MessageBody


class Shown(TypedDict):
    """An experiment after some games. Send its `notes` back for more."""

    games: int
    players: int
    bot: str
    prompt: MessageBody
    guesses: list[LabGuess]
    panels: list[LabPanel]
    own: LabOwnGames | None
    answer: LabAnswer | None
    notes: list[Any]


@dataclass(frozen=True, slots=True)
class Experiment:
    question: Question
    table: Table
    trials: tuple[Trial, ...]
    """Under the usual rules, then under the house rules if there are any."""

    def play_a_while(self, games: range, on_kernels: bool) -> list[Counts]:
        """Of the first of these games: as many as fit in a short spell, and one at least.

        Nothing is played ahead, so a run stops once nobody asks for more.
        """

        def play(stretch: range) -> list[Counts]:
            return [trial.play(stretch, on_kernels=on_kernels).counts for trial in self.trials]

        deadline = time.monotonic() + SPELL_SECONDS
        counts = [Counts(self.table.players) for _ in self.trials]
        for stretch in in_this_thread(play, games, LONGEST_STRETCH):
            add_each(counts, stretch)
            if time.monotonic() > deadline:
                break
        return counts

    def describe(self, counts: Sequence[Counts], own: Counts | None = None) -> Shown:
        """All that the page shows of these counts, and of people's `own` games beside them."""
        question, table, games = self.question, self.table, counts[0].games
        answer = question.answer(table, counts) if games else None
        charts = question.charts(table, [*counts, own] if own else counts)
        return {
            "games": games,
            "players": table.players,
            "bot": table.level,
            "prompt": question.prompt(table).to_json(),
            "guesses": [
                {"id": outcome.id, "label": outcome.guess.to_json(), "picture": outcome.picture}
                for outcome in question.outcomes(table)
            ],
            "panels": [
                {"options": dict(options), "chart": chart}
                for options, chart in zip(table.rules, charts, strict=False)
            ],
            "own": {"games": own.games, "chart": charts[-1]} if own else None,
            "answer": _told(answer) if answer else None,
            "notes": [seen.to_json() for seen in counts],
        }


def _told(answer: Answer) -> LabAnswer:
    certainty, outcomes, sentence = answer
    return {"certainty": certainty, "outcomes": list(outcomes), "sentence": sentence.to_json()}


def plan_experiment(
    game: str,
    asked: str,
    players: int | None,
    level: str | None,
    options: Options,
    seed: int,
    usual: Options | None = None,
) -> Experiment:
    """`options` are house rules, tried on top of the `usual` ones, such as an edition's.

    Loads no kernel. Raises `SetupError`.
    """
    questions = questions_of(find_game(game))
    _check(Message("lab.refusal.unknown-question"), asked, list(questions))
    question = questions[asked]
    counts, levels = question.seat_counts, question.levels
    before = {**(usual or {}), **question.needs}
    after = {**before, **options, **question.needs}
    if players is None:
        allowed = [count for count in question.game.seats_for(before, after) if count in counts]
        players = 2 if 2 in allowed else allowed[0]
    level = levels[-1] if level is None else level
    _check(Message("lab.refusal.player-count"), players, counts)
    _check(Message("lab.refusal.unknown-bot"), level, levels)
    bots = question.bots(players, level)
    trials = (
        plan_trial(game, bots, before, 2 * seed),
        # A seed of its own: the interval of a difference assumes that the two are independent.
        plan_trial(game, bots, after, 2 * seed + 1),
    )
    differ = trials[0].setup.options != trials[1].setup.options
    tried = trials if differ or question.always_compares else trials[:1]
    rules = tuple(trial.setup.options for trial in tried)
    return Experiment(question, Table(players, level, rules), tried)


def _check(refusal: Message, value: object, known: Sequence[object]) -> None:
    if value not in known:
        raise SetupError(refusal.format(value=quote(value), known=listing(known)))
