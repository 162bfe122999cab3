"""The application: every module of `routes/` that has a `router`, behind the guard."""

from __future__ import annotations

import importlib
import pkgutil
from importlib.metadata import version

from fastapi import FastAPI
from starlette.types import ASGIApp

from tablee.server import routes
from tablee.server.context import Context
from tablee.server.guard import Guard
from tablee.server.refusals import handle_refusals
from tablee.server.schemas import RefusalBody


def build_app(context: Context) -> ASGIApp:
    app = FastAPI(
        title="Tablée",
        version=version("tablee"),
        summary="A game table for families and classes.",
        # FastAPI's documentation pages load their scripts from another site.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        responses={"4XX": {"model": RefusalBody, "description": "Refused."}},
    )
    app.state.context = context
    handle_refusals(app)
    names = [found.name for found in pkgutil.iter_modules(routes.__path__)]
    # Routes are tried in order, and most requests are moves.
    for name in sorted(names, key=lambda name: name != "tables"):
        module = importlib.import_module(f"{routes.__name__}.{name}")
        if router := getattr(module, "router", None):
            app.include_router(router)
    return Guard(app, context)
