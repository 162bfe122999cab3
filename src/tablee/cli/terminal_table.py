"""The turn loop of a game in the terminal."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from tablee.core.catalogues import Language
from tablee.core.errors import MoveError
from tablee.core.extensions import Bot
from tablee.core.game import Game
from tablee.core.match import Match
from tablee.core.messages import Message, listing

_CLEAR_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"
_HANDOVER = Message("cli.play.pass-keyboard")
_QUESTION = Message("cli.play.your-move")
_OUT_OF_RANGE = Message("cli.play.type-a-number")
_STOPPED = Message("cli.play.stopped")
_WON = Message("cli.play.well-done")


class Player(NamedTuple):
    name: str
    bot: Bot | None = None


class TerminalTable:
    def __init__(self, game: Game, players: Sequence[Player], language: Language) -> None:
        assert game.terminal
        self._room = game.terminal()
        self._players = players
        self._names = [player.name for player in players]
        self._language = language
        people = [seat for seat, player in enumerate(players) if player.bot is None]
        self._hides_hands = game.has_secrets and len(people) > 1
        self._viewer = people[0] if len(people) == 1 else None
        self._told: dict[int | None, int] = {}

    def run(self, match: Match, rng: Random, keep: Callable[[Match], None]) -> None:
        try:
            while not (match := match.resolve_chance(rng)).is_over:
                keep(match)
                seat = match.to_act
                assert isinstance(seat, int)
                bot = self._players[seat].bot
                match = match.play(bot(match.view(seat), rng)) if bot else self._ask(match, seat)
        except (EOFError, KeyboardInterrupt):
            self._say(_STOPPED)
            return
        keep(match)
        self._show(match, self._viewer)
        self._say(_WON.format(who=listing(self._names[seat] for seat in match.winners)))

    def _ask(self, match: Match, seat: int) -> Match:
        if self._hides_hands and seat != self._viewer:
            if sys.stdout.isatty():
                print(_CLEAR_SCREEN_AND_SCROLLBACK, end="")
            self._read(_HANDOVER.format(who=self._names[seat]))
        self._viewer = seat
        self._show(match, seat)
        view = match.view(seat)
        for number, move in enumerate(view.legal, start=1):
            print(f"{number:>4}. {self._room.label(view, move).say(self._language)}")
        numbered = {str(number): move for number, move in enumerate(view.legal, start=1)}
        while True:
            typed = self._read(_QUESTION.format(who=self._names[seat]))
            if not typed or (typed.isdigit() and typed not in numbered):
                self._say(_OUT_OF_RANGE.format(last=len(numbered)))
                continue
            try:
                return match.play(numbered.get(typed, typed))
            except MoveError as error:
                self._say(error.reason)

    def _show(self, match: Match, seat: int | None) -> None:
        # With hidden hands, each person catches up on what they missed while looking away.
        listener = seat if self._hides_hands else None
        print()
        for event in match.events(seat, since=self._told.get(listener, 0)):
            if sentence := self._room.narrate(event, self._names):
                self._say(sentence)
        self._told[listener] = len(match.moves)
        print(f"\n{self._room.draw(match.view(seat), self._names, self._language)}")
        totals = zip(self._names, match.scores, strict=True)
        print("   ".join(f"{name} = {score}" for name, score in totals))

    def _read(self, question: Message) -> str:
        typed = input(question.say(self._language)).strip()
        if typed.lower() == "q":
            raise EOFError
        return typed

    def _say(self, text: Message) -> None:
        print(text.say(self._language))
