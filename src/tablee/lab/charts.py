"""Charts as JSON. The page draws them without knowing what was asked."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from tablee.core.game import Game
from tablee.core.messages import Message
from tablee.lab.answers import needs_tenths
from tablee.lab.counts import Counts

Chart = dict[str, Any]

_MOST_COLUMNS = 40
_AVATARS = ("cat", "frog", "penguin", "lion", "panda", "dog", "rabbit", "unicorn")


class Lane(NamedTuple):
    keys: tuple[str, ...]
    """What it adds up, of the counts."""
    label: Message
    picture: str


def shared_art(name: str) -> str:
    return f"/static/art/{name}.svg"


def game_art(game: Game, name: str) -> str:
    return f"/games/{game.id}/art/{name}.svg"


def seat_lane(seat: int, key: str) -> Lane:
    label = Message("lab.first.lane", place=seat + 1)
    return Lane((key,), label, shared_art(f"avatars/{_AVATARS[seat % len(_AVATARS)]}"))


def races(
    lanes: Sequence[Sequence[Lane]], counts: Sequence[Counts], mark: tuple[float, Message] | None
) -> list[Chart]:
    """Bars from 0 to 100, for each set of counts."""
    panels = list(zip(lanes, counts, strict=True))
    tenths = needs_tenths(seen.out_of_100(*lane.keys).value for own, seen in panels for lane in own)
    return [
        {
            "kind": "race",
            "lanes": [_bar(lane, seen) for lane in own],
            "mark": {"value": mark[0], "label": mark[1].to_json()} if mark else None,
            "has_tenths": tenths,
        }
        for own, seen in panels
    ]


def _bar(lane: Lane, counts: Counts) -> dict[str, Any]:
    """Its `count` is what really happened, which pupils can check against the bar."""
    bar = {"label": lane.label.to_json(), "picture": lane.picture}
    times, chances = counts.seen(*lane.keys)
    if not chances:
        return {**bar, "count": None, "estimate": None}
    count = Message("lab.chart.count", times=round(times, int(chances < 1000)), chances=chances)
    return {**bar, "count": count.to_json(), "estimate": counts.out_of_100(*lane.keys)._asdict()}


def hills(counts: Sequence[Counts], names: Sequence[str]) -> list[Chart]:
    """Those histograms, out of 100, with the same columns so that they can be compared."""
    histograms, means = (
        [one.histogram(*names) for one in counts],
        [one.mean(*names) for one in counts],
    )
    scores = [0, *(score for histogram in histograms for score in histogram)]
    reach = max(max(scores) - min(scores), 10)
    step = next(
        step for step in (1, 2, 5, 10, 20, 50, 500, 50_000) if reach // step < _MOST_COLUMNS
    )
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
