"""Installed away from the checkout, with no Node on the PATH, Tablée plays."""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from random import Random

import httpx
import pytest
from uv import find_uv_bin

from tests.support.child import move_by_api, new_table
from tests.support.server import running_server

ROOT = Path(__file__).parents[2]


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working files, committed to a repository of their own."""
    folder = tmp_path_factory.mktemp("repository")
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "uv.lock", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        run(*git, *words, cwd=folder)
    return folder


@pytest.mark.parametrize("source", ["wheel", pytest.param("git", marks=pytest.mark.slow)])
def test_an_installed_copy_plays(tmp_path, repository, source):
    uv, home = find_uv_bin(), tmp_path / "home"
    if source == "wheel":
        run(uv, "build", "--wheel", "--out-dir", tmp_path, cwd=repository)
        wanted = next(tmp_path.glob("*.whl"))
    else:
        wanted = f"git+{repository.as_uri()}"
    # The locked versions are in uv's cache already. Only declared dependencies are installed.
    pins = run(uv, "export", "--frozen", "--no-hashes", "--no-emit-project", cwd=repository)
    (tmp_path / "pins.txt").write_text(pins)
    run(uv, "venv", "--python", sys.executable, home, cwd=tmp_path)
    run(uv, "pip", "install", "--python", home, "-c", "pins.txt", wanted, cwd=tmp_path)
    programs = Path(sysconfig.get_path("scripts", "venv", {"base": str(home)}))
    assert str(home) in run(programs / "python", "-c", "import tablee; print(tablee)", cwd=tmp_path)
    run(programs / "tablee", "print", "hunt", "-o", "hunt.pdf", cwd=tmp_path)
    assert (tmp_path / "hunt.pdf").read_bytes().startswith(b"%PDF")
    run(programs / "tablee", "site", "-o", "site", cwd=tmp_path)
    assert list(tmp_path.glob("site/v/*/offline/worker.js"))

    bare = {"PATH": str(programs)}
    with running_server(tmp_path / "data", env=bare, program=[programs / "tablee"]) as server:
        for path in served_files():
            assert httpx.get(server.url + path).status_code == 200, path
        for game in ("dice", "hunt"):
            table = new_table(server, game, [{"name": "Zoé"}, {"bot": "medium"}])
            assert move_by_api(server, table, Random(0), lambda _: False)["winners"]


def served_files():
    yield from ("/", "/fonts/fredoka.ttf")
    folders = {"/static": ROOT / "src/tablee/web"}
    folders |= {f"/games/{web.parent.name}": web for web in ROOT.glob("src/tablee/games/*/web")}
    for prefix, folder in folders.items():
        # One file of each kind in each folder.
        samples = {(path.parent, path.suffix): path for path in folder.rglob("*.*")}
        for path in (path for path in samples.values() if path.suffix not in (".py", ".pyc")):
            yield f"{prefix}/{path.relative_to(folder).as_posix()}"


def test_the_locks_name_only_the_public_indexes():
    hosts = {
        word.split("/")[2]
        for name in ("uv.lock", "package-lock.json")
        for word in (ROOT / name).read_text(encoding="utf-8").split('"')
        if word.startswith("http") and word.endswith((".whl", ".gz", ".tgz", "simple"))
    }
    assert hosts <= {"pypi.org", "files.pythonhosted.org", "registry.npmjs.org"}
    assert "pypi.org" in hosts
