"""A whole game of each, by real clicks, in the engines of Safari and Firefox."""

from random import Random

import pytest

from tests.support.child import new_table, state_of
from tests.support.other_browsers import firefox, webkit
from tests.support.server import running_server

OPTIONS = {"dice": {"turns": 2}, "hunt": {}}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture(scope="module", params=[webkit, firefox])
def window(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("profile")) as opened:
        yield opened


@pytest.mark.parametrize("game", [pytest.param("dice", marks=pytest.mark.slow), "hunt"])
def test_a_child_plays_a_bot_to_the_end(window, server, game):
    table = new_table(server, game, [{"name": "Zoé"}, {"bot": "easy"}], options=OPTIONS[game])
    window.goto(table["link"])
    window.play_to_the_end(Random(0))
    assert state_of(server, table["id"])["winners"]
    assert "Zoé" in window.run("() => document.body.innerText")
