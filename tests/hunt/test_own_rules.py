"""The rules that a class invents: what they accept and say, and what each seat learns."""

import json
import pickle
import re
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

import tablee
from tablee.coach.pages import review_as_json
from tablee.coach.review import review
from tablee.core import conformance
from tablee.core.descriptions import describe_game
from tablee.games.hunt import GAME, bots, light_coach, terminal
from tablee.games.hunt.effects import EFFECTS
from tests.hunt.positions import invented, own_rules, position
from tests.support.setups import finished_match, random_matches

HANDS = "M1 M2 A3 S1 S4 / A1 A1 A2 M3 S2 / S3 S3 M4 A4 A4"
FOUR = {"M": "A", "A": "S", "S": "D", "D": "M"}
SPIES = {"tracker": {"do": "spy"}}


def does(effect, card="M2", **more):
    return {card: {"do": effect, **more}}


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"prey": "MAS"}, "JSON object"),
        ({"prey": {"M": ""}}, "2 to 5 families"),
        ({"prey": {"M": "A", "X": "M"}}, '"X"'),
        ({"prey": {"M": "D", "A": "M"}}, '"D"'),
        ({"prey": {"M": 3, "A": "M"}}, '"3"'),
        ({"prey": {"M": "MA", "A": "M"}}, "beat itself"),
        ({"cards": {"M0": {}}}, "M0"),
        ({"cards": {"M1": 3}}, "cards.M1"),
        ({"cards": {"D1": {"worth": 2}}}, "family D"),
        ({"cards": {"M1": {"value": 2}}}, "value"),
        ({"cards": does("fly")}, "fly"),
        ({"cards": {"M1": {"copies": 9}}}, "0 to 8"),
        ({"cards": {"M1": {"worth": 101}}}, "-100 to 100"),
        ({"cards": {"M1": {"worth": True}}}, "whole number"),
        ({"cards": {f"{k}{n}": {"copies": 8} for k in "MA" for n in "56789"}}, "128 cards"),
        (
            {
                "prey": {"M": "A", "A": ""},
                "cards": {f"{k}{n}": {"copies": 1} for k in "MA" for n in "1234"},
            },
            "need 13",
        ),
        ({"hand": 2}, "3 to 7"),
        ({"ends_at": 501}, "0 to 500"),
        ({"goal": "least"}, "fewest"),
        ({"teams": True}, "four players"),
    ],
)
def test_bad_rules_are_refused_with_the_reason(options, named):
    with pytest.raises(tablee.SetupError, match=named):
        tablee.start("hunt", 2, **options)


def test_rules_read_as_people_type_them():
    prey, cards = (
        {"d": ["m", "A"], " m ": "a, d", "A": None},
        {"d9": {"Do": " Joker", "worth": None}},
    )
    options = tablee.start("hunt", prey=prey, cards=cards, goal="Fewest").record().options
    assert json.dumps(options["prey"]) == '{"M": "AD", "A": "", "D": "MA"}'
    assert (options["cards"], options["goal"]) == ({"D9": {"do": "joker"}}, "fewest")


def test_a_record_names_no_default():
    prey = {"S": "M", "A": "S", "M": "A"}
    defaults = {"prey": prey, "cards": {"M1": {}}, "hand": 5, "goal": "most", "ends_at": 0}
    assert finished_match("hunt", **defaults, teams=False) == finished_match("hunt")
    assert list(finished_match("hunt").record().options) == [
        "hunters",
        "capture",
        "score",
        "copies",
    ]


@pytest.mark.parametrize(
    ("effect", "told", "story"),
    [
        ("joker", {}, "A joker!"),
        ("bomb", {"cards": ["A2"]}, "Boom! The pile is discarded."),
        ("shield", {}, "A shield protects the pile."),
        ("skip", {"seat": 1}, "Léo misses a turn."),
        ("again", {}, "Zoé plays again."),
        ("reverse", {"direction": -1}, "Play goes round the other way."),
        ("draw", {"count": 2}, "Zoé may draw 2 cards."),
        ("rob", {"from": 1, "card": None, "points": 0, "lost": 0}, "Léo has nothing to rob."),
        ("trade", {"with": 1, "hand": None}, "Zoé and Léo trade hands."),
    ],
)
def test_an_effect_is_told_with_its_card(effect, told, story):
    event = position(HANDS, "A2", "", ["draw S2", "play M2"], cards=does(effect)).events(2)[-1]
    assert event["type"] == ("bomb" if effect == "bomb" else "capture")
    assert event["effect"] == {"do": effect, **told}
    assert terminal.narrate(event, ["Zoé", "Léo", "Ana"]).en.endswith(story)


