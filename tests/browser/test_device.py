"""A device that holds the only copy, in a real browser, with the site's host stopped."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random
from urllib.parse import parse_qsl

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tablee.workshop import jobs
from tablee.workshop.archive import write_zip
from tablee.workshop.edition import Custom, Edition
from tests.support import workshop
from tests.support.browser import Devices
from tests.support.child import invitation, play_until
from tests.support.static_site import Framed, StaticHost
from tests.workshop.drawings import creature, opened, photographed, quarters, saved

TESTS = Path(__file__).parents[1]
SAMPLE = json.loads((TESTS / "offline/data/device-1.json").read_bytes())
PATIENTLY = {"timeout": 60_000}

STORE_1 = """({ tables, editions }) => new Promise((done) => {
  const request = indexedDB.open("tablee", 1);
  request.onupgradeneeded = () => {
    const [games, own] = ["tables", "editions"].map((n) => request.result.createObjectStore(n));
    for (const [id, text] of Object.entries(tables)) games.put(text, id);
    for (const [id, kept] of Object.entries(editions)) {
      const bytes = Object.entries(kept.pictures).map(([s, n]) => [s, new Uint8Array(n).buffer]);
      own.put({ ...kept, pictures: Object.fromEntries(bytes) }, id);
    }
  };
  request.onsuccess = () => done(request.result.close());
})"""


@pytest.fixture(scope="module")
def installed(chromium, site):
    """It held store 1, without the tokens, when the site came. Then the host went."""
    devices = Devices(chromium, is_painted=False)
    with StaticHost(site) as host:
        tab = devices.open(f"{host.url}pyodide/", locale="fr-FR", hurry=True)
        tab.evaluate(STORE_1, SAMPLE)
        tab.goto(host.url)
        Framed(tab).wait_until_installed()
    yield tab, devices
    devices.close()


@pytest.fixture
def page(installed):
    tab, devices = installed
    devices.faults.clear()
    Framed(tab).go("/")
    yield Framed(tab)
    assert devices.faults == []


def send(page, method, path, content):
    """A file in, and the status with JSON or a file out."""
    call = """async ([method, path, text]) => {
      const body = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]);
      const answer = await document.querySelector("iframe").tablee.request({ method, path, body });
      if (typeof answer.body === "string") return [answer.status, JSON.parse(answer.body)];
      return [answer.status, [...new Uint8Array(await answer.body.arrayBuffer())]];
    }"""
    status, answer = page.tab.evaluate(call, [method, path, content.decode("latin-1")])
    return status, bytes(answer) if isinstance(answer, list) else answer


def test_store_1_opens_whole_and_its_editions_play(page):
    page.locator(".game-card", has_text="La mare").click(**PATIENTLY)
    page.locator(".button.play").click()
    invitation(page)
    drawn = """() => [...document.querySelectorAll('.board img[src^="blob:"]')]
      .some((picture) => picture.naturalWidth === 8)"""
    page.wait_for(drawn, True)


def test_games_whose_tokens_were_lost_come_back_and_play_on(page):
    page.locator(".things button", has_text="Nos parties").click()
    for id in SAMPLE["known"]:
        expect(page.locator(f'dialog a[href*="{id}"]')).to_be_visible(**PATIENTLY)
    table = page.call("POST", "/api/tables", {"game": "dice", "seats": [{}]})
    page.go(f"/t/{table['id']}")
    assert invitation(page)["spots"]


def choose_file(page, button, content):
    page.locator(".adults").click()
    with page.tab.expect_file_chooser() as choosing:
        page.get_by_role("button", name=button).click()
    choosing.value.set_files({"name": "a.zip", "mimeType": "application/zip", "buffer": content})


def test_a_zip_is_kept_once_then_updated_and_one_file_restores_it_all(page, devices, site):
    picture = Custom(picture=saved(quarters(), "PNG"))
    ours = Edition("hunt", "Les Éléments", pieces={"M1": picture}, identity="k3Vq8wTz")
    for said in ("maintenant sur cet appareil", "déjà sur cet appareil"):
        choose_file(page, "Ajouter un jeu", write_zip(ours))
        expect(page.locator(".notice")).to_contain_text(said, **PATIENTLY)
    choose_file(page, "Ajouter un jeu", write_zip(replace(ours, name="Les Cinq Éléments")))
    page.get_by_role("button", name="Mettre à jour").click()
    expect(page.locator(".game-card", has_text="Éléments")).to_contain_text("Cinq", **PATIENTLY)

    page.call("POST", "/api/editions", {"game": "dice", "name": "Brouillon"})
    page.tab.evaluate('localStorage[\'tablee.family\'] = \'{"fox": {"name": "Zoé"}}\'')
    page.go("/")
    page.locator(".adults").click()
    expect(page.locator(".backup")).to_contain_text("Brouillon")
    with page.tab.expect_download() as saving:
        page.get_by_role("button", name="Tout sauvegarder").click()
    expect(page.locator(".backup")).not_to_contain_text("Brouillon")
    with StaticHost(site) as host:
        new = Framed(devices.open(host.url, locale="fr-FR"))
        choose_file(new, "Restaurer", Path(saving.value.path()).read_bytes())
        expect(new.locator("dialog").last).to_contain_text("Restauré", **PATIENTLY)
        new.locator("dialog").last.get_by_role("button", name="Fermer").click()
        expect(new.locator(".game-card")).to_have_count(page.locator(".game-card").count())
        expect(new.locator(".recent a").first).to_be_visible(**PATIENTLY)
        assert "Zoé" in new.tab.evaluate("localStorage['tablee.family']")
        new.locator(".game-card", has_text="Cinq").locator('img[src^="blob:"]').wait_for()


def test_a_pupil_hands_in_a_card_and_its_rule_which_a_teacher_opens_on_a_tablet(page):
    given = write_zip(Edition("hunt", "Les Hiboux", identity="h1b0uxAB"))

    def open_anew():
        workshop.choose_file(page, "Ouvrir une édition", "classe.zip", given)
        page.wait_for_selector(".felt")

    page.go("/workshop")
    open_anew()
    workshop.start_drawing(page, "A2c")
    workshop.stroke(page, "Rouge", 0.5)
    for button in ("C’est fini", "Inventer sa règle", "Bombe", "C’est fini", "C’est fini"):
        workshop.press(page, button)
    workshop.press(page, "Rendre mon travail")
    page.get_by_role("textbox", name="Ton prénom").fill("Zoé")
    hers = workshop.downloaded(page, "Rendre")

    workshop.press(page, "Effacer l’édition")
    page.wait_for_timeout(100)
    workshop.press(page, "Effacer l’édition")
    open_anew()
    assert page.get_by_role("button", name="Garder une copie", exact=True).count() == 0
    workshop.choose_files(page, "fichiers des élèves", [("Zoé.zip", hers)] * 2)
    expect(page.locator(".landed strong, .already strong")).to_have_text(["Zoé", "Zoé"])
    workshop.press(page, "Fermer")
    expect(page.locator("[data-piece=A2c] .drawn .effect")).to_be_visible()
    expect(page.get_by_role("button", name="Garder une copie", exact=True)).to_be_visible()


def test_a_table_hands_in_its_cards_at_once_and_each_keeps_its_artist(page):
    id = page.send("POST", "/api/edition-imports", write_zip(Edition("hunt", "Table 3")))["id"]
    page.go(f"/workshop/{id}")
    for piece, artist in (("M1", "Zoé"), ("M2", "Léo"), ("M3", "")):
        workshop.start_drawing(page, piece)
        workshop.stroke(page, "Rouge", int(piece[1]) / 4)
        workshop.press(page, "C’est fini")
        page.locator(".names input").last.fill(artist)
        workshop.press(page, "C’est fini")
    workshop.press(page, "Rendre mon travail")
    page.get_by_role("textbox", name="Ton prénom").fill("Inès")
    pieces = jobs.read_zip(workshop.downloaded(page, "Rendre")).edition.pieces
    assert [one.artist for one in pieces.values()] == ["Zoé", "Léo", "Inès"]


def test_thirty_hand_ins_show_on_their_cards_and_a_second_time_change_nothing(page):
    ours = Edition("hunt", "Les Trente", identity="tr3nteAB")
    slots = [f"{family}{n}{copy}" for family in "MAS" for n in "1234" for copy in ("", "b", "c")]
    files = []
    for number, slot in enumerate([*slots[:29], "M1"]):
        card = Custom(picture=saved(quarters((20 + number, 30)), "PNG"), artist=f"Élève {number}")
        hers = replace(ours, pieces={slot: card}, is_hand_in=True)
        files.append((f"{number}.zip", write_zip(hers)))
    page.go(f"/workshop/{page.send('POST', '/api/edition-imports', write_zip(ours))['id']}")
    for counts in ([29, 1, 0], [0, 0, 30]):
        workshop.choose_files(page, "fichiers des élèves", files)
        expect(page.locator("dialog")).to_contain_text("30 sur 30")
        outcomes = ("landed", "shelved", "already")
        assert [page.locator(f".{outcome} .tile").count() for outcome in outcomes] == counts
        assert page.locator("dialog button.tile").count() == 1, "the shelved one can be placed"
        workshop.press(page, "Fermer")
        expect(page.locator('[data-piece=S2b] img[src^="blob:"]').first).to_be_visible()


def test_a_game_says_that_its_edition_is_gone_and_finds_it_again(page):
    picture = Custom(picture=saved(quarters(), "PNG"))
    given = write_zip(Edition("dice", "Perdue", pieces={"belle": picture}))
    id = page.send("POST", "/api/edition-imports", given)["id"]
    table = page.call("POST", "/api/tables", {"game": "dice", "seats": [{}], "edition": id})
    page.call("DELETE", f"/api/editions/{id}")
    page.go(table["url"])
    expect(page.locator(".notice")).to_contain_text("n’est plus ici")
    page.send("POST", "/api/edition-imports", given)
    page.go(table["url"])
    page.locator('.board img[src^="blob:"]').first.wait_for(state="attached")


def test_a_child_draws_herself_meets_her_robot_and_places_her_sticker(page):
    page.locator(".me").click()
    workshop.press(page, "Me dessiner")
    page.locator("dialog canvas").first.click()
    page.tab.keyboard.press("Escape")
    page.wait_for_selector('.mirror img[src^="data:"]')
    page.go('/new/dice?options={"turns":1}')
    page.locator(".button.play").click()
    page.wait_for_selector('.plate img[src^="data:"]')
    expect(page.locator(".plate-name").last).to_have_text("Robot Copain")
    play_until(page, Random(1))
    page.locator(".gift").click()
    page.locator(".scene").click(position={"x": 200, "y": 100})
    page.wait_for_selector(".scene .sticker")
    (growth,) = page.tab.evaluate("Object.values(JSON.parse(localStorage['tablee.growth']))")
    assert growth["dice"]["games"] == 1


def test_choosing_an_edition_waits_for_no_python(page):
    like_a_file = f'"/api/editions/{"a" * 24}/pictures/{"a" * 16}'
    rules = {"game": "hunt", "name": "À quatre cartes", "options": {"hand": 4}}
    rules["credits"] = like_a_file
    id = page.call("POST", "/api/editions", rules)["id"]
    assert page.call("GET", f"/api/editions/{id}")["credits"] == like_a_file
    other = Framed(page.tab.context.new_page())
    other.tab.add_init_script("Worker = class extends Worker { set onmessage(unheard) {} }")
    other.tab.goto(page.tab.url)
    other.locator(".game-card", has_text="À quatre cartes").click()
    other.wait_for_selector(".button.play")
    other.go(f"/rules/hunt?edition={id}")
    expect(other.locator("main")).to_contain_text("4 cartes", **PATIENTLY)
    other.tab.close()


def test_play_does_not_wait_for_an_abandoned_review(page):
    python = page.worker()
    review = """() => void document.querySelector("iframe").tablee
      .request({ method: "POST", path: "/api/review", body: "{}" }).catch(() => {})"""
    python.evaluate("() => { self.onmessage = () => { for (;;); }; }")
    page.tab.evaluate(review)
    page.go("/new/dice")
    page.locator(".button.play").click()
    invitation(page)
    assert page.worker() is not python


def turned_by_exif():
    exif = Image.Exif()
    exif[274], exif[270] = 6, "A secret place"
    return saved(quarters().transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif)


def on_nothing():
    drawn = Image.new("RGBA", (300, 300))
    drawn.paste(quarters(), (30, 70))
    return saved(drawn, "PNG")


PICTURES = {
    "photo": lambda: saved(photographed(creature(1, (500, 700)), (1500, 2100)), "JPEG"),
    "photo?turn=90&crop=0.1,0.05,0.95,0.9": lambda: saved(photographed(creature(3)), "JPEG"),
    "photo?brighten=false": lambda: saved(photographed(creature(4)), "JPEG"),
    "scan": lambda: saved(photographed(creature(2, (400, 400))), "PNG"),
    "screen": lambda: saved(creature(5), "PNG"),
    "exif?turn=270": turned_by_exif,
    "webp": lambda: saved(quarters(), "WEBP"),
    "transparent": on_nothing,
}


@pytest.mark.parametrize("name", PICTURES)
def test_the_browser_and_pillow_make_the_same_picture(page, name):
    content, query = PICTURES[name](), name.partition("?")[2]
    asked = dict(parse_qsl(query))
    crop = tuple(map(float, asked["crop"].split(","))) if "crop" in asked else None
    framing = "brighten" not in asked, int(asked.get("turn", 0)), crop
    served, brightened = jobs.normalise_picture(content, *framing)
    path = (
        f"/api/editions/{page.call('POST', '/api/editions', {'game': 'dice', 'name': name})['id']}"
    )
    status, answer = send(page, "PUT", f"{path}/pieces/belle/picture?{query}", content)
    assert (status, answer["brightened"]) == (200, brightened)
    alone = send(page, "GET", f"{path}/pictures/{answer['version']}", b"")[1]
    page.call("DELETE", path)
    ours, theirs = opened(alone), opened(served)
    assert (ours.size, ours.format, b"secret" in alone) == (theirs.size, theirs.format, False)
    # Each has its own way to resample and to encode an edge.
    pixels = [np.asarray(one.convert("RGBA").reduce(8), dtype=int) for one in (ours, theirs)]
    gaps = np.abs(pixels[0] - pixels[1])
    assert (gaps.mean() < 0.6, gaps.max() < 20) == (True, True), (gaps.mean(), gaps.max())


def test_a_picture_that_is_cut_off_or_unknown_is_refused(page):
    path = f"/api/editions/{next(iter(SAMPLE['editions']))}/pieces/snow/picture"
    photo = saved(creature(1), "JPEG")
    for content in (photo[: len(photo) // 2], saved(creature(1), "PNG")[:3000], b"%PDF", b""):
        status, refusal = send(page, "PUT", path, content)
        assert (status, refusal["code"].partition("-")[2]) == (422, "picture"), content[:4]
