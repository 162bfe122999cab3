import math

import pytest

from tablee.core.game import CHANCE
from tablee.games.dice import coach, expert, rules
from tablee.games.dice.kernels import bridge
from tablee.games.dice.notation import FACES, spell, split
from tests.dice.positions import DEFAULT_TURNS, decisions, played, position, seen, steps


def states(players, games, name="easy", **options):
    options = {"turns": DEFAULT_TURNS[players], "scoring": "free", **options}
    for record in played([name] * players, games, **options).records:
        for state, move in steps(players, options, record):
            yield state
            last = rules.play(state, move)
        yield last


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_analysis_and_prospects_tell_one_story(players):
    for state in states(players, 2, turns=3, scoring="most"):
        prospects = coach.prospects(state, 3)
        is_last_turn = state.board.turns_played + 1 >= players * 3
        assert prospects.exact == (players <= 2 or is_last_turn)
        assert len(prospects.values) == players
        assert players == 1 or sum(prospects.values) == pytest.approx(1)
        if state.to_act is None:
            winners = tuple(float(seat in rules.winners(state)) for seat in range(players))
            assert prospects.values == (rules.scores(state) if players == 1 else winners)
        elif state.to_act != CHANCE:
            analysis = coach.analyse(seen(state), 3)
            assert tuple(analysis.values) == rules.legal_moves(state)
            assert analysis.exact == prospects.exact
            assert {type(value) for value in analysis.values.values()} == {float}
            assert max(analysis.values.values()) == pytest.approx(prospects.values[state.turn])
        elif len(state.dice) >= 3:
            after = [
                [odds * value for value in coach.prospects(rules.play(state, roll), 3).values]
                for roll, odds in rules.outcomes(state)
            ]
            assert prospects.values == pytest.approx([*map(sum, zip(*after, strict=True))])


def test_chances_in_a_tie_break():
    state = position("43- 34- 2-4 -23 --- ---", 3, "belle", "belle snow ariel ariel aurora", 3)
    state = rules.play(state, "score snow")
    assert state.board.tied == (0, 1, 2)
    assert coach.prospects(state, 0).values == pytest.approx([1 / 3] * 3)
    for roll in ("ariel ariel ariel ariel snow", "ariel ariel ariel ariel belle"):
        state = rules.play(rules.play(state, "enchant ariel"), f"roll {roll}")
    # The last seat needs five, or four and then a fair round of three.
    last = (1 + 25 / 3) / 6**5
    analysis = coach.analyse(seen(state), 0)
    assert analysis.exact
    assert analysis.values == pytest.approx({f"enchant {face}": last for face in FACES})
    prospects = coach.prospects(rules.play(state, "enchant snow"), 0)
    assert prospects.exact
    assert prospects.values == pytest.approx([(1 - last) / 2, (1 - last) / 2, last])


def test_the_same_seed_gives_the_same_advice():
    state = position("5-- -4- --4 3-- --- ---", 5, "belle", "ariel aurora belle snow snow")

    def advice(seed):
        expert._between_turns.cache_clear()
        view = seen(state)
        return coach.analyse(view, seed), coach.hint(view, seed), coach.prospects(state, seed)

    assert advice(1) == advice(1)
    one, other = advice(1)[0].values, advice(-(2**70))[0].values
    assert one != other
    assert one == pytest.approx(other, abs=0.01)


def test_estimates_do_not_depend_on_the_faces_names():
    renamed = dict(zip(FACES, reversed(FACES), strict=True))
    for state, _, _ in decisions(["easy"] * 3, 1, turns=3):
        mirrored = state._replace(
            board=state.board._replace(rows=state.board.rows[::-1]),
            enchanted=renamed.get(state.enchanted, ""),
            dice=tuple(sorted(renamed[die] for die in state.dice)),
        )
        expected = {
            spell(split(move)[0], [renamed[face] for face in split(move)[1]]): value
            for move, value in coach.analyse(seen(state), 0).values.items()
        }
        assert coach.analyse(seen(mirrored), 0).values == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("players", [3, 4])
def test_estimates_come_true_between_mediums(players):
    options = {"turns": DEFAULT_TURNS[players], "scoring": "free"}
    batch, bands = played(["medium"] * players, 1500), {}
    for number, record in enumerate(batch.records):
        boards = [s.board for s, _ in steps(players, options, record) if s.step == "enchant"]
        board = boards[number % (players * options["turns"])]
        for chance, won in zip(bridge.estimate(board, 16, 0), batch.won[number], strict=True):
            bands.setdefault(min(int(chance * 4), 3), []).append((chance, won))
    assert len(bands) == 4
    for band in bands.values():
        spread = math.sqrt(sum(chance * (1 - chance) for chance, _ in band))
        assert abs(sum(won - chance for chance, won in band)) < 4 * spread