def test_after_a_trade_two_seats_know_each_others_hands_and_a_spy_follows_them():
    moves = ["draw S2", "play M2", "draw S2", "play S2", "spy", "draw A2", "play A4"]
    powers = {**SPIES, "trader": {"do": "bonus"}, "trapper": {"do": "bonus"}}
    match = position(
        HANDS, "A2", "trader trapper tracker", moves, cards=does("trade", "A3"), powers=powers
    )
    match = match.play("draw S3").play("play A3")
    assert match.view(2).known == ((), ("M1", "S1", "S2", "S4"), ())
    assert (match.view(0).known[1], match.view(1).known[0]) == (
        match.view(1).hand,
        match.view(0).hand,
    )
    hands = [match.events(seat)[-1]["effect"]["hand"] for seat in (0, 1, 2, None)]
    assert hands == [list(match.view(0).hand), list(match.view(1).hand), None, None]


def test_a_power_follows_the_direction_of_play():
    moves = ["pass", "draw S2", "play M2", "spy"]
    match = position(
        HANDS, "A2", "trapper trader tracker", moves, cards=does("reverse"), powers=SPIES
    )
    assert match.events(None)[-1] == {"type": "spy", "seat": 2, "from": 1, "hand": None}


def test_drawing_stops_at_nine_cards():
    cards = {f"M{number}": {"do": "draw"} for number in "1234"}
    sizes = {
        (match.state.step, max(map(len, match.state.hands)))
        for seed in range(4)
        for match in random_matches("hunt", 2, {"hand": 7, "cards": cards}, seed)
    }
    assert max(size for step, size in sizes if step == "draw") == 9
    assert max(size for _, size in sizes) == 10


@pytest.mark.parametrize(
    ("move", "options", "code", "french"),
    [
        ("play S4", {"prey": FOUR}, "wrong-prey-S", "C’est l’animal qui mange le saucisson"),
        ("play M2", {"prey": {"M": "", "A": "", "S": ""}}, "wrong-prey-M", "ne bat pas l’animal"),
        ("play M1", {}, "too-weak-M", "Ce monstre est trop faible pour cet animal."),
        ("play M2", {"cards": does("shield", "A2")}, "shielded", "bouclier"),
        ("discard S1", {"cards": does("joker")}, "must-play", "va sur la pile"),
    ],
)
def test_a_refusal_gives_the_reason_that_holds_in_this_game(move, options, code, french):
    with pytest.raises(tablee.IllegalMove) as refusal:
        position(HANDS, "A2", "", ["draw S2", move], **options)
    assert (refusal.value.code, french in refusal.value.reason.fr) == (code, True)


def hidden_twin(state, seat, rng):
    """Another state that differs only in cards which that seat can't place."""
    view, hands = GAME.rules[1].view(state, seat), list(state.hands)
    others = [other for other in range(len(hands)) if other != seat]
    unknown = {other: Counter(hands[other]) - Counter(view.known[other]) for other in others}
    pool = [*state.deck.shuffled, *(card for one in unknown.values() for card in one.elements())]
    rng.shuffle(pool)
    for other in others:
        drawn = [pool.pop() for _ in range(unknown[other].total())]
        hands[other] = tuple(sorted((*view.known[other], *drawn)))
    return state._replace(
        hands=tuple(hands), deck=state.deck._replace(shuffled=tuple(sorted(pool)))
    )


