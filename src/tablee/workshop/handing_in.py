"""What a pupil hands in, and how it joins the class's edition."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal, TypedDict

from tablee.core.errors import TableeError
from tablee.core.messages import Message, quote
from tablee.core.registry import find_game
from tablee.workshop import changes, limits
from tablee.workshop.changes import Change
from tablee.workshop.edition import Custom, Edition, FamilyWords, WorkshopError, plain_letters
from tablee.workshop.slots import out_of_play, slots
from tablee.workshop.stored import StoredEdition

Outcome = Literal["landed", "shelved", "already"]


class Arrival(TypedDict):
    slot: str
    artist: str | None
    version: str | None
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Merged:
    stored: StoredEdition
    pieces: list[Arrival]
    problems: list[Message]
    """The words and rules that were not taken, since the class has others."""


def hand_in(edition: Edition, own: Collection[str]) -> Edition:
    """Only these slots. All the options go along, since one card's rule may need the others."""
    return Edition(
        edition.game,
        edition.name,
        options=edition.options,
        pieces={slot: custom for slot, custom in edition.pieces.items() if slot in own},
        families={id: words for id, words in edition.families.items() if id in own},
        identity=edition.identity,
        is_hand_in=True,
    )


def check_same_edition(edition: Edition, other: Edition) -> None:
    if (other.game, other.identity) != (edition.game, edition.identity):
        reason = Message("edition.merge.other", other=quote(other.name), name=quote(edition.name))
        raise WorkshopError(reason, "other-edition")


def merge(stored: StoredEdition, handed: StoredEdition) -> Merged:
    """A drawing lands on its piece if that is free, or else on the shelf. Nothing is replaced."""
    check_same_edition(stored.edition, handed.edition)
    game, receipt = find_game(stored.edition.game), handed.fingerprint
    hers = {*handed.edition.pieces, *handed.edition.families, *handed.versions, *handed.sounds}
    merger, arrivals = _Merger(stored, handed), []
    for slot in filter(hers.__contains__, slots(game)):
        outcome = "already" if receipt in stored.received else merger.take(slot)
        artist = handed.edition.pieces.get(slot, Custom()).artist
        version = handed.versions.get(slot)
        arrivals.append(Arrival(slot=slot, artist=artist, version=version, outcome=outcome))
    received = tuple(dict.fromkeys((*stored.received, receipt)))[-limits.RECEIPTS :]
    landed = [one["slot"] for one in arrivals if one["outcome"] == "landed"]
    problems = merger.problems + out_of_play(game, merger.stored.edition.options, landed)
    return Merged(replace(merger.stored, received=received), arrivals, problems)


class _Merger:
    def __init__(self, stored: StoredEdition, handed: StoredEdition) -> None:
        self.stored, self._handed = stored, handed
        self.problems: list[Message] = []

    def take(self, slot: str) -> Outcome:
        before, handed = self.stored, self._handed
        version, sound = handed.versions.get(slot), handed.sounds.get(slot)
        hers, theirs = (one.edition.pieces.get(slot, Custom()) for one in (handed, before))
        is_new_picture = version is not None and version != before.versions.get(slot)
        if version and is_new_picture:
            is_taken = slot in before.versions or not _may_be_hers(theirs.artist, hers.artist)
            # The teacher may have given it another piece since.
            if version in (before.pictures if is_taken else before.shelf):
                return "already"
            if is_taken:
                self.stored = changes.with_shelved(before, version, hers, sound)
                self.problems += [self._rule_left(slot) for _ in self._other_rules(slot)]
                return "shelved"
            self.stored = changes.with_picture(before, slot, Change(None, version))
        words = self._words(slot, theirs, hers, overrule=is_new_picture)
        self.stored = changes.with_piece(self.stored, slot, words)
        if family := handed.edition.families.get(slot):
            words = self._words(slot, before.edition.families.get(slot, FamilyWords()), family)
            self.stored = changes.with_family(self.stored, slot, words)
        if sound and (is_new_picture or slot not in before.sounds):
            self.stored = changes.with_sound(self.stored, slot, sound)
        elif sound and sound != before.sounds[slot]:
            self.problems.append(Message("edition.merge.sound-left", id=slot))
        self._take_rules(slot)
        return "already" if self.stored == before else "landed"

    def _words(
        self, slot: str, theirs: Any, hers: Any, overrule: bool = False
    ) -> Mapping[str, Change]:
        """Hers fill the blanks. A card that she is the first to draw is hers to name, too."""
        taken = {}
        for key, now in asdict(hers).items():
            was = getattr(theirs, key)
            if now and (overrule or not was):
                taken[key] = Change(was, now)
            elif now and now != was:
                left = Message("edition.merge.words-left", id=slot, hers=now, theirs=was)
                self.problems.append(left)
        return taken

    def _other_rules(self, slot: str) -> Iterator[tuple[str, dict[str, Any]]]:
        """Each option in which her piece has an entry that the class's has not."""
        piece = slots(find_game(self.stored.edition.game))[slot].piece
        for option, entries in self._handed.edition.options.items():
            if piece and isinstance(entries, dict) and piece.id in entries:
                entry = {piece.id: entries[piece.id]}
                if not entry.items() <= self.stored.edition.options.get(option, {}).items():
                    yield option, entry

    def _take_rules(self, slot: str) -> None:
        for option, entry in self._other_rules(slot):
            try:
                change = {"options": Change({}, {option: entry})}
                self.stored = changes.with_details(self.stored, change)
            except WorkshopError:
                self.problems.append(self._rule_left(slot))
            except TableeError as error:
                reason = Message("edition.merge.rule-refused", id=slot, reason=error.reason)
                self.problems.append(reason)

    def _rule_left(self, slot: str) -> Message:
        return Message("edition.merge.rule-left", id=slot)


def _may_be_hers(artist: str | None, her_name: str | None) -> bool:
    return not artist or plain_letters(artist) == plain_letters(her_name or "")
