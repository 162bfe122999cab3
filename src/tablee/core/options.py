"""Rule options: what a game declares, and the checking of what a user asks for."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tablee.core.errors import SetupError
from tablee.core.messages import Message, listing, quote

OptionValue = bool | int | str | tuple[int, ...] | dict[str, Any]
Options = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Choice:
    value: OptionValue
    label: Message


@dataclass(frozen=True, slots=True)
class Ability:
    """What a piece does: one sentence, and the tiles that it is made of."""

    sentence: Message
    tiles: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Invention:
    """For an option that is built from tiles, not chosen. It maps pieces to their tiles."""

    actions: Mapping[str, tuple[str, ...]]
    """The tiles that each action takes."""
    abilities: Callable[[Options], Mapping[str, Ability | None]]
    """By piece, with None for one left in the box."""


@dataclass(frozen=True, slots=True)
class Option:
    """`default` takes the seat count. With `accept`, `choices` are only suggestions."""

    id: str
    label: Message
    choices: tuple[Choice, ...]
    default: Callable[[int], OptionValue]
    accept: Callable[[object], OptionValue] | None = None
    invention: Invention | None = None
    fits: Callable[[int, Options], None] | None = None
    """For an option by which a class invents its game. Set-up doesn't offer it, and a record names
    it only if it has been changed. Given the seat count and the options, this then raises
    `SetupError` if they don't go together.
    """

    def check(self, value: object) -> OptionValue:
        if self.accept:
            return self.accept(value)
        wanted = value.strip().lower() if isinstance(value, str) else value
        for choice in self.choices:
            # In Python True == 1, and a record must not confuse them.
            if type(choice.value) is type(wanted) and choice.value == wanted:
                return choice.value
        raise SetupError(
            Message(
                "core.option-value",
                id=self.id,
                value=quote(value),
                choices=listing(json.dumps(choice.value) for choice in self.choices),
            )
        )


def complete_options(
    declared: Sequence[Option], players: int, asked: Options
) -> dict[str, OptionValue]:
    """Every option's value: the one asked for, checked, or its default.

    One that has `fits` is left out while it has its default.
    """
    known = [option.id for option in declared]
    for name in asked:
        if name not in known:
            raise SetupError(
                Message("core.unknown-option", name=quote(name), known=listing(known) or "-")
            )
    chosen = {
        option.id: option.check(asked[option.id]) if option.id in asked else option.default(players)
        for option in declared
    }
    for option in declared:
        if option.fits and chosen[option.id] == option.default(players):
            del chosen[option.id]
    for fits in dict.fromkeys(one.fits for one in declared if one.fits and one.id in chosen):
        fits(players, chosen)
    return chosen


def abilities(declared: Sequence[Option], options: Options) -> dict[str, Ability | None]:
    """Under checked options, what each piece that has tiles does, or None if it is in the box."""
    inventions = (option.invention for option in declared if option.invention)
    return {piece: able for one in inventions for piece, able in one.abilities(options).items()}
