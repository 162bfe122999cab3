"""What a playtest shows. It says what it sees, marks what is striking, and advises nothing."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from statistics import median
from typing import Any, NamedTuple, TypedDict

from tablee.core.match import Setup
from tablee.core.messages import Message, MessageBody
from tablee.lab.answers import judge, stated
from tablee.lab.charts import Chart, Lane, game_art, hills, races, seat_lane, shared_art
from tablee.lab.counts import Counts, tally, wins
from tablee.lab.estimates import Estimate, difference
from tablee.lab.names import capitalised, piece_name

LENGTH, LEAD = "turns", "leads"

FEWEST_GAMES = 30
"""Before that, nothing is called striking and no versions are told apart."""
TURNS_A_MINUTE = 6
SHORT_ROUNDS, LONG_TURNS = 5, 80
OFTEN_STUCK = 30
"""Turns out of 100."""
FEW_LEAD_CHANGES = 1
UNFAIR_GAP = 5
"""From an equal share, in wins out of 100."""
STRONG_CARD = 0.25
"""Of the way from a middling card's share of wins to all of them, or to none."""
_CARDS_SHOWN = 5


class FindingPanel(TypedDict):
    """For one version."""

    sentence: MessageBody | None
    is_notable: bool
    chart: Chart


class FindingBody(TypedDict):
    id: str
    title: MessageBody
    caption: MessageBody
    picture: str
    panels: list[FindingPanel]
    change: MessageBody | None


class Panel(NamedTuple):
    sentence: Message
    is_notable: bool
    measure: Estimate
    """What two versions are compared by."""


class Finding(NamedTuple):
    id: str
    title: Message
    caption: Message
    picture: str
    charts: Callable[[Sequence[Setup], Sequence[Counts]], list[Chart]]
    read: Callable[[Setup, Counts], Panel | None]
    same_within: float


def describe(setups: Sequence[Setup], counts: Sequence[Counts]) -> list[FindingBody]:
    return [_describe(finding, setups, counts) for finding in _FINDINGS]


def _describe(finding: Finding, setups: Sequence[Setup], counts: Sequence[Counts]) -> FindingBody:
    panels, is_early = list(map(finding.read, setups, counts)), counts[0].games < FEWEST_GAMES
    change = None
    if len(panels) == 2 and panels[0] and panels[1]:
        gap, within = difference(panels[0].measure, panels[1].measure), finding.same_within
        found, certainty = judge(gap, (-within, within), within)
        if is_early or certainty == "unsure":
            change = Message("lab.playtest.change.unsure")
        elif found == 1:
            change = Message("lab.playtest.change.same")
        else:
            change = Message(f"lab.playtest.{finding.id}.change", more=found == 2)
    return {
        "id": finding.id,
        "title": finding.title.to_json(),
        "caption": finding.caption.to_json(),
        "picture": finding.picture,
        "panels": [
            {
                "sentence": panel.sentence.to_json() if panel else None,
                "is_notable": bool(panel and panel.is_notable and not is_early),
                "chart": chart,
            }
            for panel, chart in zip(panels, finding.charts(setups, counts), strict=True)
        ],
        "change": change.to_json() if change else None,
    }


def _panel(figure: Message, remark: Message | None, counts: Counts, measure: Estimate) -> Panel:
    if remark and counts.games >= FEWEST_GAMES:
        return Panel(_both(figure, remark), True, measure)
    return Panel(figure, False, measure)


def _both(first: Message, second: Message) -> Message:
    return Message("lab.answer.two-sentences", first=first, second=second)


def _hills(name: str) -> Callable[[Sequence[Setup], Sequence[Counts]], list[Chart]]:
    return lambda _, counts: hills(counts, (name,))


def _length(setup: Setup, counts: Counts) -> Panel | None:
    if not (turns := counts.mean(LENGTH)):
        return None
    minutes = max(1, round(turns.value / TURNS_A_MINUTE))
    figure = stated(Message("lab.playtest.length.figure"), turns, False).format(minutes=minutes)
    remark, goal = None, counts.out_of_100(tally("goal"))
    if counts.chances[tally("goal")]:
        figure = _both(figure, stated(Message("lab.playtest.length.goal"), goal, False))
    if turns.high < SHORT_ROUNDS * setup.players:
        remark = Message("lab.playtest.length.short")
    elif turns.low > LONG_TURNS:
        remark = Message("lab.playtest.length.long")
    elif goal.high < 10:
        remark = Message("lab.playtest.length.far-goal")
    return _panel(figure, remark, counts, turns)


def _stuck_charts(setups: Sequence[Setup], counts: Sequence[Counts]) -> list[Chart]:
    lane = Lane((tally("stuck"),), Message("lab.playtest.discard.lane"), shared_art("icons/trash"))
    return races([[lane]] * len(setups), counts, None)


def _stuck(setup: Setup, counts: Counts) -> Panel | None:
    if not counts.chances[tally("stuck")]:
        return None
    share = counts.out_of_100(tally("stuck"))
    remark = Message("lab.playtest.discard.often") if share.low > OFTEN_STUCK else None
    return _panel(
        stated(Message("lab.playtest.discard.figure"), share, False), remark, counts, share
    )


