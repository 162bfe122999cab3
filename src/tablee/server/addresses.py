"""Which of this computer's addresses the other devices of a home or a class can reach."""

from __future__ import annotations

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path
from typing import NamedTuple

import ifaddr

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|incus|cni|flannel|podman|cali|kube|bridge\d"
    r"|tun|tap|utun|wg|ppp|ipsec|zt|ham|awdl|llw|gpd|cscotun|nordlynx|proton)"
    r"|vpn|tailscale|zerotier|wireguard|wintun|hyper-v|vethernet|virtualbox|vmware|anyconnect"
    r"|bluetooth",
    re.IGNORECASE,
)
_PHYSICAL = re.compile(r"^(wl|en|eth)|wi-?fi|wireless|ethernet", re.IGNORECASE)
_HOME_NETWORKS = [IPv4Network(text) for text in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


class Interface(NamedTuple):
    name: str
    address: IPv4Address
    prefix: int = 24
    is_default_route: bool = False


def lan_addresses(chosen: str | None = None) -> list[str]:
    """The chosen one, then the likeliest. This lists the interfaces, and opens no connection."""
    routed = _default_routes()
    found = rank(
        Interface(adapter.nice_name, IPv4Address(ip.ip), ip.network_prefix, adapter.name in routed)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )
    return list(dict.fromkeys([chosen, *found] if chosen else found))


def rank(interfaces: Iterable[Interface]) -> list[str]:
    usable = [i for i in interfaces if not (i.address.is_loopback or i.address.is_unspecified)]
    return list(dict.fromkeys(str(i.address) for i in sorted(usable, key=_unlikeliness)))


def _unlikeliness(interface: Interface) -> tuple[int, ...]:
    name, address, prefix, is_default_route = interface
    ranges = (index for index, network in enumerate(_HOME_NETWORKS) if address in network)
    return (
        # An address with no neighbours is the end of a tunnel, whatever its name.
        bool(_VIRTUAL.search(name)) or prefix >= 31,
        address.is_link_local,
        not is_default_route,
        not _PHYSICAL.search(name),
        next(ranges, len(_HOME_NETWORKS)),
    )


def _default_routes() -> set[str]:
    """Only Linux tells so simply."""
    try:
        rows = [line.split() for line in Path("/proc/net/route").read_text().splitlines()[1:]]
    except OSError:
        return set()
    return {row[0] for row in rows if row[1:2] == ["00000000"]}
