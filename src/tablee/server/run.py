"""Runs one server process, from taking its port to a clean stop."""

from __future__ import annotations

import asyncio
import gc
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from typing import Any

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from tablee.core.catalogues import Language
from tablee.core.messages import Message
from tablee.lab.kernel_jobs import kernel_jobs
from tablee.server.addresses import lan_addresses
from tablee.server.app import build_app
from tablee.server.bodies import MAX_FRAME_BYTES
from tablee.server.connections import HEAD_SECONDS, MAX_HEAD_BYTES, Connection, Connections
from tablee.server.context import Context
from tablee.server.greeting import greet, invitation, say
from tablee.server.last_run import LastRun
from tablee.server.listener import LOOPBACK, Listener
from tablee.server.logs import set_up_log
from tablee.server.settings import Settings
from tablee.storage import owner
from tablee.storage.database import Database, open_database
from tablee.tables.tokens import new_id, new_token, token_hash

PING_SECONDS = 15


class _Server:
    """Uvicorn, which listens on nothing: our listener hands it each connection."""

    def __init__(self, context: Context, on_ready: Callable[[], None]) -> None:
        self._context, self._on_ready = context, on_ready
        self._app = build_app(context)
        self._uvicorn = uvicorn.Server(_config(self, context.settings))
        self.connections = Connections(self._protocol)

    def run(self) -> None:
        self._uvicorn.run(sockets=[])

    def _protocol(self, state: dict[str, Any]) -> asyncio.Protocol:
        config = self._uvicorn.config
        protocol: Callable[..., asyncio.Protocol] = config.http_protocol_class
        return protocol(config=config, server_state=self._uvicorn.server_state, app_state=state)

    async def _welcome(self, accepted: socket.socket) -> None:
        if self._uvicorn.should_exit:
            accepted.close()
        else:
            await self.connections.welcome(accepted)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            return await Connection.of(scope).serve(self._app, scope, receive, send)
        context = self._context
        await receive()
        context.start()
        if context.settings.warms_up:
            context.pools.warm_up.start(kernel_jobs())
        context.listener.open(self._welcome)
        self._on_ready()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        # Here, because Uvicorn then dies of the signal that stopped it.
        await context.listener.close()
        await context.close()
        return await send({"type": "lifespan.shutdown.complete"})


def _config(app: ASGIApp, settings: Settings) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=settings.is_public or bool(settings.proxies),
        forwarded_allow_ips=[LOOPBACK, *settings.proxies],
        # The faster httptools has no limit on a request's head.
        http="h11",
        h11_max_incomplete_event_size=MAX_HEAD_BYTES,
        ws="websockets-sansio",
        ws_max_size=MAX_FRAME_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PING_SECONDS,
        timeout_keep_alive=HEAD_SECONDS,
        timeout_graceful_shutdown=2,
    )


def serve(settings: Settings, opens_browser: bool, language: Language) -> None:
    set_up_log()
    folder = settings.data_folder
    is_personal = not (settings.is_public or settings.database_url)
    last = LastRun.read(folder) if is_personal else LastRun()
    if opens_browser and settings.port is None and not settings.reset_owner and last.is_running():
        _show_running(last, settings, language)
        return
    _allow_many_sockets(settings.limits.sockets)
    # A laptop must not be open by surprise on the next network that it joins.
    is_same_network = last.opened_on is not None and last.opened_on == _address(settings)
    listener = Listener(settings.port, settings.lan or is_same_network)
    run = LastRun(listener.port, new_id(), last.opened_on)

    def note(run: LastRun) -> None:
        if is_personal:
            run.write(folder)

    with closing(open_database(folder, settings.database_url)) as database:
        note(run)
        key = settings.owner_key or _new_owner_key(database, settings.reset_owner)
        context = Context(settings, database, listener, run.instance)

        def on_ready() -> None:
            greet(context, key, language, was_open=last.opened_on is not None)
            if opens_browser and not settings.is_public:
                address = f"{context.local_url}/#key={key}"
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

        def on_switch() -> None:
            if not listener.is_lan:
                server.connections.dismiss_all_but(LOOPBACK)
            note(replace(run, opened_on=_address(settings) if listener.is_lan else None))
            say(invitation(context, language))

        server = _Server(context, on_ready)
        listener.on_switch = on_switch
        _tune_interpreter()
        with suppress(KeyboardInterrupt):
            server.run()


def _address(settings: Settings) -> str | None:
    return next(iter(lan_addresses(settings.lan_address)), None)


def _show_running(running: LastRun, settings: Settings, language: Language) -> None:
    with closing(open_database(settings.data_folder)) as database:
        key = settings.owner_key or _new_owner_key(database, revoke_others=False)
    if settings.lan:
        running.open_to_network(key)
    url = f"http://{LOOPBACK}:{running.port}"
    say(Message("server.greeting.running", url=url).say(language))
    webbrowser.open(f"{url}/#key={key}")


def _new_owner_key(database: Database, revoke_others: bool) -> str:
    """Only hashes are stored, so each start makes a key. The earlier ones go on working."""
    key = new_token()
    with database.transaction() as connection:
        owner.add_key(connection, token_hash(key), revoke_others)
    return key


def _allow_many_sockets(wanted: int) -> None:
    """The usual limit of 256 or 1,024 open files is below a school's needs."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for files in (4 * wanted + 1024, hard, 10_240):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, files), hard))
                return


def _tune_interpreter() -> None:
    # The database's thread must not wait the default 5 ms for its turn at each statement.
    sys.setswitchinterval(0.0001)
    # A collection pauses every table: keep the young ones small, and the full ones rare.
    gc.freeze()
    gc.set_threshold(5_000, 2, 1_000)
    gc.enable()
