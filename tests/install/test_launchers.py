"""`./start` installs once, survives a move, and names the true cause of a failure."""

import os
import re
import shutil
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from uv import find_uv_bin

ROOT = Path(__file__).parents[2]
PINS = [line.split() for line in (ROOT / "scripts/uv.txt").read_text().splitlines()[1:]]

pytestmark = pytest.mark.skipif(os.name == "nt", reason="The Windows workflow runs start.bat.")


@pytest.fixture
def folder(tmp_path):
    copy = tmp_path / "Mes jeux à l’école"
    for name in ("src", "scripts"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("start", "uv.lock", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    return copy


def start(folder, **settings):
    programs = {"TABLEE_PROGRAMS": str(folder.parent / "programs"), "LC_ALL": "en_CA.UTF-8"}
    command, env = [folder / "start", "--version"], os.environ | programs | settings
    return subprocess.run(command, env=env, capture_output=True, text=True, check=False)


def bring_uv(folder):
    """The same version as the lock's, without its download."""
    (folder.parent / "programs").mkdir()
    for _, sha256, _ in PINS:
        (folder.parent / f"programs/uv-{sha256[:12]}").symlink_to(find_uv_bin())


def test_the_launchers_bring_the_uv_of_the_lock():
    lock = (ROOT / "uv.lock").read_text()
    assert [f'"{url}", hash = "sha256:{sha256}"' in lock for _, sha256, url in PINS] == [True] * 5


def test_it_installs_once_and_a_moved_folder_needs_no_internet(folder):
    bring_uv(folder)
    before = set(folder.rglob("*"))
    first = start(folder)
    assert (first.stdout.split()[0], "Installing" in first.stderr) == ("tablee", True)
    assert set(folder.rglob("*")) == before
    assert not list(folder.parent.glob("programs/**/site-packages/psycopg"))
    again = start(folder.rename(folder.with_name("Ailleurs")), UV_OFFLINE="1")
    assert (again.stdout, "Installing" in again.stderr) == (first.stdout, False)


def test_with_no_network_it_asks_for_the_internet_in_the_computer_s_language(folder):
    bring_uv(folder)
    offline = start(folder, UV_OFFLINE="1", UV_NO_CACHE="1", LC_ALL="fr_FR.UTF-8")
    assert offline.returncode == 1
    assert offline.stderr.endswith("Il faut Internet, cette fois seulement.\n")


def test_a_missing_wheel_is_not_blamed_on_the_network(folder):
    bring_uv(folder)
    lock = folder / "uv.lock"
    lock.write_text(re.sub(r".*/typst-.*(linux|macosx).*\n", "", lock.read_text()))
    refused = start(folder).stderr
    assert "typst" in refused
    assert "does not exist for this system" in refused


def test_a_download_of_uv_that_is_not_the_pinned_one_is_never_run(folder):
    fake, pins = folder.parent / "uv.whl", folder / "scripts/uv.txt"
    fake.write_text("a school filter's page")
    pins.write_text(re.sub(r"https:\S+", fake.as_uri(), pins.read_text()))
    refused = start(folder)
    assert refused.returncode == 1
    assert "not the right one" in refused.stderr
    assert list((folder.parent / "programs").iterdir()) == []


def test_a_mac_s_proxy_is_used_and_its_refusal_is_not_blamed_on_the_internet(folder):
    class Filter(BaseHTTPRequestHandler):
        def do_CONNECT(self):
            asked.append(self.path)
            self.send_error(403)

    asked, pins, scutil = [], folder / "scripts/uv.txt", folder.parent / "scutil"
    with HTTPServer(("127.0.0.1", 0), Filter) as proxy:
        host = f"localhost:{proxy.server_port}"
        pins.write_text(re.sub(r"https:\S+", f"https://{host}/uv.whl", pins.read_text()))
        settings = f"HTTPSEnable : 1\nHTTPSPort : {proxy.server_port}\nHTTPSProxy : 127.0.0.1"
        scutil.write_text(f"#!/bin/sh\necho '{settings}'")
        scutil.chmod(0o755)
        threading.Thread(target=proxy.handle_request, daemon=True).start()
        unset = dict.fromkeys(("https_proxy", "HTTPS_PROXY", "no_proxy", "NO_PROXY"), "")
        refused = start(folder, PATH=f"{folder.parent}:{os.environ['PATH']}", **unset)
    assert asked == [host]
    assert "This network blocks the download" in refused.stderr
