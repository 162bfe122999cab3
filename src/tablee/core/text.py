"""Sentences that are not in the catalogues yet."""

from __future__ import annotations

from typing import Any

from tablee.core.catalogues import Language
from tablee.core.messages import Message, Words

LANGUAGES: tuple[Language, ...] = ("fr", "en")


class _Text(Message):
    def __init__(self, fr: str, en: str) -> None:
        super().__init__(en, fr=fr, en=en)

    @property
    def pair(self) -> bool:
        return True

    def say(self, language: Language, words: Words | None = None) -> str:
        return str(self.values["fr" if language.startswith("fr") else "en"])

    def format(self, **values: object) -> Message:
        def fill(language: Language) -> str:
            said = {k: v.say(language) if isinstance(v, Message) else v for k, v in values.items()}
            return self.say(language).format(**said)

        return _Text(fill("fr"), fill("en"))

    def to_json(self, words: Words | None = None) -> dict[str, Any]:
        return {"fr": self.fr, "en": self.en}


def Text(fr: str, en: str) -> Message:
    return _Text(fr, en)
