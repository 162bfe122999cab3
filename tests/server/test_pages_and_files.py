import re

import httpx
import pytest

from tablee.server.qr import qr_drawing, qr_rows
from tests.support.clients import refused
from tests.support.server import run_sql


@pytest.fixture
def site(sqlite_site):
    return sqlite_site


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("/", "home"),
        ("/new/dice", "setup"),
        ("/t/%3Cscript%3E", "table"),
        ("/join", "join"),
        ("/j/KM72RX", "join"),
        ("/rules/hunt", "rules"),
        ("/owner", "owner"),
        ("/review?table=x", "review"),
        ("/lab", "lab"),
        ("/workshop", "workshop"),
        ("/workshop/x", "workshop"),
    ],
)
def test_a_page_and_all_that_it_links_are_served(site, path, name):
    page = site.call("GET", path).text
    assert f'<body class="page-{name}">' in page
    assert "<script>" not in page
    links = re.findall(r'(?:href|src)="([^"]+)"', page)
    assert f"/static/pages/{name}.js" in links
    assert all(site.call("GET", link).status_code == 200 for link in links)


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("/static/lib/api.js", "text/javascript"),
        ("/games/dice/art/belle.svg", "image/svg+xml"),
        ("/fonts/fredoka.ttf", "font/ttf"),
    ],
)
def test_files_are_compressed_and_revalidated(site, path, kind):
    first = site.call("GET", path)
    assert first.headers["content-type"].startswith(kind)
    assert first.headers["content-encoding"] == "gzip"
    plain = site.call("GET", path, headers={"Accept-Encoding": "identity"})
    assert ("content-encoding" not in plain.headers, plain.content) == (True, first.content)
    again = site.call("GET", path, headers={"If-None-Match": first.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")


@pytest.mark.parametrize(
    "path",
    [
        "/static/%2e%2e/app.py",
        "/static/..%2f..%2fgames/dice/web/art/belle.svg",
        "/static/%2fetc/hostname",
        "/static/art",
        "/static/%00.js",
        "/games/chess/art/king.svg",
        "/new/chess",
        "/docs",
    ],
)
def test_nothing_else_is_served(site, path):
    assert refused(site.call("GET", path)) == (404, "not-found")


def test_a_person_who_mistypes_an_address_is_shown_the_way_home(site):
    response = site.call("GET", "/nowhere", headers={"Accept": "text/html,*/*"})
    assert response.status_code == 404
    assert '<a class="button primary" href="/">' in response.text


def test_qr_codes(site):
    rows = site.ok("POST", "/api/qr", {"text": "http://192.168.1.20:8642/j/KM72RX"})["rows"]
    assert [len(row) for row in rows] == [29] * 29
    assert rows[0][:8] == rows[-1][:8] == rows[0][:-9:-1] == "11111110"
    assert refused(site.call("POST", "/api/qr", {"text": "é" * 501})) == (422, "too-long")


def test_the_terminal_draws_the_same_qr_code():
    lines = [line[4:-2] for line in qr_drawing("hello", in_colour=False).splitlines()]
    halves = ("▀█", "▄█")
    rows = ["".join(str(int(c in dark)) for c in line) for line in lines for dark in halves]
    assert rows[2:-3] == qr_rows("hello")


def test_a_table_takes_its_editions_house_rules_and_outlives_it(site):
    edition = site.ok("POST", "/api/editions", {"game": "hunt", "name": "CE1"})
    path = f"/api/editions/{edition['id']}"
    run_sql(site, "UPDATE editions SET options = :rules", rules='{"hunters": false}')
    table = site.table("hunt", edition=edition["id"], options={"score": "cards"})
    dice = {"game": "dice", "seats": [{}], "edition": edition["id"]}
    assert refused(site.call("POST", "/api/tables", dice)) == (422, "wrong-edition")
    site.ok("DELETE", path, token=edition["token"])
    assert refused(site.call("POST", "/api/tables", dice)) == (404, "unknown-edition")
    described = table.play(moves=2)["table"]
    assert described["options"].items() >= {"hunters": False, "score": "cards"}.items()
    assert described["edition"] == edition["id"]


def test_erasing_everything_takes_the_editions_too(site):
    edition = site.ok("POST", "/api/editions", {"game": "dice", "name": "CP"})
    site.ok("DELETE", "/api/owner/everything", token=site.owner_key)
    assert site.call("GET", f"/api/editions/{edition['id']}").status_code == 404


@pytest.mark.parametrize(
    ("mangled", "meant"),
    [
        ("/Join", "/join"),
        ("/join/", "/join"),
        ("/j/KM72RX).", "/j/KM72RX"),
        ("/J/km72rx%C2%A0%C2%BB", "/j/km72rx"),
        (f"/T/{'AB' * 12}]", f"/t/{'ab' * 12}"),
        (f"/new/hunt?edition={'ab' * 12}.", f"/new/hunt?edition={'ab' * 12}"),
        (f"/workshop/{'ab' * 12}%23edit%3DSecret-", f"/workshop/{'ab' * 12}#edit=Secret-"),
        ("/%23key=Secret", "/#key=Secret"),
        ("/j/KM72RX", None),
        ("/lab?game=dice&options={%22turns%22:3}", None),
        ("//elsewhere.test/", None),
    ],
)
def test_a_mangled_link_leads_to_its_page(sqlite_site, mangled, meant):
    address = sqlite_site.servers[0].url + mangled
    assert httpx.get(address, trust_env=False).headers.get("location") == meant
    assert "Secret" not in sqlite_site.log
