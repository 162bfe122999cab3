"""Editions through a real server: on SQLite, and on two processes that share PostgreSQL."""

import json
from pathlib import Path
from urllib.parse import unquote

import pytest

from tablee.workshop.jobs import read_zip
from tests.workshop.drawings import RED, creature, opened, photographed, quarters, saved
from tests.workshop.reading import pages_of

SAMPLE = (Path(__file__).parent / "data/format-1.zip").read_bytes()
PNG = saved(quarters(), "PNG")


class Made:
    def __init__(self, site, game="hunt", name="Chez Zoé", token=None, links=None):
        self.site = site
        links = links or site.ok("POST", "/api/editions", {"game": game, "name": name}, token)
        self.id, self.maker, self.editor = links["id"], links["token"], links["edit_token"]
        self.path = f"/api/editions/{self.id}"

    def read(self):
        return self.site.ok("GET", self.path)

    def call(self, method, path="", body=None, token="editor", **more):
        token = self.editor if token == "editor" else token
        return self.site.call(method, self.path + path, body, token, **more)

    def put(self, piece, data=PNG, token="editor", **params):
        return self.call(
            "PUT", f"/pieces/{piece}/picture", None, token, content=data, params=params
        )

    def rename(self, piece, was, now, token="editor"):
        return self.call("PATCH", f"/pieces/{piece}", {"name": {"was": was, "now": now}}, token)

    def picture(self, piece):
        return self.site.call("GET", self.read()["pieces"][piece]["picture"])


def refused(response):
    return response.status_code, response.json()["code"]


def test_an_edition_is_filled_in_and_read_by_anyone(site):
    made = Made(site, name="  <b>Chez\u0000 Zoe\u0301</b> ")
    made.rename("M1", None, "Gros Poilu").raise_for_status()
    made.put("M1", turn=90, crop="0.5,0,1,0.5").raise_for_status()
    rules = {"was": {}, "now": {"copies": [7, 5, 3, 1]}}
    made.call("PATCH", "", {"options": rules, "credits": {"was": "", "now": "Zoé"}})
    found = made.read()
    assert (found["name"], found["credits"]) == ("<b>Chez Zoé</b>", "Zoé")
    assert found["options"] == {"copies": [7, 5, 3, 1]}
    assert found["pieces"]["M1"]["name"] == "Gros Poilu"
    assert set(found["pieces"]["M2"].values()) == {None}
    picture = made.picture("M1")
    assert picture.headers["content-type"] == "image/png"
    assert opened(picture.content).getcolors() == [(80 * 120, RED)]


def test_nobody_overwrites_another_unawares(site):
    made = Made(site)
    version = made.put("M1").json()["edition"]["pieces"]["M1"]["version"]
    made.rename("M1", None, "Zoé's").raise_for_status()
    other = saved(creature(0, (100, 100)), "PNG")
    for late in (made.put("M1", other), made.rename("M1", None, "Léo's")):
        assert refused(late) == (409, "changed-meanwhile")
    assert refused(made.call("DELETE", "/pieces/M1/picture")) == (409, "changed-meanwhile")
    assert made.read()["pieces"]["M1"]["version"] == version
    # The same change sent twice is no conflict, and neither is a change made knowingly.
    for accepted in (made.put("M1"), made.put("M1", other, was=version)):
        assert accepted.status_code == 200


def test_devices_see_which_pieces_others_have_open(site):
    made = Made(site)

    def busy(device, piece=None):
        return made.call("POST", "/visit", {"device": device, "piece": piece}).json()["busy"]

    assert (busy("zoe", "M1"), busy("leo"), busy("leo", "M1")) == ([], ["M1"], ["M1"])
    assert (busy("zoe"), busy("leo")) == ([], [])


def test_playing_gives_no_right_to_edit(site):
    made, other = Made(site), Made(site)
    table = site.table("hunt", edition=made.id)
    for token in (None, made.id, table.tokens[0], table.host, other.maker):
        for response in (
            made.put("M1", token=token),
            made.rename("M1", None, "x", token),
            made.call("PATCH", "", {"name": {"was": "Chez Zoé", "now": "x"}}, token),
            made.call("POST", "/visit", {"device": "x"}, token),
            made.call("POST", "/draft", None, token, content=PNG),
            made.call("DELETE", "/pieces/M1/picture", None, token),
            made.call("DELETE", "", None, token),
        ):
            assert refused(response) == (403, "not-editor")
    assert refused(made.call("DELETE")) == (403, "not-maker")
    shown = json.dumps(
        [made.read(), table.state(0), made.call("POST", "/visit", {"device": "x"}).json()]
    )
    assert made.maker not in shown
    assert made.editor not in json.dumps([made.read(), table.state(0)])


