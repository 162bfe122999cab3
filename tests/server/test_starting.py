"""The command: ports, the browser, the owner's key, and mistakes."""

import gc
import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from dataclasses import replace

import pytest

from tablee.cli.main import main
from tablee.server import run
from tablee.server.last_run import LastRun
from tablee.server.settings import DEFAULT_PORT, Settings, read_public_url
from tablee.storage.database import open_database
from tests.support.server import wait_until

HEAVY = ("numpy", "numba", "PIL", "typst", "alembic", "psycopg")


def test_a_busy_default_port_gives_another_and_says_so(start_site):
    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(socket.create_server(("127.0.0.1", DEFAULT_PORT)))
        site = start_site(port=None)
    (server,) = site.servers
    assert f"Port {DEFAULT_PORT} is busy, so Tablée is using port {server.port}." in site.log
    assert site.ok("GET", "/healthz") == {"status": "ok"}
    with site.table().watch(0):
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
    assert site.log.endswith("Press Ctrl-C to stop.\n")


def test_plain_tablee_opens_the_browser_and_loads_nothing_heavy(tmp_path):
    open_database(tmp_path / "tablee").close()
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "$1" > "$0.tmp" && mv "$0.tmp" "$0.opened"\n')
    browser.chmod(0o755)
    env = os.environ | {"BROWSER": str(browser), "XDG_DATA_HOME": str(tmp_path)}
    env |= {"HOME": str(tmp_path), "PYTHONPROFILEIMPORTTIME": "1"}
    command = [sys.executable, "-m", "tablee", "--port", "0"]
    with (tmp_path / "log").open("w") as log:
        process = subprocess.Popen(command, env=env, stdout=log, stderr=log)
    try:
        wait_until(browser.with_suffix(".opened").exists)
    finally:
        process.terminate()
        process.wait()
    said = (tmp_path / "log").read_text()
    address, key = browser.with_suffix(".opened").read_text().strip().split("/#key=")
    assert f"{address}/owner#key={key}" in said
    assert str(tmp_path) in said
    imported = {line.split("|")[-1].strip() for line in said.splitlines()}
    assert "starlette" in imported
    assert imported.isdisjoint(HEAVY)


def test_resetting_the_owner_revokes_the_earlier_links(start_site):
    site = start_site()
    earlier = site.owner_key
    later = start_site("--reset-owner").owner_key
    assert not site.ok("GET", "/api/server", token=earlier)["is_owner"]
    assert site.ok("GET", "/api/server", token=later)["is_owner"]


def complaint(*arguments):
    with pytest.raises(SystemExit) as stopped:
        main(["serve", "--no-browser", *map(str, arguments)])
    assert "\n" not in stopped.value.code
    return stopped.value.code


@pytest.fixture
def in_english(monkeypatch):
    """Also undoes what starting a server does to its process."""
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setattr("tablee.server.run.set_up_log", lambda: None)
    yield
    gc.enable()


@pytest.mark.usefixtures("in_english")
def test_a_busy_chosen_port_is_one_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"Port {port} is already in use" in complaint("--port", port, "--data", tmp_path)


@pytest.mark.usefixtures("in_english")
@pytest.mark.parametrize(
    ("flag", "value", "words"),
    [
        ("--database", "mysql://me:secret@localhost/x", "must look like postgresql://"),
        ("--database", "postgresql://me:secret@127.0.0.1:{closed}/x", "Can't open the database"),
        ("--database", "sqlite:///{file}", "not a database"),
        ("--data", "{file}", "notes.txt"),
        ("--public-url", "games.example.org", "such as https://"),
        ("--public-url", "https://example.org/games", "no path"),
        ("--lan-address", "http://192.168.1.2:80", "Leave out http://"),
        ("--proxy", "nginx", "takes an IP address"),
    ],
)
def test_a_mistake_is_one_message(tmp_path, flag, value, words):
    file = tmp_path / "notes.txt"
    file.write_text("Not a database, and not to be touched. " * 20)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        value = value.format(file=file, closed=closed.getsockname()[1])
        said = complaint("--port", 0, "--data", tmp_path, flag, value)
    assert words in said
    assert "secret" not in said
    assert file.read_text().startswith("Not a database")


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTPS://Jeux.Example.org:443/ ", "https://jeux.example.org"),
        ("https://école.example:8443", "https://xn--cole-9oa.example:8443"),
        ("http://[2001:DB8::1]", "http://[2001:db8::1]"),
    ],
)
def test_a_public_url_is_spelt_as_browsers_spell_it(typed, origin):
    assert read_public_url(typed) == origin


def test_a_second_start_opens_the_table_that_is_running(start_site, tmp_path, monkeypatch):
    site, opened = start_site("--lan-address", "salon.test"), []
    monkeypatch.setattr("webbrowser.open", opened.append)
    monkeypatch.setattr("tablee.server.run.set_up_log", lambda: None)
    run.serve(Settings(tmp_path, lan=True), opens_browser=True, language="en")
    address, key = opened[0].split("/#key=")
    assert address == site.servers[0].url
    assert (
        site.ok("GET", "/api/server", token=key).items() >= {"is_owner": True, "lan": True}.items()
    )
    assert not replace(LastRun.read(tmp_path), instance="an earlier one").is_running()
