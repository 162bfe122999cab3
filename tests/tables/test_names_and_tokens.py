"""A name is what can be seen of it, and a hash opens no seat."""

import pytest

from tablee.tables.seats import clean_name
from tablee.tables.tokens import child_hash, token_hash


@pytest.mark.parametrize("blank", [*"\u200e\u3164\u00ad\u2800\u200d\ufe0f\u2060\U000e0041\u0301"])
def test_a_name_that_draws_nothing_is_no_name(blank):
    assert clean_name(f"{blank} {blank}{blank}") is None
    assert clean_name(f"Léo {blank}") == "Léo"


def test_invisible_marks_inside_a_name_go():
    assert clean_name("\u200eLe\u0301\u00ado\u202e\tB\u3164") == "Léo B"


@pytest.mark.parametrize(
    "name",
    [
        "👩\u200d🚀",
        "علی\u200cنقی",
        "❤\ufe0f",
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
        "ᐃᓄᒃ",
        "अर्जुन",
    ],
)
def test_joined_emoji_and_the_persian_half_space_stay(name):
    assert clean_name(name) == name


def test_a_child_token_needs_its_parent_and_not_just_the_parent_s_hash():
    parent = token_hash("secret")
    assert token_hash("secret.7") == child_hash(parent, 7) != child_hash(parent, 8)
    assert token_hash(f"{parent}.7") != child_hash(parent, 7)
