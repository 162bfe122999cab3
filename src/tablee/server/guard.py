"""What every request passes first: its Host and Origin, its rate and size; and our headers."""

from __future__ import annotations

import ipaddress
import re
import socket
from functools import lru_cache

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as AsgiMessage

from tablee.core.messages import Message, quote
from tablee.server.context import Context
from tablee.server.last_run import INSTANCE_HEADER
from tablee.server.links import mended
from tablee.server.rates import caller_address
from tablee.server.refusals import Refusal, refusal_response

_HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9_.-]+))(?::\d{1,5})?")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; "
    "font-src 'self'; media-src 'self' blob:; manifest-src 'self'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'; connect-src 'self' blob: data:"
)
_HEADERS = {
    b"x-content-type-options": b"nosniff",
    b"x-frame-options": b"DENY",
    b"referrer-policy": b"same-origin",
    b"cross-origin-resource-policy": b"same-origin",
    b"x-robots-tag": b"noindex",
    b"cache-control": b"no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, context: Context) -> None:
        self._app, self._context = app, context
        settings = context.settings
        computer = socket.gethostname().lower()
        self._names = {"localhost", computer, f"{computer.partition('.')[0]}.local"}
        self._names |= {*settings.allowed_hosts, settings.lan_address or "localhost"}
        self._public_origin = settings.public_url
        self._public_host = (settings.public_url or "").partition("://")[2]
        self._names.add(_name_in(self._public_host) or "localhost")
        self._headers = _HEADERS | {INSTANCE_HEADER.encode(): context.instance.encode()}
        if (settings.public_url or "").startswith("https:"):
            self._headers[b"strict-transport-security"] = b"max-age=15552000"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        is_socket = scope["type"] == "websocket"
        try:
            self._check(scope, host, headers.get("origin"))
        except Refusal as refusal:
            response = refusal_response(refusal, HTTPConnection(scope))
            return await response(scope, receive, self._with_headers(send, ""))
        if is_socket:
            return await self._app(scope, receive, send)
        is_page = scope["method"] == "GET" and not scope["path"].startswith("/api/")
        if is_page and (meant := mended(scope["path"], scope["query_string"].decode("latin-1"))):
            return await RedirectResponse(meant)(scope, receive, self._with_headers(send, host))
        return await self._app(scope, receive, self._with_headers(send, host))

    def _check(self, scope: Scope, host: str, origin: str | None) -> None:
        # A hostile site can point its own name at this computer, but it can't be an IP address.
        name = _name_in(host)
        if not (name in self._names or name.endswith(".localhost") or _is_ip_address(name)):
            reason = Message("server.refusal.wrong-host")
            raise Refusal(403, "wrong-host", reason.format(name=quote(name or host)))
        if origin is not None and not self._is_ours(origin.lower(), host):
            reason = Message("server.refusal.wrong-origin")
            raise Refusal(403, "wrong-origin", reason.format(origin=quote(origin)))
        if scope["path"].startswith("/api/"):
            self._context.requests.spend(caller_address(scope))

    def _is_ours(self, origin: str, host: str) -> bool:
        if origin == self._public_origin:
            return True
        return host != self._public_host and origin in (f"http://{host}", f"https://{host}")

    def _with_headers(self, send: Send, host: str) -> Send:
        # Safari 15 does not count a page's own sockets as 'self'.
        names = dict.fromkeys(filter(None, (host, self._public_host)))
        policy = _POLICY + "".join(f" ws://{name} wss://{name}" for name in names)

        async def send_with_headers(message: AsgiMessage) -> None:
            if message["type"] == "http.response.start":
                missing = {**self._headers, b"content-security-policy": policy.encode()}
                own = list(message.get("headers", ()))
                for name, _ in own:
                    missing.pop(name, None)
                message["headers"] = [*own, *missing.items()]
            await send(message)

        return send_with_headers


def _name_in(host: str) -> str:
    found = _HOST.fullmatch(host)
    return (found["v6"] or found["name"]).rstrip(".") if found else ""


@lru_cache(maxsize=64)
def _is_ip_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
