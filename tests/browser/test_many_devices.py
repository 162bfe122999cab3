"""One table across browser contexts, one of them on plain http, through the usual mishaps."""

from random import Random

import httpx
import pytest

from tests.support.adult import pass_adult_step
from tests.support.browser import PLAIN_HOST
from tests.support.child import (
    move_by_api,
    new_table,
    state_of,
    table_id,
    tap_something,
    wait_for_phase,
)
from tests.support.server import running_server, wait_until

# Chromium's offline switch spares open sockets, so the test drops them as a network would.
SOCKETS = """{
  const Real = WebSocket;
  globalThis.sockets = [];
  globalThis.WebSocket = class extends Real {
    constructor(url) {
      super(navigator.onLine ? url : url.replace("/live", "/unplugged"));
      sockets.push(this);
    }
  };
}"""


def seat_link(server, table, seat):
    return f"{server.url}/t/{table['id']}#seats={table['tokens'][seat]}"


def play_together(pages, rng, is_enough=lambda: False):
    while not is_enough():
        phases = [tap_something(page, rng, wait=False) for page in pages]
        if all(phase == "over" for phase in phases):
            return
        if not any(phases):
            pages[0].wait_for_timeout(15)


@pytest.mark.parametrize("game", ["dice", pytest.param("hunt", marks=pytest.mark.slow)])
def test_a_guest_joins_by_code_drops_off_comes_back_and_follows_the_rematch(devices, server, game):
    options = {"turns": 3} if game == "dice" else {}
    table = new_table(
        server, game, [{"name": "Zoé"}, {"open": True}, {"bot": "easy"}], options=options
    )
    host, rng = devices.open(table["link"], hurry=True), Random(4)
    host.wait_for_selector("dialog .seat-list")
    guest = devices.open(
        f"http://{PLAIN_HOST}:{server.port}/join", "phone", hurry=True, script=SOCKETS
    )
    assert not guest.evaluate("isSecureContext")
    guest.fill("input", f" {table['code'].lower()} ")
    guest.keyboard.press("Enter")
    guest.get_by_role("button", name="Grenouille").tap()
    guest.tap(".sit")
    host.wait_for_selector("dialog", state="detached")
    assert host.locator(".plate-name").all_inner_texts() == ["Zoé", "Grenouille", "Petit Robot"]

    play_together([host, guest], rng, lambda: state_of(server, table["id"])["seq"] > 25)
    guest.context.set_offline(True)
    guest.evaluate("sockets.forEach((socket) => socket.close())")
    guest.wait_for_selector(".offline img")
    play_together([host], rng, lambda: state_of(server, table["id"])["to_act"] == 1)
    guest.context.set_offline(False)
    guest.wait_for_selector(".offline img", state="detached")
    play_together([host, guest], rng)
    scores = list(map(str, state_of(server, table["id"])["scores"]))
    assert [page.locator(".step strong").all_inner_texts() for page in (host, guest)] == [
        scores
    ] * 2

    with host.expect_navigation():
        guest.tap(".rematch")
    rematch = state_of(server, table["id"])["table"]["rematch"]
    guest.wait_for_url(f"**/t/{rematch}*")
    assert table_id(host) == rematch
    wait_until(
        lambda: (
            sum(s["connected"] for s in state_of(server, rematch)["table"]["seats"] if not s["bot"])
            == 2
        )
    )


def test_a_page_outlives_a_server_restart_and_a_move_made_meanwhile_counts_once(devices, tmp_path):
    with running_server(tmp_path) as server:
        table = new_table(server, "dice", [{}, {"bot": "easy"}])
        page = devices.open(table["link"], hurry=True)
        wait_for_phase(page, "moving")
        server.kill()
        page.wait_for_selector(".offline img")
        page.tap(".golden >> nth=0")
        page.tap(".cup")
        server.start()
        page.wait_for_selector('.die[aria-disabled="false"]')
        assert state_of(server, table["id"])["seq"] == 2
        assert page.inner_text(".offline") == ""


