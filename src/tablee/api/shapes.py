"""What an annotation may say of JSON, as in `Annotated[int, Within(2, 4), "Pupils a table."]`.

`checking` holds requests to it, and `openapi` describes it.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable
from functools import cache
from inspect import Parameter, signature
from typing import (
    Annotated,
    Any,
    NamedTuple,
    NotRequired,
    Required,
    TypeVar,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

T = TypeVar("T")


class Within(NamedTuple):
    """Bounds a number, or the length of anything else."""

    least: int | None = None
    most: int | None = None


class Matching(NamedTuple):
    pattern: str


class Example:
    def __init__(self, value: object) -> None:
        self.value = value


class Tolerant:
    """Of an object whose unknown fields are ignored. Elsewhere they are taken for misspellings."""


class Field(NamedTuple):
    hint: Any
    is_required: bool


def is_object(hint: Any) -> bool:
    return is_typeddict(hint) or dataclasses.is_dataclass(hint)


@cache
def fields_of(shape: Any) -> dict[str, Field]:
    """A `TypedDict`'s or a dataclass's fields, or a function's parameters."""
    hints = get_type_hints(shape, include_extras=True)
    if not is_typeddict(shape):
        parameters = signature(shape).parameters.items()
        return {
            name: Field(hints[name], one.default is Parameter.empty) for name, one in parameters
        }
    # `__required_keys__` alone is blind to what postponed annotations say.
    return {
        name: Field(get_args(hint)[0], get_origin(hint) is Required)
        if get_origin(hint) in (Required, NotRequired)
        else Field(hint, name in shape.__required_keys__)
        for name, hint in hints.items()
    }


def unwrapped(hint: Any) -> tuple[Any, tuple[Any, ...]]:
    """The type itself, and the notes that `Annotated` adds."""
    if get_origin(hint) is Annotated:
        return hint.__origin__, hint.__metadata__
    return hint, ()


def note(kind: type[T], notes: Iterable[object]) -> T | None:
    return next((one for one in notes if isinstance(one, kind)), None)