def test_only_the_owner_lists_revokes_and_reissues(site):
    made = Made(site)
    links = f"/api/owner/editions/{made.id}/links"
    for method, path in (("GET", "/api/owner/editions"), ("POST", links), ("DELETE", links)):
        assert refused(site.call(method, path, token=made.maker)) == (403, "not-owner")
    site.ok("DELETE", links, token=site.owner_key)
    listed = {one["id"]: one for one in site.ok("GET", "/api/owner/editions", token=site.owner_key)}
    assert (listed[made.id]["name"], listed[made.id]["revoked"]) == ("Chez Zoé", True)
    assert made.rename("M1", None, "x").status_code == 403
    new = site.ok("POST", links, token=site.owner_key)
    tokens = (made.maker, made.editor, new["token"], new["edit_token"], site.owner_key)
    statuses = [made.rename("M1", None, "x", token).status_code for token in tokens]
    assert statuses == [403, 403, 200, 200, 200]


def test_changing_or_erasing_an_edition_leaves_its_game_whole(site):
    made = Made(site)
    made.put("M1").raise_for_status()
    first = made.read()["pieces"]["M1"]
    table = site.table("hunt", edition=made.id)
    table.play(moves=3)
    made.call("PATCH", "", {"options": {"was": {}, "now": {"hunters": False}}}).raise_for_status()
    made.put("M1", saved(creature(0, (100, 100)), "PNG"), was=first["version"]).raise_for_status()
    assert opened(site.call("GET", first["picture"]).content).size == (100, 100)
    table.play(moves=3)
    made.call("DELETE", token=made.maker).raise_for_status()
    assert refused(site.call("GET", made.path)) == (404, "unknown-edition")
    shown = site.call("GET", first["picture"], follow_redirects=True)
    assert shown.content == site.call("GET", "/games/hunt/art/M1.svg").content
    assert table.play()["winners"]
    assert table.record()["options"]["hunters"] is True


def test_a_zip_goes_in_and_comes_out_the_same(site):
    imported = site.call("POST", "/api/edition-imports", content=SAMPLE).json()
    assert imported["problems"] == []
    exported = site.call("GET", f"/api/editions/{imported['id']}/zip")
    assert read_zip(exported.content) == read_zip(SAMPLE)
    name = "les-monstres-de-l-ecole-saint-eloi.zip"
    assert exported.headers["content-disposition"] == f'attachment; filename="{name}"'


def test_printing_ours_and_theirs(sqlite_site):
    made = Made(sqlite_site, "dice", 'Zoé"\r\nX: 李\U0010fffd')
    theirs = made.call("GET", "/pdf", token=None, params={"lang": "en", "paper": "a4"})
    assert 'Zoé" X:' in pages_of(theirs.content)[0].text
    assert theirs.headers["content-disposition"] == (
        "attachment; filename=\"zoe-x.pdf\"; filename*=UTF-8''zoe-x-%E6%9D%8E.pdf"
    )
    assert "(U+10FFFD)" in json.loads(unquote(theirs.headers["tablee-warning"]))["fr"]
    ours = sqlite_site.call("GET", "/api/games/dice/pdf?style=blank")
    assert "Dessine chaque héroïne" in pages_of(ours.content)[0].text
    assert "tablee-warning" not in ours.headers


def test_brightening_is_on_unless_declined(sqlite_site):
    made, photo = Made(sqlite_site), saved(photographed(creature(0, (300, 300))), "JPEG")
    assert made.put("M1", photo).json()["brightened"] is True
    assert made.put("M2", photo, brighten=False).json()["brightened"] is False
    white, grey = (min(opened(made.picture(p).content).getpixel((5, 5))) for p in ("M1", "M2"))
    assert white > 248 > 200 > grey


