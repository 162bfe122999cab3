"""The built site under a sub-path of a plain host, which most of these tests have stopped."""

import json
import time
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from tablee.offline.site import site_files, write_site
from tablee.workshop.edition import Edition
from tests.support.browser import Devices, assert_accessible
from tests.support.child import invitation, play_until
from tests.support.other_browsers import webkit
from tests.support.static_site import SUB_PATH, Framed, StaticHost, wait_until_compiled
from tests.tables import store_suite

TESTS = Path(__file__).parents[1]
SAMPLE = json.loads((TESTS / "offline/data/device-1.json").read_bytes())
PATIENTLY = {"timeout": 60_000}


@pytest.fixture(scope="module")
def installed(chromium, site):
    """A tab after one visit. From then on its host is gone."""
    devices = Devices(chromium, is_painted=False)
    with StaticHost(site) as host:
        tab = devices.open(host.url, locale="fr-FR", hurry=True)
        Framed(tab).wait_until_installed()
    wait_until_compiled(tab)
    yield tab, host.url, devices
    devices.close()


@pytest.fixture
def page(installed):
    tab, url, devices = installed
    devices.faults.clear()
    failed = []

    def note(request):
        if "ERR_ABORTED" not in request.failure:
            failed.append(request.url)

    tab.on("requestfailed", note)
    page = Framed(tab)
    page.url = url
    page.go("/")
    yield page
    tab.remove_listener("requestfailed", note)
    assert (devices.faults, failed) == ([], [])


def start(page, game, **fields):
    table = page.call(
        "POST", "/api/tables", {"game": game, "seats": [{}, {"bot": "easy"}], **fields}
    )
    page.go(table["url"])
    invitation(page)
    return table


def seq_of(page, table):
    return page.call("GET", f"/api/tables/{table['id']}")["seq"]


def make_a_move(page, table):
    before = seq_of(page, table)
    play_until(page, Random(0), lambda: seq_of(page, table) > before)
    invitation(page)
    return seq_of(page, table)


@pytest.mark.parametrize("game", [pytest.param("dice", marks=pytest.mark.slow), "hunt"])
def test_a_whole_game_with_a_hint_a_review_and_a_rematch(page, game, server, tmp_path):
    python = page.worker()
    page.locator(f'.game-card[href$="/new/{game}"]').click()
    if game == "dice":
        page.wait_for_selector(".button.play")
        page.go('/new/dice?options={"turns":2}')
        page.wait_for_selector(".changed")
    page.locator(".button.play").click()
    invitation(page)
    address = page.tab.url
    assert "seats=" not in address
    expect(page.locator(".button.hint")).to_be_visible()
    known = page.tab.evaluate("JSON.parse(localStorage['tablee.tables'])[0]")
    hint = page.call("GET", f"/api/tables/{known['id']}/hint", token=known["tokens"][0])
    assert hint["exact"] is (game == "dice")
    play_until(page, Random(1))
    page.locator('a[href*="/review"]').click()
    page.locator(".further").click()
    with page.tab.expect_download() as saving:
        page.locator('.button:has(img[src$="download.svg"])').first.click()
    record = json.loads(Path(saving.value.path()).read_bytes())
    listed = page.tab.request.post(
        f"{server.url}/api/review/records",
        data=json.dumps(record),
        headers={"Content-Type": "application/octet-stream"},
    )
    assert listed.json()["records"][0]["record"] == record
    page.tab.go_back()
    page.wait_for_selector(".best-moment")
    page.tab.go_back()
    play_until(page, Random(1))
    page.locator(".rematch").click()
    expect(page.tab).not_to_have_url(address, **PATIENTLY)
    assert invitation(page)["spots"]
    assert page.worker() is python


