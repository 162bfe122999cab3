"""`tablee simulate`, as it is typed."""

import csv
import io
import json
import os
import signal
import subprocess
import sys
import zipfile

import pytest

import tablee
from tablee.cli.main import main

HUNT = "hunt --bots medium,random --games 500 --seed 4"


@pytest.fixture
def simulate(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("LC_ALL", "en_CA.UTF-8")
    monkeypatch.chdir(tmp_path)

    def run(words):
        """What was printed, or the message of a refusal."""
        with pytest.raises(SystemExit) as ended:
            main(["simulate", *words.split()])
        printed = capsys.readouterr().out
        assert not (ended.value.code and printed)
        return ended.value.code or printed

    return run


def test_json_holds_the_published_fields(simulate):
    printed = json.loads(simulate(f"{HUNT} --option hunters=false --json"))
    report = tablee.simulate("hunt", ["medium", "random"], 500, options={"hunters": False}, seed=4)
    assert printed == report.to_json()
    assert (printed["games"], printed["moves"]) == (500, 500 * 37)
    assert sum(printed["win_share"]) == sum(printed["seat_win_share"]) == pytest.approx(1)
    for share, (low, high) in zip(printed["win_share"], printed["interval"], strict=True):
        assert low < share < high
    assert printed["mean_score"] == list(report.mean_score)


def test_the_table_shows_bots_seats_and_hunters_in_both_languages(simulate):
    share = 100 * json.loads(simulate(f"{HUNT} --json"))["win_share"][0]
    english, french = simulate(HUNT), simulate(f"{HUNT} --lang fr")
    for expected in (f"{share:.1f}%", "Seat 0 (starts)", "The Tracker", "Seed: 4", "█"):
        assert expected in english
    for expected in (f"{share:.1f}\u00a0%".replace(".", ","), "La Pisteuse", "Gagner la pile"):
        assert expected in french


def test_an_edition_brings_its_rules_and_names_and_an_option_overrides_them(simulate, tmp_path):
    powers = {"tracker": {"do": "steal", "cards": "1"}, "trader": None}
    manifest = {
        "format": 2,
        "game": "hunt",
        "name": "Mer",
        "pieces": {"tracker": {"name": "=Pieuvre"}},
    }
    with zipfile.ZipFile(tmp_path / "mer.zip", "w") as archive:
        rules = {"score": "cards", "capture": "optional", "powers": powers}
        archive.writestr("manifest.json", json.dumps({**manifest, "options": rules}))
    asked = f"{HUNT} --edition mer.zip --option score=points"
    report = json.loads(simulate(f"{asked} --json"))
    typed = json.dumps(powers, separators=(",", ":"))
    assert report == json.loads(
        simulate(f"{HUNT} --option capture=optional --option powers={typed} --json")
    )
    assert sorted(report["role_games"]) == ["pilferer", "tracker", "trapper"]
    assert "=Pieuvre" in simulate(asked)
    assert ";'=Pieuvre;" in simulate(f"{asked} --csv -")
    assert "mer.zip" in simulate("dice --bots easy --edition mer.zip")


def test_one_game_alone_shows_scores_and_no_wins(simulate):
    printed = simulate("dice --bots easy --games 1")
    assert "Mean score" in printed
    assert "Wins" not in printed


@pytest.mark.parametrize(
    ("flag", "separator", "point", "words"),
    [
        ("", ";", ",", ("Mesure", "Nom", "Valeur")),
        ("--lang en", ",", ".", ("Measure", "Name", "Value")),
    ],
)
def test_csv_suits_the_spreadsheets_language(simulate, tmp_path, flag, separator, point, words):
    report = json.loads(simulate(f"{HUNT} --json --csv out.csv {flag}"))
    data = (tmp_path / "out.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    assert data.count(b"\n") == data.count(b"\r\n")
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))
    measure, name, value = words
    assert all(None not in row and None not in row.values() for row in rows)
    assert (rows[0][name], rows[0][value]) == (
        "medium",
        f"{report['win_share'][0]:.8f}".replace(".", point),
    )
    spread = [row for row in rows if row[measure] == rows[-1][measure] and row[name] == "random"]
    assert [row["Score"] for row in spread] == list(report["score_counts"][1])
    assert sum(float(row[value].replace(point, ".")) for row in spread) == pytest.approx(1)
    assert simulate(f"{HUNT} --csv - {flag}") == data.decode()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("chess --bots easy,easy", "dice, hunt"),
        ("hunt --bots easy,smart", "random, easy, medium, expert"),
        ("dice --bots easy --option turn=2", "turns, scoring"),
        ("dice --bots easy --option turns=9", "1, 2, 3, 4, 5, 6"),
        ("dice --bots easy --games -5", "from 1"),
        ("dice --bots easy --games 1000000000000 --csv absent/out.csv", "no such file"),
        ("dice --bots easy --games 1000000000000 --records .", "a folder"),
        ("dice --bots easy --csv a --records a", "two different files"),
        ("dice --bots easy --csv - --json", "already taken"),
    ],
)
def test_a_mistake_gets_one_message_before_any_game(simulate, words, message):
    refusal = simulate(words)
    assert refusal.startswith("tablee: ")
    assert message in refusal


def test_a_terminal_shows_progress_and_ctrl_c_keeps_the_old_records(tmp_path):
    records = tmp_path / "games.jsonl"
    records.write_text("precious")
    screen, terminal = os.openpty()
    words = "simulate hunt --bots random,random --games 1000000000000 --json --lang en --records"
    with subprocess.Popen(
        [sys.executable, "-m", "tablee", *words.split(), records],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env={**os.environ, "TERM": "xterm", "COLUMNS": "100"},
        # A shell has its background jobs ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(terminal)
        try:
            shown = b""
            while b"/1000000000000" not in shown:
                shown += os.read(screen, 4096)
            process.send_signal(signal.SIGINT)
            while b"Stopped." not in shown:
                shown += os.read(screen, 4096)
            assert process.communicate(timeout=60)[0] == b""
        finally:
            process.kill()
            os.close(screen)
    assert process.returncode == 130
    assert b"Traceback" not in shown
    assert [path.read_text() for path in tmp_path.iterdir()] == ["precious"]
