"""Our `expert` against OpenSpiel's IS-MCTS, on `hunt` through the adapter, at equal time.

python benchmarks/ismcts.py [--games N] [--simulations N] [--hunters]
python benchmarks/ismcts.py --tune      compares settings of the peer
"""

from __future__ import annotations

import argparse
import sys
from dataclasses import dataclass
from itertools import product
from random import Random
from statistics import fmean
from time import process_time
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from tablee.adapters._learning import payoffs
from tablee.adapters.openspiel import bot
from tablee.core.bots import MAX_PLAYOUTS
from tablee.core.game import CHANCE
from tablee.core.registry import find_game
from tablee.lab.estimates import Estimate, share

TARGET = 0.55
GAMES = 240
SIMULATIONS = 32
# The best settings that --tune found for the peer.
ROLLOUTS = 4
EXPLORATION = 1.0


class Rollouts(mcts.RandomRolloutEvaluator):
    """OpenSpiel's random rollouts, run straight on the rules so that the adapter costs it less."""

    def __init__(self, count: int, rng: Random) -> None:
        super().__init__(count)
        self._rng = rng

    def evaluate(self, state: Any) -> Any:
        return np.mean([self._rollout(state.position) for _ in range(self.n_rollouts)], axis=0)

    def _rollout(self, position: Any) -> list[float]:
        rules, state, rng = position.setup.rules, position.state, self._rng
        while (actor := state.to_act) is not None:
            is_chance = actor == CHANCE
            move = rules.sample(state, rng) if is_chance else rng.choice(rules.legal_moves(state))
            state = rules.play(state, move)
        return payoffs(position.setup, state)


class Timed(pyspiel.Bot):
    """Counts the CPU time of the decisions that offer a choice."""

    def __init__(self, player: Any = None) -> None:
        pyspiel.Bot.__init__(self)
        self.player, self.seconds, self.decisions = player, 0.0, 0

    def step(self, state: Any) -> int:
        first, *others = state.legal_actions()
        if not others:
            return first
        started = process_time()
        action = self.player.step(state)
        self.seconds += process_time() - started
        self.decisions += 1
        return int(action)

    @property
    def pace(self) -> float:
        return self.seconds / self.decisions


@dataclass(frozen=True)
class Result:
    games: int
    wins: Estimate
    our_seconds: float
    peer_seconds: float
    simulations: int

    def __str__(self) -> str:
        return (
            f"expert against IS-MCTS: {self.wins.value:.1%} of {self.games} games "
            f"(95%: {self.wins.low:.1%} to {self.wins.high:.1%}; target {TARGET:.0%}), "
            f"at {self.our_seconds * 1e3:.0f} ms a decision "
            f"against {self.peer_seconds * 1e3:.0f} ms "
            f"({self.simulations} simulations of {ROLLOUTS} rollouts)"
        )


def peer(game: Any, simulations: int, rollouts: int, exploration: float) -> Any:
    rng = Random(0)
    search = ismcts.ISMCTSBot(
        game,
        Rollouts(rollouts, rng),
        exploration,
        simulations,
        random_state=np.random.RandomState(0),
        final_policy_type=ismcts.ISMCTSFinalPolicyType.MAX_VALUE,
    )
    search.set_resampler(lambda state, seat: state.resample_from_infostate(seat, rng.random))
    return search


def measure(games: int = GAMES, simulations: int = SIMULATIONS, hunters: bool = False) -> Result:
    """Each deal is played from both seats. The expert's playouts follow the peer's clock."""
    game = pyspiel.load_game("tablee_hunt", {"hunters": hunters})
    pyspiel.evaluate_bots(game.new_initial_state(), [bot(game, "expert")] * 2, 0)  # compiles
    ours, theirs = Timed(), Timed(peer(game, simulations, ROLLOUTS, EXPLORATION))
    playouts, work, wins = 10_000, 0, 0.0
    for number in range(games):
        deal, seat = divmod(number, 2)
        ours.player, before = bot(game, f"expert:{playouts}", number), ours.decisions
        seats = [theirs, ours] if seat else [ours, theirs]
        wins += (pyspiel.evaluate_bots(game.new_initial_state(), seats, deal)[seat] + 1) / 2
        work += playouts * (ours.decisions - before)
        # Any doubt about the time goes to the peer.
        playouts = max(1, min(MAX_PLAYOUTS, int(0.95 * theirs.pace * work / ours.seconds)))
        if (number + 1) % 100 == 0:
            print(f"{number + 1} games: {wins / (number + 1):.1%}", file=sys.stderr)
    return Result(games, share(wins, games), ours.pace, theirs.pace, simulations)


def tune(positions: int = 300) -> None:
    """The chance to win that each setting gives away, by a far longer search of ours."""
    game, rng = pyspiel.load_game("tablee_hunt", {"hunters": False}), Random(0)
    coach, judged = find_game("hunt").coach(), []
    while len(judged) < positions:
        state = game.new_initial_state()
        while not state.is_terminal():
            if not state.is_chance_node() and len(state.legal_actions()) > 1:
                values = coach.analyse(state.view(state.current_player()), 0).values
                judged.append((state.clone(), values))
            state.apply_action(rng.choice(state.legal_actions()))
    for (simulations, rollouts), c in product(((48, 1), (32, 4), (20, 8), (12, 16)), (0.5, 1, 2)):
        search = Timed(peer(game, simulations, rollouts, c))
        lost = fmean(
            max(values.values()) - values[state.action_to_string(search.step(state))]
            for state, values in judged
        )
        setting = f"{simulations} simulations of {rollouts} rollouts, uct_c {c}"
        print(f"{setting}: {lost:.2%} lost a decision, in {search.pace * 1e3:.0f} ms", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--simulations", type=int, default=SIMULATIONS, help="the peer's budget")
    parser.add_argument("--hunters", action="store_true")
    parser.add_argument("--tune", action="store_true")
    asked = parser.parse_args()
    if asked.tune:
        tune()
    else:
        print(measure(asked.games, asked.simulations, asked.hunters))


if __name__ == "__main__":
    main()
