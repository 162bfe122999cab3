"""A lesson as it really goes: ten pupils on four tablets, late, absent and wiped.

It yields each screen that is worth a look, by name.
"""

from playwright.sync_api import expect

from tests.support.child import table_id
from tests.support.clients import Api
from tests.support.school import Class

SLOW = {"timeout": 60_000}
PUPILS = (
    {"Panda": "Inès", "Lion": "Léo", "Chat": "Marie-Christine Anne"},
    {"Chat": "Léo", "Lapin": "Jean-Christophe", "Licorne": "Marie-Christine Anne"},
    {"Grenouille": "Zoé", "Chien": ""},
    {"Pingouin": "Ali"},
)


def click(page, name, **how):
    page.get_by_role("button", name=name, **how).click()


def come_in(page, animal, name=""):
    page.wait_for_selector(".choices, .roll")
    if page.is_visible(".roll"):
        click(page, "pas dans la liste")
    click(page, animal)
    page.fill("input", name)
    click(page, "C’est moi")
    page.wait_for_selector(".crew")


def add_pupil(page):
    click(page, "Un autre élève")


def finish_games(room, tablets):
    """Programs play with the tablets' own tokens."""
    for page in tablets:
        root = page.evaluate("Object.values(JSON.parse(localStorage['tablee.class']).tokens)[0]")
        device = room.api.ok("GET", room.path, token=root.partition(".")[0])["device"]["id"]
        room.device_tokens[device] = root.partition(".")[0]
    room.follow_moves()
    for table in room.tables():
        table.play()


def lesson(devices, server, **pace):
    room = Class(Api(server), mixes=True)
    door = f"{server.url}/j/{room.created['code']}"
    teacher = devices.open(server.url + room.created["url"], "laptop", has_touch=False, **pace)
    teacher.wait_for_selector(".code")
    tablets = [devices.open(door, **pace) for _ in PUPILS]
    for page, pupils in zip(tablets, PUPILS, strict=True):
        for index, (animal, name) in enumerate(pupils.items()):
            if index:
                add_pupil(page)
            come_in(page, animal, name)
    expect(teacher.locator(".pupil")).to_have_count(9, **SLOW)
    yield "arrivals", teacher
    yield "waiting", tablets[0]

    # The tenth is still typing his name when she makes the tables.
    add_pupil(tablets[3])
    tablets[3].click(".choice:has-text('Lion')")
    tablets[3].fill("input", "Noé")
    click(teacher, "Former les tables")
    table_id(tablets[0])
    click(tablets[3], "C’est moi")
    tablets[3].get_by_role("button", name="À table").wait_for()
    yield "typed-late", tablets[3]
    teacher.wait_for_selector(".seatless")
    yield "round", teacher
    click(teacher, "Placer l’élève qui attend")
    expect(teacher.locator(".seatless")).to_have_count(0, **SLOW)
    tablets[3].wait_for_selector(".class-slot a")
    yield "table", tablets[3]

    # A tablet is wiped, and scans the code again.
    playing = table_id(tablets[2])
    tablets[2].context.close()
    expect(teacher.locator(".place", has_text="Zoé")).to_contain_text("hors ligne", **SLOW)
    tablets[2] = wiped = devices.open(door, "tablet-upright", **pace)
    wiped.wait_for_selector(".known")
    yield "wiped", wiped
    click(wiped, "Zoé")
    add_pupil(wiped)
    click(wiped, "Chien")
    click(wiped, "À table")
    assert table_id(wiped) == playing
    assert [len(room.state()[part]) for part in ("pupils", "devices")] == [10, 4]
    finish_games(room, tablets)
    expect(teacher.locator(".star-lines p")).to_have_count(10, **SLOW)
    yield "stars", teacher

    # Those of the fourth tablet have left.
    tablets.pop().context.close()
    click(teacher, "Qui est là")
    expect(teacher.locator(".silent .pupil")).to_have_text(["Ali", "Noé"], **SLOW)
    tablets[0].get_by_text("Qui joue sur cette tablette").wait_for()
    yield "attendance", teacher
    click(teacher, "Inès")
    yield "pupil", teacher
    click(teacher, "Fermer")
    click(teacher, "Former les tables")
    teacher.get_by_text("Cette tablette ne répond pas").wait_for()
    yield "silent", teacher
    click(teacher, "Commencer sans eux")
    expect(teacher.locator(".seatless .out")).to_have_count(2, **SLOW)
    yield "second-round", teacher
    for page in tablets:
        page.wait_for_selector(".leavers")
    yield "changing", tablets[0]
    for page in tablets:
        click(page, "À table")
        table_id(page)
    finish_games(room, tablets)

    click(teacher, "Résultats")
    click(teacher, "Noter une partie sur papier")
    for number, name, score in [(1, "Ali", "7"), (2, "Un nouvel élève…", "9")]:
        teacher.get_by_label(f"Joueur {number}", exact=True).select_option(label=name)
        teacher.get_by_label(f"Score du joueur {number}").fill(score)
    teacher.get_by_label("Prénom du nouveau joueur 2").fill("Eva")
    yield "paper", teacher
    click(teacher, "Enregistrer")
    expect(teacher.locator(".result", has_text="Eva").locator(".star")).to_have_count(4, **SLOW)
    yield "results", teacher
    teacher.get_by_role("dialog").get_by_role("button", name="Annuler").click()
    expect(teacher.locator(".result", has_text="Eva")).to_have_count(0, **SLOW)
    assert len(room.state()["pupils"]) == 10
    click(teacher, "Fermer")
    click(teacher, "Réglages")
    teacher.wait_for_selector("dialog")
    yield "settings", teacher
