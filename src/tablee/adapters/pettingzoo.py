"""Any game as a PettingZoo AEC environment: `env("hunt", players=3, hunters=False)`."""

from __future__ import annotations

from itertools import chain
from random import Random
from typing import Any

import numpy as np

from tablee.adapters._learning import (
    Numbering,
    draw,
    learnable,
    learning_of,
    needing_extra,
    payoffs,
    seat_names,
)
from tablee.core.errors import SetupError
from tablee.core.match import Match, Setup
from tablee.core.messages import Message, listing, quote

with needing_extra("pettingzoo", "pettingzoo", "gymnasium"):
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

__all__ = ["env"]

_RENDER_MODES = ("ansi", "human")


def env(game: str, players: int = 2, *, render_mode: str | None = None, **options: object) -> Any:
    """An AEC environment of `game` under these rule options. Raises `SetupError`.

    `env.moves[action]` is an action's notation, and `env.match` is the `tablee.Match` so far.
    """
    return OrderEnforcingWrapper(_Environment(learnable(game, players, options), render_mode))


class _Environment(AECEnv):  # type: ignore[misc]
    """Chance is resolved between steps, so an agent is always to act."""

    def __init__(self, setup: Setup, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise SetupError(
                Message(
                    "adapters.render-mode", mode=quote(render_mode), known=listing(_RENDER_MODES)
                )
            )
        self.render_mode = render_mode
        self.metadata = {
            "name": f"tablee_{setup.game.id}_v{setup.version}",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.match = Match.begin(setup)
        learning = learning_of(setup.game)
        self._numbering = Numbering(learning.MOVES[: learning.action_count(setup.options)])
        self._rng = Random()
        self.moves = self._numbering.moves
        self.possible_agents = seat_names(setup.players)
        blank = self.observe(self.possible_agents[0])
        self.action_spaces: dict[str, Any] = {
            agent: spaces.Discrete(len(self.moves)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                {name: spaces.Box(0, 1, part.shape, part.dtype) for name, part in blank.items()}
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Without a seed, the generator carries on from the last game."""
        if seed is not None:
            self._rng = Random(int(seed))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._advance(Match.begin(self.match.setup))

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.match.view(self.possible_agents.index(agent))
        mask = np.zeros(len(self.moves), np.int8)
        mask[[self._numbering.numbers[move] for move in view.legal]] = 1
        features = learning_of(self.match.setup.game).features(view)
        observation = np.fromiter(chain.from_iterable(features.values()), np.float32)
        return {"observation": observation, "action_mask": mask}

    def step(self, action: Any) -> None:
        """An action outside the mask raises `MoveError` and changes nothing."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
        else:
            self._advance(self.match.play(self._numbering.move(action)))

    def render(self) -> str | None:
        """The table as the agent to act sees it."""
        if self.render_mode is None:
            return None
        seat = self.match.to_act
        text = draw(self.match.setup, self.match.view(seat if isinstance(seat, int) else None))
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """It holds nothing to release."""

    def _advance(self, match: Match) -> None:
        self.match = match = match.resolve_chance(self._rng)
        if isinstance(match.to_act, int):
            self.agent_selection = self.possible_agents[match.to_act]
        else:
            self.rewards = dict(zip(self.agents, payoffs(match.setup, match.state), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            scores = zip(self.agents, match.scores, strict=True)
            self.infos = {agent: {"score": score} for agent, score in scores}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()
