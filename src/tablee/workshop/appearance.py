"""What an edition looks and sounds like, on screen and on paper, once its gaps are filled."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, TypeVar

from tablee.core.catalogues import catalogue, languages
from tablee.core.game import Game
from tablee.core.grammar import Noun, read_noun
from tablee.workshop.edition import Custom, Edition, FamilyWords
from tablee.workshop.slots import copies_in_play, slots

T = TypeVar("T")


def name_of(game: Game, edition: Edition, slot: str) -> str | None:
    """A copy with no name has its piece's. None keeps ours."""
    own, first = (edition.pieces.get(one, Custom()) for one in (slot, slots(game)[slot].art))
    return own.name or first.name


def edition_words(game: Game, edition: Edition) -> dict[str, str]:
    """What stands in for our messages, by id: give it to `Message.say`."""
    words: dict[str, str] = {}
    unelided = []
    for family in game.families:
        given = edition.families.get(family.id, FamilyWords())
        noun = _noun(given.name or "")
        terms = {
            "": noun.name,
            "s": given.plural,
            "_gender": given.gender or noun.gender or (noun.name and "m"),
            "_verb": given.verb,
        }
        words |= {f"term.{family.term}{end}": word for end, word in terms.items() if word}
        unelided += re.findall(r"^\w+", noun.name.lower()) if noun.resists_elision else []
    if unelided:
        words["term.unelided"] = " ".join(unelided)
    in_play = copies_in_play(game, edition.options)
    for piece in game.pieces:
        # The rules know `M1` and not which copy, so they use a name only if it fits them all.
        name, *others = {name_of(game, edition, one) for one in (piece.id, *in_play[piece.id])}
        if name and not others:
            # Like ours, it must fit inside a sentence: « le pouvoir du Bûcheron ».
            noun = _noun(name)
            has_article = _noun(piece.name.fr).article
            words[piece.name.id] = noun.article + noun.name if has_article else name
    return words


def _noun(typed: str) -> Noun:
    """An edition has no language, so the article may be any language's."""
    read = (read_noun(catalogue(language), typed) for language in languages())
    return next(filter(None, read), Noun("", typed, None, False))


def shown_pictures(game: Game, edition: Edition) -> dict[str, bytes]:
    """The picture of each copy, and of each art of ours that the edition replaces, by name."""
    drawn = {slot: custom.picture for slot, custom in edition.pieces.items() if custom.picture}
    return _shown(game, edition, drawn)


def _shown(game: Game, edition: Edition, drawn: Mapping[str, T]) -> dict[str, T]:
    every = slots(game)
    own = [slot for slot in every if slot in drawn and every[slot].piece]
    shown = {slot: drawn[slot] for slot in own}
    for family in game.families:
        members = [slot for slot in own if every[slot].art in family.pieces]
        is_renamed = edition.families.get(family.id, FamilyWords()).name is not None
        is_redrawn = all(piece in drawn for piece in family.pieces)
        if family.id in drawn:
            shown[family.emblem] = drawn[family.id]
        elif members and (is_renamed or is_redrawn):
            shown[family.emblem] = drawn[members[0]]
        if family.is_numbered and is_renamed and family.emblem in shown:
            shown = dict.fromkeys(family.pieces, shown[family.emblem]) | shown
    for piece, copies in copies_in_play(game, edition.options).items():
        if piece in shown:
            shown = dict.fromkeys(copies, shown[piece]) | shown
    if drawn:
        shown.setdefault("cover", drawn[own[0] if own else min(drawn)])
    return shown


def describe_edition(
    game: Game,
    id: str,
    edition: Edition,
    addresses: Mapping[str, str],
    versions: Mapping[str, str] | None = None,
) -> dict[str, Any]:
    """The JSON that pages read. `addresses` has one for each slot with a picture of its own."""
    copies = copies_in_play(game, edition.options)
    listed = {*copies, *edition.pieces, *addresses, *(family.id for family in game.families)}
    listed.update(*copies.values())
    return {
        "id": id,
        "game": game.id,
        "name": edition.name,
        "credits": edition.credits,
        "options": dict(edition.options),
        "families": {
            family.id: asdict(edition.families.get(family.id, FamilyWords()))
            for family in game.families
        },
        "pieces": {
            slot: {
                "name": edition.pieces.get(slot, Custom()).name,
                "picture": addresses.get(slot),
                "power": edition.pieces.get(slot, Custom()).power,
                "version": (versions or {}).get(slot),
            }
            for slot in slots(game)
            if slot in listed
        },
        "copies": copies,
        "words": edition_words(game, edition),
        "art": _shown(game, edition, addresses),
    }
