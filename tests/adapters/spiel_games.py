"""OpenSpiel games and states from Tablée's own words."""

import pyspiel

import tablee.adapters.openspiel  # noqa: F401


def load(game, players, options):
    spelt = {k: "/".join(map(str, v)) if isinstance(v, tuple) else v for k, v in options.items()}
    return pyspiel.load_game(f"tablee_{game}", {"players": players, **spelt})


def state_after(spiel, moves):
    state = spiel.new_initial_state()
    for move in moves:
        state.apply_action(state.string_to_action(move))
    return state
