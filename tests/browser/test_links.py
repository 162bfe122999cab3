"""Links as messages mangle them, and the owner's way back into a finished game."""

from tests.support.child import table_id, wait_for_phase
from tests.support.clients import OPEN, Api


def test_a_mangled_link_still_brings_its_seat(devices, server):
    table = Api(server).table("hunt")
    link = f"{server.url}/t/{table.id}"
    for mangled in (f"#seats={table.tokens[0]}).", f"%23seats={table.tokens[1]}%C2%A0%C2%BB"):
        devices.open(link + mangled, hurry=True).wait_for_selector(".held")


def test_an_invitation_is_pasted_whole(devices, server):
    table = Api(server).table("hunt", [{}, OPEN])
    page = devices.open(f"{server.url}/Join/", hurry=True)
    page.fill(".code-form input", f"Viens jouer ! {server.url}/j/{table.created['code']}. Bises")
    page.keyboard.press("Enter")
    page.tap(".sit")
    page.wait_for_selector(".held")
    assert table_id(page) == table.id


def test_an_edit_link_works_though_its_hash_was_encoded(devices, server):
    api = Api(server)
    made = api.ok("POST", "/api/editions", {"game": "dice", "name": "Cœur d’été"}, api.owner_key)
    link, secret = made["url"], made["url"].rpartition("=")[2]
    page = devices.open(server.url + link.replace("#", "%23") + ".")
    page.wait_for_function(
        "secret => localStorage['tablee.editions']?.includes(secret)", arg=secret
    )
    assert secret not in server.log + page.url
    zipped = api.call("GET", f"/api/editions/{made['id']}/zip")
    assert "coeur-d-ete" in zipped.headers["content-disposition"]


def test_the_owner_reopens_a_finished_game_and_nobody_loses_the_rematch(devices, server):
    api = Api(server)
    table = api.table("dice", [{"name": "Finie"}], options={"turns": 1})
    table.play()
    rematch = api.ok("POST", f"{table.path}/rematch", token=table.host)["id"]
    page = devices.open(f"{server.url}/owner#key={server.owner_key}", hurry=True)
    row = page.locator("li", has_text="Finie").filter(has_text="terminée")
    row.get_by_role("button", name="Rouvrir").click()
    wait_for_phase(page, "over")
    assert table_id(page) == table.id
    page.tap(".rematch")
    wait_for_phase(page, "moving")
    assert table_id(page) == rematch
    assert api.ok("GET", f"/api/tables/{rematch}", token=table.tokens[0])["seat"] == 0
