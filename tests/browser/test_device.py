"""A device that holds the only copy, in a real browser, with the site's host stopped."""

import json
from pathlib import Path

import pytest

from tablee.offline.site import site_files, write_site
from tests.support.browser import Devices
from tests.support.child import invitation
from tests.support.static_site import Framed, StaticHost

TESTS = Path(__file__).parents[1]
SAMPLE = json.loads((TESTS / "offline/data/device-1.json").read_bytes())
PATIENTLY = {"timeout": 60_000}

STORE_1 = """({ tables, editions }) => new Promise((done) => {
  const request = indexedDB.open("tablee", 1);
  request.onupgradeneeded = () => {
    const [games, own] = ["tables", "editions"].map((n) => request.result.createObjectStore(n));
    for (const [id, text] of Object.entries(tables)) games.put(text, id);
    for (const [id, kept] of Object.entries(editions)) {
      const bytes = Object.entries(kept.pictures).map(([s, n]) => [s, new Uint8Array(n).buffer]);
      own.put({ ...kept, pictures: Object.fromEntries(bytes) }, id);
    }
  };
  request.onsuccess = () => done(request.result.close());
})"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write_site(site_files([]), folder)
    return folder


@pytest.fixture(scope="module")
def installed(chromium, site):
    """It held store 1, without the tokens, when the site came. Then the host went."""
    devices = Devices(chromium, is_painted=False)
    with StaticHost(site) as host:
        tab = devices.open(f"{host.url}pyodide/", locale="fr-FR", hurry=True)
        tab.evaluate(STORE_1, SAMPLE)
        tab.goto(host.url)
        Framed(tab).wait_until_installed()
    yield tab, devices
    devices.close()


@pytest.fixture
def page(installed):
    tab, devices = installed
    devices.faults.clear()
    Framed(tab).go("/")
    yield Framed(tab)
    assert devices.faults == []


def send(page, method, path, content):
    """A file in, and the status with JSON or a file out."""
    call = """async ([method, path, text]) => {
      const body = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]);
      const answer = await document.querySelector("iframe").tablee.request({ method, path, body });
      if (typeof answer.body === "string") return [answer.status, JSON.parse(answer.body)];
      return [answer.status, [...new Uint8Array(await answer.body.arrayBuffer())]];
    }"""
    status, answer = page.tab.evaluate(call, [method, path, content.decode("latin-1")])
    return status, bytes(answer) if isinstance(answer, list) else answer


def test_store_1_opens_whole_and_its_editions_play(page):
    page.locator(".game-card", has_text="La mare").click(**PATIENTLY)
    page.locator(".button.play").click()
    invitation(page)
    drawn = """() => [...document.querySelectorAll('.board img[src^="blob:"]')]
      .some((picture) => picture.naturalWidth === 8)"""
    page.wait_for(drawn, True)
