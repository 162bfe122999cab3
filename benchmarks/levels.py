"""What the two games' benchmarks of bot levels share."""

from __future__ import annotations

import tablee


def challenge(
    game: str, bot: str, others: str, players: int, games: int, **options: object
) -> None:
    """One bot among others of a kind, seats rotating."""
    bots = [bot] + [others] * (players - 1)
    report = tablee.simulate(game, bots, games, options=options, seed=1)
    low, high = report.interval[0]
    verdict = "above" if low > 1 / players else "NOT ABOVE"
    print(
        f"{bot:<12}{f'against {players - 1} × {others}':<20}{report.win_share[0]:>7.2%}"
        f" ({low:.2%} to {high:.2%}){games:>11,} games   {verdict} {1 / players:.1%}",
        flush=True,
    )
