"""How much an edition may hold. docs/workshop.md states the same figures."""

from __future__ import annotations

MEGABYTE = 1_000_000

NAME_LENGTH = 80
CREDITS_LENGTH = 700
PIECE_NAME_LENGTH = 40
POWER_LENGTH = 200
FAMILY_WORD_LENGTH = 40

PICTURE_BYTES = 64 * MEGABYTE
PICTURE_PIXELS = 65_000_000
PICTURE_SIDE = 30_000
KEPT_SIDE = 1000
"""The longest side of a stored picture: 300 dots an inch on a card's back."""
DRAFT_SIDE = 2400
"""The longest side of the picture that the page crops."""

ZIP_BYTES = 100 * MEGABYTE
UNZIPPED_BYTES = 300 * MEGABYTE
ZIP_ENTRIES = 500
MANIFEST_BYTES = 100_000

UPLOADS_BYTES = 200 * MEGABYTE
"""All the uploads that one server process holds at once."""
EDITIONS = 500
SHELF_PICTURES = 100
"""The replaced pictures that one edition keeps. The oldest goes first."""
STORED_BYTES = 1000 * MEGABYTE
