"""A third game, which only the tests install: take one or two sticks; whoever takes the last wins.

Its option `trouble` makes its expert and its coach misbehave.
"""

from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path

from tablee import CHANCE, Choice, Game, IllegalMove, MalformedMove, Message, Option, Rules

HEAPS = ("heap 7", "heap 8")
TAKES = ("take 1", "take 2")
TROUBLES = ("none", "raises", "dies", "cheats", "waits")


@dataclass(frozen=True)
class Sticks:
    """The state and, with `seat` and `legal`, the view."""

    trouble: str
    to_act: object = CHANCE
    left: int = 0
    winner: int | None = None
    seat: int | None = None
    legal: tuple = ()


def parse(move):
    if move not in HEAPS + TAKES:
        raise MalformedMove(Message("Unknown move."))
    return move


def legal_moves(state):
    return TAKES[: state.left]


def play(state, move):
    if state.to_act == CHANCE and move in HEAPS:
        return replace(state, to_act=0, left=int(move[-1]))
    if move not in legal_moves(state):
        raise IllegalMove(Message("Not now."), "not-now")
    if left := state.left - int(move[-1]):
        return replace(state, to_act=1 - state.to_act, left=left)
    return replace(state, to_act=None, left=0, winner=state.to_act)


def view(state, seat):
    return replace(state, seat=seat, legal=legal_moves(state) if seat == state.to_act else ())


GAME = Game(
    id="sticks",
    bots=lambda: import_module(".bots", __name__),
    coach=lambda: import_module(".coach", __name__),
    title=Message("sticks.title"),
    locales=Path(__file__).with_name("locales"),
    age=99,
    seat_counts=range(2, 3),
    options=(
        Option(
            "trouble",
            Message("Trouble"),
            tuple(Choice(trouble, Message(trouble)) for trouble in TROUBLES),
            default=lambda _: "none",
        ),
    ),
    rules={
        1: Rules(
            start=lambda _, options: Sticks(options["trouble"]),
            parse=parse,
            legal_moves=legal_moves,
            outcomes=lambda state: [(heap, 0.5) for heap in HEAPS if state.to_act == CHANCE],
            sample=lambda _, rng: rng.choice(HEAPS),
            play=play,
            scores=lambda state: tuple(int(seat == state.winner) for seat in range(2)),
            winners=lambda state: () if state.winner is None else (state.winner,),
            view=view,
            event=lambda state, move, _: {"type": move[:4], "count": int(move[-1])},
        )
    },
)


def install(folder):
    """Register the game as a package would. Returns the environment of a server that has it."""
    metadata = folder / "sticks-1.dist-info"
    metadata.mkdir(parents=True, exist_ok=True)
    (metadata / "METADATA").write_text("Metadata-Version: 2.1\nName: sticks\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text("[tablee.games]\nsticks = tiny_game:GAME\n")
    if not (folder / "tiny_game").exists():
        (folder / "tiny_game").symlink_to(Path(__file__).parent)
    return {"PYTHONPATH": str(folder), "STICKS_FOLDER": str(folder)}
