"""What is a child's own: her robot, her stickers, her character and her voice."""

import base64
import io
import json
import wave
from random import Random

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.adult import pass_adult_step
from tests.support.browser import PLAIN_HOST, Devices, assert_accessible
from tests.support.child import (
    move_by_api,
    new_table,
    play_until,
    state_of,
    table_id,
    wait_for_phase,
)

ZOE, LEO = {"name": "Zoé", "avatar": "cat"}, {"name": "Léo", "avatar": "dog"}
ONE_TURN = '/new/dice?options={"turns":1}'

# A microphone that hums, and counts the times that it is opened.
MICROPHONE = """if (navigator.mediaDevices) {
  globalThis.opened = [];
  navigator.mediaDevices.enumerateDevices = async () => [{ kind: "audioinput" }];
  navigator.mediaDevices.getUserMedia = async () => {
    const audio = new AudioContext();
    const [hum, end] = [new OscillatorNode(audio), audio.createMediaStreamDestination()];
    hum.connect(end);
    hum.start();
    opened.push(end.stream);
    return end.stream;
  };
}"""


def stored(page, key):
    return json.loads(page.evaluate("(key) => localStorage.getItem(`tablee.${key}`)", key) or "0")


def holding(**keys):
    """A script that gives a new device what it would have kept."""
    pairs = json.dumps({f"tablee.{key}": json.dumps(value) for key, value in keys.items()})
    return f"if (location.host && !localStorage.length) Object.assign(localStorage, {pairs});"


def finish(page, server, seats, game="dice", **fields):
    table = new_table(server, game, seats, **fields)
    move_by_api(server, table, Random(1), lambda _: False)
    page.goto(table["link"])
    wait_for_phase(page, "over")
    return table


def bots_at(page, server):
    return [seat["bot"] for seat in state_of(server, table_id(page))["table"]["seats"]]


def test_her_first_robot_is_the_smallest_and_the_rematch_has_grown(devices, server):
    page = devices.open(server.url + ONE_TURN, hurry=True)
    page.click(".play")
    first = table_id(page)
    assert bots_at(page, server) == [None, "buddy:0"]
    known = {"games": 5, "skill": 80, "lean": 0, "size": 0}
    page.evaluate(
        "(it) => localStorage['tablee.growth'] = it", json.dumps({"cat": {"dice": known}})
    )
    play_until(page, Random(1))
    expect(page.locator(".result-note")).to_contain_text("Ton robot a grandi")
    page.reload()
    page.click(".row:not(.too-soon) .rematch")
    page.wait_for_url(lambda url: first not in url)
    grown = stored(page, "growth")["cat"]["dice"]
    assert grown["games"] == 6
    assert bots_at(page, server) == [f"buddy:{grown['size']}", None]


def test_a_level_that_an_adult_picked_stays_and_the_old_default_is_matched(devices, server):
    before = holding(lineup=[ZOE, {"bot": "easy"}])
    page = devices.open(server.url + ONE_TURN, hurry=True, script=before)
    page.get_by_role("button", name="Robot Copain. Changer").click()
    page.get_by_role("button", name="Petit Robot", exact=True).click()
    page.reload()
    page.click(".play")
    assert bots_at(page, server) == [None, "easy"]


def test_each_child_gets_one_sticker_a_game_and_puts_it_where_she_likes(devices, server):
    page = devices.open(server.url, hurry=True)
    table = finish(page, server, [ZOE, LEO], "hunt")
    page.reload()
    expect(page.locator(".gift")).to_have_count(2)
    page.get_by_role("link", name="Le nouvel autocollant de Léo").click()
    scene = page.locator(".scene").bounding_box()
    assert scene["y"] + scene["height"] < page.locator(".tray").bounding_box()["y"]
    page.touchscreen.tap(scene["x"] + scene["width"] / 4, scene["y"] + scene["height"] / 5)
    page.locator(".scene .pickable:has(.sticker)").tap()
    page.get_by_role("button", name="Plus grand").tap()
    assert_accessible(page)
    albums = stored(page, "albums")
    assert [one.get("spot") for one in albums["cat"]["stickers"]] == [None]
    (sticker,) = albums["dog"]["stickers"]
    assert sticker["spot"] == pytest.approx({"x": 25, "y": 20, "size": 20}, abs=1)

    page.goto(f"{server.url}/review?table={table['id']}")
    expect(page.locator(".remark")).to_contain_text("Zoé")
    page.get_by_role("button", name="Léo", exact=True).click()
    expect(page.locator(".remark .sticker img")).to_have_attribute(
        "src", f"/games/hunt/art/{sticker['piece']}.svg"
    )
    assert "%" not in page.inner_text("main")
    assert_accessible(page)
    assert f"table={table['id']}&numbers" in page.get_attribute(".further", "href")


