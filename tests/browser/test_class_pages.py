"""A lesson in the browser: the teacher's page, and pupils' devices that follow it."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.adult import pass_adult_step
from tests.support.browser import assert_accessible
from tests.support.child import play_until, table_id, wait_for_phase
from tests.support.clients import Api
from tests.support.school import Class
from tests.support.server import running_server

SLOW = {"timeout": 60_000}


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    flags = ("--public-url", "https://tablee.example", "--allow-host", "127.0.0.1")
    with running_server(tmp_path_factory.mktemp("school"), *flags) as server:
        yield server


def click(page, name):
    page.get_by_role("button", name=name).click()


def come_in(page, animal, name=""):
    click(page, animal)
    page.fill("input", name)
    click(page, "C’est moi")
    page.wait_for_selector(".crew")


def test_a_lesson_from_one_code_to_the_csv(devices, school):
    teacher = devices.open(school.url, "laptop")
    teacher.get_by_role("link", name="Ma classe").click()
    teacher.get_by_text("Choisir les règles").click()
    teacher.get_by_label("Tours par joueur").select_option("1")
    assert_accessible(teacher)
    click(teacher, "Ouvrir la classe")
    code = teacher.inner_text(".code")
    tablet = devices.open(f"{school.url}/j/{code}", hurry=True)
    come_in(tablet, "Panda", "<b>Zoé")
    tablet.goto(f"{school.url}/j/{code}")
    click(tablet, "Un autre élève")
    expect(tablet.get_by_role("button", name="Panda")).to_be_disabled()
    assert_accessible(tablet)
    come_in(tablet, "Lion")
    expect(teacher.locator(".pupil")).to_have_text(["<b>Zoé", "Lion"], **SLOW)

    click(teacher, "Former les tables")
    first = table_id(tablet)
    click(teacher, "Pause")
    tablet.wait_for_selector(".class-pause")
    tablet.keyboard.press("Escape")
    tablet.reload()
    tablet.wait_for_selector(".class-pause[open]")
    click(teacher, "Reprendre")
    tablet.wait_for_selector(".class-pause", state="detached")
    play_until(tablet, Random(1))
    expect(teacher.locator(".shelves span")).to_have_count(2, **SLOW)
    assert_accessible(teacher)

    # Those who have wandered off are fetched too.
    tablet.goto(f"{school.url}/rules/dice")
    click(teacher, "Manche suivante")
    assert table_id(tablet) != first
    click(teacher, "Réglages")
    click(teacher, "Noter une partie sur papier")
    for number, name, score in [(1, "lion", "7"), (2, "Inès", "9")]:
        teacher.get_by_label(f"Joueur {number}", exact=True).fill(name)
        teacher.get_by_label(f"Score du joueur {number}").fill(score)
    click(teacher, "Enregistrer")
    expect(teacher.locator(".over .won")).to_have_text("Inès9", **SLOW)
    click(teacher, "Réglages")
    with teacher.expect_download() as saved:
        click(teacher, "Télécharger")
    rows = saved.value.path().read_text(encoding="utf-8-sig").splitlines()[1:]
    assert sorted(row.split(";")[0] for row in rows) == ["'<b>Zoé", "Inès", "Lion", "Lion"]
    click(teacher, "Effacer la classe")
    pass_adult_step(teacher)
    teacher.wait_for_url("**/class")
    tablet.get_by_text("Cette classe n’existe pas").wait_for()


def test_a_latecomer_a_dead_tablet_a_bot_the_projector_and_the_lab(devices, school):
    room = Class(Api(school), game="hunt", options={}, table_size=2)
    room.join("Léo")
    room.start()
    teacher = devices.open(school.url + room.created["url"], "laptop", hurry=True)
    late = devices.open(f"{school.url}/j/{room.created['code']}", "phone", hurry=True)
    come_in(late, "Chien", "Zoé")
    click(teacher, "Placer l’élève qui attend")
    late.wait_for_selector(".held")

    click(teacher, "Zoé")
    click(teacher, "Reprendre sur un autre appareil")
    spare = devices.open(f"{school.url}/j/{teacher.inner_text('dialog .code')}", hurry=True)
    spare.wait_for_selector(".held")
    late.get_by_text("Choisis ton animal").wait_for()
    teacher.wait_for_selector("dialog", state="detached")

    click(teacher, "Zoé")
    click(teacher, "Donner sa place à un robot")
    spare.get_by_text("Tu fais une pause").wait_for()
    teacher.click(".bench .pupil")
    click(teacher, "Revient jouer")
    spare.wait_for_selector(".held")

    teacher.get_by_label("Regarder la table 1").click()
    wait_for_phase(teacher, "waiting")
    assert teacher.locator(".held").count() == 0
    teacher.get_by_role("link", name="Retour à la classe").click()
    click(teacher, "Labo")
    spare.wait_for_url("**/lab?*")
    teacher.get_by_role("link", name="Retour à la classe").click()
    click(teacher, "Les ramener aux tables")
    spare.wait_for_selector(".held")


def test_a_finished_table_stays_on_the_projector_and_namesakes_are_told_apart(devices, school):
    room = Class(Api(school), table_size=2)
    leo, _ = room.join("Léo"), room.join("Léo")
    [table] = room.start()
    table.play()
    table.call("POST", "/rematch", token=room.tokens[leo])
    teacher = devices.open(school.url + room.created["url"], "laptop", hurry=True)
    teacher.get_by_label("Regarder la table 1").click()
    wait_for_phase(teacher, "over")
    # On the page's own clock, longer than the results wait before a rematch.
    teacher.evaluate("new Promise((done) => setTimeout(done, 4999))")
    assert table.id in teacher.url
    teacher.get_by_role("link", name="Retour à la classe").click()

    click(teacher, "Réglages")
    click(teacher, "Noter une partie sur papier")
    teacher.get_by_label("Joueur 1", exact=True).fill("leo")
    teacher.get_by_label("Score du joueur 1").fill("7")
    click(teacher, "Enregistrer")
    teacher.get_by_text("La classe compte Léo 1 et Léo 2").wait_for()


def test_a_pupil_s_home_offers_this_round_s_game_alone_under_its_edition_s_name(devices, school):
    api = Api(school)
    edition = api.ok("POST", "/api/editions", {"game": "dice", "name": "La mare"}, api.owner_key)
    room = Class(api, edition=edition["id"])
    tablet = devices.open(f"{school.url}/j/{room.created['code']}", hurry=True)
    come_in(tablet, "Panda")
    for _ in range(2):
        [table] = room.start()
        tablet.wait_for_url(f"**/t/{table.id}*")
        wait_for_phase(tablet, "moving")
    tablet.goto(school.url)
    expect(tablet.locator(".past strong")).to_have_text(["La mare"], **SLOW)
    assert tablet.get_attribute(".past", "href") == f"/t/{table.id}"


def test_thirty_five_pupils_fit_a_projector_without_scrolling(devices, school):
    room = Class(Api(school))
    for _ in range(35):
        room.join()
    teacher = devices.open(school.url + room.created["url"], "laptop", has_touch=False)
    fits = "(floor) => floor.scrollHeight <= floor.clientHeight"
    expect(teacher.locator(".pupil")).to_have_count(35, **SLOW)
    assert teacher.eval_on_selector(".floor", fits)
    click(teacher, "Former les tables")
    expect(teacher.locator(".class-table")).to_have_count(12, **SLOW)
    assert teacher.eval_on_selector(".floor", fits)
