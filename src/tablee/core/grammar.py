"""A language's plurals, numbers and elisions, as the `language.*` entries of its catalogue tell."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

Catalogue = Mapping[str, str]

_RELATION = re.compile(r"([nivwftec])\s*(?:%\s*(\d+)\s*)?(!?=)(.+)")
_LAST_WORD = re.compile(r"([^\W\d_]+)\s\Z")
_FIRST_WORD = re.compile(r"[^\W\d_]+")


def plural_form(catalogue: Catalogue, count: float) -> str:
    """By rules in CLDR's own notation, such as `one: i = 1 and v = 0; few: n = 2..4`."""
    whole, _, fraction = f"{abs(count):.3f}".rstrip("0").partition(".")
    # We write no trailing zero and no exponent, so `w` is `v`, `t` is `f`, and `e` and `c` are 0.
    operands = {"n": abs(count), "i": int(whole), "e": 0, "c": 0}
    operands |= dict.fromkeys("vw", len(fraction)) | dict.fromkeys("ft", int(fraction or 0))

    def holds(operand: str, modulus: str, sign: str, ranges: str) -> bool:
        value = operands[operand] % int(modulus) if modulus else operands[operand]
        spans = (span.split("..") for span in ranges.split(","))
        is_in = any(value in range(int(span[0]), int(span[-1]) + 1) for span in spans)
        return is_in == (sign == "=")

    # CLDR follows each rule with samples, after an @.
    for form, rule in re.findall(r"(\w+):\s*([^;@\s][^;@]*)", catalogue["language.plurals"]):
        for way in rule.split(" or "):
            if all(holds(*_RELATION.findall(relation)[0]) for relation in way.split(" and ")):
                return str(form)
    return "other"


def format_number(catalogue: Catalogue, value: float, style: str) -> str:
    is_percent = style == "percent" or "%" in style
    is_fixed = is_percent or "." in style
    decimals = len(style.partition(".")[2]) if is_fixed else 3
    exact = Decimal(str(value)) * (100 if is_percent else 1)
    digits = f"{exact.quantize(Decimal(10) ** -decimals, ROUND_HALF_UP):,}"
    if not is_fixed:
        digits = digits.rstrip("0").rstrip(".")
    signs = {ord(","): catalogue["language.thousands"], ord("."): catalogue["language.decimal"]}
    return digits.translate(signs) + (catalogue["language.percent"] if is_percent else "")


class Noun(NamedTuple):
    article: str
    name: str
    gender: str | None
    resists_elision: bool
    is_plural: bool = False


def read_noun(catalogue: Catalogue, typed: str) -> Noun | None:
    """What its article tells of a noun, if it was typed with one, as `La hulotte` is."""
    for entry in catalogue["language.articles"].split(", "):
        article, _, gender = entry.partition("=")
        start = article + " " * article[-1:].isalpha()
        if article and typed.lower().startswith(start) and (name := typed[len(start) :].strip()):
            may_elide = article in _table(catalogue["language.elisions"])
            resists = may_elide and _starts_with_vowel(catalogue, name.lower(), "")
            is_plural = article in catalogue["language.plural-articles"].split()
            return Noun(start, name, gender or None, resists, is_plural)
    return None


def singular(catalogue: Catalogue, name: str) -> str:
    """A guess from its first words' endings: `Loups gris des bois` gives `Loup gris des bois`."""
    endings = [pair.split("=") for pair in catalogue["language.singulars"].split(", ")]
    words = re.split(r"([ -])", name)
    for index in range(0, len(words), 2):
        word = words[index]
        fitting = [pair for pair in endings if word.lower().endswith(pair[0])]
        if not fitting or word.lower() in catalogue["language.plural-articles"].split():
            break
        many, one = fitting[0]
        if many != one:
            words[index] = word[: -len(many)] + (one.upper() if word.isupper() else one)
    return "".join(words)


def join(catalogue: Catalogue, before: str, value: str, unelided: str = "") -> str:
    """Put a value after the words before it: `de Ariel` is `d’Ariel`, `à le loup` is `au loup`."""
    last, first = _LAST_WORD.search(before), _FIRST_WORD.match(value)
    if not (last and first):
        return before + value
    word, following = last[1].lower(), first[0].lower()
    merged = _table(catalogue["language.contractions"]).get(f"{word} {first[0]}")
    if merged and value[first.end() :].startswith(" "):
        value = value[first.end() :]
    elif _starts_with_vowel(catalogue, following, unelided):
        merged = _table(catalogue["language.elisions"]).get(word)
        merged = merged and (merged if merged.endswith(("’", "'")) else f"{merged} ")
    else:
        merged = None
    if not merged:
        return before + value
    return before[: last.start()] + (capitalised(merged) if last[1] != word else merged) + value


def _starts_with_vowel(catalogue: Catalogue, word: str, unelided: str) -> bool:
    initial = unicodedata.normalize("NFD", word)[0]
    exceptions = (*catalogue["language.no-elision"].split(), *unelided.split())
    return initial in catalogue["language.vowels"] and not word.startswith(exceptions)


def _table(pairs: str) -> dict[str, str]:
    return dict(re.findall(r"\s*([^=,]+?)\s*=\s*([^,]+)", pairs))


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]
