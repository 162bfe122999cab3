"""No payload and no log line gives away a hidden card or a token."""

import dataclasses
import json
import re
from contextlib import ExitStack
from random import Random

import pytest

import tablee
from tests.support.clients import PERSON, refused
from tests.support.server import run_sql

CARD = re.compile(r"\b[MAS][1-4]\b")
FIELDS = {"seq", "to_act", "legal", "scores", "winners", "view", "seat", "table"}


def cards_in(payload):
    return set(CARD.findall(json.dumps(payload)))


def cards_seen(matches, seat):
    """After each move, worked out from the paper rules rather than by the filter under test."""
    seen, found = set(), [set()]
    for before, move in zip(matches, matches[-1].moves, strict=False):
        verb, actor = move.split()[0], before.state.turn
        if verb in ("flip", "play", "discard", "swap") or seat == actor:
            seen |= cards_in(move)
        elif verb == "take" and seat == (actor + 1) % before.players:
            seen |= cards_in([move, before.moves[-1]])
        found.append(set(seen))
    return found


def as_json(value):
    return json.loads(json.dumps(value, default=dataclasses.asdict))


def play_and_collect(table):
    """Every payload that each seat, a spectator and the host get in a whole game."""
    rng, everyone = Random(1), [*range(len(table.tokens)), None]
    got = {seat: [] for seat in everyone}
    with ExitStack() as stack:
        sockets = {seat: stack.enter_context(table.watch(seat)) for seat in everyone}
        shared = stack.enter_context(table.watch(token=table.host, also=table.tokens))
        state = table.state()
        while (mover := state["to_act"]) is not None:
            seq, looker = state["seq"], rng.choice(everyone)
            got[looker].append((seq, table.state(looker)))
            if rng.random() < 0.2:
                got[None].append((seq, table.call("GET", token=table.host).json()))
                assert refused(table.call("GET", "/record", token=table.host))[0] == 409
                got[mover].append((seq, table.move(mover, seq, "slide slide").json()))
                with table.watch(looker) as late:
                    got[looker].append((seq, late.first))
            legal = sockets[mover].reach(seq)["legal"]
            powers = [move for move in legal if move != "pass"]
            state = table.move(mover, seq, rng.choice(powers or legal)).json()
            got[mover].append((state["seq"], state))
        for seat, socket in [*sockets.items(), (None, shared)]:
            socket.reach(state["seq"])
            got[seat] += [(frame["seq"], frame) for frame in socket.frames]
    return got


@pytest.mark.parametrize("players", [2, 4])
def test_every_payload_holds_only_what_its_reader_has_seen(site, players):
    table = site.table("hunt", [PERSON] * players)
    got = play_and_collect(table)
    matches = [tablee.start("hunt", players)]
    for move in table.record()["moves"]:
        matches.append(matches[-1].play(move))
    for seat, payloads in got.items():
        seen, events = cards_seen(matches, seat), as_json(matches[-1].events(seat))
        assert len(payloads) > 20
        for seq, payload in payloads:
            assert cards_in(payload) <= seen[seq]
            # Names repeat in the deck, so late in the game only an exact match proves anything.
            if "view" in payload:
                assert payload.keys() - {"type", "events", "held"} == FIELDS
                assert payload["view"] == as_json(matches[seq].view(seat))
                told = payload.get("events", [])
                assert told == events[seq - len(told) : seq]
                assert not cards_in(payload["table"])
    everything = json.dumps(list(got.values())) + site.log
    assert not any(token in everything for token in (*table.tokens, table.host))
    assert not CARD.search(re.sub(r"#key=\S+", "", site.log))


def test_the_secret_that_shuffles_an_edition_s_copies_never_leaves(site):
    edition = site.ok("POST", "/api/editions", {"game": "hunt", "name": "x"})["id"]
    table = site.table("hunt", edition=edition)
    stored = run_sql(site, "SELECT lines FROM moves WHERE table_id = :id", id=table.id)
    [secret] = re.findall("#([0-9a-f]{32})", str(stored))
    assert refused(table.call("GET", "/copies")) == (409, "not-over")
    got = list(play_and_collect(table).values())
    got += [site.ok("GET", table.path + end) for end in ("/record", "/copies", "/seats/0/moment")]
    got += [table.created, site.ok("GET", "/api/owner/tables", token=site.owner_key)]
    assert secret not in json.dumps(got) + site.log
    assert "#" not in json.dumps(table.record())


def test_tokens_and_the_owners_key_are_stored_hashed(site):
    table = site.table()
    stored = str([run_sql(site, f"SELECT * FROM {name}") for name in ("tables", "owner_keys")])
    assert table.id in stored
    assert not any(token in stored for token in (*table.tokens, table.host, site.owner_key))
    assert site.log.count(site.owner_key) == 1


def test_a_token_opens_its_own_table_only(site):
    mine, theirs = site.table("hunt"), site.table("hunt")
    assert refused(theirs.call("GET", token=mine.tokens[0])) == (403, "no-seat")
    assert site.call("GET", f"{mine.path}?token={mine.tokens[0]}").json()["view"]["hand"] == []
