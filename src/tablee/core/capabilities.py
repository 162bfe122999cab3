"""What each door offers. Routes need these by name, and pages ask for them with `can`."""

from __future__ import annotations

from typing import Literal

Capability = Literal["devices", "classes", "owner", "workshop", "printing", "kernels", "backup"]
"""`devices` is play between devices. With `backup`, this device holds the only copy of it all."""

CAPABILITIES: dict[str, frozenset[Capability]] = {
    "server": frozenset(("devices", "classes", "owner", "workshop", "printing", "kernels")),
    "offline": frozenset(("workshop", "printing", "kernels", "backup")),
}