def _lead(setup: Setup, counts: Counts) -> Panel | None:
    if not (changes := counts.mean(LEAD)):
        return None
    remark = Message("lab.playtest.lead.seldom") if changes.high < FEW_LEAD_CHANGES else None
    return _panel(
        stated(Message("lab.playtest.lead.figure"), changes, True), remark, counts, changes
    )


def _sides(setup: Setup) -> list[Lane]:
    sides = setup.game.sides(setup.players, setup.options)
    lanes = [seat_lane(index, wins("side", index)) for index in range(len(sides))]
    if len(sides) == setup.players:
        return lanes
    return [
        lane._replace(label=Message("lab.playtest.seats.team", seats=[seat + 1 for seat in side]))
        for lane, side in zip(lanes, sides, strict=True)
    ]


def _seat_charts(setups: Sequence[Setup], counts: Sequence[Counts]) -> list[Chart]:
    return [
        races([lanes], [seen], (100 / len(lanes), Message("lab.chart.equal-shares")))[0]
        for lanes, seen in zip(map(_sides, setups), counts, strict=True)
    ]


def _seats(setup: Setup, counts: Counts) -> Panel | None:
    if not counts.chances[wins("side", 0)]:
        return None
    shares = [counts.out_of_100(*lane.keys) for lane in _sides(setup)]
    even = 100 / len(shares)
    index = max(range(len(shares)), key=lambda at: (round(abs(shares[at].value - even), 6), -at))
    value, low, high = shares[index]
    gap = Estimate(abs(value - even), max(low - even, even - high), max(high - even, even - low))
    figure = Message("lab.playtest.seats.figure").format(
        place=index + 1, team=len(shares) < setup.players, even=round(even)
    )
    figure = stated(figure, shares[index], False)
    is_unfair, certainty = judge(gap, (UNFAIR_GAP,), 1)
    if certainty == "unsure" or counts.games < FEWEST_GAMES:
        return Panel(_both(figure, Message("lab.playtest.unsure")), False, gap)
    verdict = Message("lab.playtest.seats.unfair" if is_unfair else "lab.playtest.seats.fair")
    return Panel(_both(figure, verdict), bool(is_unfair), gap)


class _Card(NamedTuple):
    """How games end for whoever has `held` a card, or has `won` it."""

    how: str
    id: str
    share: Estimate
    middling: float
    strength: Estimate
    """Out of 100: see `STRONG_CARD`."""


def _ranked_cards(setup: Setup, counts: Counts) -> list[_Card]:
    """The surely strongest first. A card that makes whoever wins it lose is strong too."""
    found, known = [], {piece.id for piece in setup.game.every_piece}
    for how in ("held", "won"):
        cards = filter(known.__contains__, counts.names(wins(how)))
        shares = {card: counts.out_of_100(wins(how, card)) for card in cards}
        middling = median(share.value for share in shares.values()) if shares else 0
        for card, share in shares.items():
            gap = Estimate(*(figure - middling for figure in share))
            if how == "won" and gap.value < 0:
                strength = Estimate(-gap.value, -gap.high, -gap.low).times(100 / middling)
            else:
                strength = gap.times(100 / max(1, 100 - middling))
            found.append(_Card(how, card, share, middling, strength))
    return sorted(found, key=lambda card: -card.strength.low)


def _card_charts(setups: Sequence[Setup], counts: Sequence[Counts]) -> list[Chart]:
    charts = []
    for setup, seen in zip(setups, counts, strict=True):
        ranked, game = _ranked_cards(setup, seen), setup.game
        lanes = [
            Lane((wins(how, card),), capitalised(piece_name(game, card)), game_art(game, card))
            for how, card, *_ in ranked
            if how == ranked[0].how
        ]
        mark = (ranked[0].middling, Message("lab.playtest.cards.mark")) if ranked else None
        charts += races([lanes[:_CARDS_SHOWN]], [seen], mark)
    return charts


def _cards(setup: Setup, counts: Counts) -> Panel | None:
    if not (ranked := _ranked_cards(setup, counts)):
        return None
    how, card, share, middling, strength = ranked[0]
    name = piece_name(setup.game, card)
    figure = Message("lab.playtest.cards.figure").format(how=how, card=name, usual=round(middling))
    figure = stated(figure, share, False)
    is_strong, certainty = judge(strength, (100 * STRONG_CARD,), 5)
    if certainty == "unsure" or counts.games < FEWEST_GAMES:
        return Panel(_both(figure, Message("lab.playtest.unsure")), False, strength)
    verdict = Message("lab.playtest.cards.strong" if is_strong else "lab.playtest.cards.none")
    return Panel(_both(figure, verdict), bool(is_strong), strength)


def _finding(id: str, picture: str, *rest: Any) -> Finding:
    words = (Message(f"lab.playtest.{id}.title"), Message(f"lab.playtest.{id}.caption"))
    return Finding(id, *words, shared_art(picture), *rest)


_FINDINGS = (
    _finding("length", "icons/wait", _hills(LENGTH), _length, 2),
    _finding("discard", "icons/trash", _stuck_charts, _stuck, 3),
    _finding("lead", "icons/swap", _hills(LEAD), _lead, 0.3),
    _finding("seats", "scales", _seat_charts, _seats, 3),
    _finding("cards", "star", _card_charts, _cards, 10),
)
