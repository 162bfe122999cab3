"""Take a piece's sound in. Plain WAV is what every browser plays and Python can check."""

from __future__ import annotations

import io
import wave

from tablee.core.messages import Message
from tablee.workshop import limits
from tablee.workshop.edition import WorkshopError, too_heavy

_RATES = range(8_000, 96_001)


def normalise_sound(data: bytes) -> bytes:
    """Its samples alone, without metadata."""
    if len(data) > limits.SOUND_BYTES:
        raise too_heavy(limits.SOUND_BYTES)
    try:
        with wave.open(io.BytesIO(data)) as source:
            shape, samples = source.getparams(), source.readframes(source.getnframes())
    except (wave.Error, EOFError, RuntimeError):
        shape = None
    if not shape or shape.nchannels > 2 or shape.sampwidth > 4 or shape.framerate not in _RATES:
        raise WorkshopError(Message("edition.sound.unsupported"), "unsupported-sound")
    if not samples or len(samples) < shape.nframes * shape.nchannels * shape.sampwidth:
        raise WorkshopError(Message("edition.sound.damaged"), "damaged-sound")
    if shape.nframes > limits.SOUND_SECONDS * shape.framerate:
        reason = Message("edition.sound.too-long", most=limits.SOUND_SECONDS)
        raise WorkshopError(reason, "too-long")
    stream = io.BytesIO()
    with wave.open(stream, "wb") as written:
        written.setparams(shape)
        written.writeframes(samples)
    return stream.getvalue()