def test_a_game_outlives_its_worker_its_tab_and_a_second_tab(page):
    table = start(page, "hunt")
    seq = make_a_move(page, table)
    with page.tab.expect_worker():
        page.worker().evaluate("setTimeout(() => close())")
    assert seq_of(page, table) == seq
    seq = make_a_move(page, table)

    other = Framed(page.tab.context.new_page())
    other.tab.goto(page.tab.url)
    invitation(other)
    assert seq_of(other, table) == seq
    held = "() => [...document.querySelectorAll('.board img')].map(({ src }) => src).sort().join()"
    make_a_move(other, table)
    page.tab.bring_to_front()
    page.wait_for(held, other.evaluate(held))
    other.tab.close()
    assert make_a_move(page, table) > seq


def test_every_page_has_an_address_and_no_dead_link(page):
    to_see, seen = ["/", "/review"], set()
    while to_see:
        path = to_see.pop()
        page.go(path)
        page.wait_for_selector("main :is(a, button)")
        assert page.tab.url.removeprefix(page.url) == ("" if path == "/" else f"#{path}")
        assert page.locator(".failure").count() == 0, path
        seen.add(path.partition("?")[0])
        if path == "/":
            page.locator(".adults").click()
        links = page.evaluate("() => [...document.links].map(({ href }) => href)")
        paths = ["/" + link.removeprefix(page.url).split("/", 2)[2] for link in links]
        to_see += {
            p.partition("?")[0]: p
            for p in paths
            if p.partition("?")[0] not in seen and not p.startswith("/t/")
        }.values()
    assert seen >= {"/", "/new/dice", "/rules/hunt", "/lab"}


def test_back_reload_and_an_address_as_the_server_has_it(page):
    page.tab.goto(f"{page.url}rules/hunt")
    page.locator('a[href*="/new/hunt"]').first.click()
    page.get_by_role("button", name="English").click()
    expect(page.tab).to_have_title("The Sausage Hunt · Tablée", **PATIENTLY)
    page.tab.reload()
    page.get_by_role("button", name="Français").click()
    page.get_by_role("button", name="English").wait_for()
    page.tab.go_back()
    expect(page.tab).to_have_url(f"{page.url}#/rules/hunt")
    page.go("/")
    page.locator("offline-status button").click()
    assert_accessible(page)


def test_the_suite_of_tables_passes_in_the_browser_and_format_1_opens(devices, site):
    run = """async ([root, suite, sample]) => {
      const { PYODIDE } = await import(`${root}/offline/build.js`);
      const disk = await import(`${root}/offline/bridge.js`);
      const pyodide = await (await import(`${root}/../../${PYODIDE}/pyodide.mjs`)).loadPyodide();
      pyodide.unpackArchive(await (await fetch(`${root}/python.zip`)).arrayBuffer(), "zip");
      pyodide.FS.writeFile("store_suite.py", suite);
      pyodide.globals.set("browser", disk);
      return pyodide.runPythonAsync(`
        from store_suite import *
        from tablee.offline.browser import BrowserDisk
        from tablee.offline.store import DeviceStore
        disk, sample, unsaved = BrowserDisk(browser), json.loads(${JSON.stringify(sample)}), []
        for check in CHECKS:
            await check(DeviceStore(disk, unsaved.append))
            texts = await disk.read(None)
            assert not unsaved and await disk.swap(texts, dict.fromkeys(texts))
        assert await disk.swap({}, sample["tables"])
        for id, known in sample["known"].items():
            await play_through(service(DeviceStore(disk)), id, known["token"])
        len(CHECKS)`);
    }"""
    with StaticHost(site, is_ignorant=False) as host:
        root = f"{host.url}v/{next(site.glob('v/*')).name}"
        tab = devices.open(f"{root}/fonts/LICENSE.txt")
        suite = Path(store_suite.__file__).read_text(encoding="utf-8")
        assert tab.evaluate(run, [root, suite, json.dumps(SAMPLE)]) == len(store_suite.CHECKS)


