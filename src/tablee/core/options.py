"""Rule options: what a game declares, and the checking of what a user asks for."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tablee.core.errors import SetupError
from tablee.core.messages import Message, listing, quote

OptionValue = bool | int | str | tuple[int, ...]
Options = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Choice:
    value: OptionValue
    label: Message


@dataclass(frozen=True, slots=True)
class Option:
    """`default` takes the seat count. With `accept`, `choices` are only suggestions."""

    id: str
    label: Message
    choices: tuple[Choice, ...]
    default: Callable[[int], OptionValue]
    accept: Callable[[object], OptionValue] | None = None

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
    """Every option's value: the one asked for, checked, or its default."""
    known = [option.id for option in declared]
    for name in asked:
        if name not in known:
            raise SetupError(
                Message("core.unknown-option", name=quote(name), known=listing(known) or "-")
            )
    return {
        option.id: option.check(asked[option.id]) if option.id in asked else option.default(players)
        for option in declared
    }
