"""The application: the table of routes and the pages, over HTTP, behind the guard."""

from __future__ import annotations

from functools import cache, partial
from importlib.metadata import version

import orjson
from starlette.applications import Starlette
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from tablee.api import routes as api
from tablee.api.house import Call
from tablee.api.openapi import describe_routes
from tablee.api.table import every_route, find_route
from tablee.server.bodies import Uploads
from tablee.server.context import Context
from tablee.server.guard import Guard
from tablee.server.rates import caller_address
from tablee.server.refusals import HANDLERS
from tablee.server.routes import about, pages
from tablee.server.routes.live import hold_socket

ROUTES = (*every_route(), *about.routes)


class _Api:
    def __init__(self, context: Context) -> None:
        self._context, self._uploads = context, Uploads()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        call = self._call(request, request.method)
        with self._uploads.reader(request) as call.read:
            reply = await find_route(ROUTES, call).answer(call)
        response = Response(reply.content, reply.status, reply.headers, reply.media_type)
        await response(scope, receive, send)

    async def converse(self, route: api.Route, socket: WebSocket) -> None:
        call = self._call(socket, "WS")
        call.in_path = socket.path_params
        await hold_socket(socket, partial(route.converse, call))

    def _call(self, asked: HTTPConnection, method: str) -> Call:
        scheme, _, token = asked.headers.get("authorization", "").partition(" ")
        return Call(
            self._context,
            method,
            asked.scope["path"],
            asked.query_params,
            token=token.strip() if token and scheme.lower() == "bearer" else None,
            content_type=asked.headers.get("content-type", ""),
            address=caller_address(asked.scope),
        )


@cache
def _document() -> bytes:
    return orjson.dumps(describe_routes(ROUTES, version("tablee")))


async def _openapi(_: Request) -> Response:
    return Response(_document(), media_type="application/json")


def build_app(context: Context) -> ASGIApp:
    door = _Api(context)
    sockets = [route for route in ROUTES if route.method == "WS"]
    routes: list[BaseRoute] = [Route("/api/{rest:path}", door), Route("/healthz", door)]
    routes += [WebSocketRoute(route.path, partial(door.converse, route)) for route in sockets]
    routes += [Route("/openapi.json", _openapi), *pages.routes]
    app = Starlette(routes=routes, exception_handlers=HANDLERS)
    app.router.redirect_slashes = False
    app.state.context = context
    return Guard(app, context)