def test_a_cut_download_goes_on_and_an_update_waits_for_the_game(devices, tmp_path):
    def version():
        return page.tab.evaluate("document.querySelector('iframe').src").split("/")[-2]

    write_site(site_files([]), tmp_path)
    with StaticHost(tmp_path) as host:
        host.cuts = ".wasm"
        page = Framed(devices.open(host.url, hurry=True))
        page.wait_for_selector('offline-status[data-stage="interrupted"]')
        host.cuts, host.asked = None, []
        page.tab.evaluate("dispatchEvent(new Event('online'))")
        page.wait_until_installed()
        fetched = {path.rpartition("/")[2] for path in host.asked}
        assert fetched - {"service-worker.js"} == {"pyodide.asm.wasm"}

        table, old = start(page, "dice"), version()
        write_site(site_files([Edition("hunt", "Sous la mer")]), tmp_path)
        host.asked = []
        page.tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        page.wait_for(
            "async () => !!(await navigator.serviceWorker.getRegistration()).waiting", True
        )
    assert not any("/pyodide/" in path for path in host.asked)
    seq = make_a_move(page, table)
    assert version() == old
    with page.tab.expect_event("load"):
        page.tab.evaluate("document.querySelector('iframe').tablee.go('/')")
    page.locator(f'a[href$="/t/{table["id"]}"]').click()
    invitation(page)
    assert (version(), seq_of(page, table)) == (next(tmp_path.glob("v/*")).name, seq)
    page.wait_for("async () => (await caches.keys()).length", 1)


@pytest.mark.slow
def test_an_update_spares_a_home_page_that_has_been_touched(devices, site, tmp_path):
    """It may have a file picker open."""
    write_site(site_files([Edition("hunt", "Sous la mer")]), tmp_path)
    with StaticHost(site) as host:
        page = Framed(devices.open(host.url))
        page.wait_until_installed()
        page.locator(".adults").click()
        host.folder = tmp_path
        page.tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        waits = "async () => !!(await navigator.serviceWorker.getRegistration()).waiting"
        page.wait_for(waits, True)
        page.tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        page.tab.wait_for_timeout(1000)
    assert page.evaluate(waits)
    expect(page.locator("dialog[open]")).to_be_visible()
    # Python then boots, and its requests must not stall the take-over.
    page.tab.reload()
    expect(page.get_by_text("Sous la mer")).to_be_visible(**PATIENTLY)


def test_the_share_sheet_is_offered_where_there_is_one(page):
    offer = """async () => {
      navigator.canShare = () => true;
      navigator.share = async ({ files }) => (globalThis.shared = files[0].name);
      const { saveFile } = await import("/static/lib/files.js");
      saveFile(new Blob(["?"]), "Zoé.zip").then((isTaken) => (globalThis.isTaken = isTaken));
    }"""
    page.wait_until_installed()
    for label, outcome in (("Fermer", [False, None]), ("Envoyer ou garder", [True, "Zoé.zip"])):
        page.evaluate(offer)
        page.get_by_role("button", name=label).click()
        page.wait_for("() => [globalThis.isTaken, globalThis.shared]", outcome)


def test_a_full_device_says_so_and_plays_on(devices, site):
    with StaticHost(site, is_ignorant=False) as host:
        page = Framed(devices.open(f"{host.url}pyodide/", hurry=True))
        quota = {"origin": page.tab.evaluate("location.origin"), "quotaSize": 1}
        page.tab.context.new_cdp_session(page.tab).send("Storage.overrideQuotaForOrigin", quota)
        page.tab.goto(host.url)
        page.wait_for_selector('offline-status[data-stage="unavailable"]')
        table = page.call("POST", "/api/tables", {"game": "dice", "seats": [{}]})
        page.go(table["url"])
        expect(page.locator(".notice")).to_contain_text("plein", **PATIENTLY)
        first = make_a_move(page, table)
        assert make_a_move(page, table) > first


def test_a_file_that_the_host_altered_is_never_kept(devices, tmp_path):
    write_site(site_files([]), tmp_path)
    next(tmp_path.glob("v/*/fonts/LICENSE.txt")).write_text("Minified")
    with StaticHost(tmp_path, is_ignorant=False) as host:
        page = Framed(devices.open(host.url))
        page.wait_for_selector('offline-status[data-stage="damaged"]')
        assert page.tab.evaluate("navigator.serviceWorker.controller") is None


