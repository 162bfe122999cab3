"""Databases and servers that many tests share."""

import os
from contextlib import ExitStack

import pytest

from tests.support.postgres import postgres_programs, running_postgres
from tests.support.server import NO_MESSAGE, Server


@pytest.fixture(autouse=True)
def every_message_said_exists(caplog):
    """Servers and pages have the same check, in `Server.stop` and `Devices`."""
    yield
    assert [r.getMessage() for r in caplog.get_records("call") if NO_MESSAGE in str(r.msg)] == []


@pytest.fixture(scope="session")
def postgres():
    if postgres_programs() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed.")
    with running_postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'tablee.sqlite3'}"
    return request.getfixturevalue("postgres").new_database()


def _starter(stack, folder):
    # Imported here, so that suites with no server don't pay for an HTTP client.
    from tests.support import tiny_game
    from tests.support.clients import Api

    def start(*flags, processes=1, env=None, **options):
        env = tiny_game.install(folder / "plugins") | (env or {})
        servers = [Server(folder, *flags, env=env, **options) for _ in range(processes)]
        for server in servers:
            stack.callback(server.stop)
            server.launch()
        return Api(*[server.wait() for server in servers])

    return start


@pytest.fixture
def start_site(tmp_path):
    """Starts servers for this test alone, with the tiny third game, and gives their `Api`."""
    with ExitStack() as stack:
        yield _starter(stack, tmp_path)


@pytest.fixture(scope="session")
def sqlite_site(tmp_path_factory):
    with ExitStack() as stack:
        yield _starter(stack, tmp_path_factory.mktemp("sqlite-site"))("--allow-host", "ecole.test")


@pytest.fixture(scope="session")
def postgresql_site(tmp_path_factory, postgres):
    """Two processes, started together on an empty database."""
    with ExitStack() as stack:
        start = _starter(stack, tmp_path_factory.mktemp("postgresql-site"))
        yield start("--database", postgres.new_database(), processes=2)


@pytest.fixture(params=["sqlite", "postgresql"])
def site(request):
    return request.getfixturevalue(f"{request.param}_site")
