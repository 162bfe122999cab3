"""The log: trouble only, on standard error, with no request lines and no cards."""

from __future__ import annotations

import logging
import re

from tablee.core.registry import installed_games


class DiscreetFormatter(logging.Formatter):
    """An error's own message may name a card, so every piece of a game with secrets is masked."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        games = [game for game in installed_games().values() if game.has_secrets]
        ids = [re.escape(piece.id) for game in games for piece in game.pieces]
        self._pieces = re.compile(rf"\b({'|'.join(ids)})\b") if ids else None

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        return self._pieces.sub("[hidden]", line) if self._pieces else line


def set_up_log() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    # Its own level, since uvicorn takes an unset one for "trace everything".
    logging.getLogger("uvicorn.error").setLevel(logging.WARNING)
