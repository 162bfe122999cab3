"""All that the lab's page asks for, as plain data in and out, on the standard library alone.

A run is a chain of short calls, and nothing is kept between them. So any process can answer the
next one, and a run stops as soon as its page does.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any, Literal, NamedTuple

from tablee.core.catalogues import Language
from tablee.core.errors import SetupError
from tablee.core.game import Game
from tablee.core.messages import Message
from tablee.core.options import complete_options
from tablee.core.registry import find_game, installed_games
from tablee.lab.chance import describe_draw
from tablee.lab.counts import Counts, add_each, scores_of
from tablee.lab.experiment import Experiment, Shown, plan_experiment
from tablee.lab.playtest import Playtest, plan_playtest
from tablee.lab.questions import questions_of
from tablee.lab.report import report_on
from tablee.lab.spreadsheet import to_csv

MOST_GAMES = 1_000_000
MOST_READABLE_GAMES = 10_000

Json = Mapping[str, Any]
Kernels = Literal["ready", "compiling", "absent"]
"""Unless they are ready, the readable rules play: the same games, far fewer in a second."""


class RunError(SetupError):
    def __init__(self, reason: Message, code: str) -> None:
        super().__init__(reason)
        self.code = code


class LabResult(Shown):
    most_games: int
    kernels: Kernels


class Step(NamedTuple):
    """One call of a run."""

    experiment: Experiment
    counts: list[Counts]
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
        "has_playtest": game.questions.playtest is not None,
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
    counts = _read_notes(asked.get("notes"), experiment.table.players, len(experiment.trials))
    kernels = kernels if all(trial.has_kernels for trial in experiment.trials) else "absent"
    most = MOST_READABLE_GAMES if kernels == "absent" else MOST_GAMES
    return Step(experiment, counts, _games_left(asked, counts, most), kernels, most)


def _read_notes(notes: Sequence[Json] | None, players: int, sets: int) -> list[Counts]:
    counts = [Counts.from_json(players, sent) for sent in notes or ()]
    if counts and [seen.games for seen in counts] != [counts[0].games] * sets:
        raise RunError(Message("lab.refusal.other-notes"), "other-notes")
    return counts or [Counts(players) for _ in range(sets)]


def _games_left(asked: Json, counts: Sequence[Counts], most: int) -> range:
    if (until := asked.get("until", 0)) > most:
        raise RunError(Message("lab.refusal.too-many-games", most=most), "too-many-games")
    return range(counts[0].games, until)


def run(asked: Json, kernels: Kernels = "absent") -> LabResult:
    """Play for about half a second at most, and describe all the games so far."""
    experiment, counts, games, kernels, most_games = plan(asked, kernels)
    if games:
        add_each(counts, experiment.play_a_while(games, on_kernels=kernels == "ready"))
    shown = experiment.describe(counts, _own_counts(experiment, asked.get("own", ())))
    return {**shown, "most_games": most_games, "kernels": kernels}


def spreadsheet(asked: Json, language: Language) -> bytes:
    """A run's `earlier` stages, its `notes` and people's games, as the command writes them."""
    experiment = plan({**asked, "until": 0}, "absent").experiment
    players, trials, reports = experiment.table.players, experiment.trials, []
    for notes in (*asked.get("earlier", ()), asked.get("notes")):
        for trial, counts in zip(trials, _read_notes(notes, players, len(trials)), strict=True):
            if counts.games and all(counts.histogram(scores_of(bot)) for bot in range(players)):
                reports.append(report_on(trial, counts))
    if own := _own_counts(experiment, asked.get("own", ())):
        people = (Message("lab.report.person").say(language),) * players
        reports.append(replace(report_on(trials[0], own), bots=people))
    return to_csv(reports, language, asked.get("words"))


def playtest(asked: Json, workers: int) -> tuple[Playtest, list[Counts], list[range]]:
    """Check a call. Gives the games so far, and each worker's share of the next ones."""
    test = plan_playtest(
        asked["game"], asked["versions"], asked.get("players"), asked.get("seed", 0)
    )
    counts = _read_notes(asked.get("notes"), test.setups[0].players, len(test.setups))
    games = _games_left(asked, counts, MOST_READABLE_GAMES)[: workers * test.spell(counts)]
    return test, counts, [games[first::workers] for first in range(min(workers, len(games)))]


def _own_counts(experiment: Experiment, games: list[Json]) -> Counts | None:
    """On the games that people played under the usual rules, and with as many players."""
    question, (players, _, rules) = experiment.question, experiment.table
    counts = Counts(players)
    for game in games:
        if len(game["scores"]) != players:
            continue
        if complete_options(question.game.options, players, game.get("options", {})) == rules[0]:
            counts.add_game(game["scores"], game["winners"], game.get("roles", ()))
    return counts if counts.games and question.suits_people else None
