"""How much an edition may hold. docs/dev/editions.md states the same figures."""

from __future__ import annotations

MEGABYTE = 1_000_000

NAME_LENGTH = 80
CREDITS_LENGTH = 700
STORY_LENGTH = 1000
PAPER_RULES_LENGTH = 1000
PIECE_NAME_LENGTH = 40
ARTIST_LENGTH = 40
POWER_LENGTH = 200
FAMILY_WORD_LENGTH = 40

PICTURE_BYTES = 64 * MEGABYTE
PICTURE_PIXELS = 65_000_000
PICTURE_SIDE = 30_000
KEPT_SIDE = 1000
"""The longest side of a stored picture: 300 dots an inch on a card's back."""
DRAFT_SIDE = 2400
"""The longest side of the picture that the page crops."""

SOUND_BYTES = 1 * MEGABYTE
SOUND_SECONDS = 4

ZIP_BYTES = 100 * MEGABYTE
UNZIPPED_BYTES = 300 * MEGABYTE
ZIP_ENTRIES = 500
MANIFEST_BYTES = 300_000

UPLOADS_BYTES = 200 * MEGABYTE
"""All the uploads that one server process holds at once."""
EDITIONS = 500
SHELF_PICTURES = 100
"""The replaced pictures that one edition keeps. The oldest goes first."""
RECEIPTS = 300
"""The handed-in files that one edition remembers, so as to take none twice."""
STORED_BYTES = 1000 * MEGABYTE
