"""A new language is one file and no code: English in Greek letters, walked through the screens.

Any word still in Latin letters was written outside the catalogues.
"""

import json
import re
import string
from random import Random

import httpx
import pytest

from tablee.core.catalogues import catalogue
from tablee.core.patterns import parse
from tests.support.child import move_by_api, new_table
from tests.support.server import running_server
from tests.support.stages import DUEL, FAMILY, WALKS
from tests.workshop.reading import pages_of

SMALL = "αβψδεφγηιξκλμνοπϙρστθωϝχυζ"
GREEK = str.maketrans(string.ascii_letters, SMALL + SMALL.upper())
# What people typed, names of languages and products, addresses, and tables' codes.
NOT_OURS = re.compile(
    "|".join(re.escape(seat["name"]) for seat in FAMILY if "name" in seat)
    + r"|Tablée|English|Français|https?://\S+|\b[A-Z0-9]+\b"
)
WORDS_ON_SCREEN = """() => [
  document.title,
  document.body.innerText,
  ...[...document.querySelectorAll("body *")].flatMap((element) =>
    ["aria-label", "alt", "title", "placeholder"].map((name) => element.getAttribute(name) ?? "")),
].join(" ")"""


def in_greek(parts):
    return "".join(
        re.sub("[{}]", r"'\g<0>'", part.translate(GREEK)) if isinstance(part, str) else field(part)
        for part in parts
    )


def field(part):
    branches = " ".join(f"{key} {{{in_greek(inner)}}}" for key, inner in part.branches.items())
    return f"{{{', '.join(filter(None, (part.name, part.kind, part.style or branches)))}}}"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("greek")
    greek = {key: in_greek(parse(pattern)) for key, pattern in catalogue("en").items()}
    greek["language.plurals"] = "one: n = 1"
    (folder / "el.json").write_text(json.dumps(greek))
    with running_server(folder / "data", env={"TABLEE_LOCALES": str(folder)}) as running:
        yield running


def left_over(text):
    assert re.search(f"[{SMALL}]", text)
    return set(re.findall(r"[a-zA-Z]{2,}|[{}]", NOT_OURS.sub("", text)))


def other_pages(page, server, rng):
    table = new_table(server, "dice", DUEL, options={"turns": 1})
    move_by_api(server, table, rng, lambda _: False)
    edition = httpx.post(f"{server.url}/api/editions", json={"game": "hunt", "name": "Papi"})
    for path, ready in {
        f"/review?table={table['id']}&numbers": ".said p",
        "/lab?game=hunt": "main a",
        "/lab?game=hunt&question=chance": ".question",
        "/lab?game=dice&question=chance&puzzle=1": ".stop",
        "/lab?game=hunt&question=rule": ".guess",
        "/lab?game=hunt&question=fair": ".power",
        "/workshop": "[data-game=dice]",
        edition.json()["url"]: "[data-piece=M1]",
    }.items():
        page.goto(server.url + path)
        page.wait_for_selector(ready)
        yield path


@pytest.mark.parametrize(
    "walk",
    [
        WALKS["pages"],
        pytest.param(WALKS["dice-duel"], marks=pytest.mark.slow),
        WALKS["hunt-duel"],
        other_pages,
    ],
    ids=["pages", "dice", "hunt", "others"],
)
def test_every_word_on_screen_is_in_the_new_language(devices, server, walk):
    page = devices.open(server.url, locale="el-GR", hurry=True)
    found = {
        stage: words
        for stage in walk(page, server, Random(1))
        if (words := left_over(page.evaluate(WORDS_ON_SCREEN)))
    }
    assert found == {}


def test_the_pdf_is_in_the_new_language_too(server):
    printed = httpx.get(f"{server.url}/api/games/dice/pdf?lang=el", timeout=120)
    assert left_over(" ".join(page.text for page in pages_of(printed.content))) == set()


@pytest.mark.parametrize(("locale", "word"), [("fr-CA", "pige"), ("fr-FR", "pioche")])
def test_quebec_s_words_follow_the_browser(devices, server, locale, word):
    page = devices.open(f"{server.url}/rules/hunt", locale=locale)
    assert set(re.findall("pige|pioche", page.inner_text(".steps").lower())) == {word}
