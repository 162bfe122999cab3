"""Charts as JSON. The page draws them without knowing what was asked."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tablee.core.game import Game
from tablee.core.messages import Message
from tablee.core.text import Text
from tablee.lab.estimates import Estimate
from tablee.lab.figures import number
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


def race(lanes: Sequence[Lane], notes: Notes, mark: tuple[float, Message] | None) -> Chart:
    """Bars from 0 to 100. A lane that hasn't played yet has no estimate."""
    return {
        "kind": "race",
        "lanes": [
            {
                "label": lane.label.to_json(),
                "picture": lane.picture,
                "count": _count(*notes.seen[lane.key]).to_json()
                if lane.key in notes.seen
                else None,
                "estimate": notes.out_of_100(lane.key)._asdict()
                if lane.key in notes.seen
                else None,
            }
            for lane in lanes
        ],
        "mark": {"value": mark[0], "label": mark[1].to_json()} if mark else None,
    }


def _count(times: float, chances: int) -> Message:
    """What really happened, which pupils can check against the bar."""
    decimals = int(times % 1 != 0 and chances < 1000)
    count = Text("{times} sur {chances}", "{times} of {chances}")
    return count.format(times=number(times, decimals), chances=number(chances))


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
                "mean": mean._asdict() if mean else None,
            }
        )
    top = max(column for chart in charts for column in chart["columns"]) or 10
    return [{**chart, "top": top} for chart in charts]
