"""The tables of docs/dev/findings.md. Seeds are fixed, so every computer prints the same."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import count
from math import comb

import tablee
from tablee.core.registry import find_game
from tablee.lab.names import as_typed

GAMES = 1_000_000
SEED = 1
SEAT_COUNTS = (2, 3, 4)
# Experts search, so they play fewer games, and on a budget.
EXPERTS = {"dice": ("expert:10", 5000), "hunt": ("expert:50", 5000)}
HOUSE_RULES: dict[str, list[dict[str, object]]] = {
    "dice": [{}, {"turns": 1}, {"turns": 3}, {"scoring": "most"}],
    "hunt": [
        {},
        {"hunters": False},
        {"capture": "optional"},
        {"score": "cards"},
        {"copies": (7, 5, 3, 1)},
        {"copies": (1, 3, 5, 7)},
    ],
}


def play(game: str, bots: list[str], games: int = GAMES, **options: object) -> tablee.Report:
    return tablee.simulate(game, bots, games, options=options, seed=SEED)


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def table(title: str, *headings: str) -> None:
    print(f"\n## {title}\n")
    row(*headings)
    print("|---" * len(headings) + "|")


def shares(values: Iterable[float]) -> str:
    return ", ".join(f"{100 * value:.1f}" for value in values)


def reach(intervals: Iterable[tuple[float, float]]) -> float:
    return max(50 * (high - low) for low, high in intervals)


def rules(options: dict[str, object]) -> str:
    return f"`{as_typed(options)}`" if options else "standard"


def games_to_tell(share: float) -> int:
    """The shortest match that a player who wins this share of games wins 19 times in 20."""

    def wins(games: int) -> float:
        won = range(games // 2 + 1, games + 1)
        return sum(comb(games, n) * share**n * (1 - share) ** (games - n) for n in won)

    return next(games for games in count(1, 2) if wins(games) >= 0.95)


def seats() -> None:
    table("Seats", "Game", "Bots", *(f"{players} players" for players in SEAT_COUNTS), "±")
    for game, expert in EXPERTS.items():
        for bot, games in (("random", GAMES), ("medium", GAMES), expert):
            reports = [play(game, [bot] * players, games) for players in SEAT_COUNTS]
            margin = max(reach(report.seat_interval) for report in reports)
            row(game, f"`{bot}`", *(shares(r.seat_win_share) for r in reports), f"{margin:.1f}")


def skill() -> None:
    counts = (f"{players} players" for players in SEAT_COUNTS)
    table("Luck against skill", "Game", "`medium` among", *counts, "Games to tell")
    for game in HOUSE_RULES:
        for rival in ("random", "easy"):
            won = [play(game, ["medium", *[rival] * (n - 1)]).win_share[0] for n in SEAT_COUNTS]
            tell = games_to_tell(max(won[0], 1 - won[0]))
            row(game, f"`{rival}`", *(shares([share]) for share in won), tell)


def hunters() -> None:
    ids = [piece.id for piece in find_game("hunt").pieces if piece.kind == "hunter"]
    table("Hunters", "Bots", "Players", "Rules", *(f"`{hunter}`" for hunter in ids))
    cases = [(bot, players, {}) for bot in ("random", "easy", "medium") for players in (2, 4)]
    cases += [("medium", 2, options) for options in HOUSE_RULES["hunt"][2:]]
    for bot, players, options in cases:
        won = play("hunt", [bot] * players, **options).role_win_share
        row(f"`{bot}`", players, rules(options), *(shares([won[hunter]]) for hunter in ids))


def house_rules() -> None:
    table(
        "House rules", "Game", "Rules", "First seat wins", "Mean score", "`medium` beats `random`"
    )
    for game, variants in HOUSE_RULES.items():
        for options in variants:
            even = play(game, ["medium", "medium"], **options)
            uneven = play(game, ["medium", "random"], **options)
            mean = f"{sum(even.mean_score) / 2:.1f}"
            row(
                game,
                rules(options),
                shares(even.seat_win_share[:1]),
                mean,
                shares(uneven.win_share[:1]),
            )


def five_of_a_kind() -> None:
    table("Five of a kind", "Bots", "Alone", "2 players", "4 players")
    for bot in ("random", "easy", "medium"):
        tallies = (play("dice", [bot] * players).tallies["five-of-a-kind"] for players in (1, 2, 4))
        row(f"`{bot}`", *(shares([fives / turns]) for fives, turns in tallies))


if __name__ == "__main__":
    for section in (seats, skill, hunters, house_rules, five_of_a_kind):
        section()
