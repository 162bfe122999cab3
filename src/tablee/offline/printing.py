"""PDFs on a device: the server's print jobs, handed to the Typst of `web/printer.js`."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import tablee
from tablee.core.messages import Message
from tablee.core.registry import find_game
from tablee.workshop import jobs
from tablee.workshop.edition import WorkshopError
from tablee.workshop.print_jobs import Job, game_job, guide_job

_REFUSALS = {
    "not-fetched": Message("offline.printing.not-fetched"),
    "failed": Message("offline.printing.failed"),
}


class Printer:
    """Stands for the server's printing worker. `browser` is `web/printer.js`."""

    def __init__(self, browser: Any) -> None:
        self._browser = browser
        self._characters: set[int] = set()
        self._one_at_a_time = asyncio.Lock()

    async def run(self, function: Callable[..., Any], *arguments: Any) -> Any:
        async with self._one_at_a_time:
            if not self._characters:
                await self._fetch_sources()
            if function is jobs.make_guide:
                return await self._compile(guide_job(*arguments))
            edition, choices = arguments
            job = game_job(find_game(edition.game), edition, choices, self._has_character)
            return await self._compile(job), job.warning

    def _has_character(self, character: str) -> bool:
        return ord(character) in self._characters

    async def _fetch_sources(self) -> None:
        """The templates and the art, which go where the package has them on a computer."""
        listed = json.loads((await self._browser.read("/printing.json")).to_bytes())
        contents = await asyncio.gather(*map(self._browser.read, listed["sources"].values()))
        for place, content in zip(listed["sources"], contents, strict=True):
            path = Path(tablee.__file__).parents[1] / place
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.to_bytes())
        self._characters = {code for span in listed["characters"] for code in range(*span)}

    async def _compile(self, job: Job) -> bytes:
        result = await self._browser.compile(dict(job.files), job.drawings, job.as_outline)
        if isinstance(result, str):
            raise WorkshopError(_REFUSALS[result], "cannot-print")
        return bytes(result.to_bytes())
