"""What pupils are called: names that read alike, and the numbers that tell namesakes apart."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import count

from tablee.classes.classroom import Classroom, Pupil
from tablee.core.catalogues import Language, catalogue, languages
from tablee.tables.seats import ANIMALS

_ACCENTS_AND_JOINTS = re.compile("[\u0300-\u036f\u2010-\u2015\u2018\u2019 '._-]")


def folded(name: str) -> str:
    """The same for "Jean-Christophe" and "jean christophe", or "Zoé" and "ZOE"."""
    plain = _fold(name)
    return _animals().get(plain, plain)


def _fold(name: str) -> str:
    return _ACCENTS_AND_JOINTS.sub("", unicodedata.normalize("NFKD", name).casefold()) or name


@cache
def _animals() -> dict[str, str]:
    """A pupil with no name goes by her animal's, in the reader's language."""
    names = ((catalogue(tag), animal) for tag in languages() for animal in ANIMALS)
    return {_fold(words[f"avatar.{animal}"]): animal for words, animal in names}


def likeness(pupil: Pupil) -> str:
    return folded(pupil.name or pupil.avatar or "?")


@lru_cache(maxsize=64)
def numbers(pupils: tuple[Pupil, ...]) -> Mapping[int, int]:
    """By namesake, in their order of arrival. None makes a name that somebody has typed."""
    names = {pupil.id: likeness(pupil) for pupil in pupils}
    bearers, found = Counter(names.values()), {}
    for pupil_id, name in names.items():
        if bearers[name] > 1:
            found[pupil_id] = next(n for n in count(1) if f"{name}{n}" not in bearers)
            bearers[f"{name}{found[pupil_id]}"] = 1
    return found


def label(room: Classroom, pupil: Pupil, language: Language | None = None) -> str | None:
    """With no language, a pupil who has no name is left for the page to call by her animal."""
    animal = language and catalogue(language).get(f"avatar.{pupil.avatar}", pupil.avatar or "?")
    name, number = pupil.name or animal, numbers(room.pupils).get(pupil.id)
    return f"{name} {number}" if name and number else name


def called(room: Classroom, typed: str) -> list[Pupil]:
    """The pupils who answer to this name, with or without their number."""
    given, wanted = numbers(room.pupils), folded(typed)
    return [
        pupil
        for pupil in room.roll
        if wanted in (likeness(pupil), f"{likeness(pupil)}{given.get(pupil.id, '')}")
    ]
