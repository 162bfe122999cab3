"""The page's whole path with no compiler, as a tablet alone and a server that warms up run it."""

import json
import subprocess
import sys

from tablee.lab import service

FIRST = {"game": "hunt", "question": "first", "bot": "random"}

EVERY_QUESTION = """
import json, sys
before = set(sys.modules)
from tablee.lab import service
answers = [
    service.run({"game": game, "question": question["id"], "until": 1})
    for game, offered in service.questions().items()
    for question in offered["questions"]
]
print(json.dumps([answers, [name.partition(".")[0] for name in set(sys.modules) - before]]))
"""


def test_every_question_is_answered_on_the_standard_library_alone():
    printed = subprocess.run(
        [sys.executable, "-c", EVERY_QUESTION], capture_output=True, check=True
    )
    answers, imported = json.loads(printed.stdout)
    assert {(shown["games"], shown["kernels"]) for shown in answers} == {(1, "absent")}
    assert all(shown["answer"]["sentence"]["fr"] for shown in answers)
    assert set(imported) - sys.stdlib_module_names == {"tablee"}
    assert not set(imported) & {"concurrent", "multiprocessing"}


def test_a_run_begun_while_kernels_compile_carries_on_with_them():
    early = service.run({**FIRST, "until": 10**6}, "compiling")
    assert 1 <= early["games"] < 10_000
    assert (early["kernels"], early["most_games"]) == ("compiling", 10**6)
    later = service.run({**FIRST, "until": 10**6, "notes": early["notes"]}, "ready")
    counts = [lane["count"]["values"] for lane in later["panels"][0]["chart"]["lanes"]]
    assert [count["chances"] for count in counts] == [later["games"]] * 2
    assert later["games"] > early["games"]


def test_house_rules_are_tried_on_top_of_an_editions():
    edition = {**FIRST, "usual": {"score": "cards"}}
    assert [panel["options"]["score"] for panel in service.run(edition)["panels"]] == ["cards"]
    changed = service.run({**edition, "options": {"hunters": False}})["panels"]
    assert [(p["options"]["score"], p["options"]["hunters"]) for p in changed] == [
        ("cards", True),
        ("cards", False),
    ]


def test_peoples_games_are_charted_beside_the_robots_if_played_the_same_way():
    own = [
        {"scores": [40, 30], "winners": [0], "roles": ["tracker", "trader"]},
        {"scores": [35, 35], "winners": [0, 1], "roles": []},
        {"scores": [1, 2, 3], "winners": [2]},
        {"scores": [9, 12], "winners": [1], "options": {"score": "cards"}},
        {"scores": [30, 40], "winners": [1], "options": {"score": "points"}},
    ]

    def shown(question):
        return service.run({"game": "hunt", "question": question, "own": own})["own"]

    def shares(question):
        lanes = shown(question)["chart"]["lanes"]
        return [lane["estimate"] and lane["estimate"]["value"] for lane in lanes]

    assert (shown("first")["games"], shares("first")) == (3, [50, 50])
    assert shares("hunters") == [100, None, 0, None]
    assert (shown("rule")["games"], shown("rule")["chart"]["mean"]["value"]) == (3, 35)
    assert shown("skill") is None
