"""Charts as JSON. The page draws them without knowing what was asked."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypedDict

from tablee.core.game import Game
from tablee.core.messages import Message, MessageBody
from tablee.lab.answers import needs_tenths
from tablee.lab.counts import Counts
from tablee.lab.estimates import EstimateBody

_MOST_COLUMNS = 40
_AVATARS = ("cat", "frog", "penguin", "lion", "panda", "dog", "rabbit", "unicorn")


class RaceBar(TypedDict):
    """Its `count` is what really happened, which pupils can check against the bar."""

    label: MessageBody
    picture: str
    count: MessageBody | None
    estimate: EstimateBody | None


class RaceMark(TypedDict):
    value: float
    label: MessageBody


class RaceChart(TypedDict):
    """Bars from 0 to 100."""

    kind: Literal["race"]
    lanes: list[RaceBar]
    mark: RaceMark | None
    has_tenths: bool


class HillChart(TypedDict):
    """A distribution: `columns` are `step` wide, from `start`, and at most `top` high."""

    kind: Literal["hill"]
    start: int
    step: int
    top: float
    columns: list[float]
    by_score: dict[str, float]
    mean: EstimateBody | None


Chart = RaceChart | HillChart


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
    """One for each set of counts."""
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


def _bar(lane: Lane, counts: Counts) -> RaceBar:
    times, chances = counts.seen(*lane.keys)
    count = Message("lab.chart.count", times=round(times, int(chances < 1000)), chances=chances)
    return {
        "label": lane.label.to_json(),
        "picture": lane.picture,
        "count": count.to_json() if chances else None,
        "estimate": counts.out_of_100(*lane.keys).to_json() if chances else None,
    }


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
    charts: list[HillChart] = []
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
                "top": 0,
                "columns": [100 * bins[first + at] / total for at in range(reach // step + 2)],
                "by_score": {str(score): 100 * n / total for score, n in histogram.items()},
                "mean": mean.to_json() if mean else None,
            }
        )
    top = max(column for chart in charts for column in chart["columns"]) or 10
    return [chart | {"top": top} for chart in charts]
