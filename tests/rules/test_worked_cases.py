import json
from pathlib import Path

import pytest

import tablee

FILES = sorted((Path(__file__).parent / "data").glob("*cases.jsonl"))
LINES = [line for file in FILES for line in file.read_text(encoding="utf-8").splitlines()]
CASES = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_case(case):
    try:
        match = tablee.replay(tablee.Record.from_json(case["record"]))
        found = {
            "to_act": match.to_act,
            "legal": sorted(match.legal_moves),
            "scores": list(match.scores),
            "winners": list(match.winners),
        }
    except tablee.RecordError as error:
        found = {"at": error.at}
    assert found == case["expect"]
