import json
import re

import httpx
import pytest
from playwright.sync_api import expect

import tablee
from tests.coach.coached_games import dice_record
from tests.support.browser import assert_accessible
from tests.support.server import wait_until
from tests.support.setups import finished_match

# The first review may compile kernels.
COMPILING = 280_000

# Alone for one turn: a good keep, then a score with a free throw left, which gives up a third.
SOLO = dice_record(
    1,
    [
        "enchant snow",
        "roll ariel belle belle belle belle",
        "keep belle belle belle belle",
        "roll ariel",
        "score belle",
    ],
    turns=1,
)
FIVE_ARIELS = "roll ariel ariel ariel ariel ariel"


def choose_file(page, content):
    file = {"name": "partie de Zoé.json", "mimeType": "application/json", "buffer": content}
    page.set_input_files("input[type=file]", file)


def wait_for_review(page):
    page.wait_for_selector(".said p", timeout=COMPILING)


def assert_fits(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server.url, trust_env=False) as opened:
        yield opened


def new_table(client, name):
    seats = [{"name": name}, {"bot": "easy"}]
    body = {"game": "dice", "options": {"turns": 2}, "seats": seats}
    return client.post("/api/tables", json=body).json()


def play_to_the_end(client, table):
    path, seat = f"/api/tables/{table['id']}", {"Authorization": f"Bearer {table['tokens'][0]}"}

    def move_once():
        state = client.get(path, headers=seat).json()
        if state["legal"]:
            move = {"seq": state["seq"], "move": state["legal"][0]}
            client.post(f"{path}/moves", json=move, headers=seat).raise_for_status()
        return state["to_act"] is None

    wait_until(move_once)
    return client.get(f"{path}/record").json()


def test_a_finished_table_is_reviewed_downloaded_and_opened_again(devices, server, client):
    name = "<b>{belle}</b>"
    table = new_table(client, name)
    record = play_to_the_end(client, table)
    page = devices.open(
        f"{server.url}/review?table={table['id']}&numbers", locale="en-GB", hurry=True
    )
    wait_for_review(page)
    expect(page.locator(".praise")).to_have_count(1)
    expect(page.locator(".praise")).to_contain_text(name)
    scores = [str(score) for score in tablee.replay(tablee.Record.from_json(record)).scores]
    expect(page.locator(".plate-score")).to_have_text(scores)
    assert_accessible(page)

    for card in page.locator(".balance").all():
        written = card.locator("td:last-child").all_inner_texts()
        *parts, end = (float(text.replace("−", "-").rstrip("%")) for text in written)
        assert sum(parts) == pytest.approx(end)

    page.get_by_role("button", name="Watch from the start").click()
    expect(page.locator(".curve-rider")).to_have_text(["51%", "49%"])
    expect(page.locator(".curve .pill")).to_have_text("Exact")
    expect(page.locator(".move")).to_contain_text(f"{name} chooses to enchant Ariel")
    expect(page.locator(".plate-score")).to_have_text(["0", "0"])

    with page.expect_download() as saving:
        page.get_by_role("button", name="Download the game").click()
    saved = saving.value.path().read_bytes()
    assert json.loads(saved) == record
    page.get_by_role("button", name="Open another game").click()
    choose_file(page, saved)
    wait_for_review(page)
    expect(page.locator(".plate-score")).to_have_text(scores)


def test_a_missed_choice_is_shown_in_words_on_the_board_and_in_numbers(devices, server):
    page = devices.open(f"{server.url}/review", "phone", hurry=True)
    assert_accessible(page)
    # She taps before the board has loaded.
    held = []
    page.route("**/games/dice/board.js", lambda route: held.append(route))
    choose_file(page, json.dumps(SOLO.to_json(), indent=2).encode("utf-16"))
    page.get_by_role("button", name="Un choix à revoir").click()
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.get_by_role("button", name="L’idée du hibou")).to_have_accessible_name(
        re.compile(r"garder( Belle){4}")
    )
    # Four dice and the cup; then, for the move that was played, the token alone.
    expect(page.locator(".board .advised")).to_have_count(5)
    page.locator("button.move").first.click()
    expect(page.locator(".board .advised")).to_have_count(1)
    page.get_by_text("Les chiffres").click()
    expect(page.locator(".commentary td").first).to_have_text("4,33")
    expect(page.locator("tr.played td")).to_have_text("4,00")
    assert_accessible(page)
    assert_fits(page)

    page.keyboard.press("ArrowLeft")
    expect(page.locator(".grade")).to_contain_text("Bravo")
    page.get_by_role("button", name="English").click()
    expect(page.locator(".praise")).to_contain_text("You made 1 good choice.")


