"""A player who knows no rules and reads nothing: it taps what shines."""

import httpx

# Making a client is slow. It keeps no connection, since some tests restart their server.
_HTTP = httpx.Client(timeout=60, limits=httpx.Limits(max_keepalive_connections=0))

# The middle of each thing that invites a tap, once the page is waiting for one.
_INVITING = """() => {
  const phase = document.querySelector(".table")?.dataset.phase;
  if (phase === "over") return { phase, spots: [] };
  const wanted = {
    moving: [".ghost", ".board .glow, .score-row.open"],
    handover: [".handover-owner"],
    counting: [".spread .glow:not(.gone)"],
  }[phase] ?? [];
  const found = wanted.map((query) => [...document.querySelectorAll(query)]).find((all) => all[0]);
  const spots = found?.map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
  return spots && { phase, spots };
}"""


def new_table(server, game, seats, base=None, **fields):
    """What the server answers, with `link`: the address that opens it on one device."""
    body = {"game": game, "seats": seats, **fields}
    created = _HTTP.post(f"{server.url}/api/tables", json=body).raise_for_status().json()
    return created | {"link": (base or server.url) + created["url"]}


def state_of(server, table_id, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    url = f"{server.url}/api/tables/{table_id}"
    return _HTTP.get(url, headers=headers).raise_for_status().json()


def move_by_api(server, table, rng, until):
    """Play the people's seats at random, behind the page's back, until the state is as wanted."""
    while True:
        public = state_of(server, table["id"])
        token = None if public["to_act"] is None else table["tokens"][public["to_act"]]
        state = state_of(server, table["id"], token) if token else public
        if state["to_act"] is None or (state["legal"] and until(state)):
            return state
        if state["legal"]:
            _HTTP.post(
                f"{server.url}/api/tables/{table['id']}/moves",
                json={"seq": state["seq"], "move": rng.choice(state["legal"])},
                headers={"Authorization": f"Bearer {token}"},
            ).raise_for_status()


def moves_sent(page):
    """From now on, each move that leaves the page is added to the list returned."""
    moves = []
    page.context.expose_function("moveSent", lambda move: moves.append(move))
    page.evaluate("""() => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (text) {
        if (JSON.parse(text).type === "move") moveSent(JSON.parse(text).move);
        send.call(this, text);
      };
    }""")
    return moves


def table_id(page):
    page.wait_for_url("**/t/*")
    return page.url.split("/t/")[1].split("#")[0]


def wait_for_phase(page, *phases):
    page.wait_for_selector(", ".join(f'.table[data-phase="{phase}"]' for phase in phases))


def invitation(page, wait=True):
    """The page's phase and the spots to tap. Without waiting, None while there are none."""
    while not (found := page.evaluate(_INVITING)) and wait:
        page.wait_for_timeout(15)
    return found


def tap_something(page, rng, wait=True):
    """One tap, if any is invited. Returns the phase in which it was made."""
    found = invitation(page, wait)
    if found and found["spots"]:
        page.touchscreen.tap(*rng.choice(found["spots"]))
    return found and found["phase"]


def play_until(page, rng, is_enough=lambda: False):
    """Tap until the results show, or until `is_enough()`."""
    while not is_enough():
        if tap_something(page, rng) == "over":
            return
