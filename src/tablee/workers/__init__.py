"""Slow work, run in other processes so that no table waits for it."""

from tablee.workers.pool import Pool, WorkerBusy, WorkerError, WorkerFailed
from tablee.workers.pools import Pools

__all__ = ["Pool", "Pools", "WorkerBusy", "WorkerError", "WorkerFailed"]