def test_a_host_that_tidies_addresses_and_a_link_to_a_game(devices, site):
    """It sends `jeux/` to `jeux`, and `setup.html` to `setup/`."""
    with StaticHost(site) as host:
        short = SUB_PATH.removesuffix("/")
        host.redirect = lambda path: (
            short if path == SUB_PATH else path.endswith(".html") and f"{path[:-5]}/"
        )
        host.rewrite = lambda path: (
            SUB_PATH if path == short else f"{path[:-1]}.html" if path.endswith("/") else path
        )
        page = Framed(devices.open(f"{host.url}#/new/hunt", locale="fr-FR"))
        page.wait_for_selector(".button.play")
        expect(page.locator(".notice")).to_contain_text("sans Internet", **PATIENTLY)
        assert any(path.endswith("/setup/") for path in host.asked)
    with page.tab.expect_event("load"):
        page.tab.evaluate("document.querySelector('iframe').tablee.go('/')")
    page.wait_until_installed()
    assert page.tab.evaluate("navigator.serviceWorker.controller !== null")
    # The browser looks ahead for files, from the address that the host gave.
    devices.faults[:] = [fault for fault in devices.faults if "404" not in fault]


@pytest.mark.parametrize(
    "script",
    [
        "delete WebAssembly.Tag",
        pytest.param("Worker = class { terminate() {} }", id="no module workers"),
    ],
)
def test_an_old_browser_is_told_so(devices, site, script):
    with StaticHost(site) as host:
        tab = devices.open(host.url, script=script)
        expect(tab.get_by_text("trop ancien")).to_be_visible()
        assert tab.locator("iframe").count() == 0


ONLY_KERNELS_KNOW = """async () => {
  const app = document.querySelector("iframe").tablee;
  const body = JSON.stringify({ game: "dice", seats: [{}, {}] });
  const table = JSON.parse((await app.request({ method: "POST", path: "/api/tables", body })).body);
  const asked = { method: "GET", path: `/api/tables/${table.id}/hint`, token: table.tokens[0] };
  return JSON.parse((await app.request(asked)).body);
}"""


def test_a_pdf_the_kernels_and_a_guided_game_in_webkit(site, tmp_path):
    inside = "document.querySelector('iframe')?.contentDocument?.querySelector"
    with webkit(tmp_path) as window:
        with StaticHost(site) as host:
            window.goto(host.url)
            window.wait_for(f"() => !!{inside}('offline-status[data-stage=ready]')")
            window.goto(f"{host.url}#/guide")
            window.wait_for(f"() => !!{inside}('.row .button.primary')")
            window.run(f"() => {inside}('.row .button.primary').click()")
            deadline = time.monotonic() + 120
            while not (saved := [*tmp_path.glob("*.pdf")]):
                assert time.monotonic() < deadline
                time.sleep(0.1)
            assert saved[0].read_bytes().startswith(b"%PDF")
        window.goto("about:blank")
        window.goto(f"{host.url}#/new/dice")
        window.wait_for(f"() => !!{inside}('.button.learn')")
        window.driver.set_script_timeout(120)
        assert window.run(ONLY_KERNELS_KNOW)["exact"]
        window.run(f"() => {inside}('.button.learn').click()")
        window.wait_for(f"() => !!{inside}('.table')")
        window.driver.switch_to.frame(0)
        window.play_to_the_end(Random(0))
        assert window.run("() => document.querySelectorAll('.results').length") == 1


def test_the_lab_throws_dice_and_offers_to_make_a_game_fair(page):
    page.go("/lab?game=dice&question=chance&puzzle=1")
    page.get_by_role("button", name="Certain").click()
    page.get_by_role("button", name="J’essaie").click()
    page.get_by_role("button", name="Lancer le dé").click(click_count=10)
    page.get_by_role("button", name="100 fois").click()
    expect(page.locator(".bubble")).to_contain_text("Sur 100 essais")

    page.go("/lab?game=hunt&question=fair")
    expect(page.get_by_role("button", name="Rendre le jeu")).to_be_visible(**PATIENTLY)
