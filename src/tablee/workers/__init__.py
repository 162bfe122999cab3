"""Slow work, run in other processes so that no table waits for it."""

from tablee.workers.pool import Pool, Pools, WorkerBusy, WorkerError, WorkerFailed

__all__ = ["Pool", "Pools", "WorkerBusy", "WorkerError", "WorkerFailed"]
