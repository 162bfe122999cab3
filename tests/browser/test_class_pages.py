"""A lesson in the browser: the teacher's page, and pupils' devices that follow it."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.adult import pass_adult_step
from tests.support.browser import assert_accessible
from tests.support.child import play_until, table_id, wait_for_phase
from tests.support.clients import Api
from tests.support.lesson import SLOW, click, come_in, lesson
from tests.support.school import Class
from tests.support.server import running_server, wait_until


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    flags = ("--public-url", "https://tablee.example", "--allow-host", "127.0.0.1")
    with running_server(tmp_path_factory.mktemp("school"), *flags) as server:
        yield server


def test_ten_pupils_on_four_tablets_late_absent_and_wiped(devices, school):
    for stage, page in lesson(devices, school, hurry=True):
        if stage in ("attendance", "changing", "wiped", "results", "paper"):
            assert_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), stage


@pytest.mark.slow
def test_a_lesson_from_one_code_to_the_csv(devices, school):
    teacher = devices.open(school.url, "laptop")
    teacher.click(".adults")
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
    expect(teacher.locator(".star-lines p")).to_have_count(2, **SLOW)
    assert_accessible(teacher)

    # Those who have wandered off are fetched too.
    tablet.goto(f"{school.url}/rules/dice")
    click(teacher, "Manche suivante")
    assert table_id(tablet) != first
    click(teacher, "Résultats")
    with teacher.expect_download() as saved:
        click(teacher, "Tableur")
    assert saved.value.suggested_filename == f"classe-{code}.xlsx"
    with teacher.expect_download() as saved:
        click(teacher, "CSV")
    rows = saved.value.path().read_text(encoding="utf-8-sig").splitlines()[1:]
    assert sorted(row.split(";")[0] for row in rows) == ["'<b>Zoé", "Lion"]
    teacher.get_by_role("link", name="Revoir la partie").click()
    expect(teacher.locator(".review")).to_contain_text("<b>Zoé")
    teacher.get_by_role("link", name="Retour à la classe").click()
    click(teacher, "Réglages")
    click(teacher, "Effacer la classe")
    pass_adult_step(teacher)
    teacher.wait_for_url("**/class")
    tablet.get_by_text("Cette classe n’existe pas").wait_for()


@pytest.mark.slow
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
    late.wait_for_selector(".choices, .roll")
    teacher.wait_for_selector("dialog", state="detached")

    click(teacher, "Zoé")
    click(teacher, "Donner sa place à un robot")
    spare.get_by_text("Tu fais une pause").wait_for()
    click(teacher, "Robot de Zoé")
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


def test_a_finished_table_stays_on_the_projector(devices, school):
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
    back = teacher.get_by_role("link", name="Retour à la classe").bounding_box()
    assert back["y"] + back["height"] <= teacher.locator(".board").bounding_box()["y"]


def test_an_armed_confirmation_survives_a_table_s_move(devices, school):
    room = Class(Api(school), options={}, table_size=2)
    room.join(), room.join()
    [table] = room.start()
    room.paper(("Ali", 3), ("Eva", 1))
    teacher = devices.open(school.url + room.created["url"], "laptop", hurry=True)
    eraser = teacher.get_by_label("Effacer cette partie")
    eraser.click()
    table.play(moves=20)
    expect(teacher.locator("progress")).not_to_have_attribute("value", "0", **SLOW)
    expect(eraser).to_contain_text("Vraiment")
    eraser.click()
    expect(teacher.locator(".class-table")).to_have_count(1, **SLOW)


def test_a_paper_result_keeps_its_winner_until_a_score_is_corrected(devices, school):
    room = Class(Api(school))
    players = [{"name": "Ali", "score": 3}, {"name": "Eva", "score": 1, "won": True}]
    room.ok("POST", "/paper-games", {"players": players})
    teacher = devices.open(school.url + room.created["url"], "laptop", reduced_motion="reduce")
    click(teacher, "Résultats", exact=True)
    click(teacher, "Corriger")
    expect(teacher.get_by_label("A gagné").nth(1)).to_be_checked()
    teacher.get_by_label("Score du joueur 2").fill("")
    click(teacher, "Enregistrer")
    expect(teacher.locator("dialog:has(.paper-form) .notice")).to_contain_text("deux joueurs")
    teacher.get_by_label("Score du joueur 2").fill("2")
    click(teacher, "Enregistrer")
    expect(teacher.locator('.result .player:has([alt="A gagné"])')).to_contain_text("Ali")


def test_enter_in_an_input_method_submits_no_half_typed_name(devices, school):
    room = Class(Api(school))
    tablet = devices.open(f"{school.url}/j/{room.created['code']}", hurry=True)
    click(tablet, "Panda")
    tablet.focus("input")
    keyboard = tablet.context.new_cdp_session(tablet)
    keyboard.send("Input.imeSetComposition", {"text": "ゆ", "selectionStart": 1, "selectionEnd": 1})
    enter = {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229}
    keyboard.send("Input.dispatchKeyEvent", enter)
    keyboard.send("Input.insertText", {"text": "由紀"})
    tablet.keyboard.press("Enter")
    tablet.wait_for_selector(".crew")
    assert [pupil["name"] for pupil in room.state()["pupils"]] == ["由紀"]


def test_a_teacher_who_tried_her_own_code_still_leads_the_lab_and_can_pause_it(devices, school):
    room = Class(Api(school))
    teacher = devices.open(school.url + room.created["url"], "laptop", hurry=True)
    teacher.wait_for_selector(".code")
    teacher.goto(f"{school.url}/j/{room.created['code']}")
    come_in(teacher, "Panda")
    teacher.goto(f"{school.url}/class/{room.id}")
    click(teacher, "Labo")
    teacher.get_by_role("link", name="Le dé montre Belle", exact=True).click()
    teacher.wait_for_selector(".steps")
    click(teacher, "Pause")
    teacher.get_by_role("button", name="Reprendre").wait_for()
    assert room.state()["paused"]
    assert teacher.locator(".class-pause").count() == 0


def test_tallies_cross_a_network_cut_and_follow_a_pupil_to_another_tablet(devices, school):
    room = Class(Api(school))
    tablet = devices.open(f"{school.url}/j/{room.created['code']}", hurry=True)
    come_in(tablet, "Panda")
    room.ok("PATCH", "", {"activity": "lab"})

    def open_trials(page):
        page.get_by_role("link", name="Le dé montre Belle", exact=True).click()
        click(page, "Certain")
        click(page, "J’essaie")
        page.wait_for_selector(".class-slot .badge")

    def throw_while_cut_off(page, times, meanwhile=lambda: None):
        page.context.set_offline(True)
        page.get_by_label("Lancer le dé").click(click_count=times)
        meanwhile()
        page.context.set_offline(False)

    def pooled():
        return sum(sum(pool["counts"].values()) for pool in room.state()["tallies"].values())

    open_trials(tablet)
    throw_while_cut_off(tablet, 3)
    wait_until(lambda: pooled() == 3)
    [pupil], [experiment] = room.state()["pupils"], room.state()["tallies"]
    code = room.ok("POST", f"/pupils/{pupil['id']}/return-code")["code"]
    spare = devices.open(f"{school.url}/j/{code}", hurry=True)
    open_trials(spare)
    expect(spare.locator(".key")).to_contain_text("3 essais")
    throw_while_cut_off(spare, 2, lambda: room.ok("DELETE", f"/tallies/{experiment}"))
    expect(spare.locator(".key")).to_contain_text("0 essai", **SLOW)
    spare.wait_for_function("() => localStorage['tablee.unsent-tallies'] === '[]'")
    assert pooled() == 0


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
    room.start()
    expect(teacher.locator(".class-table")).to_have_count(12, **SLOW)
    assert teacher.eval_on_selector(".floor", fits)
