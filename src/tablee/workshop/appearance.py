"""What an edition looks and sounds like, on screen and on paper, once its gaps are filled."""

from __future__ import annotations

import re
from collections.abc import Container, Mapping
from typing import TypeVar

from tablee.core.catalogues import catalogue, languages
from tablee.core.game import Game
from tablee.core.grammar import Noun, read_noun, singular
from tablee.workshop.edition import Custom, Edition, FamilyWords
from tablee.workshop.slots import COVER, copies_in_play, slots, variant

T = TypeVar("T")


def source_of(game: Game, slot: str, drawn: Container[str]) -> str:
    """The slot that lends this one the words and sound that it lacks, as it does the picture."""
    return slot if slot in drawn else slots(game)[slot].art


def words_of(game: Game, edition: Edition, slot: str, drawn: Container[str] = ()) -> Custom:
    """`drawn` has the slots whose pictures are kept apart from the edition. None keeps ours."""
    own = edition.pieces.get(slot, Custom())
    lent = own if own.picture else edition.pieces.get(source_of(game, slot, drawn), Custom())
    return Custom(own.name or lent.name, own.power or lent.power, artist=own.artist or lent.artist)


def edition_words(game: Game, edition: Edition, drawn: Container[str] = ()) -> dict[str, str]:
    """What stands in for our messages, by id: give it to `Message.say`."""
    words: dict[str, str] = {}
    unelided = []
    for family in game.every_family:
        given = edition.families.get(family.id, FamilyWords())
        noun = _noun(given.name or "", is_one=True)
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
    for piece in game.every_piece:
        # The rules know `M1` and not which copy, so they use a name only if it fits them all.
        copies = (piece.id, *in_play.get(piece.id, ()))
        name, *others = {words_of(game, edition, one, drawn).name for one in copies}
        if name and not others:
            # Like ours, it must fit inside a sentence: « le pouvoir du Bûcheron ».
            noun = _noun(name)
            has_article = _noun(piece.name.fr).article
            words[piece.name.id] = noun.article + noun.name if has_article else name
    return words


def _noun(typed: str, is_one: bool = False) -> Noun:
    """An edition has no language, so the article may be any language's."""
    for words in map(catalogue, languages()):
        if noun := read_noun(words, typed):
            is_changed = is_one and noun.is_plural
            return noun._replace(name=singular(words, noun.name)) if is_changed else noun
    return Noun("", typed, None, False)


def shown_pictures(game: Game, edition: Edition) -> dict[str, bytes]:
    """The picture of each copy, and of each art of ours that the edition replaces, by name."""
    drawn = {slot: custom.picture for slot, custom in edition.pieces.items() if custom.picture}
    return shown_art(game, edition, drawn)


def shown_art(game: Game, edition: Edition, drawn: Mapping[str, T]) -> dict[str, T]:
    every = slots(game)
    own = [slot for slot in every if slot in drawn and every[slot].piece]
    shown = {slot: drawn[slot] for slot in own}
    playing = {family.id: family for family in variant(game, edition.options).families}
    for family in (playing.get(one.id, one) for one in game.every_family):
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
    if COVER.id in drawn:
        shown[COVER.art] = drawn[COVER.id]
    elif drawn:
        shown.setdefault(COVER.art, drawn[own[0] if own else min(drawn)])
    return shown
