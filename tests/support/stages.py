"""A walk through every screen, for the layout and accessibility tests and for screenshots.

Each walk is a generator: it brings `page` to a stage, then yields the stage's name.
"""

from tests.support.child import (
    invitation,
    move_by_api,
    new_table,
    tap_something,
    wait_for_phase,
)

FAMILY = [
    {"name": "Zoé", "avatar": "cat"},
    {"name": "Marie-Anne-Éléonore W.", "avatar": "unicorn"},
    {"name": "Papi", "avatar": "lion"},
    {"bot": "easy"},
]
DUEL = [FAMILY[0], FAMILY[3]]


def around_the_table(page, server, rng):
    page.goto(f"{server.url}/#key={server.owner_key}")
    page.wait_for_selector(".game-card")
    yield "home"
    for stage, opener in {"corner": ".adults", "character": ".me", "album": ".thing"}.items():
        page.click(opener)
        yield f"home-{stage}"
        page.keyboard.press("Escape")
    page.goto(f"{server.url}/new/dice")
    page.wait_for_selector(".play")
    yield "setup"
    for _ in range(2):
        page.click(".seat.add")
        page.keyboard.press("Escape")
    yield "setup-four"
    page.click(".seat")
    yield "setup-picker"
    page.goto(f"{server.url}/new/hunt")
    page.wait_for_selector(".way")
    yield "setup-family"
    page.click(".starters .row button:last-child")
    yield "setup-options"
    page.goto(f'{server.url}/new/hunt?options={{"teams":true}}')
    page.wait_for_selector(".teams")
    yield "setup-teams"
    for game in ("dice", "hunt"):
        page.goto(f"{server.url}/rules/{game}")
        page.wait_for_selector(".steps")
        yield f"rules-{game}"
    for game in ("dice", "hunt", "dice"):
        table = new_table(server, game, [FAMILY[0], {"open": True}, FAMILY[3]])
        page.goto(table["link"])
        page.wait_for_selector(".seat-list li")
    yield "seats"
    page.keyboard.press("Escape")
    page.click(".menu")
    yield "menu"
    page.goto(f"{server.url}/join")
    page.wait_for_selector(".code-form")
    yield "join-code"
    page.goto(f"{server.url}/j/{table['code']}")
    page.wait_for_selector(".company")
    yield "join-again"
    page.click("main button")
    page.wait_for_selector(".sit")
    yield "join-avatar"
    page.goto(server.url)
    page.wait_for_selector(".unfinished")
    yield "home-unfinished"
    page.goto(f"{server.url}/guide")
    page.wait_for_selector(".lesson")
    yield "guide"
    page.goto(f"{server.url}/class")
    page.click("summary")
    yield "class-start"
    page.click(".go button")
    page.wait_for_selector(".arrivals")
    page.goto(page.url.replace("/class/", "/c/"))
    page.click(".choice")
    yield "pupil-animal"
    page.click(".scene .primary")
    page.wait_for_selector(".crew")
    yield "pupil-wait"
    page.goto(f"{server.url}/owner")
    page.wait_for_selector(".tables li")
    yield "owner"
    page.goto(f"{server.url}/t/nowhere")
    page.wait_for_selector(".failure")
    yield "failure"


def dice_game(page, server, rng, seats):
    table = new_table(server, "dice", seats)
    move_by_api(server, table, rng, lambda state: _tokens_placed(state) >= 2 * len(seats))
    page.goto(table["link"])
    wait_for_phase(page, "moving")
    yield "enchant"
    page.click(".golden >> nth=2")
    yield "enchanted"
    page.click(".cup")
    page.wait_for_selector('.die[aria-disabled="false"]')
    page.click(".die >> nth=0")
    page.click(".die >> nth=3")
    yield "keep"
    for _ in range(2):
        page.click(".cup")
        wait_for_phase(page, "moving")
    yield "last-throw"
    page.click(".score-row.open")
    yield "preview"
    yield from _ending(page, server, table, rng)


def _tokens_placed(state):
    return sum(column is not None for row in state["view"]["rows"] for column in row)


