"""A worker process, seen from inside."""

from __future__ import annotations

import multiprocessing
import os
import pickle
import signal
import threading
import traceback
from multiprocessing.connection import Connection

from tablee.core.errors import TableeError


def work(pipe: Connection, niceness: int) -> None:
    """Answer each `(function, arguments)` with `done`, `refused` or `failed`, and a value."""
    # Ctrl-C reaches the whole terminal; the server decides when its workers stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    try:
        while True:
            pipe.send_bytes(_answer(pipe.recv_bytes()))
    except (EOFError, OSError):
        os._exit(0)


def _answer(request: bytes) -> bytes:
    try:
        function, arguments = pickle.loads(request)
        return pickle.dumps(("done", function(*arguments)))
    except TableeError as error:
        # By its parts, since unpickling would call a subclass's constructor with wrong arguments.
        return pickle.dumps(("refused", (type(error), vars(error))))
    except Exception:
        return pickle.dumps(("failed", traceback.format_exc().rstrip()))


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