def test_her_drawing_and_her_voice_stay_on_her_device_until_erased(devices, server):
    album = {"cat": {"stickers": [], "scene": "night"}}
    script = MICROPHONE + holding(family={"cat": {"name": "Zoé"}}, albums=album)
    page = devices.open(server.url, script=script, reduced_motion="reduce")
    page.click(".me")
    page.get_by_role("button", name="Me dessiner").click()
    page.locator("dialog canvas").first.click()
    page.keyboard.press("Escape")
    page.wait_for_selector('.mirror img[src^="data:"]')
    (own,) = stored(page, "characters")
    assert stored(page, "albums") == {own: album["cat"]}

    page.get_by_role("button", name="Enregistrer mon cri").click()
    pass_adult_step(page)
    assert page.evaluate("opened.length") == 0
    page.click(".microphone")
    page.get_by_role("button", name="Garder").click()
    page.get_by_role("button", name="Effacer le son").wait_for()
    assert page.evaluate("opened.map((stream) => stream.active)") == [False]
    content = base64.b64decode(stored(page, f"cheer.{own}").partition(",")[2])
    with wave.open(io.BytesIO(content)) as sound:
        assert (sound.getnchannels(), sound.getsampwidth(), sound.getframerate()) == (1, 2, 16_000)
        assert 16_000 < sound.getnframes() <= 48_000
        assert any(sound.readframes(48_000))

    page.goto(server.url + ONE_TURN)
    with page.expect_request("**/api/tables") as asked:
        page.click(".play")
    assert len(asked.value.post_data) < 300
    page.wait_for_selector('.plate img[src^="data:"]')
    watcher = devices.open(f"{server.url}/t/{table_id(page)}", hurry=True)
    expect(watcher.locator(".plate-name").first).to_have_text("Zoé")
    assert "/avatars/" in watcher.locator(".plate .character").first.get_attribute("src")

    page.goto(server.url)
    page.click(".me")
    page.get_by_role("button", name="Effacer l’image").click()
    pass_adult_step(page)
    page.wait_for_selector('.mirror img[src$=".svg"]')
    assert "data:" not in page.evaluate("JSON.stringify(localStorage)")
    assert list(stored(page, "albums").values()) == [album["cat"]]


def test_she_is_the_same_child_after_a_new_name_and_a_new_animal(devices, server):
    page = devices.open(server.url, hurry=True)
    finish(page, server, [{"avatar": "cat"}], options={"turns": 1})
    table = new_table(server, "dice", [ZOE], options={"turns": 1})
    page.goto(table["link"])
    wait_for_phase(page, "moving")
    page.goto(server.url)
    page.click(".me")
    page.fill("dialog input", "Zoé")
    page.get_by_role("button", name="Lapin").click()
    page.goto("about:blank")
    move_by_api(server, table, Random(1), lambda _: False)
    page.goto(table["link"])
    page.click(".row:not(.too-soon) .rematch")
    page.wait_for_selector('.seat img[src*="rabbit"]')
    [hers] = stored(page, "tally")["scores"]
    assert (hers["seat"], hers["played"]) == ({"name": "Zoé", "avatar": "rabbit"}, 2)
    assert len(stored(page, "albums")["rabbit"]["stickers"]) == 2


def test_with_no_microphone_there_is_no_button(devices, server):
    page = devices.open(server.url.replace("127.0.0.1", PLAIN_HOST), script=MICROPHONE)
    page.click(".me")
    expect(page.locator(".dressing-room .done")).to_be_visible()
    expect(page.get_by_role("button", name="Enregistrer mon cri")).to_have_count(0)


def test_the_name_and_help_just_entered_follow_her_to_another_animal(devices, server):
    page = devices.open(server.url + ONE_TURN, script=holding(family={"cat": {"name": "Papi"}}))
    page.click(".seat")
    page.fill(".picker input", "Noa")
    page.get_by_role("button", name="Le hibou me guide").click()
    page.get_by_role("button", name="Lapin").click()
    expect(page.locator(".picker input")).to_have_value("Noa")
    names = {avatar: one["name"] for avatar, one in stored(page, "family").items()}
    assert names == {"cat": "Papi", "rabbit": "Noa"}
    assert stored(page, "help") == {"cat": {}, "rabbit": {"owl": True}}


