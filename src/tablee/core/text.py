"""Words that players read or hear, always in both languages."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

Language = Literal["fr", "en"]
LANGUAGES: tuple[Language, ...] = ("fr", "en")

_QUOTE_LENGTH = 60


@dataclass(frozen=True, slots=True)
class Text:
    """One thing to say, in French and in English."""

    fr: str
    en: str

    def say(self, language: Language) -> str:
        return self.fr if language == "fr" else self.en

    def format(self, **values: object) -> Text:
        """Fill the `{fields}`. A value that is itself a `Text` follows the language."""

        def fill(language: Language) -> str:
            spoken = {k: v.say(language) if isinstance(v, Text) else v for k, v in values.items()}
            return self.say(language).format(**spoken)

        return Text(fill("fr"), fill("en"))

    def to_json(self) -> dict[str, str]:
        return {"fr": self.fr, "en": self.en}


def quote(value: object) -> Text:
    """Show what a user typed inside a message: short, printable and between quotation marks."""
    typed = value if isinstance(value, str) else repr(value)
    shown = "".join(c if c.isprintable() else "\ufffd" for c in typed[:_QUOTE_LENGTH])
    if len(typed) > _QUOTE_LENGTH:
        shown += "…"
    return Text(f"«\u00a0{shown}\u00a0»", f'"{shown}"')


def listing(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))
