"""All that the lab's page asks for, as plain data in and out, on the standard library alone.

A run is a chain of short calls, and nothing is kept between them. So any process can answer the
next one, and a run stops as soon as its page does.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, Literal, NamedTuple

from tablee.core.errors import SetupError
from tablee.core.game import Game
from tablee.core.messages import Message
from tablee.core.options import complete_options
from tablee.core.registry import find_game, installed_games
from tablee.lab.chance import describe_draw
from tablee.lab.counts import Counts
from tablee.lab.experiment import Experiment, plan_experiment
from tablee.lab.notes import Notes
from tablee.lab.questions import questions_of

MOST_GAMES = 1_000_000
MOST_READABLE_GAMES = 10_000

Json = Mapping[str, Any]
Kernels = Literal["ready", "compiling", "absent"]
"""Unless they are ready, the readable rules play: the same games, far fewer in a second."""


class RunError(SetupError):
    def __init__(self, reason: Message, code: str) -> None:
        super().__init__(reason)
        self.code = code


class Step(NamedTuple):
    """One call of a run."""

    experiment: Experiment
    notes: list[Notes]
    games: range
    """Those still to play."""
    kernels: Kernels
    most_games: int


def questions() -> dict[str, Any]:
    """What can be asked of each game."""
    return {name: _describe(game) for name, game in installed_games().items()}


def _describe(game: Game) -> dict[str, Any]:
    return {
        "house_rule": game.questions.house_rule,
        "has_balance": game.balance is not None,
        "has_draw": game.questions.draw is not None,
        "roles": game.questions.roles and game.questions.roles.id,
        "questions": [
            {
                "id": question.id,
                "title": question.title.to_json(),
                "caption": question.caption.to_json(),
                "pictures": question.pictures,
                "seat_counts": question.seat_counts,
                "bots": question.levels,
                "needs": dict(question.needs),
                "fixed_options": list(question.needs),
                "always_compares": question.always_compares,
            }
            for question in questions_of(game).values()
        ],
    }


def chance(asked: Json) -> dict[str, Any]:
    """The first level. Raises `SetupError`."""
    return describe_draw(find_game(asked["game"]), asked.get("options") or {})


def balance(asked: Json) -> dict[str, Any]:
    """Tiles that make the roles equally strong. It needs kernels, and takes some seconds."""
    game = find_game(asked["game"])
    if not game.balance:
        raise SetupError(Message("cli.balance.nothing", game=game.id))
    options = game.complete(asked.get("options") or {})
    found = game.balance().run(options, asked.get("seed", 0))
    return {**asdict(found), "verdict": found.verdict.to_json()}


def plan(asked: Json, kernels: Kernels) -> Step:
    """Check a call without playing anything. Raises `SetupError`."""
    experiment = plan_experiment(
        asked["game"],
        asked["question"],
        asked.get("players"),
        asked.get("bot"),
        asked.get("options") or {},
        asked.get("seed", 0),
        asked.get("usual"),
    )
    notes = [Notes(sent["games"], sent["seen"]) for sent in asked.get("notes", ())]
    notes = notes or [Notes() for _ in experiment.trials]
    if [seen.games for seen in notes] != [notes[0].games] * len(experiment.trials):
        raise RunError(Message("lab.refusal.other-notes"), "other-notes")
    kernels = kernels if all(trial.has_kernels for trial in experiment.trials) else "absent"
    most, until = MOST_READABLE_GAMES if kernels == "absent" else MOST_GAMES, asked.get("until", 0)
    if until > most:
        raise RunError(Message("lab.refusal.too-many-games", most=most), "too-many-games")
    return Step(experiment, notes, range(notes[0].games, until), kernels, most)


def run(asked: Json, kernels: Kernels = "absent") -> dict[str, Any]:
    """Play for about half a second at most, and describe all the games so far."""
    experiment, notes, games, kernels, most_games = plan(asked, kernels)
    if games:
        more = experiment.play_a_while(games, on_kernels=kernels == "ready")
        notes = [earlier.plus(later) for earlier, later in zip(notes, more, strict=True)]
    shown = experiment.describe(notes, _own_notes(experiment, asked.get("own", ())))
    return {**shown, "most_games": most_games, "kernels": kernels}


def _own_notes(experiment: Experiment, games: list[Json]) -> Notes | None:
    """On the games that people played under the usual rules, and with as many players."""
    question, (players, _, rules) = experiment.question, experiment.table
    counts = Counts(players)
    for game in games:
        if len(game["scores"]) != players:
            continue
        if complete_options(question.game.options, players, game.get("options", {})) == rules[0]:
            counts.add_game(game["scores"], game["winners"], game.get("roles", ()))
    return question.note(counts) if counts.games and question.suits_people else None
