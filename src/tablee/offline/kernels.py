"""The kernels on a device. They take a moment and some memory to load, so that waits for a need."""

from __future__ import annotations

import asyncio
import io
import logging
import zipfile
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar, TypeVarTuple

from tablee.core.bots import BotSpec
from tablee.core.capabilities import CAPABILITIES, Capability
from tablee.core.extensions import Hint
from tablee.core.game import View
from tablee.core.registry import find_game
from tablee.offline.wasm import stand_in
from tablee.tables.thinking import InlineThinker

if TYPE_CHECKING:
    from tablee.lab.service import Kernels

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


def capabilities(has_kernels: bool) -> frozenset[Capability]:
    """A site's. Some computers can't compile its kernels."""
    return CAPABILITIES["offline"] - (set() if has_kernels else {"kernels"})


class KernelWorker:
    """Stands for the server's workers that compute.

    `browser` is what `web/worker.js` gives, or None on a site that was built with no kernels.
    """

    def __init__(self, browser: Any) -> None:
        self._browser = browser
        self._loading: asyncio.Future[None] | None = None
        self.readiness: Kernels = "ready" if browser else "absent"

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        await self.load()
        return function(*arguments)

    async def load(self) -> None:
        if self.readiness == "ready":
            self._loading = self._loading or asyncio.ensure_future(self._load())
            await asyncio.shield(self._loading)

    async def _load(self) -> None:
        try:
            await self._browser.unpackNumpy()
            archive = zipfile.ZipFile(io.BytesIO((await self._browser.read()).to_bytes()))
            stand_in.install(archive, self._browser.instantiate)
        except Exception:
            logging.getLogger(__name__).exception("The kernels could not be loaded")
            self.readiness = "absent"


class KernelThinker(InlineThinker):
    def __init__(self, kernels: KernelWorker) -> None:
        self._kernels = kernels

    async def move(self, game_id: str, bot: BotSpec, view: View) -> str:
        if bot.is_slow:
            await self._kernels.load()
        return await super().move(game_id, bot, view)

    async def hint(self, game_id: str, view: View, seed: int) -> Hint:
        await self._kernels.load()
        if (coach := find_game(game_id).coach) and self._kernels.readiness == "ready":
            return coach().hint(view, seed)
        return await super().hint(game_id, view, seed)
