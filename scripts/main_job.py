"""What a teacher does, on whatever computer runs this: serve, play, ask, check a record, print.

Its arguments are the command that starts Tablée, such as `start.bat`. It needs only Python.
"""

from __future__ import annotations

import json
import os
import signal
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

TABLEE = sys.argv[1:]


def ask(server: HTTPConnection, path: str, body: object = None, token: str = "") -> Any:
    headers = {"Content-Type": "application/json"}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    server.request("POST" if body else "GET", path, json.dumps(body) if body else None, headers)
    answer = server.getresponse()
    content = answer.read()
    assert answer.status < 300, content
    return json.loads(content)


def wait_for(process: subprocess.Popen[bytes], port: int) -> HTTPConnection:
    while process.poll() is None:
        try:
            ask(server := HTTPConnection("127.0.0.1", port, timeout=300), "/api/games")
        except OSError:
            time.sleep(0.5)
        else:
            return server
    sys.exit("Tablée did not start.")


def play(server: HTTPConnection, game: str) -> Any:
    """A whole game against a bot, with one hint. Gives its record."""
    table = ask(server, "/api/tables", {"game": game, "seats": [{"name": "Zoé"}, {"bot": "easy"}]})
    path, token = f"/api/tables/{table['id']}", table["tokens"][0]
    times: list[float] = []
    while (state := ask(server, path, token=token))["to_act"] is not None:
        if state["legal"]:
            move = state["legal"][-1] if times else ask(server, f"{path}/hint", token=token)["move"]
            began = time.perf_counter()
            ask(server, f"{path}/moves", {"seq": state["seq"], "move": move}, token)
            times.append(time.perf_counter() - began)
    print(f"{game}: scores {state['scores']}, {statistics.median(times) * 1000:.1f} ms a move")
    return ask(server, f"{path}/record", token=token)


def main(folder: Path) -> None:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    flags = ["--no-browser", "--port", str(port), "--data", str(folder / "données")]
    with subprocess.Popen([*TABLEE, *flags]) as process:
        try:
            server = wait_for(process, port)
            records = [play(server, game["id"]) for game in ask(server, "/api/games")]
        finally:
            if os.name == "nt":  # A launcher's children outlive it there.
                subprocess.call(["taskkill", "/f", "/t", "/pid", str(process.pid)])
            process.send_signal(signal.SIGTERM)
    (folder / "parties.json").write_text("\n".join(map(json.dumps, records)))
    subprocess.run([*TABLEE, "replay", folder / "parties.json"], check=True)
    # Only the kernels have an expert, so this fails where they can't load.
    expert = ["--bots", "expert,medium", "--games", "2"]
    subprocess.run([*TABLEE, "simulate", "hunt", *expert], check=True)
    subprocess.run([*TABLEE, "print", "hunt", "-o", folder / "été.pdf"], check=True)
    assert (folder / "été.pdf").read_bytes().startswith(b"%PDF")
    print("The main job is done.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        main(Path(name))
