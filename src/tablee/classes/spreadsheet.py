"""A class's results as CSV: one row for each pupil in each finished game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from tablee.classes.classroom import Classroom
from tablee.classes.standings import standings, stars_for
from tablee.core.catalogues import Language, catalogue
from tablee.core.messages import Message
from tablee.core.registry import installed_games
from tablee.core.spreadsheets import Cell, write_csv

_COLUMNS = ("pupil", "round", "table", "game", "seat", "score", "won", "stars", "total", "rank")


def to_csv(room: Classroom, editions: Mapping[str | None, str], language: Language) -> bytes:
    rows: list[list[Cell]] = [[Message(f"class.csv.{name}").say(language) for name in _COLUMNS]]
    names, overall = _names(room, language), {line.pupil: line for line in standings(room)}
    numbers = Counter[int]()
    for game in room.games:
        numbers[game.round] += bool(game.table)
        if game.result is None:
            continue
        table = numbers[game.round] if game.table else Message("class.on-paper").say(language)
        known = installed_games().get(game.plan.game)
        title = known.title.say(language) if known else game.plan.game
        title = editions.get(game.plan.edition) or title
        for seat, pupil in game.players().items():
            has_won = seat in game.result.winners
            played = (game.round, table, title, seat + 1, game.result.scores[seat], int(has_won))
            earned = (stars_for(has_won), overall[pupil].stars, overall[pupil].rank)
            rows.append([names[pupil], *played, *earned])
    return write_csv(rows, language)


def _names(room: Classroom, language: Language) -> dict[int, str]:
    """As on the teacher's page: the name or else the animal's, numbered when two are the same."""
    animals = catalogue(language)
    plain = [p.name or animals.get(f"avatar.{p.avatar}", p.avatar or "?") for p in room.pupils]
    return {
        pupil.id: (f"{name} {plain[: at + 1].count(name)}" if plain.count(name) > 1 else name)
        for at, (pupil, name) in enumerate(zip(room.pupils, plain, strict=True))
    }
