"""A device holds the only copy: its editions, their versions, and the file that saves it all."""

import io
import json
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from tablee.offline import edition_store
from tablee.offline.editions import address_of
from tablee.workshop.archive import write_zip
from tablee.workshop.edition import Custom, Edition
from tests.support.device import Tablet

DATA = Path(__file__).parent / "data"
IMPORT, BACKUP = "/api/edition-imports", "/api/device/backup"


def drawing(colour):
    stream = io.BytesIO()
    Image.new("RGB", (8, 8), colour).save(stream, "PNG")
    return stream.getvalue()


POND = Edition(
    "dice",
    "La mare",
    pieces={"belle": Custom("Rainette", picture=drawing("green"))},
    identity="k3Vq8wTz",
)
CORRECTED = replace(
    POND, name="L’étang", pieces={"belle": Custom("Reinette", picture=drawing("red"))}
)
PATH = f"/api/editions/{address_of(POND)}"


@pytest.fixture
def tablet():
    with Tablet() as opened:
        yield opened


def names(tablet):
    return sorted(edition["name"] for edition in tablet.ok("GET", "/api/editions"))


def shelf(tablet, path=PATH):
    return tablet.ok("POST", f"{path}/visit", {"device": "a"})["edition"]["shelf"]


def rename(tablet, name):
    was = tablet.ok("GET", PATH)["name"]
    return tablet.ok("PATCH", PATH, {"name": {"was": was, "now": name}})


def test_an_edition_is_kept_once_and_its_games_follow_its_versions(tablet):
    id = tablet.ok("POST", IMPORT, write_zip(POND))["id"]
    assert tablet.send("POST", IMPORT, write_zip(POND))[1]["code"] == "already-here"
    status, refusal = tablet.send("POST", IMPORT, write_zip(CORRECTED))
    assert (status, refusal["code"], refusal["reason"]["values"]["id"]) == (
        409,
        "other-version",
        id,
    )
    tablet.ok("PUT", f"{PATH}/zip", write_zip(CORRECTED))
    assert (names(tablet), len(shelf(tablet))) == (["L’étang"], 1)
    tablet.ok("DELETE", PATH)
    assert (tablet.editions.texts, tablet.editions.files) == ({}, {})
    assert tablet.ok("POST", IMPORT, write_zip(CORRECTED))["id"] == id


def test_a_hand_in_never_passes_for_the_class_s_edition(tablet):
    hers = write_zip(replace(CORRECTED, is_hand_in=True))
    assert (tablet.send("POST", IMPORT, hers)[1]["code"], names(tablet)) == ("not-whole", [])
    tablet.ok("POST", IMPORT, write_zip(POND))
    assert tablet.send("POST", IMPORT, hers)[1]["code"] == "hand-in"


def test_an_edition_made_here_comes_back_to_its_address(tablet):
    id = tablet.ok("POST", "/api/editions", {"game": "hunt", "name": "CE1"})["id"]
    assert not tablet.ok("GET", f"/api/editions/{id}")["is_exported"]
    saved = tablet.ok("GET", f"/api/editions/{id}/zip")
    assert tablet.ok("GET", f"/api/editions/{id}")["is_exported"]
    tablet.ok("DELETE", f"/api/editions/{id}")
    assert tablet.ok("POST", IMPORT, saved)["id"] == id


def test_a_built_in_edition_is_copied_when_changed_and_offered_the_sites_next(tablet):
    tablet.editions.publish(POND)
    assert tablet.send("POST", IMPORT, write_zip(POND))[1]["code"] == "already-here"
    tablet.ok("GET", f"{PATH}/zip")
    assert not tablet.editions.texts
    rename(tablet, "Ma mare")
    assert not tablet.ok("GET", "/api/editions")[0]["has_update"]
    tablet.editions.publish(CORRECTED)
    (listed,) = tablet.ok("GET", "/api/editions")
    assert (listed["name"], listed["has_update"]) == ("Ma mare", True)
    assert tablet.ok("GET", listed["pieces"]["belle"]["picture"]) == drawing("green")
    tablet.ok("POST", f"/api/device/editions/{listed['id']}/update")
    (listed,) = tablet.ok("GET", "/api/editions")
    assert (listed["name"], listed["has_update"], len(shelf(tablet))) == ("L’étang", False, 1)
    tablet.editions.publish()
    assert tablet.ok("GET", listed["pieces"]["belle"]["picture"]) == drawing("red")


def test_limits_and_a_full_device_are_named_and_lose_nothing(tablet, monkeypatch):
    tablet.ok("POST", IMPORT, write_zip(POND))
    monkeypatch.setattr(edition_store, "MOST_EDITIONS", 1)
    assert "1 editions at most" in tablet.send("POST", f"{PATH}/copies", {})[1]["detail"]
    announced = tablet.ok("GET", "/api/workshop")["limits"]
    assert announced["zip_bytes"] == announced["picture_bytes"] == 50_000_000
    assert tablet.send("POST", IMPORT, bytes(50_000_001))[0] == 413
    tablet.editions.is_full = True
    status, refusal = tablet.send("PUT", f"{PATH}/pieces/snow/picture", drawing("blue"))
    assert (status, refusal["code"]) == (503, "disk-full")
    assert tablet.ok("GET", f"{PATH}/zip") == write_zip(POND)


