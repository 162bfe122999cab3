"""The real `tablee serve`, in a subprocess on a free port."""

import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

PATIENCE = 120
TABLEE = (sys.executable, "-m", "tablee")
NO_MESSAGE = "No catalogue has the message"


def wait_until(condition, seconds=PATIENCE):
    """The first true value of `condition()`. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "The condition never came true."
        time.sleep(0.02)
    return value


class Server:
    """`log` is all that it printed, across restarts. `prefix` goes before the `program`."""

    def __init__(
        self, data_folder, *flags, env=None, prefix=(), port=0, program=TABLEE, warms_up=False
    ):
        self.data_folder = Path(data_folder)
        self.flags = [str(flag) for flag in flags]
        self.env = {k: v for k, v in os.environ.items() if not k.startswith("TABLEE_")}
        # Compiling every library anew would triple the time of each start.
        self.env.pop("PYTHONDONTWRITEBYTECODE", None)
        self.env |= {"PYTHONUTF8": "1", **(env or {})}
        self.command = [*prefix, *program, "serve", "--no-browser"]
        self.command += [] if warms_up else ["--no-warm-up"]
        self.port = port
        self.process = None
        self._folder = tempfile.TemporaryDirectory(prefix="tablee-log-")
        self._log_file = Path(self._folder.name) / "log"
        self._log_file.touch()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self._log_file.read_text(encoding="utf-8", errors="replace")

    def start(self):
        return self.launch().wait()

    def launch(self):
        self._log_start = len(self.log)
        command = [*self.command, "--lang", "en", "--data", str(self.data_folder)]
        command += [] if self.port is None else ["--port", str(self.port)]
        with self._log_file.open("ab") as log:
            self.process = subprocess.Popen(
                [*command, *self.flags],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=self.env,
            )
        return self

    def wait(self):
        wait_until(
            lambda: "Ctrl-C" in self.log[self._log_start :] or self.process.poll() is not None
        )
        said = self.log[self._log_start :]
        assert self.process.poll() is None, f"The server did not start:\n{said}"
        self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)", said)[1])
        self.owner_key = self.env.get("TABLEE_OWNER_KEY") or re.search(r"#key=(\S+)", said)[1]
        return self

    def stop(self):
        if self.process and self.process.poll() is None:
            self.process.terminate()
            try:
                self.process.wait(30)
            except subprocess.TimeoutExpired:
                self.kill()
                raise
        assert re.findall(f"{NO_MESSAGE}.*", self.log) == []

    def kill(self):
        self.process.kill()
        self.process.wait()


@contextmanager
def running_server(data_folder, *flags, **options):
    server = Server(data_folder, *flags, **options)
    try:
        yield server.start()
    finally:
        server.stop()


def run_sql(api, statement, **values):
    """Reach behind the servers of an `Api`, into their database."""
    import sqlalchemy as sa

    from tablee.storage.database import open_database

    server = api.servers[0]
    flags = server.flags
    url = flags[flags.index("--database") + 1] if "--database" in flags else None
    with closing(open_database(server.data_folder, url)) as database, database.transaction() as c:
        result = c.execute(sa.text(statement), values)
        return result.all() if result.returns_rows else None