@pytest.mark.parametrize("cure", ["waking", "heartbeat"])
def test_a_socket_that_died_in_silence_is_replaced(devices, server, cure):
    table = new_table(server, "dice", [{}, {}])
    quick = "{ const wait = setTimeout; globalThis.setTimeout = (f, t) => wait(f, t / 5); }"
    script = SOCKETS + (quick if cure == "heartbeat" else "")
    page = devices.open(seat_link(server, table, 1), hurry=cure == "waking", script=script)
    wait_for_phase(page, "waiting")
    page.evaluate("sockets.forEach((socket) => { socket.onmessage = null; })")
    move_by_api(server, table, Random(0), lambda state: state["seat"] == 1)
    if cure == "waking":
        count = page.evaluate("sockets.length")
        assert (
            page.evaluate("document.dispatchEvent(new Event('visibilitychange')) && sockets.length")
            == count + 1
        )
    wait_for_phase(page, "moving")


@pytest.mark.slow
def test_two_tabs_stay_in_step_and_a_projector_shows_no_hand(devices, server):
    table = new_table(server, "hunt", [{"name": "Zoé"}, {"bot": "easy"}])
    tabs = [devices.open(seat_link(server, table, 0), hurry=True) for _ in range(2)]
    projector = devices.open(f"{server.url}/j/{table['code']}", "laptop", hurry=True)
    projector.get_by_role("link", name="Regarder").click()
    play_together(tabs, Random(5), lambda: state_of(server, table["id"])["seq"] > 40)
    state = wait_until(
        lambda: (s := state_of(server, table["id"], table["tokens"][0]))["legal"] and s
    )
    view = state["view"]
    public = sorted(view["pile"] + view["discards"])
    shown = """(wanted) => {
      const faces = document.querySelectorAll(".card:not(.peeked, .hunter-card) .character");
      return String([...faces].map((face) => face.src.slice(-6, -4)).sort()) === String(wanted);
    }"""
    for tab in tabs:
        tab.wait_for_function(shown, arg=sorted(public + view["hand"]))
    projector.wait_for_function(shown, arg=public)


@pytest.mark.slow
def test_the_host_sees_who_is_there_and_manages_the_seats(devices, tmp_path):
    with running_server(
        tmp_path, "--public-url", "https://tablee.example", "--allow-host", "127.0.0.1"
    ) as server:
        table = new_table(server, "hunt", [{"name": "Zoé"}, {"name": "Léo"}])
        host = devices.open(f"{seat_link(server, table, 0)}&host={table['host_token']}", hurry=4)
        host.wait_for_selector(".plate.away")
        guest = devices.open(seat_link(server, table, 1), hurry=True)
        host.wait_for_selector(".plate.away", state="detached")
        guest.tap(".smile")
        guest.get_by_label("Bravo").tap()
        host.get_by_role("log").get_by_text("Léo\u00a0: Bravo").wait_for(state="attached")

        host.tap(".menu")
        host.get_by_role("button", name="Invitations").tap()
        assert host.inner_text(".code") == table["code"]
        assert host.input_value(".copyable input") == f"https://tablee.example/j/{table['code']}"
        actions = host.get_by_role("group", name="Léo")
        actions.get_by_role("button", name="Autre appareil").click()
        pass_adult_step(host)
        host.get_by_text("Il donne la place de Léo").wait_for()
        guest.wait_for_selector(".held", state="detached")
        moved = host.input_value(".copyable input").replace("https://tablee.example", server.url)
        newcomer = devices.open(moved, hurry=True)
        newcomer.wait_for_selector(".held")
        host.get_by_text("Il donne la place de Léo").wait_for(state="detached")
        guest.goto(moved)
        guest.wait_for_selector(".notice")

        actions.get_by_role("button", name="Robot").click()
        # An update of the seats leaves the adult's step standing.
        newcomer.goto("about:blank")
        host.wait_for_selector(".plate.away")
        pass_adult_step(host)
        host.get_by_role("group", name="Robot de Léo").wait_for()
        newcomer.go_back()
        wait_for_phase(newcomer, "waiting")
        host.get_by_role("button", name="Effacer cette table").click()
        pass_adult_step(host)
        newcomer.get_by_text("Cette table n’existe plus.").wait_for()


