"""The pages, which share one empty shell, and the files that fill it."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from functools import cache

import orjson
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tablee.core.catalogues import Language, catalogue, languages
from tablee.core.registry import installed_games
from tablee.server.files import Prepared, file_at, file_in, prepare, respond
from tablee.web.shells import PAGES, SERVED_PAGES, WEB_FOLDER, font_file, shell


@cache
def _shell(name: str) -> Prepared:
    return prepare(shell(name).encode(), "text/html; charset=utf-8")


def _page(name: str) -> Callable[[Request], Awaitable[Response]]:
    async def page(request: Request) -> Response:
        game = request.path_params.get("game")
        if game is not None and game not in installed_games():
            raise HTTPException(404)
        return respond(request, _shell(name))

    return page


async def _static(request: Request) -> Response:
    return respond(request, file_in(WEB_FOLDER, request.path_params["name"]))


async def _game_file(request: Request) -> Response:
    game = installed_games().get(request.path_params["game"])
    if game is None or game.web_folder is None:
        raise HTTPException(404)
    return respond(request, file_in(game.web_folder, request.path_params["name"]))


@cache
def _catalogue(language: Language) -> Prepared:
    return prepare(orjson.dumps(catalogue(language)), "application/json")


async def _locale(request: Request) -> Response:
    language = request.path_params["language"]
    if language not in languages():
        raise HTTPException(404)
    return respond(request, _catalogue(language))


async def _font(request: Request) -> Response:
    return respond(request, file_at(font_file()))


async def _icon(request: Request) -> Response:
    return respond(request, file_in(WEB_FOLDER, "art/icon-180.png"))


_ENDPOINTS = {
    "/static/{name:path}": _static,
    "/games/{game}/{name:path}": _game_file,
    "/locales/{language}.json": _locale,
    "/fonts/fredoka.ttf": _font,
    "/favicon.ico": _icon,
    **{path: _page(name) for path, name in (PAGES | SERVED_PAGES).items()},
}
routes = [Route(path, endpoint) for path, endpoint in _ENDPOINTS.items()]
