"""A game of your own: take one or two sticks, and whoever takes the last one wins.

To play it in Tablée, name `GAME` under the entry point `tablee.games` of your package.
"""

from dataclasses import dataclass, replace

from tablee import Choice, Game, IllegalMove, MalformedMove, Message, Option, Rules, check_game

TAKES = ("take 1", "take 2")


@dataclass(frozen=True)
class Sticks:
    """Nothing is hidden, so the state is also the view, once `seat` and `legal` are filled in."""

    left: int
    to_act: int | None = 0
    winners: tuple[int, ...] = ()
    seat: int | None = None
    legal: tuple[str, ...] = ()


def parse(move: str) -> str:
    if move not in TAKES:
        raise MalformedMove(Message("A move is take 1 or take 2."))
    return move


def legal_moves(state: Sticks) -> tuple[str, ...]:
    return TAKES[: state.left]


def play(state: Sticks, move: str) -> Sticks:
    if state.to_act is None or move not in legal_moves(state):
        reason = Message("{left, plural, one {# stick is} other {# sticks are}} left.")
        raise IllegalMove(reason.format(left=state.left), "too-many")
    if left := state.left - int(move[-1]):
        return Sticks(left, 1 - state.to_act)
    return Sticks(0, None, winners=(state.to_act,))


def view(state: Sticks, seat: int | None) -> Sticks:
    return replace(state, seat=seat, legal=legal_moves(state) if seat == state.to_act else ())


HEAPS = (Choice(7, Message("Small")), Choice(13, Message("Big")))

GAME = Game(
    id="sticks",
    title=Message("Sticks"),
    seat_counts=range(2, 3),
    options=(Option("heap", Message("The heap"), HEAPS, default=lambda _: 7),),
    rules={
        1: Rules(
            start=lambda _, options: Sticks(options["heap"]),
            parse=parse,
            legal_moves=legal_moves,
            outcomes=lambda _: (),
            sample=lambda *_: "",  # Chance never acts.
            play=play,
            scores=lambda state: tuple(int(seat in state.winners) for seat in range(2)),
            winners=lambda state: state.winners,
            view=view,
            event=lambda _, move, seat: {"type": "take", "count": int(move[-1])},
        )
    },
)

if __name__ == "__main__":
    check_game(GAME)
    print("Sticks conforms.")
