"""What one chooses before printing, and what a game offers the printer."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Protocol

from tablee.core.text import Language

Paper = Literal["letter", "a4"]
Style = Literal["colour", "outline", "blank", "blank-large"]
Sides = Literal["duplex", "single", "fold"]


@dataclass(frozen=True, slots=True)
class PrintChoices:
    language: Language = "fr"
    paper: Paper = "letter"
    style: Style = "colour"
    sides: Sides = "duplex"
    """It matters only to pieces that have a back."""


class PrintingRoom(Protocol):
    """A game's `printing` package."""

    TEMPLATES: Path
    """A folder of Typst files. Its `main.typ` may import `/kit.typ`, which holds the data."""

    def describe(self, options: Mapping[str, Any]) -> Mapping[str, Any]:
        """The words and counts that the templates need, given only the house rules chosen.

        JSON values, in which a `Text` stands for its wording in the language being printed.
        """