def test_bad_input_is_refused_and_changes_nothing(sqlite_site):
    made = Made(sqlite_site)
    made.put("M1").raise_for_status()
    before = made.read()
    was = before["pieces"]["M1"]["version"]
    power = {"power": {"was": None, "now": "x"}}
    for response, expected in (
        (made.put("M1", b"<svg onload='x()'/>", was=was), (422, "unsupported-picture")),
        (made.put("M1", PNG[:99], was=was), (422, "damaged-picture")),
        (made.put("M1", crop="nan,0,1,1", was=was), (422, "invalid")),
        (made.put("M1", turn=45, was=was), (422, "invalid")),
        (made.put("Z9"), (404, "unknown-piece")),
        (made.rename("M1", None, "x" * 41), (422, "too-long")),
        (made.call("PATCH", "/pieces/back", power), (422, "no-power")),
        (made.call("PATCH", "", {"name": {"was": "Chez Zoé", "now": " "}}), (422, "no-name")),
        (made.call("PATCH", "", {"options": {"was": {}, "now": {"x": 1}}}), (422, "invalid")),
        (sqlite_site.call("POST", "/api/edition-imports", content=PNG), (422, "not-a-zip")),
        (sqlite_site.call("GET", "/api/editions/%00"), (404, "unknown-edition")),
        (sqlite_site.call("GET", "/api/games/chess/pdf"), (404, "not-found")),
    ):
        assert refused(response) == expected
    assert made.read() == before


def test_erased_work_leaves_the_disk(sqlite_site):
    made = Made(sqlite_site, name="Un nom introuvable ailleurs")
    made.put("M1", saved(creature(5, (90, 90)), "PNG")).raise_for_status()
    traces = made.picture("M1").content[200:260], b"introuvable ailleurs"

    def on_disk():
        files = sqlite_site.servers[0].data_folder.glob("*.sqlite3*")
        stored = b"".join(file.read_bytes() for file in files)
        return [trace in stored for trace in traces]

    assert on_disk() == [True, True]
    made.call("DELETE", token=made.maker).raise_for_status()
    assert on_disk() == [False, False]


def test_on_a_public_server_strangers_need_the_owners_leave(start_site):
    site = start_site("--public-url", "https://jeux.example.org")
    with pytest.raises(AssertionError, match="only the owner"):
        Made(site)
    assert site.call("POST", "/api/edition-imports", content=SAMPLE).status_code == 403
    assert Made(site, token=site.owner_key).rename("M1", None, "x").status_code == 200
    leave = ("PUT", "/api/owner/workshop", {"strangers_may_create": True})
    assert site.call(*leave).status_code == 403
    site.ok(*leave, site.owner_key)
    assert site.ok("GET", "/api/workshop")["may_create"] is True
    assert Made(site).read()["name"] == "Chez Zoé"


def test_a_class_names_a_family_and_gives_it_an_emblem(site):
    made = Made(site)
    words = {"name": {"was": None, "now": "orque"}, "gender": {"was": None, "now": "F"}}
    made.call("PATCH", "/families/M", words).raise_for_status()
    made.put("M").raise_for_status()
    found = made.read()
    assert found["words"] == {
        "term.monster": "orque",
        "term.monster_gender": "f",
    }
    assert found["art"]["type-M"] == found["art"]["M3c"] == found["pieces"]["M"]["picture"]
    for path, now, expected in (
        ("/families/M", "requin", (409, "changed-meanwhile")),
        ("/families/X", "requin", (404, "unknown-family")),
        ("/pieces/M", "requin", (404, "unknown-piece")),
    ):
        assert refused(made.call("PATCH", path, {"name": {"was": None, "now": now}})) == expected


def test_replaced_pictures_wait_on_a_shelf_that_only_editors_see(site):
    made, other = Made(site), saved(creature(0, (100, 100)), "PNG")
    first = made.put("M1").json()["version"]
    late = made.put("M1", other, drawing="leo").json()
    assert late["edition"]["pieces"]["M1"]["version"] == first
    shelf = made.call("DELETE", "/pieces/M1/picture", params={"was": first}).json()["shelf"]
    assert [one["version"] for one in shelf] == [first, late["version"]]
    assert made.read()["shelf"] == []
    made.call("PATCH", "/pieces/S2c/picture", {"was": None, "now": first}).raise_for_status()
    assert opened(made.picture("S2c").content).size == (240, 160)

    erase = ("DELETE", f"/pictures/{late['version']}")
    assert refused(made.call(*erase)) == (403, "not-maker")
    assert opened(site.call("GET", shelf[1]["picture"]).content).size == (100, 100)
    assert made.call(*erase, token=made.maker).json()["shelf"] == []
    assert site.call("GET", shelf[1]["picture"]).status_code == 404
    gone = made.call("PATCH", "/pieces/M2/picture", {"was": None, "now": late["version"]})
    assert refused(gone) == (404, "unknown-picture")
