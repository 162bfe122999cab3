"""The lab page's routes."""

from __future__ import annotations

import asyncio
from typing import Annotated, NotRequired, Required, TypedDict

from tablee.api.house import Allowance, Call, Reply
from tablee.api.routes import Routes
from tablee.api.schemas import GameName, HouseRules, Json, KnownLanguage
from tablee.api.shapes import Example, Tolerant, Within
from tablee.lab import service
from tablee.lab.counts import add_each
from tablee.lab.playtest import PlaytestResult

routes = Routes("lab")

_SEEN = Within(0, 10**12)
_SEATS = Within(most=16)

_Games = Annotated[int, Within(0, service.MOST_GAMES)]
_Seed = Annotated[int, Within(0, 2**53)]


class LabNotes(TypedDict):
    """Send them back as they came: their fields may change."""

    games: _Games
    seen: Annotated[
        dict[str, tuple[Annotated[float, _SEEN], Annotated[int, _SEEN]]], Within(most=20_000)
    ]


_Notes = Annotated[list[Annotated[LabNotes, Tolerant]], Within(most=2), "From the last answer."]


class OwnGame(TypedDict):
    """A game that people played. `scores` and `roles` are by seat."""

    scores: Annotated[list[Annotated[int, Within(-99_999, 99_999)]], _SEATS]
    winners: Annotated[set[int], _SEATS]
    roles: NotRequired[Annotated[list[str], _SEATS]]
    options: NotRequired[HouseRules]


class LabRules(TypedDict):
    game: GameName
    options: NotRequired[HouseRules]


class LabSearch(LabRules, total=False):
    seed: _Seed


class LabRun(LabSearch, total=False):
    question: Required[Annotated[str, Example("first")]]
    players: int | None
    bot: str | None
    usual: Annotated[HouseRules, "What `options` are tried beside, if not the game's own rules."]
    until: Annotated[_Games, "How many games in all."]
    notes: _Notes
    own: Annotated[
        list[Annotated[OwnGame, Tolerant]], Within(most=200), "To chart beside the bots'."
    ]


class LabResults(LabRun, total=False):
    earlier: Annotated[list[_Notes], Within(most=10), "The notes of the run's earlier stages."]
    words: Annotated[dict[str, str], Within(most=200), "An edition's, by message id."]


class LabPlaytest(TypedDict, total=False):
    game: Required[GameName]
    versions: Required[Annotated[list[HouseRules], Within(1, 2), "Each one's whole options."]]
    players: int | None
    seed: _Seed
    until: Annotated[_Games, "How many games of each version in all."]
    notes: _Notes


@routes.add("GET /api/lab/questions")
async def lab_questions(call: Call) -> Json:
    """The questions that can be asked of each game."""
    return service.questions()


@routes.add("POST /api/lab/chance")
async def lab_chance(call: Call, body: LabRules) -> Json:
    """The first level: a game's die or deck, and what pupils are asked of it."""
    return service.chance(body)


@routes.add("POST /api/lab/balance", needs="kernels", rate=Allowance(60, seconds=600))
async def lab_balance(call: Call, body: LabSearch) -> Json:
    """Propose tiles that make the roles equally strong, as `tablee balance` does."""
    while call.house.kernels("lab", body["game"]) == "compiling":
        await asyncio.sleep(1)
    return await call.house.workers("balancing").run(service.balance, body)


@routes.add("POST /api/lab/run", most_bytes=1_000_000)
async def lab_run(call: Call, body: LabRun) -> service.LabResult:
    """Play for about half a second at most. Ask again with `notes` while `games` < `until`."""
    kernels = call.house.kernels("lab", body["game"])
    if service.plan(body, kernels).games:
        return await call.house.workers("lab").run(service.run, body, kernels)
    return service.run(body, kernels)


@routes.add("POST /api/lab/spreadsheet", most_bytes=1_000_000)
async def lab_spreadsheet(call: Call, body: LabResults, lang: KnownLanguage = "fr") -> Reply:
    """What a run has found, as the CSV of `tablee simulate`. It plays nothing."""
    return Reply(service.spreadsheet(body, lang), "text/csv")


@routes.add("POST /api/lab/playtest", most_bytes=1_000_000)
async def lab_playtest(call: Call, body: LabPlaytest) -> PlaytestResult:
    """Is it fun? For one or two versions of a game's rules. Ask again as for a run."""
    workers = call.house.workers("lab")
    # A server's pool has several processes, and a device one worker.
    test, counts, shares = service.playtest(body, getattr(workers, "size", 1))
    for more in await asyncio.gather(*(workers.run(test.play, share) for share in shares)):
        add_each(counts, more)
    return test.describe(counts, service.MOST_READABLE_GAMES)
