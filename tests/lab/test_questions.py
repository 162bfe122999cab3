"""The lab page's questions, and the honesty of their answers."""

import json
import re
from random import Random

import pytest

import tablee
from tablee.core.registry import installed_games
from tablee.lab.counts import Counts, add_each, parts_per_win, tally, wins
from tablee.lab.experiment import plan_experiment
from tablee.lab.questions import questions_of

QUESTIONS = [(game, asked) for game in installed_games().values() for asked in questions_of(game)]
SHARED_ART = installed_games()["dice"].web_folder.parents[2] / "web"


def play(experiment, games, on_kernels=True):
    notes = [Counts(experiment.table.players) for _ in experiment.trials]
    while notes[0].games < games:
        more = experiment.play_a_while(range(notes[0].games, games), on_kernels)
        add_each(notes, more)
    return notes


def won(players, games, kind, shares):
    counts = Counts(players, games)
    for who, times in shares.items():
        counts.note(wins(kind, who), round(times * parts_per_win(players)), games)
    return counts


def first_player(*wins_and_games):
    options = {"turns": 2} if len(wins_and_games) > 1 else {}
    experiment = plan_experiment("dice", "first", 2, None, options, 0)
    notes = [won(2, games, "seat", {0: times}) for times, games in wins_and_games]
    return experiment.question.answer(experiment.table, notes)


def hunters(games, *shares):
    experiment = plan_experiment("hunt", "hunters", 4, None, {}, 0)
    roles = ("tracker", "trapper", "trader", "pilferer")
    seen = {role: share * games / 100 for role, share in zip(roles, shares, strict=True)}
    return experiment.question.answer(experiment.table, [won(4, games, "role", seen)])


@pytest.mark.parametrize(
    ("game", "asked"), QUESTIONS, ids=lambda value: getattr(value, "id", value)
)
@pytest.mark.parametrize("with_house_rule", [False, True])
def test_every_question_is_answered_at_every_table(game, asked, with_house_rule):
    options = game.questions.house_rule if with_house_rule else {}
    for players in questions_of(game)[asked].seat_counts:
        experiment = plan_experiment(game.id, asked, players, None, options, seed=5)
        for games in (0, 1, 10, 300):
            shown = experiment.describe(play(experiment, games))
            text = json.dumps(shown, allow_nan=False)
            assert len(shown["panels"]) == 1 + (with_house_rule or asked == "rule")
            for shared, picture in re.findall(r'"/(?:(static)|games/\w+)/([^"]+)"', text):
                assert ((SHARED_ART if shared else game.web_folder) / picture).is_file()
            if games:
                guesses = {guess["id"] for guess in shown["guesses"]}
                assert set(shown["answer"]["outcomes"]) <= guesses
                for language in ("fr", "en"):
                    sentence = shown["answer"]["sentence"][language]
                    assert re.fullmatch(r"([A-ZÀ-Ý](?:[^.!{}]|\.\d)+[.!]\s?[»”]? ?)+", sentence)
        for panel in shown["panels"]:
            assert all(lane["estimate"] for lane in panel["chart"].get("lanes", ()))


def test_the_page_and_simulate_report_the_same_games():
    experiment = plan_experiment("hunt", "hunters", 3, "easy", {"score": "cards"}, seed=6)
    lanes = experiment.describe(play(experiment, 2000))["panels"][1]["chart"]["lanes"]
    report = tablee.simulate("hunt", ["easy"] * 3, 2000, options={"score": "cards"}, seed=13)
    for lane in lanes:
        role = re.search(r"(\w+)\.svg", lane["picture"])[1]
        assert lane["estimate"]["value"] == pytest.approx(100 * report.role_win_share[role])


def test_a_question_about_hunters_keeps_them_whatever_the_house_rules():
    experiment = plan_experiment("hunt", "hunters", 2, None, {"hunters": False}, 0)
    assert [trial.setup.options["hunters"] for trial in experiment.trials] == [True]


def test_a_spell_is_short_however_many_games_are_asked_for():
    experiment = plan_experiment("hunt", "first", 2, None, {}, 0)
    (notes,) = experiment.play_a_while(range(10**15), on_kernels=False)
    assert notes.games >= 1
    assert notes.seen(wins("seat", 0), wins("seat", 1))[0] == notes.games


