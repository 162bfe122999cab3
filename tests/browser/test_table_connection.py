"""The table page while it loads, and its moves on a socket that may drop."""

import pytest
from playwright.sync_api import expect

from tests.support.child import new_table, state_of, wait_for_phase

# Drops the socket as the first move leaves: before it arrives, or before its answer does.
DROP = """{
  const { send } = WebSocket.prototype;
  globalThis.moves = [];
  WebSocket.prototype.send = function (text) {
    const isFirstMove = JSON.parse(text).type === "move" && moves.push(text) === 1;
    if (!isFirstMove) return send.call(this, text);
    if (!ARRIVES) return this.close();
    this.onmessage = () => this.close();
    send.call(this, text);
  };
}"""


def test_the_menu_and_the_seats_open_while_the_board_is_loading(devices, server):
    page, held = devices.open(f"{server.url}/healthz"), []
    page.route("**/games/dice/board.js", lambda route: held.append(route))
    page.goto(new_table(server, "dice", [{"name": "Zoé"}])["link"])
    page.tap(".menu")
    page.get_by_role("button", name="Invitations").tap()
    expect(page.locator("dialog")).to_contain_text("Zoé")
    assert page.locator(".board").count() == 0
    held[0].continue_()
    wait_for_phase(page, "moving")


@pytest.mark.parametrize(("arrives", "sendings"), [("false", 2), ("true", 1)])
def test_a_move_in_flight_when_the_socket_drops_is_played_once(devices, server, arrives, sendings):
    table = new_table(server, "dice", [{}])
    page = devices.open(table["link"], hurry=True, script=DROP.replace("ARRIVES", arrives))
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    wait_for_phase(page, "moving")
    page.tap(".golden >> nth=0")
    page.tap(".cup")
    page.wait_for_selector('.die[aria-disabled="false"]')
    assert state_of(server, table["id"])["seq"] == 2
    assert page.evaluate("moves.length") == sendings
    assert posts == []
