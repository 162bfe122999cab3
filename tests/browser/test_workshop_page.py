"""The workshop in Chromium, over plain http: a teacher, her pupils, and another school."""

import io
import re
import zipfile
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import httpx
import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support.browser import PLAIN_HOST, assert_accessible
from tests.support.server import running_server, wait_until
from tests.support.workshop import (
    choose_file,
    downloaded,
    finish,
    open_piece,
    press,
    sees,
    start_drawing,
    stroke,
)
from tests.workshop.drawings import RED, creature, opened, photographed, quarters, saved
from tests.workshop.reading import pages_of

DATA = Path(__file__).parents[1] / "workshop/data"
NAME = "Les <b>Hiboux</b> & Zoé"
CRAYON_RED, CRAYON_BLUE, WHITE = (226, 55, 47), (42, 98, 208), (255, 255, 255)


def plain(server):
    return f"http://{PLAIN_HOST}:{server.port}"


def fetch(server, path, method="GET", **more):
    return httpx.request(method, server.url + path, trust_env=False, timeout=120, **more)


def make(server, game="dice"):
    return fetch(server, "/api/editions", "POST", json={"game": game, "name": NAME}).json()


def stored(server, id):
    return fetch(server, f"/api/editions/{id}").json()


def stored_picture(server, id, piece):
    url = stored(server, id)["pieces"][piece]["picture"]
    return url and opened(fetch(server, url).content)


@pytest.mark.slow
def test_an_edition_is_made_played_moved_to_another_server_and_printed(devices, server, tmp_path):
    teacher = devices.open(f"{plain(server)}/workshop", "laptop")
    teacher.locator("[data-game=dice]").get_by_role("button", name="Créer").wait_for()
    assert_accessible(teacher)
    teacher.locator("[data-game=dice]").get_by_role("button", name="Créer").click()
    teacher.get_by_label("Le nom de l’édition").fill(NAME)
    press(teacher, "C’est parti")
    teacher.get_by_label("Les artistes").fill("Zoé et Léo")
    press(teacher, re.compile("^2$"))
    id = urlsplit(teacher.url).path.split("/")[-1]
    assert "#" not in teacher.url
    assert_accessible(teacher)

    open_piece(teacher, "belle")
    photo = saved(photographed(creature(0, (400, 400))), "JPEG")
    choose_file(teacher, "Choisir une image", "IMG_1.JPG", photo)
    teacher.get_by_role("button", name="Tourner").wait_for()
    assert_accessible(teacher)
    finish(teacher)
    assert min(stored_picture(server, id, "belle").getpixel((5, 5))) > 248

    press(teacher, "Dessiner à plusieurs")
    teacher.get_by_role("img", name="Code QR").wait_for()
    pupil = devices.open(teacher.get_by_role("textbox", name="Lien").input_value())
    press(teacher, "Fermer")
    open_piece(pupil, "ariel")
    pupil.get_by_label("Son nom").fill("Gros Poilu")
    press(pupil, "Dessiner")
    stroke(pupil, "Rouge", 0.3)
    stroke(pupil, "Bleu", 0.6)
    press(pupil, "Annuler")
    assert_accessible(pupil)
    finish(pupil)
    drawing = stored_picture(server, id, "ariel")
    assert (drawing.getpixel((450, 270)), drawing.getpixel((450, 540))) == (CRAYON_RED, WHITE)
    sees(teacher, "Gros Poilu")
    sees(teacher, "2 sur 6")
    lab = teacher.get_by_role("link", name="labo").get_attribute("href")
    assert parse_qs(urlsplit(lab).query)["edition"] == [id]

    player = devices.open(f"{plain(server)}/workshop/{id}", hurry=True)
    sees(player, "il faut son lien secret")
    assert player.locator("button.tile").count() == 0
    player.get_by_role("link", name="Jouer").click()
    with player.expect_response("**/api/tables") as created:
        player.locator("button.play").click()
    assert created.value.request.post_data_json["options"] == {"turns": 2}
    player.wait_for_url("**/t/*")
    url = stored(server, id)["pieces"]["ariel"]["picture"]
    shown = player.locator(f'img[src="{url}"]').first
    wait_until(lambda: shown.evaluate("image => image.naturalWidth") == 900)
    table = "/api/tables/" + urlsplit(player.url).path.split("/")[-1]
    player.locator("[data-phase=moving]").wait_for()
    # They glow and bob, so they are never still enough for an ordinary click.
    for name in ("Jeton doré.*Gros Poilu", "Gobelet"):
        player.get_by_role("button", name=re.compile(name)).dispatch_event("click")
    wait_until(lambda: fetch(server, table).json()["seq"] > 0)
    assert fetch(server, f"{table}/record").json()["moves"][0] == "enchant ariel"

    exported = downloaded(teacher, "Garder une copie")
    with running_server(tmp_path, "--allow-host", PLAIN_HOST) as other:
        colleague = devices.open(f"{plain(other)}/workshop")
        choose_file(colleague, "Ouvrir une édition", "classe.zip", exported)
        sees(colleague, "Gros Poilu")
        address = urlsplit(colleague.url).path
        colleague.goto(f"{plain(other)}/workshop")
        choose_file(colleague, "Ouvrir une édition", "classe.zip", exported)
        sees(colleague, "Gros Poilu")
        assert urlsplit(colleague.url).path == address, "the same zip adds no second edition"
        press(colleague, "Imprimer")
        press(colleague, "A4")
        assert_accessible(colleague)
        rulebook, _, board, tokens, *_ = pages_of(downloaded(colleague, "Fabriquer le PDF"))
        colleague.close()
    assert round(rulebook.width) == 210
    assert all(words in rulebook.text for words in (NAME, "Zoé et Léo", "2 tours chacun"))
    assert "Gros Poilu" in board.text
    golden = tokens.sized(50, 50)[0]
    on_the_stroke = (2 * (golden.left + 25), 2 * (golden.top + 25 - 0.2 * 29))
    assert tokens.rendered().getpixel(on_the_stroke) == pytest.approx(CRAYON_RED, abs=25)


