"""Letting other devices in. 127.0.0.2 stands for them: only a server open to all answers there."""

import asyncio
import socket
import sys
from ipaddress import IPv4Address

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tablee.server.addresses import Interface, rank
from tablee.server.connections import Connections
from tablee.server.last_run import LastRun
from tablee.server.listener import Listener
from tablee.server.qr import qr_drawing
from tests.support.clients import Socket
from tests.support.namespaces import in_namespace
from tests.support.server import running_server


def is_open_to_others(port):
    with socket.socket() as device:
        return device.connect_ex(("127.0.0.2", port)) == 0


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has no 127.0.0.2.")
def test_the_owner_opens_and_shuts_the_network_with_no_restart(start_site):
    site = start_site("--lan-address", "Salon.test")
    port, table = site.servers[0].port, site.table("sticks")
    closed = {"invite_url": None, "lan": False, "public": False, "addresses": [], "is_owner": True}
    assert site.ok("GET", "/api/server", token=site.owner_key) == closed
    assert not is_open_to_others(port)
    with table.watch(0) as here:
        opened = site.ok("PUT", "/api/owner/lan", {"on": True}, site.owner_key)
        assert opened["invite_url"] == opened["addresses"][0] == f"http://salon.test:{port}"
        assert qr_drawing(opened["invite_url"], in_colour=False) in site.log
        assert site.call("GET", "/", headers={"Host": f"salon.test:{port}"}).status_code == 200
        with connect(f"ws://127.0.0.2:{port}{table.path}/live", proxy=None) as connection:
            tablet = Socket(connection)
            tablet.send(token=table.tokens[1], since=0)
            assert tablet.next()["seat"] == 1
            assert site.ok("PUT", "/api/owner/lan", {"on": False}, site.owner_key) == closed
            with pytest.raises(ConnectionClosed):
                tablet.until("never")
        assert not is_open_to_others(port)
        here.send(type="move", seq=1, move="take 1")
        assert here.reach(2)["to_act"] == 1

    with socket.create_server(("127.0.0.2", port)):
        busy = site.call("PUT", "/api/owner/lan", {"on": True}, site.owner_key)
    assert busy.json()["code"] == "port-busy"
    assert httpx.get(f"{site.servers[0].url}/healthz", trust_env=False).is_success


def test_the_qr_code_holds_the_wifi_address_not_a_containers_or_a_vpns(tmp_path):
    network = """set -e; ip link set lo up
        ip link add docker0 type veth peer name wlan0
        ip link add tun0 type veth peer name spare
        ip address add 192.168.0.1/20 dev docker0
        ip address add 10.8.0.2/24 dev tun0
        ip address add 172.20.10.4/28 dev wlan0
        for link in docker0 wlan0 tun0 spare; do ip link set $link up; done
        ip route add default dev tun0
        exec "$@" """
    private = in_namespace("n", network, "sh")
    with running_server(tmp_path, "--lan", prefix=private) as server:
        address = f"http://172.20.10.4:{server.port}"
        assert f"On the other devices, open {address}\n{qr_drawing(address, False)}" in server.log
        assert f"try http://10.8.0.2:{server.port}, http://192.168.0.1:" in server.log
        assert "Nobody can connect?" in server.log


@pytest.mark.parametrize(
    "interfaces",
    [
        [
            ("en0", "10.4.2.9", 16),
            ("utun3", "192.168.200.2", 24),
            ("bridge100", "192.168.64.1", 24),
        ],
        [
            ("Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.7", 24),
            ("Hyper-V Virtual Ethernet Adapter", "192.168.80.1", 20),
            ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1", 24),
            ("Realtek PCIe Ethernet", "169.254.3.3", 16),
        ],
        [
            ("br0", "172.16.0.5", 24),
            ("corporate", "10.1.1.1", 32),
            ("tailscale0", "100.64.0.1", 10),
        ],
        [("wlp3s0", "10.0.0.7", 24, True), ("enp0s1", "192.168.7.1", 24)],
    ],
    ids=["macOS", "Windows", "tunnels", "default route"],
)
def test_the_first_interface_here_is_the_one_to_invite_to(interfaces):
    listed = [Interface(name, IPv4Address(address), *more) for name, address, *more in interfaces]
    ranked = rank([Interface("lo", IPv4Address("127.0.0.1")), *reversed(listed)])
    assert (ranked[0], len(ranked)) == (interfaces[0][1], len(interfaces))


def test_the_network_stays_open_after_a_restart_unless_it_is_another(start_site):
    site = start_site("--lan-address", "school.test")
    (server,) = site.servers
    site.ok("PUT", "/api/owner/lan", {"on": True}, site.owner_key)
    for address, is_open in (("cafe.test", False), ("school.test", True)):
        server.stop()
        server.flags[-1] = address
        server.start()
        assert site.ok("GET", "/api/server")["lan"] is is_open
        assert site.log.count("network or address has changed") == 1
    site.ok("PUT", "/api/owner/lan", {"on": False}, site.owner_key)
    assert LastRun.read(server.data_folder).opened_on is None


def test_the_listener_outlives_a_failed_accept_and_sends_without_delay(monkeypatch):
    """On asyncio's own loop, as on Windows."""

    async def no_delay():
        loop = asyncio.get_running_loop()
        accept, made = loop.sock_accept, loop.create_future()

        async def fail_once(_):
            monkeypatch.setattr(loop, "sock_accept", accept)
            raise ConnectionResetError

        class Noted(asyncio.Protocol):
            def connection_made(self, transport):
                accepted = transport.get_extra_info("socket")
                made.set_result(accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY))
                transport.close()

        monkeypatch.setattr(loop, "sock_accept", fail_once)
        listener = Listener(0, is_lan=False)
        listener.open(Connections(lambda _: Noted()).welcome)
        with socket.create_connection(("127.0.0.1", listener.port)):
            await asyncio.wait_for(made, 60)
        await listener.close()
        return made.result()

    assert asyncio.run(no_delay())
