"""A stored game of each, with all that its first seat saw. Old records must replay for ever.

A change of rules takes a new version and a new sample. `python -m tests.rules.test_golden`
rewrites the transcripts from the records, for when a view gains a field.
"""

import dataclasses
import json
from pathlib import Path

import pytest

import tablee
from tablee.core.registry import installed_games

DATA = Path(__file__).parent / "data"
SAMPLES = [f"{game.id}-{number}" for game in installed_games().values() for number in game.rules]


def transcript(sample):
    (record,) = tablee.read_records(DATA / f"{sample}.json")
    match = tablee.start(record.game, record.players, **record.options)
    for move in record.moves:
        match = match.play(move)
        (event,) = match.events(0, since=len(match.moves) - 1)
        legal = ", ".join(match.legal_moves)
        yield f"{move} | {json.dumps(event)} | {match.scores} | {match.to_act}: {legal}".rstrip()
    yield f"winners {match.winners}"
    yield json.dumps(dataclasses.asdict(match.view(0)))


@pytest.mark.parametrize("sample", SAMPLES)
def test_golden_playthrough(sample):
    stored = (DATA / f"{sample}.txt").read_text(encoding="utf-8").splitlines()
    assert list(transcript(sample)) == stored


if __name__ == "__main__":
    for name in SAMPLES:
        (DATA / f"{name}.txt").write_text("\n".join(transcript(name)) + "\n", encoding="utf-8")
