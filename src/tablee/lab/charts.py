"""Charts as JSON. The page draws them without knowing what was asked."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tablee.core.game import Game
from tablee.core.messages import Message
from tablee.lab.answers import needs_tenths
from tablee.lab.estimates import Estimate
from tablee.lab.notes import Notes

Chart = dict[str, Any]

_MOST_COLUMNS = 40


class Lane(NamedTuple):
    key: str
    label: Message
    picture: str


def shared_art(name: str) -> str:
    return f"/static/art/{name}.svg"


def game_art(game: Game, name: str) -> str:
    return f"/games/{game.id}/art/{name}.svg"


def races(
    lanes: Sequence[Sequence[Lane]], notes: Sequence[Notes], mark: tuple[float, Message] | None
) -> list[Chart]:
    """Bars from 0 to 100, for each set of notes."""
    panels = list(zip(lanes, notes, strict=True))
    tenths = needs_tenths(seen.out_of_100(lane.key).value for own, seen in panels for lane in own)
    return [
        {
            "kind": "race",
            "lanes": [_bar(lane, seen) for lane in own],
            "mark": {"value": mark[0], "label": mark[1].to_json()} if mark else None,
            "has_tenths": tenths,
        }
        for own, seen in panels
    ]


def _bar(lane: Lane, notes: Notes) -> dict[str, Any]:
    """Its `count` is what really happened, which pupils can check against the bar."""
    bar = {"label": lane.label.to_json(), "picture": lane.picture}
    if lane.key not in notes.seen:
        return {**bar, "count": None, "estimate": None}
    times, chances = notes.seen[lane.key]
    count = Message("lab.chart.count", times=round(times, int(chances < 1000)), chances=chances)
    return {**bar, "count": count.to_json(), "estimate": notes.out_of_100(lane.key)._asdict()}


def hills(histograms: Sequence[Mapping[int, int]], means: Sequence[Estimate | None]) -> list[Chart]:
    """Score distributions, out of 100, with the same columns so that they can be compared."""
    scores = [0, *(score for histogram in histograms for score in histogram)]
    reach = max(max(scores) - min(scores), 10)
    step = next(step for step in (1, 2, 5, 10, 50, 500, 50_000) if reach // step < _MOST_COLUMNS)
    first = min(scores) // step
    charts: list[Chart] = []
    for histogram, mean in zip(histograms, means, strict=True):
        bins: Counter[int] = Counter()
        for score, times in histogram.items():
            bins[score // step] += times
        total = bins.total() or 1
        charts.append(
            {
                "kind": "hill",
                "start": first * step,
                "step": step,
                "columns": [100 * bins[first + at] / total for at in range(reach // step + 2)],
                "by_score": {str(score): 100 * n / total for score, n in histogram.items()},
                "mean": mean._asdict() if mean else None,
            }
        )
    top = max(column for chart in charts for column in chart["columns"]) or 10
    return [{**chart, "top": top} for chart in charts]