@pytest.mark.parametrize("text", ['{"format": 3}', '{"format": 2, "stored": []}'])
def test_an_edition_that_cannot_be_read_is_left_alone(tablet, text):
    tablet.editions.texts["a" * 24] = text
    tablet.ok("POST", IMPORT, write_zip(POND))
    assert (names(tablet), tablet.editions.texts["a" * 24]) == (["La mare"], text)
    assert tablet.send("GET", f"/api/editions/{'a' * 24}")[0] == 410


def test_a_bad_picture_in_a_zip_spoils_only_itself(tablet):
    stream = io.BytesIO(write_zip(POND))
    with zipfile.ZipFile(stream, "a") as archive:
        archive.writestr("pictures/ariel.png", drawing("blue")[:-14])
        archive.writestr("pictures/aurora.jpg", b"no picture")
        archive.writestr("pictures/snow.png", drawing("white"))
    problems = tablet.ok("POST", IMPORT, stream.getvalue())["problems"]
    assert ["ariel" in problems[0]["en"], "aurora" in problems[1]["en"]] == [True] * len(problems)
    assert {"belle", "snow"} == tablet.ok("GET", PATH)["art"].keys() - {"cover"}


@pytest.mark.parametrize("is_full", [False, True])
def test_format_1_opens_whole(tablet, is_full):
    tablet.editions.is_full = is_full
    ((id, kept),) = json.loads((DATA / "device-1.json").read_bytes())["editions"].items()
    picture = bytes(kept["pictures"]["belle"])
    tablet.editions.texts[id] = json.dumps({**kept, "pictures": None})
    tablet.editions.files[f"{id}/belle"] = picture
    (listed,) = tablet.ok("GET", "/api/editions")
    assert (listed["id"], listed["words"]) == (id, kept["edition"]["words"])
    assert tablet.ok("GET", listed["art"]["belle"]) == picture
    again = Edition("dice", "La mare", pieces={"belle": Custom("Rainette", picture=picture)})
    assert tablet.send("POST", IMPORT, write_zip(again))[1]["code"] == "already-here"
    tablet.editions.is_full = False
    tablet.ok("GET", f"/api/editions/{id}")
    assert json.loads(tablet.editions.texts[id])["format"] == 2
    assert list(tablet.editions.files.values()) == [picture]


def test_format_2_opens_whole(tablet):
    sample = json.loads((DATA / "device-2.json").read_bytes())
    tablet.editions.texts = sample["editions"]
    tablet.editions.files = {key: bytes.fromhex(file) for key, file in sample["files"].items()}
    (listed,) = tablet.ok("GET", "/api/editions")
    assert (listed["name"], listed["pieces"]["belle"]["name"]) == ("L’étang", "Reinette")
    pictures = listed["art"]["belle"], shelf(tablet)[0]["picture"]
    assert {tablet.ok("GET", one) for one in pictures} == set(tablet.editions.files.values())


def furnished(tablet):
    id = tablet.ok("POST", IMPORT, write_zip(POND))["id"]
    tablet.ok("PUT", f"{PATH}/zip", write_zip(CORRECTED))
    table = tablet.ok("POST", "/api/tables", {"game": "dice", "seats": [{}], "edition": id})
    move(tablet, table)
    return table


def move(tablet, table):
    path, token = f"/api/tables/{table['id']}", table["tokens"][0]
    state = tablet.ok("GET", path, token=token)
    return tablet.ok(
        "POST", f"{path}/moves", {"seq": state["seq"], "move": state["legal"][0]}, token
    )


def test_one_file_brings_everything_to_a_new_device(tablet):
    table, keys = furnished(tablet), {"tablee.family": '{"fox": {"name": "Zoé"}}'}
    rename(tablet, "Notre étang")
    saved = tablet.ok("POST", BACKUP, keys)
    tablet.ok("POST", f"{PATH}/exported")
    with Tablet() as new:
        assert new.ok("PUT", BACKUP, saved) == {
            "tables": 1,
            "editions": 1,
            "keys": keys,
            "problems": [],
        }
        assert (new.ok("GET", PATH), shelf(new)) == (tablet.ok("GET", PATH), shelf(tablet))
        assert move(new, table)["table"]["edition"] == address_of(POND)


def test_an_old_backup_undoes_nothing_and_twice_is_once(tablet):
    table = furnished(tablet)
    saved = tablet.ok("POST", BACKUP, {})
    seq = move(tablet, table)["seq"]
    rename(tablet, "Plus récente")
    counts = [tablet.ok("PUT", BACKUP, saved) for _ in range(2)]
    assert [(one["tables"], one["editions"]) for one in counts] == [(0, 1), (0, 0)]
    assert [name.partition(" (")[0] for name in names(tablet)] == ["L’étang", "Plus récente"]
    assert tablet.ok("GET", f"/api/tables/{table['id']}")["seq"] == seq


def test_backup_1_opens_whole_and_other_files_are_refused(tablet):
    saved = (DATA / "backup-1.zip").read_bytes()
    for other in (b"", saved[:-40], write_zip(POND)):
        assert "not a backup" in tablet.send("PUT", BACKUP, other)[1]["detail"]
    restored = tablet.ok("PUT", BACKUP, saved)
    assert (restored["tables"], names(tablet), len(shelf(tablet))) == (1, ["L’étang"], 1)
    assert "Zoé" in restored["keys"]["tablee.family"]


def test_lost_tokens_are_lent_again_and_the_old_ones_still_work(tablet):
    table = furnished(tablet)
    tablet.restart()
    (lent,) = tablet.ok("POST", "/api/device/keys", tablet.ok("GET", "/api/device/tables"))
    move(tablet, {**table, "tokens": [lent["url"].split("seats=")[1].split("&")[0]]})
    move(tablet, table)
