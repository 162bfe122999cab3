"""The coach outside the games: the value of each move, and the review of a whole game."""

from tablee.coach.analysis import analyse

__all__ = ["analyse"]
