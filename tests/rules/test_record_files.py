"""Records as people really save them read like clean ones, and bad ones say why and where."""

import io
import json
import textwrap

import pytest

import tablee
from tablee.core.record_files import MAX_CHARACTERS, scan_records
from tests.support.setups import finished_match

MATCHES = [finished_match("dice"), finished_match("hunt", 3)]
RECORDS = [match.record().to_json() for match in MATCHES]
CLEAN = "".join(f"{json.dumps(record)}\n" for record in RECORDS)


def with_moves(change):
    return "\n".join(json.dumps(r | {"moves": list(map(change, r["moves"]))}) for r in RECORDS)


SAVED = {
    "bom": CLEAN.encode("utf-8-sig"),
    "a bom on each line": b"".join(line.encode("utf-8-sig") for line in CLEAN.splitlines(True)),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 with no bom": CLEAN.encode("utf-16-be"),
    "blank lines": f"\n \n{CLEAN}".replace("}\n", "}\n\n\t\n").encode(),
    "no last newline": CLEAN.rstrip().encode(),
    "indented": "\n".join(json.dumps(record, indent=2) for record in RECORDS).encode(),
    "not indented": "\n".join(json.dumps(record, indent=0) for record in RECORDS).encode(),
    "ragged": "\n".join(
        textwrap.indent(json.dumps(record, indent=1), " " * margin)
        for margin, record in enumerate(RECORDS)
    ).encode(),
    "braces on their own lines": CLEAN.replace(": {", ":\n{").encode(),
    "on one line": CLEAN.replace("\n", " ").encode(),
    "whole numbers with a point": CLEAN.replace('"rules": 1', '"rules": 1.0').encode(),
    "capitals": with_moves(str.upper).encode(),
    "small letters": with_moves(str.lower).encode(),
    "extra spaces": with_moves(lambda move: f" {move.replace(' ', '   ')}\t").encode(),
    "no-break spaces": CLEAN.replace(" ", "\u00a0").encode(),
    "another program's field": CLEAN.replace('{"format"', '{"note": "é", "format"').encode(),
}


def replayed(tmp_path, content):
    path = tmp_path / "games.json"
    path.write_bytes(content)
    return [tablee.replay(record) for record in tablee.read_records(path)]


@pytest.mark.parametrize("way", SAVED)
def test_a_file_reads_like_a_clean_one(tmp_path, way):
    assert replayed(tmp_path, SAVED[way]) == MATCHES


def changed(**fields):
    return json.dumps(RECORDS[0] | fields)


BAD = {
    "no record": " \n",
    "line 1, column 13": '{"format": 1',
    "a JSON object": "[1, 2]",
    'must be a whole number, not "null"': changed(format=None),
    "at most 16": changed(note=json.loads("[" * 16 + "]" * 16)),
    "Unknown format": changed(format=2),
    'Unknown game "chess". Choose from: dice, hunt': changed(game="chess"),
    "Unknown rules version": changed(rules=9),
    "1 to 4 players, not": changed(players=5),
    '"players" must be a whole number': changed(players=True),
    'Unknown option "turn"': changed(options={"turn": 2}),
    "turns can't be": changed(options={"turns": 7}),
    "add up to 16": changed(game="hunt", options={"copies": [4, 4, 4, 5]}),
    'Did you mean "options"': changed().replace('"options"', '"option"'),
    '"moves" is missing': '{"format": 1, "game": "dice", "rules": 1, "players": 2}',
    "appears twice": changed().replace('"players": 2', '"players": 2, "players": 3'),
    "Move 1 must be a string": changed(moves=["enchant snow", None]),
    'Move 1, "score snow"': changed(moves=["enchant snow", "score snow"]),
    "at most 10000 moves": changed(moves=["keep"] * 10_001),
    "nested at most": "[" * 100_000,
    "at most 1000000 characters": changed(note="x" * MAX_CHARACTERS),
    "Line 1 has curly quotes": changed().replace('"dice"', "“dice”"),
    "NaN is not a number": changed(note=float("nan")),
    "not Unicode": changed(note="\ud800"),
    "number is too long": changed().replace('"players": 2', f'"players": {"9" * 5000}'),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_record_names_its_cause(tmp_path, cause):
    with pytest.raises(tablee.RecordError) as refusal:
        replayed(tmp_path, BAD[cause].encode())
    assert cause in str(refusal.value)


def test_a_file_in_a_windows_code_page_is_told_to_be_saved_as_utf_8(tmp_path):
    with pytest.raises(tablee.RecordError, match="Save it as UTF-8"):
        replayed(tmp_path, CLEAN.replace('{"format"', '{"note": "é", "format"').encode("cp1252"))


@pytest.mark.parametrize(
    "bad", ['{"format": 1, "moves": ["kee', "[" * 99, "x" * 2 * MAX_CHARACTERS], ids=len
)
def test_a_bad_line_spoils_no_other(bad):
    first, second = CLEAN.splitlines()
    entries = list(scan_records(io.BytesIO(f"{first}\n{bad}\n{second}".encode())))
    kinds = [(line, type(record)) for line, record in entries]
    assert kinds == [(1, tablee.Record), (2, tablee.RecordError), (3, tablee.Record)]


def test_a_record_on_one_line_is_given_before_the_next_is_read():
    class Pipe(io.RawIOBase):
        sent = 0

        def readable(self):
            return True

        def readinto(self, buffer):
            line = CLEAN.splitlines(True)[self.sent].encode()
            buffer[: len(line)], self.sent = line, self.sent + 1
            return len(line)

    pipe = Pipe()
    assert next(scan_records(pipe)).record == MATCHES[0].record()
    assert pipe.sent == 1


def test_limits_apply_to_each_record_and_not_to_the_file():
    copies = MAX_CHARACTERS // len(CLEAN) + 2
    entries = list(scan_records(io.BytesIO((CLEAN * copies).encode())))
    assert [type(record) for _, record in entries] == [tablee.Record] * 2 * copies


def test_a_failed_write_leaves_the_old_file(tmp_path):
    def interrupted():
        yield MATCHES[1].record()
        raise KeyboardInterrupt

    path = tmp_path / "games.json"
    tablee.write_records(path, [MATCHES[0].record()])
    with pytest.raises(KeyboardInterrupt):
        tablee.write_records(path, interrupted())
    assert [tablee.replay(record) for record in tablee.read_records(path)] == MATCHES[:1]
    assert list(tmp_path.iterdir()) == [path]