@pytest.mark.parametrize("seed", range(2 * len(EFFECTS)))
def test_any_invented_game_keeps_its_cards_and_its_secrets(seed):
    rng, players, rules = Random(seed), 2 + seed % 3, GAME.rules[1]
    options = own_rules(seed, players, [*EFFECTS][seed % len(EFFECTS)], "trade")
    if seed % 2:
        options |= {"hunters": True, "powers": invented(seed, "spy", "give", "bury", "swap")}
    matches = list(random_matches("hunt", players, options, seed))
    box = Counter(matches[0].state.deck.shuffled)
    conformance._check_record(matches[-1])
    for index in rng.sample(range(len(matches)), 12):
        conformance._check_moves(matches[index], set(matches[-1].moves))
        conformance._check_secrets(matches[index:], rng)
    for before, after in pairwise(matches):
        state, move, (_, _, _, public, deck, hands, *_) = before.state, after.moves[-1], after.state
        fixed = [placed.card for placed in (*deck.under, deck.peeked) if placed]
        places = (deck.shuffled, fixed, public.pile, public.discards, *public.won, *hands)
        assert Counter(card for place in places for card in place) == box
        assert after.scores == tuple(
            public.house_rules.total(won, role.power)
            for won, role in zip(public.won, public.roles, strict=True)
        )
        for seat in range(players):
            for known, hand in zip(after.view(seat).known, hands, strict=True):
                assert Counter(known) <= Counter(hand)
        # Whoever takes no part in a move learns from it nothing that depends on hidden cards.
        parties = (state.turn, (state.turn + state.public.direction) % players)
        for seat in set(range(players)) - set(parties) if isinstance(state.to_act, int) else ():
            twin = hidden_twin(state, seat, rng)
            if move in rules.legal_moves(twin):
                assert rules.event(twin, move, seat) == rules.event(state, move, seat)
                assert rules.view(rules.play(twin, move), seat) == after.view(seat)


@pytest.mark.parametrize("effect", EFFECTS)
def test_any_invented_game_is_played_advised_told_and_reviewed(effect, monkeypatch):
    monkeypatch.setattr(light_coach, "TURNS", 24)
    seed = list(EFFECTS).index(effect)
    players, rng = 2 + seed % 3, Random(seed)
    options = own_rules(seed, players, effect) | {"ends_at": 12}
    match, names = tablee.start("hunt", players, **options), "ABCD"
    while not (match := match.resolve_chance(rng)).is_over:
        view = pickle.loads(pickle.dumps(match.view(match.to_act)))
        hint = GAME.coach().hint(view, 0)
        assert hint.move in view.legal
        assert "{" not in terminal.draw(view, names[:players], "fr") + hint.reason.fr
        match = match.play(rng.choice([bots.easy, bots.medium])(view, rng))
    told = filter(None, (terminal.narrate(event, names) for event in match.events(0)))
    assert not re.search(r"[{}]|\+-", " ".join(line.fr + line.en for line in told))
    review = json.loads(review_as_json(match.record().to_line()))
    sides = 2 if options.get("teams") else players
    for step in review["steps"]:
        assert sum(step["chances"][:sides]) == pytest.approx(1)
        assert step["chances"][sides:] == pytest.approx(step["chances"][: players - sides])


@pytest.mark.parametrize(
    ("top", "options", "choice"),
    [
        ("A2", {"cards": does("joker", "S4")}, "play M2"),
        ("A4", {"cards": {**does("joker", "S4"), "A4": {"worth": 30}}}, "play S4"),
        ("A4", {"cards": {**does("joker", "S4"), "A4": {"worth": -5}}}, "play A3"),
        ("A2", {"cards": {**does("bomb", "S4"), "A2": {"worth": 10}}, "goal": "fewest"}, "play S4"),
        ("A2", {"capture": "optional", "goal": "fewest"}, "play A3"),
        ("A1", {"cards": does("again")}, "play M2"),
        ("A1", {"cards": {"M1": {"worth": 50}}}, "play M2"),
    ],
)
def test_medium_minds_the_new_rules(top, options, choice):
    match = position(HANDS, top, "", ["draw S2"], **options)
    assert list(bots.medium_choices(match.view(0))) == [choice]