def hunt_game(page, server, rng, seats):
    table = new_table(server, "hunt", seats)
    view = move_by_api(
        server, table, rng, lambda s: s["view"]["deck_size"] < 20 and s["view"]["step"] == "play"
    )["view"]
    page.goto(table["link"])
    if invitation(page)["phase"] == "handover":
        yield "handover"
        tap_something(page, rng)
    wait_for_phase(page, "moving")
    yield "play"
    page.click(f".plate-button >> nth={max(range(len(seats)), key=lambda s: len(view['won'][s]))}")
    yield "won-cards"
    yield from _ending(page, server, table, rng)


EFFECTS = ("joker", "bomb", "shield", "skip", "again", "reverse", "draw", "rob", "trade")
INVENTED = {
    "prey": {"M": "AS", "A": "SD", "S": "DE", "D": "EM", "E": "MASD"},
    "cards": {
        **{f"{'MASDE'[n % 5]}{n + 1}": {"copies": 3, "do": do} for n, do in enumerate(EFFECTS)},
        "M9": {"copies": 3, "worth": 100, "do": "draw"},
        "S1": {"worth": -5},
        "A7": {"copies": 8, "do": "draw"},
        "E6": {"copies": 8, "do": "draw"},
    },
    "hand": 7,
    "goal": "fewest",
    "ends_at": 500,
    "teams": True,
}


def hunt_invented(page, server, rng):
    """All that a class can ask for at once, with open hands, at the fullest hand."""
    state = {"legal": []}
    while not state["legal"]:
        table = new_table(server, "hunt", FAMILY, options=INVENTED)
        state = move_by_api(server, table, rng, lambda s: len(s["view"]["hand"]) == 10)
    open_hands(page, table)
    wait_for_phase(page, "moving")
    page.wait_for_selector(".open-hand .card")
    yield "play"
    page.goto(f"{server.url}/rules/hunt?table={table['id']}")
    page.wait_for_selector(".steps")
    yield "rules-hunt"


def open_hands(page, table):
    """Opens it as the set-up would have. The page must be on the same server."""
    known = [{"id": table["id"], "tokens": [], "host": None, "hasOpenHands": True}]
    page.evaluate("(known) => (localStorage['tablee.tables'] = JSON.stringify(known))", known)
    page.goto(table["link"])


def hunt_powers(page, server, rng):
    """Four people, so that every hunter is someone's."""
    table = new_table(server, "hunt", [*FAMILY[:3], {"avatar": "frog"}])
    for verb in ("look", "bury", "swap", "give"):
        page.goto("about:blank")
        while not _offers(move_by_api(server, table, rng, lambda s, v=verb: _offers(s, v)), verb):
            table = new_table(server, "hunt", [*FAMILY[:3], {"avatar": "frog"}])
        page.goto(table["link"])
        tap_something(page, rng)
        wait_for_phase(page, "moving")
        yield f"{verb}-offered"
        page.click(".hunter-card")
        page.wait_for_selector(".hunter-card.armed, .peeked.glow")
        yield verb


def _offers(state, verb):
    return any(move.startswith(verb) for move in state["legal"])


def hunt_watched(page, server, rng):
    table = new_table(server, "hunt", FAMILY)
    move_by_api(server, table, rng, lambda state: state["view"]["deck_size"] < 12)
    page.goto(f"{server.url}/t/{table['id']}")
    wait_for_phase(page, "waiting")
    yield "spectator"


def _ending(page, server, table, rng):
    page.goto("about:blank")
    move_by_api(server, table, rng, lambda _: False)
    page.goto(table["link"])
    while tap_something(page, rng) != "over":
        if page.query_selector(".chest"):
            yield "tidy"
            break
    while tap_something(page, rng) != "over":
        pass
    yield "results"


WALKS = {
    "pages": around_the_table,
    "dice-solo": lambda *given: dice_game(*given, FAMILY[:1]),
    "dice-duel": lambda *given: dice_game(*given, DUEL),
    "dice-four": lambda *given: dice_game(*given, FAMILY),
    "hunt-duel": lambda *given: hunt_game(*given, DUEL),
    "hunt-three": lambda *given: hunt_game(*given, FAMILY[:3]),
    "hunt-invented": hunt_invented,
    "hunt-powers": hunt_powers,
    "hunt-watched": hunt_watched,
}
