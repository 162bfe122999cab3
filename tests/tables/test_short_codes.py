import re

from tablee.tables.tokens import DIGITS, LETTERS, new_code, read_code

CODES = [new_code() for _ in range(5000)]
LOOK_ALIKES = ["0OQD", "1IL", "2Z", "5S", "8B", "6G", "69", "UVY", "MW", "EF"]


def test_no_two_signs_look_alike():
    signs = set("".join(CODES))
    assert signs == set(LETTERS + DIGITS)
    assert all(len(signs & set(group)) <= 1 for group in LOOK_ALIKES)


def test_no_code_can_spell_a_word():
    for code in CODES:
        assert re.fullmatch(r"[^AEIOUY0134]{6}", code)
        assert not re.search(r"[A-Z]{3}|KK|88|FK|5X", code)


def test_codes_rarely_repeat():
    assert len(set(CODES)) > 0.99 * len(CODES)


def test_a_code_reads_as_a_child_copies_it():
    assert all(read_code(code) == code for code in CODES)
    assert read_code(" km-s z\u00a0b u\n") == "KM528V"
