"""A report as titled sections of estimates, which the terminal and the spreadsheet both show."""

from __future__ import annotations

from typing import NamedTuple

from tablee.core.messages import Message, verbatim
from tablee.core.registry import find_game
from tablee.lab import estimates
from tablee.lab.estimates import Estimate
from tablee.lab.names import capitalised, piece_name, role_heading, tally_name
from tablee.lab.report import Report

_SEAT = Message("lab.report.seat-number")
_FIRST_SEAT = Message("lab.report.first-seat")
_WINS = Message("lab.report.wins")
_BOT = Message("lab.report.bot")


class Line(NamedTuple):
    name: Message
    estimate: Estimate
    out_of: int


class Section(NamedTuple):
    subject: Message
    measure: Message
    lines: list[Line]
    is_share: bool = True


def bot_names(report: Report) -> list[Message]:
    """Numbered where two bots have the same name."""
    names = [
        f"{name} ({place})" if report.bots.count(name) > 1 else name
        for place, name in enumerate(report.bots, start=1)
    ]
    return [verbatim(name) for name in names]


def sections(report: Report) -> list[Section]:
    """Alone there is nobody to beat, so wins are left out."""
    game, bots, games = find_game(report.game), bot_names(report), report.games

    def lines(
        names: list[Message], values: tuple[float, ...], intervals: tuple[tuple[float, float], ...]
    ) -> list[Line]:
        rows = zip(names, values, intervals, strict=True)
        return [Line(name, Estimate(value, *ends), games) for name, value, ends in rows]

    seats = [_SEAT.format(seat=seat) if seat else _FIRST_SEAT for seat in range(len(bots))]
    roles = [
        Line(
            capitalised(piece_name(game, role)),
            Estimate(report.role_win_share[role], *report.role_interval[role]),
            played,
        )
        for role, played in report.role_games.items()
    ]
    wins = [
        Section(_BOT, _WINS, lines(bots, report.win_share, report.interval)),
        Section(
            Message("lab.report.seat"),
            _WINS,
            lines(seats, report.seat_win_share, report.seat_interval),
        ),
        Section(role_heading(game), _WINS, roles),
    ]
    scores = lines(bots, report.mean_score, report.mean_score_interval)
    tallies = [
        Line(tally_name(game, tally), estimates.share(happened, chances, games), chances)
        for tally, (happened, chances) in report.tallies.items()
        if chances
    ]
    others = [
        Section(_BOT, Message("lab.report.mean-score"), scores, is_share=False),
        Section(Message("lab.report.event"), Message("lab.report.frequency"), tallies),
    ]
    return [section for section in (wins if len(bots) > 1 else []) + others if section.lines]
