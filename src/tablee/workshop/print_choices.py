"""What one chooses before printing."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from tablee.core.catalogues import Language

Paper = Literal["letter", "a4"]
Style = Literal["colour", "outline", "blank", "blank-large", "box"]
Size = Literal["poker", "mini"]
Sides = Literal["duplex", "single", "fold"]


@dataclass(frozen=True, slots=True)
class PrintChoices:
    language: Language = "fr"
    paper: Paper = "letter"
    style: Style = "colour"
    sides: Sides = "duplex"
    """It matters only to pieces that have a back."""
    size: Size = "poker"
    """Mini is 70% as wide: cards go 16 to a page."""
