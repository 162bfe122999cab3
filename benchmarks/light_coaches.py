"""How a player fares who follows the light coaches, and how long they take.

    python benchmarks/light_coaches.py [dice] [hunt] [speed]

A dice duel is solved, so each move's cost is known: a seat's chance is an even one, less what it
gives up, plus what its rival does. That needs far fewer games than counting wins, as the hunt must.
"""

from __future__ import annotations

import sys
import time
from collections.abc import Iterator
from random import Random
from statistics import fmean, median, stdev

import tablee
from tablee.coach.review import review
from tablee.core.registry import find_game

DUELS, HUNTS = 600, 300


def positions(game: str, players: int, number: int, **options: object) -> Iterator[tablee.Match]:
    """A game in which seat `number % players` follows the coach, among `medium`s. Its end too."""
    load, medium, rng = find_game(game).light_coach, tablee.bot(game, "medium"), Random(number)
    assert load
    match = tablee.start(game, players, **options)
    while isinstance(seat := (match := match.resolve_chance(rng)).to_act, int):
        yield match
        view, is_follower = match.view(seat), seat == number % players
        match = match.play(load().hint(view, number).move if is_follower else medium(view, rng))
    yield match


def in_hundred(shares: list[float], digits: int) -> str:
    margin = 1.96 * stdev(shares) / len(shares) ** 0.5
    return f"{100 * fmean(shares):.{digits}f} ± {100 * margin:.{digits}f}"


def dice() -> None:
    light, medium = [0.0] * DUELS, [0.0] * DUELS
    for number in range(DUELS):
        *played, end = positions("dice", 2, number)
        for match in played:
            values = tablee.analyse(match).values
            losses = light if match.to_act == number % 2 else medium
            losses[number] += max(values.values()) - values[end.moves[len(match.moves)]]
    wins = [0.5 - own + other for own, other in zip(light, medium, strict=True)]
    print(f"dice, {DUELS} duels: the follower wins {in_hundred(wins, 2)} of 100")
    print(f"  given up to the solver: {in_hundred(light, 2)}; by medium: {in_hundred(medium, 2)}")


def hunt() -> None:
    shares = []
    for number in range(HUNTS):
        *_, end = positions("hunt", 2, number)
        shares.append((number % 2 in end.winners) / len(end.winners))
    print(f"hunt, {HUNTS} duels: the follower wins {in_hundred(shares, 1)} of 100")


def speed() -> None:
    for game, players in (("dice", 2), ("dice", 4), ("hunt", 2), ("hunt", 4)):
        # Between two of the follower's positions lie its hint and little else.
        times, began = [], time.process_time()
        for number in range(2):
            is_hinted = False
            for match in positions(game, players, number):
                times += [1000 * (time.process_time() - began)] * is_hinted
                began, is_hinted = time.process_time(), match.to_act == number % players
        # Of a game that the coach has not seen, since it remembers.
        match, rng = tablee.start(game, players), Random(players)
        while not (match := match.resolve_chance(rng)).is_over:
            match = match.play(rng.choice(match.legal_moves))
        review(match.record(), is_light=True)
        print(
            f"{game}, {players} players: a hint takes {median(times):.0f} ms, at most"
            f" {max(times):.0f} ms; a review {time.process_time() - began:.1f} s"
        )


if __name__ == "__main__":
    for part in (speed, dice, hunt):
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            part()