def test_two_noas_play_together_against_the_robots_with_the_turns_that_they_chose(devices, server):
    noas = [{"name": "Noa", "avatar": avatar} for avatar in ("cat", "dog")]
    page = devices.open(f"{server.url}/new/dice", hurry=True, script=holding(lineup=noas))
    page.get_by_role("button", name="Options").click()
    for turns in "56":
        page.get_by_role("button", name=turns, exact=True).click()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Nous contre les robots").click()
    page.click(".play")
    played = table_id(page)
    wait_for_phase(page, "moving")
    table = state_of(server, played)["table"]
    assert (table["options"]["turns"], len(table["seats"])) == (6, 3)
    tokens = stored(page, "tables")[0]["tokens"]
    page.goto("about:blank")
    end = move_by_api(server, {"id": played, "tokens": [*tokens, None]}, Random(1), lambda _: False)
    page.goto(f"{server.url}/t/{played}")
    wait_for_phase(page, "over")
    have_won = end["winners"] != [2]
    expect(page.locator(".results .winner")).to_have_count(2 if have_won else 1)
    tally = stored(page, "tally")
    assert tally["teams"] == {"us": have_won, "robots": not have_won}
    assert [one["won"] for one in tally["scores"] if one["seat"].get("name")] == [have_won] * 2


def test_home_shows_the_game_just_left_at_once_and_a_rematch_that_waits(devices, server):
    page = devices.open(server.url, hurry=True)
    table = new_table(server, "dice", [ZOE, LEO], options={"turns": 1})
    page.goto(f"{server.url}/t/{table['id']}#seats={table['tokens'][0]}")
    wait_for_phase(page, "moving")
    page.route("**/api/tables/*", lambda route: route.abort())
    page.goto(server.url)
    expect(page.locator(".recent a")).to_have_attribute("href", f"/t/{table['id']}")
    page.unroute("**/api/tables/*")

    move_by_api(server, table, Random(1), lambda _: False)
    page.reload()
    expect(page.locator(".thing .sticker")).to_be_visible()
    headers = {"Authorization": f"Bearer {table['tokens'][1]}"}
    rematch = page.request.post(f"{server.url}/api/tables/{table['id']}/rematch", headers=headers)
    page.click(f'.recent a[href="/t/{rematch.json()["id"]}"]')
    wait_for_phase(page, "waiting")
    assert stored(page, "tables")[0]["summary"]["own"] == [{"seat": 1, "avatar": "cat"}]


def test_the_yellow_button_stays_yellow_under_an_automatic_dark_theme(chromium, server):
    painted = Devices(chromium)
    page = painted.open(server.url + ONE_TURN, color_scheme="dark")
    darken = page.context.new_cdp_session(page)
    darken.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    seen = Image.open(io.BytesIO(page.locator(".play").screenshot())).convert("RGB")
    page.emulate_media(forced_colors="active")
    page.click(".seat")
    expect(page.locator('.choice[aria-pressed="true"]')).to_have_css("outline-style", "solid")
    painted.close()
    assert seen.getpixel((seen.width // 2, 8)) == (0xF6, 0xC4, 0x45)


def test_the_crayons_and_the_glow_keep_their_colours_under_a_contrast_theme(devices, server):
    page = devices.open(server.url, hurry=True, forced_colors="active")
    page.click(".me")
    page.get_by_role("button", name="Me dessiner").click()
    page.wait_for_selector(".paint")
    colours = "(all) => all.map((one) => getComputedStyle(one).backgroundColor)"
    assert len(set(page.locator(".paint").evaluate_all(colours))) == 12
    page.goto(new_table(server, "dice", [ZOE])["link"])
    halo = "(piece) => getComputedStyle(piece, '::before').boxShadow"
    assert "rgb(255, 230, 128)" in page.locator(".piece.glow").first.evaluate(halo)


def test_as_a_guest_at_another_device_s_table_she_is_still_her_own_character(devices, server):
    table = new_table(server, "dice", [ZOE, {"open": True}])
    hers = holding(lineup=[{"avatar": "frog"}], family={"frog": {"name": "Noa"}})
    page = devices.open(f"{server.url}/j/{table['code']}", hurry=True, script=hers)
    page.click(".sit")
    guest = state_of(server, table_id(page))["table"]["seats"][1]
    assert (guest["name"], guest["avatar"]) == ("Noa", "frog")


def test_a_restored_copy_adds_its_stickers_and_characters_to_those_she_has(devices, server):
    def device(*tables):
        stickers = [{"table": table} for table in tables]
        return {"characters": [f"own-{tables[0]}"], "cat": {"stickers": stickers}}

    join = "async (both) => (await import('/static/lib/backup.js')).joined(...both)"
    both = devices.open(server.url).evaluate(join, [device("a", "b"), device("c", "b")])
    assert both == device("a", "b", "c") | {"characters": ["own-a", "own-c"]}
