"""From launching the installed command until the home page has been served.

One launch goes uncounted, to leave the bytecode that an installer compiles.
"""

from __future__ import annotations

import http.client
import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil

LAUNCHES = 7


def launch(data: Path) -> tuple[float, float]:
    """Seconds by the clock, and of the server's CPU."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [Path(sys.executable).with_name("tablee"), "--no-browser", "--port", str(port)]
    began = time.perf_counter()
    with subprocess.Popen([*command, "--data", data], stdout=subprocess.DEVNULL) as child:
        try:
            while not is_served(port):
                assert child.poll() is None, "The server did not start."
                time.sleep(0.005)
            return time.perf_counter() - began, sum(psutil.Process(child.pid).cpu_times()[:2])
        finally:
            child.terminate()


def is_served(port: int) -> bool:
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    try:
        connection.request("GET", "/")
        return b"page-home" in connection.getresponse().read()
    except ConnectionError:
        return False
    finally:
        connection.close()


def main() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as parent:
        launch(Path(parent, "bytecode"))
        folders = [Path(parent, str(number)) for number in range(LAUNCHES)]
        for name in ("First launch, making the database", "Later launches"):
            seconds, cpu = zip(*map(launch, folders), strict=True)
            print(
                f"{name:<35}{median(seconds):.2f} s (at worst {max(seconds):.2f}; "
                f"{median(cpu):.2f} s of CPU)   target: 1.5 s"
            )


if __name__ == "__main__":
    main()
