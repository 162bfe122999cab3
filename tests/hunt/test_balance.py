"""`tablee balance`, judged by games that it has not seen."""

import json
import zipfile
from collections import Counter

import pytest

import tablee
from tablee.cli.main import main
from tablee.games.hunt import balance
from tablee.games.hunt.tiles import USUAL
from tests.hunt.positions import complete, played


@pytest.fixture
def command(capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_CA.UTF-8")

    def run(*words):
        with pytest.raises(SystemExit) as ended:
            main(["balance", *words])
        return ended.value.code or capsys.readouterr().out

    return run


def test_our_hunters_are_made_fair_and_keep_their_actions(command):
    found = json.loads(command("hunt", "--seed", "1", "--json"))
    assert list(found) == ["fair", "powers", "win_share"]
    assert found["fair"]
    assert [one["do"] for one in found["powers"].values()] == [one["do"] for one in USUAL.values()]
    assert found["powers"]["pilferer"] != USUAL["pilferer"]
    options = complete(2, powers=found["powers"])
    games = balance.batch.play(options, [balance.BotSpec("medium")] * 2, 99, range(200_000))
    shares = games.won / games.won.sum(axis=1, keepdims=True)
    for index, share in enumerate(found["win_share"].values()):
        assert 0.47 <= share <= 0.53
        assert shares[games.roles == index].mean() == pytest.approx(share, abs=0.007)
    records = played(["medium"] * 2, 400, powers=found["powers"]).records
    verbs = Counter(move.split()[0] for record in records for move in record)
    assert min(verbs[one["do"]] for one in USUAL.values()) > 0.8 * len(records) / 2


def test_a_fair_game_is_left_alone(command):
    twins = {"tracker": {"do": "look"}, "trapper": {"do": "look"}, "trader": None, "pilferer": None}
    printed = command("hunt", "--option", f"powers={json.dumps(twins)}")
    assert "already fair" in printed
    assert "Trader" not in printed
    assert "--option" not in printed


def test_it_starts_from_an_edition_and_speaks_its_words(command, tmp_path):
    twin = {"do": "look", "when": "M"}
    manifest = {
        "format": 2,
        "game": "hunt",
        "name": "Mer",
        "families": {"M": {"name": "shark"}},
        "options": {"powers": {"tracker": twin, "trapper": twin, "trader": None, "pilferer": None}},
        "pieces": {"tracker": {"name": "Nemo"}},
    }
    with zipfile.ZipFile(tmp_path / "sea.zip", "w") as archive:
        archive.writestr("manifest.json", json.dumps(manifest))
    printed = command("hunt", "--edition", str(tmp_path / "sea.zip"))
    assert printed.startswith("Nemo: wins ")
    assert "If a shark tops the pile" in printed


def test_it_names_a_power_that_no_tile_makes_weak_enough(monkeypatch):
    monkeypatch.setattr(balance, "_AIMED_USES", (1.0, 1.0))
    powers = {
        "tracker": {"do": "spy"},
        "trapper": {"do": "extra"},
        "trader": None,
        "pilferer": None,
    }
    found = balance.run(complete(2, powers=powers), 1)
    assert not found.fair
    assert 0.53 < found.after["trapper"] < found.before["trapper"]
    assert found.verdict.en.startswith("The power of the Trapper is still too strong")
    assert tablee.start("hunt", **found.options).record().options["powers"]["trader"] is None


@pytest.mark.slow
def test_beside_a_spy_the_others_become_as_rare_as_is_allowed():
    actions = zip(USUAL, ("spy", "steal", "extra", "swap"), strict=True)
    found = balance.run(complete(2, powers={hunter: {"do": do} for hunter, do in actions}), 1)
    assert found.fair
    assert balance.FEWEST_USES <= min(found.uses.values()) < 1


def test_it_blames_the_weak_power_when_no_other_is_out_of_bounds():
    shares = zip(USUAL, (0.464, 0.522, 0.501, 0.513), strict=True)
    after = {hunter: balance._Standing(share, 1) for hunter, share in shares}
    assert balance._verdict(after, True).en.startswith("The power of the Tracker is too weak")


def test_with_nothing_to_balance_it_says_so(command):
    assert "no powers" in command("dice")
    assert "no hunters" in command("hunt", "--option", "hunters=false")
