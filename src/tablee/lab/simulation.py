"""`tablee.simulate`."""

from __future__ import annotations

import errno
import os
import secrets
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from numbers import Integral
from pathlib import Path

from tablee.core.errors import KernelsAbsent, SetupError
from tablee.core.extensions import Bot
from tablee.core.messages import Message, quote
from tablee.core.record import Record
from tablee.core.record_files import write_records
from tablee.lab import runner
from tablee.lab.counts import Counts
from tablee.lab.pace import LONGEST_STRETCH, in_this_thread
from tablee.lab.report import Report, report_on
from tablee.lab.trial import Trial, plan_trial

MAX_GAMES = 10**12
MAX_JOBS = 256
_LONGEST_STRETCH_OF_RECORDS = 200


def simulate(
    game: str,
    bots: Sequence[str | Bot],
    games: int = 1000,
    *,
    options: Mapping[str, object] | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    records: str | os.PathLike[str] | None = None,
    progress: Callable[[int], object] | None = None,
) -> Report:
    """Have bots play `games` games, one bot a player, moving on one seat after each game.

    A bot is one of our names, such as `"medium"` or `"expert:100"`, or your own function (see
    `Bot`). Ours alone play on compiled kernels, in `jobs` threads: by default one for each core.
    With one of yours, games follow the readable rules, in the calling thread.

    A `seed` fixes the report, whatever `jobs` is; without one, the report holds the seed drawn.
    `records` is a file to write every game to. `progress` is told how many games are done.
    Raises `SetupError`, or `MoveError` if your bot plays a move that the rules refuse.
    """
    games = _whole("games", games, 1, MAX_GAMES)
    jobs = runner.cores() if jobs is None else _whole("jobs", jobs, 1, MAX_JOBS)
    seed = secrets.randbits(32) if seed is None else _whole("seed", seed, -(2**63), 2**64 - 1)
    trial = plan_trial(
        game, bots.split(",") if isinstance(bots, str) else bots, options or {}, seed
    )
    on_kernels = trial.has_kernels and _kernels_load(trial)
    play = partial(trial.play, keep_records=records is not None, on_kernels=on_kernels)
    most = LONGEST_STRETCH if records is None else _LONGEST_STRETCH_OF_RECORDS
    if on_kernels:
        stretches = runner.in_threads(play, range(games), most, jobs)
    else:
        stretches = in_this_thread(play, range(games), most)
    counts = Counts(trial.setup.players)

    def play_all() -> Iterator[Record]:
        for stretch in stretches:
            counts.add(stretch.counts)
            yield from stretch.records
            if progress:
                progress(counts.games)

    with closing(stretches):
        if records is None:
            deque(play_all(), maxlen=0)
        else:
            _write(Path(records), play_all())
    return report_on(trial, counts)


def _write(path: Path, records: Iterator[Record]) -> None:
    check_writable(path)
    if path.is_file() or not path.exists():
        write_records(path.resolve(), records)
        return
    # A pipe or a device is written to, never replaced.
    with path.open("w", encoding="utf-8") as stream:
        stream.writelines(f"{record.to_line()}\n" for record in records)


def check_writable(path: Path) -> None:
    """Raise now the `OSError` that would otherwise come after the last game."""
    if path.is_dir():
        trouble = errno.EISDIR
    elif not path.parent.is_dir():
        trouble = errno.ENOENT
    elif not os.access(path if path.exists() else path.parent, os.W_OK):
        trouble = errno.EACCES
    else:
        return
    raise OSError(trouble, os.strerror(trouble), str(path))


def _kernels_load(trial: Trial) -> bool:
    try:
        return bool(trial.setup.game.batches and trial.setup.game.batches())
    except KernelsAbsent as absent:
        if any(getattr(bot, "is_slow", False) for bot in trial.bots):
            raise
        absent.tell()
        return False


def _whole(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, Integral) and not isinstance(value, bool) and least <= int(value) <= most:
        return int(value)
    raise SetupError(
        Message("lab.refusal.not-whole", name=name, least=least, most=most, value=quote(value))
    )
