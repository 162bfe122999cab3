"""Pupils invent rules by tapping pictures, and hand in their cards as files."""

import io
import json
import re
import zipfile
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.test_her_own import MICROPHONE
from tests.browser.test_workshop_page import CRAYON_RED, fetch, make, middle, plain, stored
from tests.support.adult import pass_adult_step
from tests.support.browser import assert_accessible
from tests.support.ipad import VOICE, heard
from tests.support.server import wait_until
from tests.support.workshop import (
    choose_file,
    choose_files,
    downloaded,
    finish,
    open_piece,
    press,
    start_drawing,
    stroke,
)


def tap(page, kind, *names):
    for name in names:
        page.locator(f"[data-{kind}={name}]").last.click()


def test_ten_ideas_of_eight_year_olds_are_built_by_taps_and_tried(devices, server):
    made = make(server, "hunt")
    page = devices.open(plain(server) + made["url"], script=VOICE)
    sentence, advice = page.locator(".sentence").last, page.locator("dialog .advice")
    press(page, "Inventer nos règles")
    press(page, "Ajouter une famille")
    expect(sentence).to_have_text("Un dragon souffle sur un monstre.")
    tap(page, "family", "D", "M")
    expect(advice.first).to_contain_text("Aucune famille ne bat le monstre")
    assert_accessible(page)
    tap(page, "family", "D", "M")
    expect(advice).to_have_count(0)
    press(page, "Ajouter une famille")
    tap(page, "family", *"MSADSEDMEA")
    press(page, "Nommer et colorier le dragon")
    page.get_by_label("Son nom").fill("La Hase")
    press(page, "Rose")
    press(page, "C’est fini")
    expect(page.locator(".food-chain")).to_contain_text(
        "Une Hase souffle sur un monstre et un lutin"
    )

    press(page, "Cartes spéciales")
    for card, *tiles in (
        ("M5", "bomb", "copies-2"),
        ("A2", "skip"),
        ("S1", "worth--5"),
        ("D9", "joker", "worth-100"),
    ):
        tap(page, "card", card)
        tap(page, "tile", *tiles)
        if card == "D9":
            expect(sentence).to_contain_text("Hase 9 est une seule fois dans le jeu, vaut 100")
            wait_until(lambda: sentence.inner_text() in heard(page))
            assert_accessible(page)
        press(page, "C’est fini")
    press(page, "Jouer et gagner")
    tap(page, "tile", "hand-7", "ends_at-20", "ends_at-plus", "ends_at-minus", "teams-true")
    with page.expect_response("**/api/tables") as created:
        press(page, "Essayer")
    page.wait_for_url("**/t/*")

    options = {
        "prey": {"M": "AS", "A": "SD", "S": "DE", "D": "ME", "E": "MA"},
        "cards": {
            "M5": {"copies": 2, "do": "bomb"},
            "A2": {"do": "skip"},
            "S1": {"worth": -5},
            "D9": {"copies": 1, "do": "joker", "worth": 100},
        },
        "hand": 7,
        "ends_at": 20,
        "teams": True,
    }
    edition, table = stored(server, made["id"]), created.value.request.post_data_json
    assert edition["options"] == table["options"] == options
    assert (edition["families"]["D"]["colour"], len(table["seats"])) == ("#e670a8", 4)


def test_a_refused_rule_says_why_and_a_family_leaves_with_its_special_cards(devices, server):
    options = {
        "prey": {"M": "A", "A": "S", "S": "D", "D": "M"},
        "cards": {"D9": {"copies": 1}},
        "powers": {"trader": None},
    }
    body = {"game": "hunt", "name": "x", "options": options}
    made = fetch(server, "/api/editions", "POST", json=body).json()
    page = devices.open(plain(server) + made["url"], "phone", hurry=8)
    press(page, "Inventer nos règles")
    tap(page, "family", "D")
    press(page, "Enlever cette famille")
    page.evaluate("new Promise((done) => setTimeout(done, 450))")
    press(page, "Enlever cette famille")
    wait_until(lambda: stored(server, made["id"])["options"] == {"powers": {"trader": None}})

    press(page, "Jouer et gagner")
    tap(page, "tile", "teams-true")
    expect(page.locator("dialog .warning")).to_contain_text("un chasseur par joueur")
    expect(page.locator("[data-tile=teams-false]")).to_have_attribute("aria-pressed", "true")
    press(page, "Sans chasseurs")
    expect(page.locator("dialog .warning")).to_have_count(0)
    press(page, "C’est fini")
    expect(page.locator("a.fair")).to_have_count(0)


