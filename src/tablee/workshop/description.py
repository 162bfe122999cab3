"""An edition as pages and programs read it."""

from __future__ import annotations

from typing import Annotated, Any, TypedDict

from tablee.core.registry import find_game
from tablee.workshop.appearance import edition_words, shown_art, source_of
from tablee.workshop.edition import Custom, FamilyWords
from tablee.workshop.slots import COVER, copies_in_play, slots
from tablee.workshop.stored import StoredEdition


class PieceBody(TypedDict):
    name: str | None
    picture: Annotated[str | None, "A URL that works for ever, with our art if need be."]
    power: Annotated[str | None, "Its note, for paper only."]
    artist: str | None
    sound: Annotated[str | None, "The URL of a WAV file."]
    version: Annotated[str | None, "The picture's: send it as `was` to replace it."]


class ShownBody(TypedDict):
    name: str | None
    note: str | None
    artist: str | None
    sound: str | None


class FamilyBody(TypedDict):
    name: str | None
    plural: str | None
    gender: Annotated[str | None, "`m` or `f`."]
    verb: Annotated[str | None, "What it does to its prey."]
    colour: Annotated[str | None, "As `#rrggbb`."]


class ShelvedBody(TypedDict):
    version: str
    picture: str
    name: str | None
    artist: str | None


class EditionBody(TypedDict):
    id: Annotated[str, "Its address here."]
    identity: Annotated[str, "The `id` of its manifest, which is the same everywhere."]
    game: str
    name: str
    credits: str
    story: str
    paper_rules: str
    is_exported: Annotated[bool, "False if it has changed since its last whole zip."]
    options: Annotated[dict[str, Any], "Only the house rules chosen."]
    families: Annotated[dict[str, FamilyBody], "Every family. Null keeps our word."]
    pieces: Annotated[
        dict[str, PieceBody],
        "Every piece, later copy (`M1b`) and emblem (`M`) that is in play or holds some work, and "
        "the cover. Null is nothing of its own.",
    ]
    copies: Annotated[dict[str, list[str]], "Each piece's copies under these options."]
    shown: Annotated[dict[str, ShownBody], "What each copy in play shows, borrowed or its own."]
    words: Annotated[dict[str, str], "What stands in for our messages, by id."]
    art: Annotated[dict[str, str], "What stands in for our pictures, by name or copy."]
    shelf: Annotated[
        list[ShelvedBody],
        "Replaced pictures, the latest first. Empty for whoever may not change it.",
    ]


def describe(stored: StoredEdition, with_shelf: bool = False) -> EditionBody:
    edition, path = stored.edition, f"/api/editions/{stored.id}"
    game = find_game(edition.game)
    pictures = {slot: f"{path}/art/{game.id}/{slot}?v={v}" for slot, v in stored.versions.items()}
    sounds = {slot: f"{path}/sounds/{version}" for slot, version in stored.sounds.items()}
    copies = copies_in_play(game, edition.options)
    in_play = [slot for some in copies.values() for slot in some]
    listed = {*copies, *in_play, *edition.pieces, *pictures, *sounds, COVER.id}
    listed.update(family.id for family in game.every_family)

    def piece(slot: str) -> PieceBody:
        own = edition.pieces.get(slot, Custom())
        return {
            "name": own.name,
            "picture": pictures.get(slot),
            "power": own.power,
            "artist": own.artist,
            "sound": sounds.get(slot),
            "version": stored.versions.get(slot),
        }

    def shown(slot: str) -> ShownBody:
        own, lent = piece(slot), piece(source_of(game, slot, pictures))
        return {
            "name": own["name"] or lent["name"],
            "note": own["power"] or lent["power"],
            "artist": own["artist"] or lent["artist"],
            "sound": own["sound"] or lent["sound"],
        }

    def shelved(version: str) -> ShelvedBody:
        label, picture = stored.labels.get(version, Custom()), f"{path}/pictures/{version}"
        return {"version": version, "picture": picture, "name": label.name, "artist": label.artist}

    return {
        "id": stored.id,
        "identity": edition.identity,
        "game": game.id,
        "name": edition.name,
        "credits": edition.credits,
        "story": edition.story,
        "paper_rules": edition.paper_rules,
        "is_exported": stored.exported == stored.fingerprint,
        "options": dict(edition.options),
        "families": {one.id: _family(edition.families.get(one.id)) for one in game.every_family},
        "pieces": {slot: piece(slot) for slot in slots(game) if slot in listed},
        "copies": copies,
        "shown": {slot: shown(slot) for slot in in_play},
        "words": edition_words(game, edition, pictures),
        "art": shown_art(game, edition, pictures),
        "shelf": [shelved(version) for version in stored.shelf if with_shelf],
    }


def _family(given: FamilyWords | None) -> FamilyBody:
    own = given or FamilyWords()
    return FamilyBody(
        name=own.name, plural=own.plural, gender=own.gender, verb=own.verb, colour=own.colour
    )