def test_a_second_scan_takes_no_second_seat_and_a_player_can_just_watch(devices, server):
    table = new_table(server, "hunt", [{}, {"open": True}, {"open": True}])
    page = devices.open(f"{server.url}/j/{table['code']}", hurry=True)
    page.tap(".sit")
    page.wait_for_selector(".held")
    for choice, phase in [("Regarder", "detached"), ("Reprendre ma place", "attached")]:
        page.goto(f"{server.url}/j/{table['code']}")
        page.get_by_role("link", name=choice).tap()
        wait_for_phase(page, "waiting")
        page.wait_for_selector(".held >> nth=0", state=phase)
    seats = state_of(server, table["id"])["table"]["seats"]
    assert [seat["open"] for seat in seats] == [False, False, True]


def test_random_taps_and_keys_in_the_hosts_menu_take_no_seat(devices, server):
    table = new_table(server, "dice", [{"name": "Zoé"}, {"name": "Léo"}])
    page = devices.open(table["link"], hurry=True)
    page.tap(".menu")
    page.get_by_role("button", name="Invitations").tap()
    page.wait_for_selector(".seat-list li")
    # Far worse than a child: every tap is on a button that matters, and none closes a dialog.
    steps = page.evaluate("""async () => {
      let [seed, steps] = [7, 0];
      Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
      const any = (items) => items[Math.floor(Math.random() * items.length)];
      for (let taps = 0; taps < 250; taps++) {
        const step = document.querySelector("dialog[open] .adult-step");
        const key = { code: `Digit${any("0123456789")}`, bubbles: true };
        const shown = step ?? document.querySelector("dialog .stack");
        if (step && taps % 2) step.dispatchEvent(new KeyboardEvent("keydown", key));
        else any(shown.querySelectorAll("button")).click();
        steps += Boolean(step);
        await new Promise(requestAnimationFrame);
      }
      return steps;
    }""")
    assert steps > 50
    assert [state_of(server, table["id"], token)["seat"] for token in table["tokens"]] == [0, 1]


def test_the_owner_reopens_a_finished_game_and_nobody_is_thrown_out(devices, server):
    table = new_table(server, "dice", [{"name": "Rouverte"}, {}], options={"turns": 1})
    move_by_api(server, table, Random(0), lambda _: False)
    host = {"Authorization": f"Bearer {table['host_token']}"}
    rematch = httpx.post(f"{server.url}/api/tables/{table['id']}/rematch", headers=host).json()
    page = devices.open(f"{server.url}/owner#key={server.owner_key}", hurry=True)
    row = page.locator(".tables li", has_text="Rouverte").filter(has_text="Terminée")
    row.get_by_role("button", name="Rouvrir ici").click()
    wait_for_phase(page, "over")
    assert table_id(page) == table["id"]
    for game in (table["id"], rematch["id"]):
        assert {state_of(server, game, token)["seat"] for token in table["tokens"]} == {0, 1}


def test_a_link_is_copied_on_plain_http(devices, server):
    page = devices.open(f"http://{PLAIN_HOST}:{server.port}/join")
    page.evaluate("""async () => {
      const { copyableLink } = await import("/static/lib/qr.js");
      document.body.append(copyableLink("http://copied.example/"));
    }""")
    assert page.evaluate("navigator.clipboard") is None
    page.get_by_role("button", name="Copier").click()
    page.focus(".code-form input")
    page.keyboard.press("Control+V")
    assert page.input_value(".code-form input").startswith("http://copied")


def test_the_results_come_though_a_seat_changes_while_the_last_move_is_shown(devices, server):
    table = new_table(server, "dice", [{}, {}], options={"turns": 1})
    page = devices.open(f"{server.url}/t/{table['id']}", hurry=8, reduced_motion="reduce")
    wait_for_phase(page, "waiting")
    move_by_api(server, table, Random(0), lambda _: False)
    host = {"Authorization": f"Bearer {table['host_token']}"}
    seat = f"{server.url}/api/tables/{table['id']}/seats/1"
    httpx.put(seat, json={"bot": "easy"}, headers=host).raise_for_status()
    wait_for_phase(page, "counting", "over")
