"""What the command line chose."""

from __future__ import annotations

import ipaddress
import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from tablee.core.errors import SetupError
from tablee.core.messages import Message, quote
from tablee.server.limits import Limits

DEFAULT_PORT = 8642
DEFAULT_KEEP_DAYS = 90
MIN_OWNER_KEY_LENGTH = 20

_NAME = re.compile(r"[a-z0-9_]([a-z0-9_.-]*[a-z0-9_])?")
_USUAL_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True, slots=True)
class Settings:
    data_folder: Path
    database_url: str | None = field(default=None, repr=False)
    port: int | None = None
    """None is the default port or, if that is busy, another. 0 is any free port."""
    lan: bool = False
    lan_address: str | None = None
    public_url: str | None = None
    allowed_hosts: tuple[str, ...] = ()
    proxies: tuple[str, ...] = ()
    keep_days: float = DEFAULT_KEEP_DAYS
    limits: Limits = field(default_factory=Limits)
    owner_key: str | None = field(default=None, repr=False)
    reset_owner: bool = False
    warms_up: bool = True

    @property
    def is_public(self) -> bool:
        return self.public_url is not None


def read_public_url(typed: str) -> str:
    """The origin, spelt as browsers spell it."""
    try:
        parts = urlsplit(typed.strip())
        host, port = read_host_name(parts.hostname or ""), parts.port
        extras = parts.path.strip("/") or parts.query or parts.fragment or parts.username
        if parts.scheme in _USUAL_PORTS and not extras:
            shown_port = "" if port in (None, _USUAL_PORTS[parts.scheme]) else f":{port}"
            return f"{parts.scheme}://{in_url(host)}{shown_port}"
    except ValueError:
        pass
    raise SetupError(Message("server.setting.public-url", typed=quote(typed)))


def read_host_name(typed: str) -> str:
    name = typed.strip().lower().rstrip(".")
    try:
        return str(ipaddress.ip_address(name.strip("[]")))
    except ValueError:
        pass
    try:
        name = name.encode("idna").decode()
    except UnicodeError:
        name = ""
    if not _NAME.fullmatch(name):
        raise SetupError(Message("server.setting.host-name", typed=quote(typed)))
    return name


def read_proxy(typed: str) -> str:
    try:
        return str(ipaddress.ip_network(typed.strip(), strict=False))
    except ValueError:
        raise SetupError(Message("server.setting.proxy", typed=quote(typed))) from None


def read_owner_key(typed: str) -> str:
    if not re.fullmatch(rf"[A-Za-z0-9_-]{{{MIN_OWNER_KEY_LENGTH},200}}", typed.strip()):
        raise SetupError(Message("server.setting.owner-key", least=MIN_OWNER_KEY_LENGTH))
    return typed.strip()


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host
