"""In the browser too, imports point down: boards use only the kit, and the kit nothing else."""

import re
from pathlib import Path

import pytest

import tablee

PACKAGE = Path(tablee.__file__).parent
WEB = PACKAGE / "web"
BOARDS = sorted(PACKAGE.glob("games/*/web"))
# Static and dynamic imports, and those of JSDoc types.
IMPORT = re.compile(r"""(?<!["\w])(?:from|import)\s*\(?\s*["']([^"']+)["']""")


def strays(folder, allowed):
    found = []
    for file in folder.rglob("*.js"):
        for name in IMPORT.findall(file.read_text(encoding="utf-8")):
            is_shared = name.startswith("/static/")
            target = WEB / name.removeprefix("/static/") if is_shared else file.parent / name
            if name[0] not in "./" or not any(map(target.resolve().is_relative_to, allowed)):
                found.append(name)
    return found


@pytest.mark.parametrize("board", BOARDS, ids=lambda folder: folder.parent.name)
def test_a_board_imports_only_itself_and_the_kit(board):
    assert strays(board, [board, WEB / "kit"]) == []


def test_the_kit_imports_nothing_else():
    assert strays(WEB / "kit", [WEB / "kit"]) == []


def test_the_check_sees_each_kind_of_import(tmp_path):
    (tmp_path / "board.js").write_text(
        'import { h } from "/static/kit/dom.js"; import { api } from "/static/lib/api.js";\n'
        'import "../other.js"; await import("/static/kit/../pages/table.js");'
    )
    assert strays(tmp_path, [tmp_path, WEB / "kit"]) == [
        "/static/lib/api.js",
        "../other.js",
        "/static/kit/../pages/table.js",
    ]
