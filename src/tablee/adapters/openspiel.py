"""Importing this registers each game with OpenSpiel: `pyspiel.load_game("tablee_hunt")`."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

import numpy as np

from tablee.adapters._learning import (
    Numbering,
    draw,
    learnable,
    learning_of,
    needing_extra,
    payoffs,
)
from tablee.adapters._position import Position
from tablee.core.bots import make_bot, parse_bot
from tablee.core.errors import IllegalMove, SetupError
from tablee.core.extensions import Bot
from tablee.core.game import CHANCE, Game, View
from tablee.core.json_text import read_json
from tablee.core.match import Match, Setup
from tablee.core.messages import Message
from tablee.core.options import Option, OptionValue
from tablee.core.registry import installed_games

with needing_extra("openspiel", "pyspiel"):
    import pyspiel

__all__ = ["bot"]

_SPECIAL_PLAYERS = {CHANCE: int(pyspiel.PlayerId.CHANCE), None: int(pyspiel.PlayerId.TERMINAL)}
_CHANCE_PLAYER = _SPECIAL_PLAYERS[CHANCE]
# IS-MCTS refuses a game that is declared of perfect information, and expectiminimax any other.
_PERFECT = "perfect_information"


def bot(game: Any, player: str | Bot, seed: int = 0) -> Any:
    """One of our bots by name, or any `tablee.Bot`, as a `pyspiel.Bot` for a loaded game."""
    if not isinstance(game, _Game):
        raise SetupError(Message("adapters.not-ours"))
    if isinstance(player, str):
        player = make_bot(game.ours, parse_bot(game.ours, player))
    return _Bot(player, Random(seed))


class _Game(pyspiel.Game):  # type: ignore[misc]
    """Each game registers its own subclass, which sets the class variables."""

    ours: ClassVar[Game]
    moves: ClassVar[Numbering]
    outcomes: ClassVar[Numbering]
    state_class: ClassVar[type[_State]]

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        game, room = self.ours, learning_of(self.ours)
        asked = _default_parameters(game) | dict(params or {})
        options = {
            option.id: _option_value(game, option, asked[option.id])
            for option in game.options
            if asked[option.id] != _default_parameter(game, option)
        }
        setup = learnable(game.id, asked["players"], options)
        asked |= {
            name: _parameter(setup.options[name]) for name in options if name in setup.options
        }
        is_solo = setup.players == 1
        info = pyspiel.GameInfo(
            num_distinct_actions=room.action_count(setup.options),
            max_chance_outcomes=len(room.OUTCOMES),
            num_players=setup.players,
            min_utility=0.0 if is_solo else -1 / (setup.players - 1),
            max_utility=room.best_score(setup.options) if is_solo else 1.0,
            utility_sum=None if is_solo else 0.0,
            max_game_length=room.longest_game(setup.players, setup.options),
        )
        super().__init__(_game_type(game, is_solo, asked.get(_PERFECT, False)), info, asked)
        self.start = Position.begin(setup)

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (str(self),)

    def new_initial_state(self) -> _State:
        return self.state_class(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> _Observer:
        if params or (isinstance(iig_obs_type, dict) and iig_obs_type):
            raise ValueError("Tablée's observers take no parameters.")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        return _Observer(self.start, kind)


class _State(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel copies and pickles every attribute, so the position is the only one."""

    moves: ClassVar[Numbering]
    outcomes: ClassVar[Numbering]

    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self.position = game.start

    def __reduce__(self) -> tuple[Any, ...]:
        return _replay, (self.get_game(), self.position.moves)

    def view(self, seat: int | None) -> View:
        """All that a seat may know, as `tablee.Match.view` gives it."""
        return Match(self.position.setup, self.position.state).view(seat)

    def current_player(self) -> int:
        actor = self.position.state.to_act
        return _SPECIAL_PLAYERS.get(actor, actor)

    def is_terminal(self) -> bool:
        return self.position.state.to_act is None

    def returns(self) -> list[float]:
        return payoffs(self.position.setup, self.position.state)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        numbers, position = self.outcomes.numbers, self.position
        outcomes = position.setup.rules.outcomes(position.state)
        return sorted([(numbers[outcome], weight) for outcome, weight in outcomes])

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> _State:
        """Another history that this seat can't tell from ours, drawn from what it saw alone."""
        if self.position.setup.game.has_secrets:
            return _replay(self.get_game(), self.position.resample(int(player), Random(sampler())))
        same: _State = self.clone()
        return same

    def _numbering(self) -> Numbering:
        return self.outcomes if self.position.state.to_act == CHANCE else self.moves

    def _legal_actions(self, player: int) -> list[int]:
        numbers, position = self.moves.numbers, self.position
        return sorted([numbers[move] for move in position.setup.rules.legal_moves(position.state)])

    def _apply_action(self, action: int) -> None:
        if self.position.state.to_act is None:
            raise IllegalMove(Message("core.over"), "over")
        self.position = self.position.play(self._numbering().move(action))

    def _action_to_string(self, player: int, action: int) -> str:
        return (self.outcomes if player == _CHANCE_PLAYER else self.moves).move(action)

    def __str__(self) -> str:
        setup = self.position.setup
        seats = range(setup.players) if setup.game.has_secrets else [None]
        return "\n\n".join(draw(setup, self.view(seat)) for seat in seats)


