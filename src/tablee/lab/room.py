"""A game's optional `questions.py`: what the lab may ask of that game alone.

Games can't import the lab, so the room holds plain data. Each of its names is optional:

- `HOUSE_RULE`: the options that "what if we change a rule?" starts from.
- `ROLES`: the fields of `Roles`, where chance deals each seat a role. `roles(state)` then gives
  each seat's role at the end of a game.
- `TALLIES`: the name of each key of `Batch.tallies`.
- `RARITIES`: the fields of each `Rarity`.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tablee.core.game import Game
from tablee.core.options import Options
from tablee.core.text import Text


@dataclass(frozen=True, slots=True)
class Roles:
    id: str
    title: Text
    kind: str
    """Of the pieces that are roles."""
    heading: Text
    needs: Options
    """The options without which no role is dealt."""
    even: Text
    """A clause saying that no role is better."""


@dataclass(frozen=True, slots=True)
class Rarity:
    id: str
    title: Text
    caption: Text
    figure: Text
    """A clause about the first tally, with `{probably}` and an `{amount}` out of 100."""
    tallies: Mapping[str, str]
    """The tallies to show, each with its picture in the game's art."""


def _declared(game: Game, name: str) -> Any:
    return getattr(game.room("questions"), name, None) if game.has_room("questions") else None


def house_rule(game: Game) -> Options:
    return _declared(game, "HOUSE_RULE") or {}


def roles(game: Game) -> Roles | None:
    fields = _declared(game, "ROLES")
    return Roles(**fields) if fields else None


def dealt_roles(game: Game, states: Sequence[Any]) -> list[Sequence[str]]:
    read = _declared(game, "roles")
    return [read(state) for state in states] if read else []


def rarities(game: Game) -> list[Rarity]:
    return [Rarity(**fields) for fields in _declared(game, "RARITIES") or ()]


def role_heading(game: Game) -> Text:
    declared = roles(game)
    return declared.heading if declared else Text("Rôle", "Role")


def tally_name(game: Game, tally: str) -> Text:
    names: Mapping[str, Text] = _declared(game, "TALLIES") or {}
    return names.get(tally, Text(tally, tally))
