"""What a server leaves in its data folder for the next start, or for a second double-click."""

from __future__ import annotations

import http.client
import json
from contextlib import closing, suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from tablee.server.listener import LOOPBACK

FILE_NAME = "last-run.json"
INSTANCE_HEADER = "tablee-instance"

# A server that is still starting has its port already, and answers when it is ready.
_PATIENCE_SECONDS = 20


@dataclass(frozen=True, slots=True)
class LastRun:
    """It is only a convenience: a file that can't be read or written changes nothing else."""

    port: int = 0
    instance: str = ""
    """Tells that server from whatever has its port now."""
    opened_on: str | None = None
    """This computer's address on the network that the owner let in, if she did."""

    @classmethod
    def read(cls, folder: Path) -> LastRun:
        try:
            return cls(**json.loads((folder / FILE_NAME).read_bytes()))
        except (OSError, ValueError, TypeError):
            return cls()

    def write(self, folder: Path) -> None:
        with suppress(OSError):
            (folder / FILE_NAME).write_text(json.dumps(asdict(self)), encoding="ascii")

    def is_running(self) -> bool:
        return bool(self.port) and self._ask("GET", "/healthz", {}) == self.instance

    def open_to_network(self, owner_key: str) -> None:
        headers = {"Authorization": f"Bearer {owner_key}", "Content-Type": "application/json"}
        self._ask("PUT", "/api/owner/lan", headers, '{"on": true}')

    def _ask(self, method: str, path: str, headers: dict[str, str], body: str = "") -> str | None:
        """The instance that answered."""
        try:
            with closing(http.client.HTTPConnection(LOOPBACK, self.port, _PATIENCE_SECONDS)) as to:
                to.request(method, path, body or None, headers)
                return to.getresponse().getheader(INSTANCE_HEADER)
        except (OSError, OverflowError, http.client.HTTPException):
            return None
