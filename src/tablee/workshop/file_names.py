"""The names under which an edition's files are downloaded."""

from __future__ import annotations

from tablee.core.messages import Message
from tablee.workshop.edition import Edition, plain_letters
from tablee.workshop.print_choices import PrintChoices

# Letters that Unicode does not take apart into a plain one and an accent.
_SPELLED = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th"})


def file_name(title: str, extension: str) -> str:
    return f"{'-'.join(plain_letters(title)).translate(_SPELLED) or 'tablee'}.{extension}"


def zip_name(edition: Edition) -> str:
    """Thirty hand-ins in one folder each have their own, which starts with the artist's."""
    if not edition.is_hand_in:
        return file_name(edition.name, "zip")
    artists = dict.fromkeys(one.artist for one in edition.pieces.values() if one.artist)
    return file_name(" ".join([*list(artists)[:2], *list(edition.pieces)[:3], edition.name]), "zip")


def pdf_name(title: str, choices: PrintChoices) -> str:
    """Each way of printing has its own, so that one download does not replace another."""
    words = [title]
    if choices.style != "colour":
        words.append(Message(f"workshop.print.style.{choices.style}").say(choices.language))
    if choices.size == "mini":
        words.append(choices.size)
    if choices.sides == "fold" or (choices.sides == "single" and choices.style != "box"):
        words.append(Message(f"workshop.print.sides.{choices.sides}").say(choices.language))
    return file_name(" ".join(words), "pdf")


def ascii_name(name: str) -> str:
    """For programs that know no other alphabet."""
    stem, _, extension = name.rpartition(".")
    return file_name(stem.encode("ascii", "replace").decode(), extension)