@pytest.mark.parametrize(
    ("answer", "certainty", "outcome", "english"),
    [
        (
            first_player((7, 10)),
            "unsure",
            (),
            "It's too early to tell. The first player probably wins between 39 and 90 games "
            "out of 100.",
        ),
        (
            first_player((5230, 10_000)),
            "likely",
            ("more",),
            "It isn't certain yet. So far: “Going first is an advantage.” The first player "
            "probably wins between 51 and 54 games out of 100. With equal shares it would be "
            "about 50.",
        ),
        (
            first_player((503_000, 10**6)),
            "sure",
            ("same",),
            "Going first hardly matters. The first player wins about 50 games out of 100. "
            "With equal shares it would be about 50.",
        ),
        (
            first_player((523_000, 10**6), (471_000, 10**6)),
            "sure",
            ("less",),
            "Going first is worth less. With our rules, the first player wins about 47 games "
            "out of 100. Without this change it is about 52.",
        ),
        (
            hunters(10**6, 24, 31, 25, 20),
            "sure",
            ("trapper",),
            "Between these robots, it isn't fair. The Trapper wins most: about 31 games out of "
            "100. For the Pilferer it is about 20.",
        ),
    ],
)
def test_the_sentence_says_no_more_than_the_games_show(answer, certainty, outcome, english):
    assert (answer.certainty, answer.outcomes, answer.sentence.en) == (certainty, outcome, english)


def test_french_reads_as_french():
    assert first_player((5230, 10_000)).sentence.fr == (
        "Ce n’est pas encore sûr. Pour l’instant\u00a0: «\u00a0Commencer est un avantage.\u00a0» "
        "Le premier joueur gagne sans doute entre 51 et 54 parties sur 100. "
        "Avec un partage égal, ce serait environ 50."
    )


@pytest.mark.parametrize(
    ("shares", "games", "claim", "beside"),
    [
        ((24.3, 28.9, 29.2, 17.6), 10**6, "but seats do matter!", "Player 4 wins about 18 games"),
        ((25.2, 25.1, 24.9, 24.8), 10**6, "hardly matters.", "equal shares it would be about 25"),
        ((25, 26, 25, 24), 20_000, "wins about an equal share.", "it would be about 25"),
        ((36, 37, 27), 10**6, "it isn't the best seat.", "Player 2 wins about 37 games"),
        ((23, 29, 29, 19), 10**6, "it isn't the worst seat.", "Player 4 wins about 19 games"),
        ((39, 33, 28), 10**6, "is an advantage.", "it would be about 33"),
    ],
)
def test_no_claim_about_the_first_seat_is_belied_by_another(shares, games, claim, beside):
    experiment = plan_experiment("hunt", "first", len(shares), None, {}, 0)
    seen = {seat: share * games / 100 for seat, share in enumerate(shares)}
    counts = won(len(shares), games, "seat", seen)
    sentence = experiment.question.answer(experiment.table, [counts]).sentence.en
    assert claim in sentence
    assert beside in sentence


@pytest.mark.parametrize(("usual", "ours"), [(2.04, 1.96), (1.2, 7.0), (12, 3), (30.4, 26.5)])
def test_figures_that_are_compared_are_rounded_alike(usual, ours):
    experiment = plan_experiment("dice", "five", 2, None, {"turns": 2}, 0)
    notes = [Counts(2, 10**6), Counts(2, 10**6)]
    for counts, share in zip(notes, (usual, ours), strict=True):
        counts.note(tally("five-of-a-kind"), round(share * 10**4), 10**6)
    shown = experiment.describe(notes)
    decimals = re.findall(r"environ \d+(,\d)?", shown["answer"]["sentence"]["fr"])
    in_charts = [panel["chart"]["has_tenths"] for panel in shown["panels"]]
    assert [*map(bool, decimals), *in_charts] == [min(usual, ours) < 5] * 4


def test_hunters_that_were_made_fair_are_not_called_unfair():
    assert hunters(10**6, 27.5, 25, 25, 22.5).sentence.en.startswith("There is a small gap.")
    level = hunters(10**6, 30, 30.01, 20, 19.99).sentence.en
    assert "isn't fair. The Trapper and the Tracker win most" in level


def test_no_hunter_is_crowned_without_a_lead():
    assert hunters(10**6, 24.5, 25.5, 25, 25)[:2] == ("sure", ("even",))
    assert hunters(100, 20, 35, 25, 20)[:2] == ("unsure", ())
    assert hunters(10_000, 30, 30.2, 20, 19.8)[:2] == ("unsure", ())
    assert hunters(10**6, 30, 30.01, 20, 19.99)[:2] == ("sure", ("trapper", "tracker"))


@pytest.mark.parametrize(("truth", "right"), [(0.5, "same"), (0.523, "more"), (0.47, "less")])
def test_a_class_that_watches_every_game_is_hardly_ever_told_a_wrong_certainty(truth, right):
    experiment = plan_experiment("dice", "first", 2, None, {}, 0)
    rng, misled = Random(1), 0
    for _ in range(200):
        wins, verdicts = 0, set()
        for games in range(1, 301):
            wins += rng.random() < truth
            if games <= 10 or games % 30 == 0:
                notes = [won(2, games, "seat", {0: wins})]
                verdicts.add(experiment.question.answer(experiment.table, notes)[:2])
        misled += any(sure == "sure" and outcome != (right,) for sure, outcome in verdicts)
    assert misled <= 3
