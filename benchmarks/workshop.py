"""Taking photos in and printing: time, size and memory, and what games feel of it.

python benchmarks/workshop.py
"""

from __future__ import annotations

import io
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import psutil
from PIL import Image

sys.path.insert(0, str(Path(__file__).parents[1]))

from tablee.core.registry import find_game
from tests.support.clients import Api
from tests.support.server import running_server
from tests.workshop.drawings import creature, photographed, saved

PIECES = [piece.id for piece in find_game("hunt").pieces]
TWELVE, FORTY_EIGHT = (4032, 3024), (8064, 6048)
RUNS = 5
EXAMPLE = Path(__file__).parents[1] / "examples/les-elements.zip"

# A small parent, since a child's peak memory starts from that of the process that forked it.
_METER = """import os, subprocess, sys, time
start = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak / 1e6)
sys.exit(bool(status))"""


def photo(seed: int, size: tuple[int, int] = TWELVE) -> Image.Image:
    return photographed(creature(seed, (1008, 756)), size)


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def command(label: str, target: str, *words: str | Path, runs: int = 3) -> None:
    line = [sys.executable, "-c", _METER, sys.executable, "-m", "tablee", *words]
    measured = [map(float, subprocess.check_output(line).split()) for _ in range(runs)]
    wall, cpu, peak = map(statistics.median, zip(*measured, strict=True))
    print(f"  {label:<34}{wall:5.2f} s ({cpu:.2f} s of CPU), {peak:3.0f} MB   {target}")


def from_the_command_line(folder: Path, jpegs: list[bytes]) -> None:
    def new(label: str, target: str, files: dict[str, bytes], runs: int = 3) -> None:
        pictures = Path(tempfile.mkdtemp(dir=folder))
        for name, data in files.items():
            (pictures / name).write_bytes(data)
        words = ("edition", "new", "hunt", "--name", "x", "--pictures", pictures)
        command(label, target, *words, "-o", folder / "edition.zip", runs=runs)

    print("Whole commands, Python's start included:")
    new("12-megapixel JPEG", "target 1.5 s, 600 MB", {"M1.jpg": jpegs[0]})
    # Tablée can read HEIC but not write it.
    if converter := shutil.which("magick") or shutil.which("convert"):
        made = subprocess.run([converter, "jpg:-", "heic:-"], input=jpegs[0], capture_output=True)
        if made.stdout[4:8] == b"ftyp":
            new("12-megapixel HEIC", "target 1.5 s, 600 MB", {"M1.heic": made.stdout})
    large = saved(photo(0, FORTY_EIGHT), "JPEG", quality=92)
    new("48-megapixel JPEG", "target 600 MB", {"M1.jpg": large})
    new("17 photos of 12 megapixels", "", dict(zip(PIECES, jpegs, strict=True)), runs=1)
    pdf = folder / "game.pdf"
    for label, words in (
        ("PDF, hunt, 17 photos", ("hunt", "--edition", folder / "edition.zip")),
        ("PDF, Les Éléments", ("hunt", "--edition", EXAMPLE)),
        ("PDF, hunt, our art", ("hunt",)),
        ("PDF, dice, our art", ("dice",)),
    ):
        command(label, "target 3 s, 600 MB", "print", *words, "-o", pdf)
        print(f"  {'':<34}{pdf.stat().st_size / 1e6:5.2f} MB of PDF   target 10 MB")


def pillow_alone(jpeg: bytes) -> None:
    image = Image.open(io.BytesIO(jpeg))
    image.thumbnail((1000, 1000))
    image.save(io.BytesIO(), "JPEG")


def move_delays(api: Api, is_over: Callable[[], bool]) -> str:
    delays, random = [], Random(0)
    state: dict[str, Any] = {"to_act": None}
    while not is_over():
        if state["to_act"] is None:
            table = api.table("dice", [{}])
            state = table.state(0)
        start = time.perf_counter()
        state = table.move(0, state["seq"], random.choice(state["legal"])).json()
        delays.append(1000 * (time.perf_counter() - start))
        time.sleep(0.02)
    cuts = statistics.quantiles(delays, n=100)
    return f"median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms ({len(delays)} moves)"


def through_the_server(folder: Path, jpegs: list[bytes]) -> None:
    with running_server(folder / "data") as server:
        api = Api(server)
        links = api.ok("POST", "/api/editions", {"game": "hunt", "name": "x"})
        path = f"/api/editions/{links['id']}"

        def upload(index: int) -> None:
            url = f"{path}/pieces/{PIECES[index]}/picture"
            api.call("PUT", url, token=links["token"], content=jpegs[index]).raise_for_status()

        def print_it() -> None:
            api.call("GET", f"{path}/pdf").raise_for_status()

        def work() -> None:
            for index in range(len(PIECES)):
                upload(index)
                print_it()

        quiet_until = time.monotonic() + 10
        quiet = move_delays(api, lambda: time.monotonic() > quiet_until)
        print("Through a server:")
        first, *later = (seconds(partial(upload, index)) for index in range(len(PIECES)))
        peer = statistics.median(seconds(partial(pillow_alone, jpegs[0])) for _ in range(RUNS))
        usual = statistics.median(later)
        print(f"  12-megapixel JPEG: {usual:.2f} s, the first {first:.2f} s   target 1.5 s")
        print(f"    {usual / peer:.1f} times a bare Pillow thumbnail of it ({peer:.2f} s)")
        first, *later = (seconds(print_it) for _ in range(RUNS))
        print(f"  PDF: {statistics.median(later):.2f} s, the first {first:.2f} s   target 3 s")

        worker, memory = threading.Thread(target=work), []
        root = psutil.Process(server.process.pid)
        family = [root, *root.children(recursive=True)]

        def is_over() -> bool:
            memory.append(sum(one.memory_info().rss for one in family if one.is_running()))
            return not worker.is_alive()

        worker.start()
        busy = move_delays(api, is_over)
        print(f"  the server and all its workers: {max(memory) / 1e6:.0f} MB   target 600 MB")
        print(f"  a move, workshop idle: {quiet}")
        print(f"  a move, during non-stop uploads and PDFs: {busy}")


def main() -> None:
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    jpegs = [saved(photo(seed), "JPEG", quality=92) for seed in range(len(PIECES))]
    print(f"Made-up photos of drawings, {statistics.mean(map(len, jpegs)) / 1e6:.1f} MB each")
    with tempfile.TemporaryDirectory() as name:
        from_the_command_line(Path(name), jpegs)
        through_the_server(Path(name), jpegs)


if __name__ == "__main__":
    main()