def test_a_hunt_from_a_long_file_is_stepped_through_decision_by_decision(devices, server):
    match = finished_match("hunt", 3)
    page = devices.open(f"{server.url}/review", "projector", hurry=True)
    choose_file(page, f"{SOLO.to_line()}\nnot a game]\n{match.record().to_line()}\n".encode())
    expect(page.locator(".records .trouble")).to_contain_text("Ligne 2", timeout=COMPILING)
    assert_accessible(page)
    page.get_by_role("button", name="La chasse aux saucissons").click()
    wait_for_review(page)
    expect(page.locator(".curve .pill")).to_have_text("Estimation")
    page.locator(".curve-plot").click(position={"x": 5, "y": 40})

    position = tablee.start("hunt", 3)
    for move in match.moves:
        if position.to_act != tablee.CHANCE:
            mover = f"Joueur {position.to_act + 1}"
            expect(page.locator(".commentary h2")).to_have_text(mover)
            expect(page.locator(".plate[aria-current] .plate-name")).to_have_text(mover)
            page.keyboard.press("ArrowRight")
        position = position.play(move)
    expect(page.locator(".commentary h2")).to_have_text("Fin de la partie")
    page.get_by_role("button", name="Coup précédent").click()
    assert_accessible(page)
    assert_fits(page)


def test_a_tie_is_told(devices, server):
    # Each scores one point, the second by passing over a row of four.
    tie = ["enchant snow", "roll ariel ariel aurora belle jasmine", "score belle"]
    tie += ["enchant snow", "roll ariel ariel ariel ariel jasmine", "score jasmine"]
    broken = ["enchant snow", "roll ariel ariel ariel ariel snow", "enchant snow", FIVE_ARIELS]
    page = devices.open(f"{server.url}/review", locale="en-GB", hurry=True)
    choose_file(page, dice_record(2, tie + broken, turns=1).to_line().encode())
    wait_for_review(page)
    expect(page.locator(".praise")).to_contain_text(["The scores were tied"] * 2)
    expect(page.locator(".praise").first).to_contain_text("Player 1, you won!")


def test_luck_is_not_named_against_the_result(devices, server):
    unlucky = ["enchant snow", "roll ariel aurora belle cinderella jasmine", "keep ariel"]
    unlucky += ["roll aurora belle cinderella jasmine", "keep ariel"]
    unlucky += ["roll ariel belle cinderella jasmine", "score ariel"]
    wasted = ["enchant snow", "roll ariel ariel ariel ariel jasmine", "score jasmine"]
    page = devices.open(f"{server.url}/review", locale="en-GB", hurry=True)
    choose_file(page, dice_record(2, unlucky + wasted, turns=1).to_line().encode())
    wait_for_review(page)
    expect(page.locator(".balance tr:has(.by-luck)").first).to_contain_text("−4")
    expect(page.locator(".praise").first).to_contain_text("you won!")
    expect(page.locator(".said")).not_to_contain_text(re.compile("luck", re.I))


def test_what_cannot_be_reviewed_says_why(devices, server, client):
    table = new_table(client, "Zoé")
    page = devices.open(f"{server.url}/review?table={table['id']}", locale="en-GB")
    expect(page.locator(".failure")).to_contain_text("isn't over yet", timeout=60_000)
    page.goto(f"{server.url}/review")
    for content, cause in [
        (b"", "holds no record"),
        (b"\x89PNG\r\n", "Save it as UTF-8"),
        (dice_record(2, ["score belle"]).to_line().encode(), 'Move 0, "score belle"'),
    ]:
        choose_file(page, content)
        expect(page.get_by_role("alert")).to_contain_text(cause, timeout=COMPILING)
