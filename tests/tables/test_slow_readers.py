import json
import socket


def test_a_device_that_reads_nothing_holds_up_no_one_and_is_dropped(sqlite_site):
    table = sqlite_site.table("hunt", [{"name": "\U0001d54f" * 40}] * 4)
    with socket.socket() as asleep, table.watch(1) as awake:
        asleep.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        asleep.connect(("127.0.0.1", sqlite_site.servers[0].port))
        asleep.sendall(
            f"GET {table.path}/live HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        assert b" 101 " in asleep.recv(1000)
        greeting = json.dumps({"token": table.tokens[0]}).encode()
        asleep.sendall(bytes([0x81, 0x80 + len(greeting), 0, 0, 0, 0]) + greeting)
        awake.until(test=lambda state: state["table"]["seats"][0]["connected"])
        assert awake.reach(table.play()["seq"])["winners"]

        # Each change of a seat is one more state that it does not read.
        for _ in range(400):
            table.set_seat(3, move=True)
        awake.until(test=lambda state: not state["table"]["seats"][0]["connected"])