def test_a_description_follows_the_rules():
    cards = {
        "D9": {"copies": 1, "worth": 10, "do": "joker"},
        "S1": {"worth": -5},
        "M7": {"do": "skip"},
    }
    game = describe_game(
        GAME, {"prey": {**FOUR, "S": "MD"}, "cards": cards, "teams": True, "ends_at": 30}
    )
    pieces = {piece["id"]: piece for piece in game["pieces"]}
    assert [family["prey"] for family in game["families"]] == ["A", "S", "MD", "M"]
    assert [family["id"] for family in game["spare_families"]] == ["E"]
    assert (game["seat_counts"], game["bots"]) == ([4], ["random", "easy", "medium"])
    assert (game["facts"]["deck_size"], "M7" in pieces, pieces["M1"]["note"]) == (65, False, None)
    assert pieces["D9"]["sentence"]["en"] == (
        "The card Dragon 9 is in the deck once, is worth 10 points and wins the pile, "
        "whatever is on top."
    )
    assert pieces["S1"]["note"]["fr"] == "Cette carte fait perdre 5 points à qui la gagne."
    said = {rule["id"]: rule["text"]["fr"] for rule in game["own_rules"]}
    assert said["prey.S"] == "Le saucisson fait peur au monstre et fait peur au dragon."
    assert said["ends_at"] == "La partie s’arrête dès qu’une équipe a 30 points."


def test_the_usual_game_looks_as_it_did():
    game = describe_game(GAME)
    assert [option["id"] for option in game["options"]] == ["hunters", "capture", "score", "copies"]
    assert (len(game["pieces"]), game["own_rules"], game["limitation"]) == (17, [], None)


@pytest.mark.parametrize(
    ("options", "warnings"),
    [
        ({}, []),
        ({"prey": FOUR, "ends_at": 100}, []),
        ({"prey": {"M": "AS", "A": "S", "S": ""}}, [("unbeaten", "M"), ("beats-nothing", "S")]),
        ({"score": "cards", "ends_at": 38}, [("goal-out-of-reach", "ends_at")]),
        ({"score": "cards", "ends_at": 100, "cards": {"M1": {"worth": 30}}}, []),
        (
            {"powers": {"trader": {"do": "swap", "when": "M", "cards": "A"}}},
            [("idle-power", "trader")],
        ),
        (
            {"powers": {"trader": {"do": "swap", "when": "M1", "cards": "1"}}},
            [("idle-power", "trader")],
        ),
        ({"powers": {"trader": {"do": "boost", "cards": "4"}}}, [("idle-power", "trader")]),
        ({"powers": {"trader": {"do": "spy", "when": "D"}}}, [("idle-power", "trader")]),
        ({"powers": {"trader": {"do": "spy", "when": "D"}}, "hunters": False}, []),
        ({"cards": does("bomb", "M9")}, [("idle-effect", "M9")]),
    ],
)
def test_what_cannot_work_is_warned_of(options, warnings):
    assert [(one.code, one.about) for one in GAME.variant(options).warnings] == warnings


def test_a_tile_with_no_letter_or_digit_takes_in_the_new_cards():
    cards, powers = {"D9": {"copies": 1}}, {"trader": {"do": "bonus", "cards": "MAS"}}
    pieces = describe_game(GAME, {"prey": FOUR, "cards": cards, "powers": powers})["pieces"]
    notes = {piece["id"]: piece for piece in pieces}
    assert notes["tracker"]["tiles"] == {"do": "look"}
    assert "a monster, an animal or a sausage" in notes["trader"]["note"]["en"]


@pytest.mark.parametrize(
    "use",
    [
        lambda: tablee.simulate("hunt", ["expert", "easy"], options={"hand": 6}),
        lambda: GAME.balance().run(GAME.complete({"hand": 6}), 0),
        lambda: tablee.bot("hunt", "expert")(
            position(HANDS, "A1", "", ["draw S2"], goal="fewest").view(0), Random(0)
        ),
    ],
)
def test_what_needs_the_kernels_says_why_it_is_absent(use):
    with pytest.raises(tablee.SetupError, match="only know our 48 cards"):
        use()


def test_a_simulation_falls_back_on_the_readable_rules():
    report = tablee.simulate("hunt", ["medium"] * 4, 8, options={"teams": True}, seed=1)
    assert report.seat_win_share[:2] == report.seat_win_share[2:]


def test_in_a_review_a_mistake_costs_the_partner_as_much(monkeypatch):
    monkeypatch.setattr(light_coach, "TURNS", 24)
    balances = review(finished_match("hunt", 4, teams=True, ends_at=15).record()).balances
    choices = [balance.own_choices + balance.others_choices for balance in balances]
    assert choices[0] != 0
    assert choices == pytest.approx([choices[0], -choices[0]] * 2)
