"""Many games between bots, and what they show. NumPy loads only once games are played."""

from tablee.lab.report import Report
from tablee.lab.simulation import simulate

__all__ = ["Report", "simulate"]