def test_two_pupils_change_one_card_and_are_told_only_of_the_same_field(devices, server):
    made = make(server, "hunt")
    zoe, leo = pages = [devices.open(plain(server) + made["url"], hurry=8) for _ in range(2)]
    for page in pages:
        press(page, "Inventer nos règles")
        press(page, "Cartes spéciales")
        tap(page, "card", "M1")
    tap(zoe, "tile", "bomb")
    tap(leo, "tile", "worth-10")
    both = {"cards": {"M1": {"do": "bomb", "worth": 10}}}
    wait_until(lambda: stored(server, made["id"])["options"] == both)
    expect(zoe.locator("[data-tile=worth-10]")).to_have_attribute("aria-pressed", "true")
    disputes = zoe.locator("dialog").last.locator(".warning .button")
    expect(disputes).to_have_count(0)
    tap(leo, "tile", "joker")
    expect(disputes).to_have_count(2)


def test_pupils_hand_in_files_and_the_teacher_sees_where_each_went(devices, server):
    made = make(server, "hunt")
    teacher = devices.open(plain(server) + made["url"])
    expect(teacher.get_by_text("Aucune copie n’est à jour")).to_be_visible()
    given = downloaded(teacher, "Garder une copie")
    expect(teacher.get_by_text("dernière copie est à jour")).to_be_visible()

    # One tablet goes from Zoé to Léo. Inès has her own, and picks the same card as Zoé.
    shared, own = (devices.open(f"{plain(server)}/workshop") for _ in range(2))
    for tablet in (shared, own):
        choose_file(tablet, "Ouvrir une édition", "classe.zip", given)
    files = []
    for tablet, piece, colour, name in (
        (shared, "M1", "Rouge", "Zoé"),
        (shared, "A2b", "Vert", "Léo"),
        (own, "M1", "Bleu", "Inès"),
    ):
        start_drawing(tablet, piece)
        stroke(tablet, colour, 0.5)
        finish(tablet)
        press(tablet, "Rendre mon travail")
        tablet.get_by_label("Ton prénom").fill(name)
        files.append((f"{name}.zip", downloaded(tablet, "Rendre")))
    manifest = json.loads(zipfile.ZipFile(io.BytesIO(files[1][1])).read("manifest.json"))
    assert {slot: piece["artist"] for slot, piece in manifest["pieces"].items()} == {"A2b": "Léo"}

    choose_files(teacher, "fichiers des élèves", [*files, files[0], ("<i>dictée.zip", b"PK")])
    expect(teacher.locator("dialog")).to_contain_text("5 sur 5")
    for outcome, artists in (
        ("landed", ["Zoé", "Léo"]),
        ("shelved", ["Inès"]),
        ("already", ["Zoé"]),
    ):
        expect(teacher.locator(f".{outcome} strong")).to_have_text(artists)
    expect(teacher.locator("dialog .warning")).to_contain_text("<i>dictée.zip")
    assert_accessible(teacher)
    assert middle(server, made, "M1") == CRAYON_RED


def test_a_duplicate_has_the_class_s_own_words_and_leads_to_a_comparison(devices, server):
    made = make(server, "hunt")
    page = devices.open(plain(server) + made["url"])
    page.get_by_label("Notre histoire").fill("Il pleuvait des étincelles.")
    page.get_by_label("Nos règles pour le papier").fill("On chuchote.")
    open_piece(page, "A2")
    page.get_by_label("Une note").fill("Imite un hibou.")
    press(page, "C’est fini")
    press(page, "Dupliquer")
    press(page, "C’est parti")
    compare = page.get_by_role("link", name="Comparer").get_attribute("href")
    asked = parse_qs(urlsplit(compare).query)
    copy = stored(server, asked["edition"][0])
    assert asked["versus"] == [made["id"]] != [copy["id"]]
    assert (copy["story"], copy["paper_rules"]) == ("Il pleuvait des étincelles.", "On chuchote.")
    assert copy["pieces"]["A2"]["power"] == "Imite un hibou."

    press(page, "Imprimer")
    press(page, "Mini")
    page.route("**/pdf?*", lambda route: route.abort())
    with page.expect_request("**/pdf?*") as printing:
        press(page, "Fabriquer le PDF")
    assert "size=mini&sides=single" in printing.value.url


def test_a_card_s_sound_is_recorded_and_erased(devices, server):
    made = make(server, "hunt")
    page = devices.open(server.url + made["url"], script=MICROPHONE, hurry=6)
    open_piece(page, "M1b")
    press(page, "Enregistrer son bruit")
    pass_adult_step(page)
    page.click(".microphone")
    press(page, re.compile("^Garder$"))
    page.get_by_role("button", name="Effacer le bruit").wait_for()
    sound = stored(server, made["id"])["pieces"]["M1b"]["sound"]
    assert fetch(server, sound).content.startswith(b"RIFF")
    press(page, "Effacer le bruit")
    wait_until(lambda: stored(server, made["id"])["pieces"]["M1b"]["sound"] is None)