class _Observer:
    """A seat's view now, or with perfect recall all that it has seen, which has no tensor."""

    def __init__(self, start: Position, kind: Any) -> None:
        setup: Setup = start.setup
        private = pyspiel.PrivateInfoType
        if not kind.public_info or kind.private_info == private.ALL_PLAYERS:
            raise ValueError("Tablée's observers see what is public, and one seat's cards or none.")
        self._room = learning_of(setup.game)
        self._recalls = kind.perfect_recall
        self._is_spectator = kind.private_info == private.NONE
        self.tensor: Any = None
        self.dict: dict[str, Any] = {}
        if not self._recalls:
            features = self._room.features(setup.rules.view(start.state, 0))
            ends = np.cumsum([len(values) for values in features.values()])
            self.tensor = np.zeros(ends[-1], np.float32)
            self.dict = dict(zip(features, np.split(self.tensor, ends[:-1]), strict=True))

    def set_from(self, state: _State, player: int) -> None:
        if self.dict:
            for name, values in self._room.features(state.view(self._seat(player))).items():
                self.dict[name][:] = values

    def string_from(self, state: _State, player: int) -> str:
        seat = self._seat(player)
        if self._recalls:
            return f"seat={seat}\n{state.position.memory(seat)}"
        return repr(state.view(seat))

    def _seat(self, player: int) -> int | None:
        return None if self._is_spectator else int(player)


class _Bot(pyspiel.Bot):  # type: ignore[misc]
    def __init__(self, choose: Bot, rng: Random) -> None:
        pyspiel.Bot.__init__(self)
        self._choose, self._rng = choose, rng

    def restart_at(self, state: _State) -> None:
        """It remembers nothing between moves."""

    def step(self, state: _State) -> int:
        move = self._choose(state.view(state.current_player()), self._rng)
        return state.moves.numbers[state.position.setup.rules.parse(move)]


def _parameter(value: OptionValue) -> bool | int | str:
    """OpenSpiel has no lists, and its game strings give the comma a meaning."""
    if isinstance(value, dict):
        return json.dumps(value, separators=("/", ":")) if value else ""
    return "/".join(map(str, value)) if isinstance(value, tuple) else value


def _default_parameter(game: Game, option: Option) -> bool | int | str:
    """Where the default depends on the seat count, 0 or an empty string stands for it."""
    if isinstance(option.default(game.seat_counts[0]), dict):
        return ""
    first, *others = {_parameter(option.default(players)) for players in game.seat_counts}
    return type(first)() if others else first


def _option_value(game: Game, option: Option, parameter: Any) -> object:
    if isinstance(option.default(game.seat_counts[0]), dict):
        return read_json(parameter.replace("/", ","))
    if isinstance(option.default(game.seat_counts[0]), tuple) and isinstance(parameter, str):
        words = re.split(r"[\s/,;]+", parameter.strip("[] "))
        return [int(word) if word.isdecimal() else word for word in words]
    return parameter


def _default_parameters(game: Game) -> dict[str, Any]:
    parameters: dict[str, Any] = {"players": 2 if 2 in game.seat_counts else game.seat_counts[0]}
    parameters |= {option.id: _default_parameter(game, option) for option in game.options}
    return parameters if game.has_secrets else parameters | {_PERFECT: False}


def _game_type(game: Game, is_solo: bool = False, is_perfect: bool = False) -> Any:
    kinds = pyspiel.GameType
    information = kinds.Information
    return kinds(
        short_name=f"tablee_{game.id}",
        long_name=f"Tablée: {game.title.en}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=(
            information.PERFECT_INFORMATION if is_perfect else information.IMPERFECT_INFORMATION
        ),
        utility=kinds.Utility.GENERAL_SUM if is_solo else kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=game.seat_counts[-1],
        min_num_players=game.seat_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_default_parameters(game),
    )


def _replay(game: _Game, moves: Sequence[str]) -> _State:
    state = game.new_initial_state()
    for move in moves:
        state.apply_action(state._numbering().numbers[move])
    return state


def _load(name: str) -> Any:
    """Unpickling this imports the module, which registers the games in the new process."""
    return pyspiel.load_game(name)


def _register(game: Game) -> None:
    room = learning_of(game)
    numberings = {"moves": Numbering(room.MOVES), "outcomes": Numbering(room.OUTCOMES)}
    state_class = type(f"{game.id.title()}State", (_State,), numberings)
    fields = {"ours": game, "state_class": state_class, **numberings}
    pyspiel.register_game(_game_type(game), type(f"{game.id.title()}Game", (_Game,), fields))


for _game in installed_games().values():
    if _game.learning:
        _register(_game)
