"""Results that the teacher can trust, correct and take home."""

import io
from dataclasses import replace
from random import Random

import openpyxl
import pytest

from tablee.classes import roster, rounds
from tablee.classes.classroom import ClassError, Classroom, Plan, Result
from tests.support.clients import refused
from tests.support.school import Class


def sheets(room, language="fr"):
    saved = room.call("GET", f"/results.xlsx?language={language}").content
    return openpyxl.load_workbook(io.BytesIO(saved))


def test_a_name_spelt_otherwise_is_the_same_pupil_and_a_result_sent_twice_counts_once(site):
    room = Class(site)
    jean, zoe = room.join("Jean-Christophe"), room.join("Zoé")
    room.paper(("jean christophe", 9), ("ZOE", 4))
    room.paper((zoe, 4), (jean, 9))
    assert room.stars() == {jean: 3, zoe: 1}
    twin = room.join("Zoé")
    assert refused(room.paper(("Zoé", 1), (jean, 2))) == (422, "which-pupil")
    room.paper(("zoé 2", 1), (jean, 0))
    assert room.stars() == {jean: 4, zoe: 1, twin: 3}


def test_nobody_wins_alone_or_earns_stars_on_both_paper_and_screen(sqlite_site):
    room = Class(sqlite_site, table_size=2)
    room.join(), room.join()
    [table] = room.start()
    [seat] = table.play()["winners"]
    winner, loser = table.pupils[seat], table.pupils[1 - seat]
    room.paper((winner, 5), ("Ali", 1))
    room.paper((loser, 5), ("Ali", 2))
    room.paper(("Seul", 5))
    assert sorted(room.stars().values()) == [1, 2, 3, 3]
    assert [sorted(game["stars"]) for game in room.ok("GET", "/results")] == [
        [0, 3],
        [0, 1],
        [1, 3],
        [1],
    ]


def test_any_round_s_result_can_be_corrected_and_keeps_its_own_game(sqlite_site):
    room = Class(sqlite_site, table_size=2)
    zoe, leo = room.join(), room.join()
    room.start()[0].play()
    room.ok("PATCH", "", {"plan": {"game": "hunt"}})
    room.paper(("Ali", 5), ("Eva", 1))
    room.start()
    room.paper(("Ali", 7), ("Eva", 1), round=1)
    room.paper(("Ali", 7), ("Eva", 1))
    screen, first, second, third = results = room.ok("GET", "/results")
    assert [(g["round"], g["game"]) for g in results] == [(1, "dice")] * 3 + [(2, "hunt")]
    ali, eva = (seat["pupil"] for seat in first["seats"])
    corrected = {"players": [{"pupil": ali, "score": 0}, {"pupil": eva, "score": 1}]}
    room.ok("PUT", f"/paper-games/{first['id']}", corrected)
    room.ok("DELETE", f"/paper-games/{second['id']}")
    room.ok("DELETE", f"/paper-games/{third['id']}")
    room.ok("PATCH", f"/results/{screen['id']}", {"counts": False})
    assert room.stars() == {eva: 3, ali: 1, zoe: 0, leo: 0}
    assert [game["scores"] for game in room.ok("GET", "/games")] == [[0, 1]]
    assert refused(room.paper((ali, 1), (eva, 1), round=3)) == (409, "wrong-round")


def test_a_tick_that_breaks_a_tie_between_teams_is_for_both_partners(sqlite_site):
    room = Class(sqlite_site, game="hunt", options={"teams": True})
    players = [{"name": name, "score": 5, "won": name == "B"} for name in "ABCD"]
    room.ok("POST", "/paper-games", {"players": players})
    assert room.ok("GET", "/results")[0]["stars"] == [1, 3, 1, 3]


def test_a_class_on_paper_alone_goes_from_round_to_round(sqlite_site):
    room = Class(sqlite_site)
    for _ in range(2):
        room.paper(("Ali", 5), ("Eva", 1))
        room.ok("POST", "/rounds", {"round": room.state()["next_round"]})
    assert [game["round"] for game in room.ok("GET", "/results")] == [1, 2]
    assert refused(room.call("POST", "/rounds", {"round": 4})) == (409, "nobody-to-seat")


def test_a_removed_pupil_keeps_her_results_until_she_is_erased(sqlite_site):
    room = Class(sqlite_site)
    zoe, leo = room.join("Zéphyrine"), room.join("Léo")
    room.paper((zoe, 5), (leo, 1))
    room.ok("DELETE", f"/pupils/{zoe}")
    room.start()
    assert room.stars() == {leo: 1}
    assert "Zéphyrine" in room.call("GET", "/results.csv").text
    room.ok("PATCH", f"/pupils/{zoe}", {"removed": False})
    assert room.stars() == {zoe: 3, leo: 1}
    room.ok("DELETE", f"/pupils/{zoe}?erase=true")
    assert "Zéphyrine" not in room.call("GET", "/results.csv").text
    assert (room.state()["undo"], room.state()["removed"]) == (None, [])


def test_in_the_workbook_names_are_text_with_no_apostrophe(sqlite_site):
    room = Class(sqlite_site)
    names = ['=HYPERLINK("x")', "007", "3e B", "{=1}", "https://a.test", "👩\u200d🚀"]
    for pair in zip(names[::2], names[1::2], strict=True):
        room.paper((pair[0], 12), (pair[1], 3))
    book = sheets(room)
    assert book.sheetnames == ["Élèves", "Parties"]
    for sheet in book:
        cells = list(sheet["A"][1:])
        assert sorted(cell.value for cell in cells) == sorted(names)
        assert {(cell.data_type, cell.hyperlink) for cell in cells} == {("s", None)}
    first = [cell.value for cell in book["Parties"][2]]
    assert first == [names[0], 1, "Sur papier", "Les dés enchantés", 1, 12, 1, 3, 3, 1]
    assert sheets(Class(sqlite_site), "en").sheetnames == ["Pupils", "Games"]


def test_tallies_that_were_erased_stay_erased_when_a_tablet_comes_back(site):
    room = Class(site)
    zoe = room.join()
    room.call("PUT", "/tallies/die", {"counts": {"a": 4}, "series": 0}, zoe)
    room.ok("DELETE", "/tallies/die")
    room.call("PUT", "/tallies/die", {"counts": {"a": 5}, "series": 0}, zoe)
    state = room.state(zoe)
    assert state["tallies"] == state["own_tallies"] == {}
    room.call("PUT", "/tallies/die", {"counts": {"a": 1}, "series": state["series"]["die"]}, zoe)
    assert room.state()["tallies"]["die"]["counts"] == {"a": 1}
    room.undo()
    assert room.state(zoe)["own_tallies"] == {"die": {"a": 4}}


def test_only_finished_games_count_toward_the_limit(monkeypatch):
    monkeypatch.setattr(rounds, "MOST_GAMES", 5)
    plan = Plan("dice")
    room = roster.add_pupil(roster.add_device(Classroom("", "", "", "", plan, 0, 0), ""), "Zoé")
    room = roster.place(room, room.pupils[0], room.devices[0].id)

    def next_round(room):
        return rounds.begin(rounds.tidied(room, ()), room.round + 1, (), {3: plan}, Random(0))

    for _ in range(210):
        room = next_round(room)
    assert len(room.games) == 202
    result = Result((1, 0, 0), (0,), (None, "easy", "easy"))
    with pytest.raises(ClassError) as refusal:
        next_round(room.with_records(*(replace(game, result=result) for game in room.games[:5])))
    assert refusal.value.code == "too-many-games"
