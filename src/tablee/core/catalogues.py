"""The catalogues: one JSON file a language, from each message's id to its ICU pattern."""

from __future__ import annotations

import json
import locale
import logging
import os
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

Language = str
"""A tag such as `fr` or `fr-CA`, which is also the name of its file."""

FALLBACK: Language = "en"
OUR_FOLDER = Path(__file__).parents[1] / "locales"

_ELIDED_BLANK = re.compile(r"\w'\{")

log = logging.getLogger(__name__)

_games_folders: list[Path] = []


def add_folder(folder: Path) -> None:
    """An outside game's own catalogues."""
    if folder not in _games_folders:
        _games_folders.append(folder)
        catalogue.cache_clear()


def _files(folders: list[Path]) -> list[Path]:
    return [file for folder in folders for file in sorted(folder.glob("*.json"))]


def _hosts_folders() -> list[Path]:
    """Where a translator tries a language, or a host adds one, without touching the package."""
    return [Path(folder)] if (folder := os.environ.get("TABLEE_LOCALES")) else []


@cache
def languages() -> tuple[Language, ...]:
    return tuple(sorted({file.stem for file in _files([OUR_FOLDER, *_hosts_folders()])}))


def closest_language(tag: str) -> Language | None:
    """Ours for a tag as people and systems write it: `fr_CA.UTF-8` is `fr-CA`, `fr-BE` is `fr`."""
    wanted = tag.strip().partition(".")[0].replace("_", "-").lower()
    known = {language.lower(): language for language in languages()}
    return known.get(wanted) or known.get(wanted.partition("-")[0])


def system_language(otherwise: Language = FALLBACK) -> Language:
    settings = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    # Windows sets none of these, and calls its locales "French_Canada" and the like.
    name = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    return closest_language(name) or closest_language(name[:2]) or otherwise


@cache
def catalogue(language: Language) -> Mapping[str, str]:
    """Every message: what `fr-CA` lacks comes from `fr`, and what that lacks from English."""
    files = _files([OUR_FOLDER, *_games_folders, *_hosts_folders()])
    merged: dict[str, str] = {}
    for tag in dict.fromkeys((FALLBACK, language.partition("-")[0], language)):
        for file in files:
            if file.stem == tag:
                merged |= _read(file)
    return merged


def _read(file: Path) -> dict[str, str]:
    """A translator's slip must not take away the words that errors are told in."""
    try:
        patterns = dict(json.loads(file.read_bytes()))
    except (ValueError, TypeError) as error:
        log.error("%s is left out. It must be a JSON object, saved as UTF-8: %s", file, error)
        return {}
    for id, pattern in patterns.items():
        if "'{" in str(pattern) and _ELIDED_BLANK.search(str(pattern)):
            log.error("In %s, %s has ' before {, which ICU takes for a quote. Write ’", file, id)
    return patterns