def middle(server, made, piece):
    picture = stored_picture(server, made["id"], piece)
    return picture and picture.getpixel((picture.width // 2, picture.height // 2))


def test_two_pupils_on_one_piece_both_keep_their_drawing(devices, server):
    made = make(server, "hunt")
    link = f"{plain(server)}/workshop/{made['id']}#edit={made['edit_token']}"
    zoe, leo = devices.open(link, hurry=4), devices.open(link, "phone", hurry=4)
    with zoe.expect_response(lambda answer: "M1" in (answer.request.post_data or "")):
        start_drawing(zoe, "M1")
    start_drawing(leo, "M1")
    sees(leo, "Quelqu’un d’autre travaille")
    sheet = leo.locator("canvas.sheet").bounding_box()

    # Neither of them presses anything to save.
    stroke(zoe, "Rouge", 0.5)
    wait_until(lambda: middle(server, made, "M1"))
    stroke(leo, "Bleu", 0.5)
    expect(leo.locator("dialog").get_by_text("gardé sur l’étagère")).to_be_in_viewport()
    assert (leo.locator("dialog").count(), leo.locator(".sheet").bounding_box()) == (1, sheet)
    assert middle(server, made, "M1") == CRAYON_RED
    stroke(leo, "Gris", 0.2)
    press(leo, "C’est fini")
    expect(leo.locator("dialog .save-status")).to_have_text("Enregistré")
    assert_accessible(leo)
    press(leo, "Le mettre ici")
    wait_until(lambda: middle(server, made, "M1") == CRAYON_BLUE)

    zoe.reload()
    expect(zoe.get_by_text("Ton dessin est gardé sur l’étagère")).to_be_in_viewport()
    expect(zoe.locator(".shelf .tile")).to_have_count(1)
    zoe.locator(".shelf .tile").click()
    zoe.locator("[data-place=M1b]").click()
    wait_until(lambda: middle(server, made, "M1b") == CRAYON_RED)
    assert middle(server, made, "M1") == CRAYON_BLUE


def test_clearing_a_classmates_drawing_and_putting_it_back_loses_neither(devices, server):
    made = make(server)
    path = f"/api/editions/{made['id']}/pieces/belle/picture"
    headers = {"Authorization": f"Bearer {made['token']}"}
    fetch(server, path, "PUT", content=saved(quarters(), "PNG"), headers=headers)
    page = devices.open(plain(server) + made["url"])
    start_drawing(page, "belle")
    press(page, "Tout effacer")
    press(page, "Pot de peinture")
    stroke(page, "Bleu", 0.1)
    press(page, "C’est fini")
    wait_until(lambda: middle(server, made, "belle") == CRAYON_BLUE)
    press(page, "Remettre l’image d’avant")
    wait_until(lambda: stored_picture(server, made["id"], "belle").size == (240, 160))
    press(page, "L’étagère")
    press(page.locator("dialog"), "Dessin 1")
    wait_until(lambda: middle(server, made, "belle") == CRAYON_BLUE)


def test_a_drawing_that_the_server_refuses_survives_a_reload(devices, server):
    made = make(server)
    page = devices.open(plain(server) + made["url"], hurry=4)
    page.on("dialog", lambda leaving: leaving.accept())
    page.route("**/picture?*", lambda route: route.fulfill(status=500, json={}))
    start_drawing(page, "belle")
    stroke(page, "Rouge", 0.5)
    expect(page.locator("dialog .save-status")).to_have_text("Pas encore enregistré")
    page.reload()
    sees(page, "Elle attend sur cet appareil")
    assert middle(server, made, "belle") is None
    start_drawing(page, "belle")
    stroke(page, "Bleu", 0.2)
    page.unroute("**/picture?*")
    expect(page.locator("dialog .save-status")).to_have_text("Enregistré", timeout=60_000)
    both = stored_picture(server, made["id"], "belle")
    assert (both.getpixel((450, 450)), both.getpixel((450, 180))) == (CRAYON_RED, CRAYON_BLUE)
    assert page.locator(".warning").count() == 0


def test_a_photo_waits_for_a_busy_server_and_is_kept_when_its_frame_is_closed(devices, server):
    made = make(server)
    page = devices.open(plain(server) + made["url"], hurry=4)
    page.route("**/draft", lambda route: route.fulfill(status=503, json={"code": "busy"}), times=2)
    open_piece(page, "belle")
    choose_file(page, "Choisir une image", "photo.png", saved(quarters(), "PNG"))
    press(page, "Tourner")
    press(page, "Fermer")
    wait_until(lambda: middle(server, made, "belle"))
    assert stored_picture(server, made["id"], "belle").size == (160, 240)


def test_a_class_names_a_family_and_builds_a_power(devices, server):
    made = make(server, "hunt")
    page = devices.open(plain(server) + made["url"])
    open_piece(page, "M")
    page.get_by_label("Son nom").fill("orque")
    page.get_by_label("Son verbe").fill("chasse")
    press(page, re.compile("^une$"))
    for sentence in ("Une orque chasse un animal.", "Voici l’orque"):
        expect(page.locator(".sentences")).to_contain_text(sentence)
    assert_accessible(page)
    press(page, "C’est fini")

    page.locator("[data-ability=tracker]").click()
    for tile in ("steal", "cards-M", "cards-1", "when-4"):
        page.locator(f"[data-tile={tile}]").click()
    expect(page.locator(".sentence")).to_have_text(re.compile("^Si un 4 .* une orque\\s1"))
    assert_accessible(page)
    press(page, "C’est fini")
    page.locator("[data-ability=trader]").click()
    press(page, "Dans la boîte")
    expect(page.locator(".sentence")).to_contain_text("reste dans la boîte")
    powers = {"tracker": {"do": "steal", "when": "4", "cards": "M1"}, "trader": None}
    assert stored(server, made["id"])["options"] == {"powers": powers}


def test_two_pupils_on_one_power_or_name_see_each_other_s_work_and_choose(devices, server):
    made = make(server, "hunt")
    link = f"{plain(server)}/workshop/{made['id']}#edit={made['edit_token']}"
    zoe, leo = devices.open(link), devices.open(link)
    for pupil in (zoe, leo):
        pupil.locator("[data-ability=tracker]").click()
    zoe.locator("[data-tile=spy]").click()
    expect(leo.locator("[data-tile=spy]")).to_have_attribute("aria-pressed", "true")
    leo.locator("[data-tile=extra]").click()
    expect(zoe.locator("dialog .warning")).to_contain_text("vient de changer la règle")
    expect(zoe.locator("[data-tile=extra]")).to_have_attribute("aria-pressed", "true")
    press(zoe, "Mettre la mienne")
    wait_until(lambda: stored(server, made["id"])["options"]["powers"]["tracker"] == {"do": "spy"})

    for pupil in (zoe, leo):
        press(pupil, "C’est fini")
        open_piece(pupil, "tracker")
    leo.route("**/visit", lambda route: route.abort())
    zoe.get_by_label("Son nom").fill("Le Bûcheron ")
    wait_until(lambda: stored(server, made["id"])["pieces"]["tracker"]["name"] == "Le Bûcheron")
    expect(zoe.get_by_label("Son nom")).to_have_value("Le Bûcheron ")
    leo.get_by_label("Son nom").fill("Robin")
    leo.unroute("**/visit")
    expect(leo.locator("dialog")).to_contain_text(re.compile("vient d’écrire «.Le Bûcheron"))
    press(leo, "Garder sa version")
    expect(leo.get_by_label("Son nom")).to_have_value("Le Bûcheron")
    press(leo, "C’est fini")
    leo.locator("[data-ability=tracker]").click()
    sees(leo, "Le pouvoir du Bûcheron")


_POINT = """(sheet, [type, pointerType, pointerId, y, width]) => {
  const box = sheet.getBoundingClientRect();
  sheet.setPointerCapture = () => {};
  const [clientX, clientY] = [box.x + box.width / 2, box.y + box.height * y];
  const contact = { pointerType, pointerId, clientX, clientY, width, height: width };
  sheet.dispatchEvent(new PointerEvent(`pointer${type}`, contact));
}"""


def test_neither_an_undone_stroke_nor_a_palm_reaches_the_piece(devices, server):
    made = make(server)
    page = devices.open(plain(server) + made["url"], hurry=8, forced_colors="active")
    start_drawing(page, "belle")
    peach = page.get_by_role("button", name="Pêche").locator(".paint")
    expect(peach).to_have_css("background-color", "rgb(247, 201, 160)")
    stroke(page, "Rouge", 0.5)
    wait_until(lambda: middle(server, made, "belle"))
    press(page, "Annuler")
    press(page, "C’est fini")
    wait_until(lambda: middle(server, made, "belle") is None)

    press(page, "Dessiner")
    press(page, re.compile("^Rouge$"))
    cancelled = [("down", "touch", 1, 0.1, 30), ("cancel", "touch", 1, 0.1, 30)]
    early_palm, late_palm = ("touch", 2, 0.3, 70), ("touch", 4, 0.7, 70)
    stylus = ("pen", 3, 0.5, 1)
    hand = [(way, *one) for way in ("down", "up") for one in (early_palm, stylus, late_palm)]
    for event in cancelled + hand:
        page.locator(".sheet").evaluate(_POINT, event)
    press(page, "C’est fini")
    wait_until(lambda: middle(server, made, "belle"))
    drawn = stored_picture(server, made["id"], "belle")
    column = [drawn.getpixel((450, y)) for y in (90, 270, 450, 630)]
    assert column == [WHITE, WHITE, CRAYON_RED, WHITE]


def test_a_heic_is_turned_and_cropped_and_a_bad_file_changes_nothing(devices, server):
    made = make(server, "hunt")
    page = devices.open(plain(server) + made["url"])
    open_piece(page, "M2")
    choose_file(page, "Choisir une image", "wide.png", saved(quarters(), "PNG"))
    press(page, "La forme de la carte")
    finish(page)
    assert stored_picture(server, made["id"], "M2").size == pytest.approx((114, 160), abs=1)
    open_piece(page, "M1")
    choose_file(page, "Prendre en photo", "IMG.HEIC", (DATA / "turned.heic").read_bytes())
    press(page, "Tourner")
    whole = page.locator(".framing").bounding_box()
    page.locator(".corner.sw").hover()
    page.mouse.down()
    page.mouse.move(whole["x"] + whole["width"] * 0.6, whole["y"] + whole["height"] * 0.4, steps=3)
    page.mouse.up()
    press(page, "C’est fini")
    page.get_by_role("button", name="Recadrer").wait_for()
    kept = stored_picture(server, made["id"], "M1")
    assert kept.size == pytest.approx((64, 96), abs=3)
    assert np.abs(np.asarray(kept) - np.array(RED)).max() < 12

    choose_file(page, "Choisir une image", "<i>coupé.png", saved(quarters(), "PNG")[:99])
    sees(page, re.compile("<i>coupé.png.*incomplète"))
    assert stored_picture(server, made["id"], "M1").tobytes() == kept.tobytes()


def test_work_done_while_the_network_is_away_is_saved_on_its_return(devices, server):
    made = make(server, "hunt")
    page = devices.open(plain(server) + made["url"])
    open_piece(page, "tracker")
    page.context.set_offline(True)
    page.get_by_label("Une note").fill("Rejoue !")
    sees(page, "Pas encore enregistré")
    picture = page.locator("dialog .save-status img:visible")
    assert picture.evaluate("image => image.naturalWidth") > 0
    page.route("**/pieces/tracker", lambda route: route.abort())
    page.context.set_offline(False)
    page.on("dialog", lambda leaving: leaving.accept())
    page.reload()
    sees(page, "Pas encore enregistré")
    page.unroute("**/pieces/tracker")
    wait_until(lambda: stored(server, made["id"])["pieces"]["tracker"]["power"] == "Rejoue !")


def test_an_import_names_what_it_left_out(devices, server):
    stream = io.BytesIO((DATA / "format-1.zip").read_bytes())
    with zipfile.ZipFile(stream, "a") as archive:
        archive.writestr("pictures/chat.png", saved(quarters(), "PNG"))
    page = devices.open(f"{plain(server)}/workshop", "phone", locale="en-CA")
    choose_file(page, "Open an edition", "class.zip", stream.getvalue())
    sees(page, "pictures/chat.png: No piece is called")
    page.get_by_role("link", name="See the edition").click()
    sees(page, "Gros Poilu")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_owner_revokes_a_link_and_erases_an_edition(devices, server):
    made = make(server)
    pupil = devices.open(f"{plain(server)}/workshop/{made['id']}#edit={made['edit_token']}")
    sees(pupil, "Dessiner à plusieurs")
    owner = devices.open(f"{plain(server)}/workshop#key={server.owner_key}")
    line = owner.locator(".editions li", has=owner.locator(f'[href$="{made["id"]}"]'))

    def confirm(name):
        line.get_by_role("button", name=name).click()
        # The button ignores a second tap that follows the first too closely.
        owner.evaluate("new Promise((done) => setTimeout(done, 450))")
        line.get_by_role("button", name=name).click()

    line.wait_for()
    assert_accessible(owner)
    confirm("Fermer les liens")
    sees(pupil, "il faut son lien secret")
    confirm("Effacer")
    line.wait_for(state="detached")
    assert stored(server, made["id"])["code"] == "unknown-edition"
