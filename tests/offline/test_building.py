"""`tablee site`."""

import io
import json
import posixpath
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tablee.cli.main import main
from tablee.core.errors import TableeError
from tablee.offline import pyodide
from tablee.offline.site import site_files, write_site
from tablee.offline.wasm import building
from tablee.workshop.edition import Edition
from tests.support.static_site import StaticHost, first_visit_bytes

CLASS_ZIP = Path(__file__).parents[1] / "workshop/data/format-1.zip"


@pytest.fixture(scope="module")
def files():
    return site_files([])


def test_a_first_visit_weighs_at_most_8_mb_compressed_and_no_file_25_mib(files):
    assert first_visit_bytes(files) < 8_000_000
    assert max(map(len, files.values())) < 25 * 2**20


def resolved(path, address):
    """Only a page's modules have the import map, which leads from the root to their version."""
    is_mapped = address.startswith("/") and path.endswith(".js") and "worker" not in path
    folder = "/".join(path.split("/")[:2]) if is_mapped else posixpath.dirname(path)
    return posixpath.normpath(folder + address if is_mapped else posixpath.join(folder, address))


def test_every_import_and_style_finds_its_file_under_any_path(files):
    address = re.compile(r"""(?:\bfrom |\bimport |\burl\()["']([./][^"'$]+)["']""")
    wanted = {
        (path, resolved(path, found))
        for path, content in files.items()
        if path.endswith((".js", ".css"))
        for found in address.findall(content.decode())
    }
    assert len(wanted) > 500
    assert {pair for pair in wanted if pair[1] not in files} == set()


def test_pages_leave_only_in_ways_that_the_frame_can_follow(files):
    otherwise = re.compile(r"location(\.href|\.search)? = |location\.(assign|replace|reload)\(")
    pages = {path: files[path].decode() for path in files if re.search(r"/static/.*\.js$", path)}
    assert [path for path, source in pages.items() if otherwise.search(source)] == []
    assert any("goTo(" in source for source in pages.values())


def test_the_python_that_is_shipped_needs_only_the_standard_library(files, tmp_path):
    (shipped,) = (content for path, content in files.items() if path.endswith("/python.zip"))
    zipfile.ZipFile(io.BytesIO(shipped)).extractall(tmp_path)
    load = (
        "import asyncio, tablee.offline.door as door;"
        "asyncio.run(door.Worker(None, print).load_the_rest()); print(*door.installed_games())"
    )
    printed = subprocess.check_output([sys.executable, "-ESc", load], cwd=tmp_path, text=True)
    assert printed.split() == ["dice", "hunt"]


def test_a_new_build_replaces_the_old_one_and_spares_other_files(files, tmp_path, capsys):
    (tmp_path / "CNAME").write_text("jeux.example")
    write_site(files, tmp_path)
    (old,) = tmp_path.glob("v/*")
    with pytest.raises(SystemExit, match="0"):
        main(["site", "-o", str(tmp_path), "--edition", str(CLASS_ZIP)])
    (new,) = tmp_path.glob("v/*")
    (listed,) = json.loads((new / "editions.json").read_bytes()).values()
    assert new != old
    assert f"?edition={listed['shown']['id']}" in capsys.readouterr().out
    assert sorted(file.stem for file in new.glob("editions/*/*")) == listed["files"] != []
    assert (tmp_path / "CNAME").exists()


def test_the_same_sources_give_the_same_site(files):
    assert site_files([]) == files


def test_where_kernels_cannot_be_compiled_the_site_does_without_and_says_so(monkeypatch):
    monkeypatch.setattr(building, "made_once", lambda name, recipe, make: make())
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    told = []
    files = {path.split("/", 2)[-1]: file for path, file in site_files([], told.append).items()}
    assert "could not compile" in told[-1].say("en")
    assert "expert" not in json.loads(files["games.json"])[0]["bots"]
    assert b"kernels" not in files["lab.html"]


def test_another_site_is_never_written_over(tmp_path):
    (tmp_path / "index.html").write_text("L’école")
    with pytest.raises(SystemExit, match=r"index\.html"):
        main(["site", "-o", str(tmp_path)])
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]


def test_two_editions_need_two_names():
    with pytest.raises(TableeError, match="Two editions"):
        site_files([Edition("hunt", "La mer"), Edition("hunt", "La mer")])


def test_pyodide_is_fetched_once_and_checked(files, tmp_path, monkeypatch):
    genuine = pyodide.PYODIDE.path
    told = []
    offered = tmp_path / "pyodide/-" / genuine.name
    offered.parent.mkdir(parents=True)
    monkeypatch.setenv("TABLEE_CACHE", str(tmp_path / "cache"))
    with StaticHost(tmp_path) as registry:
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", registry.url)
        with pytest.raises(TableeError, match=r"Could not download .*404"):
            pyodide.PYODIDE.files(told.append)
        offered.write_bytes(genuine.read_bytes()[:-1])
        with pytest.raises(TableeError, match="checksum"):
            pyodide.PYODIDE.files(told.append)
        assert not pyodide.PYODIDE.path.exists()
        offered.write_bytes(genuine.read_bytes())
        fetched = pyodide.PYODIDE.files(told.append)
    assert pyodide.PYODIDE.files(told.append) == fetched
    assert [step.say("en") for step in told] == ["Downloading Pyodide, this once…"] * 3
