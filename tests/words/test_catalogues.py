"""Every message that the code asks for is in every language, with the same blanks to fill."""

import ast
import json
import re
from pathlib import Path

import pytest

import tablee
from tablee.core.catalogues import OUR_FOLDER
from tablee.core.patterns import parse

PACKAGE = Path(tablee.__file__).parent
SOURCES = {
    path: path.read_text(encoding="utf-8")
    for path in (*PACKAGE.rglob("*"), *Path(__file__).parents[2].glob("scripts/*"))
    if path.suffix in (".py", ".js", ".typ")
}


def written(language):
    return json.loads((OUR_FOLDER / f"{language}.json").read_bytes())


ENGLISH = written("en")
AREAS = {key.partition(".")[0] for key in ENGLISH}
TERMS = {key.removeprefix("term.") for key in ENGLISH if key.startswith("term.")}
# "hunt.refusal.over", or with a blank: f"hunt.refusal.{code}" and `avatar.${name}`.
ID = re.compile(r"""["'`]([a-z]\w*\.(?:[\w.-]|\$?\{[^{}]+\})+)(?=["'`])""")
FILE = re.compile(r".*\.(js|css|json|jsonl|svg|png|jpg|typ|pdf|zip|csv|py|html|txt|log)")
# For each id with blanks, what may fill them: "a b" for one blank, and "a/1 a/2" for two.
BUILT = json.loads(Path(__file__).with_name("built_ids.json").read_bytes())
LANGUAGES = sorted({file.stem for file in OUR_FOLDER.glob("*.json")})


def in_code():
    """Each id in the code, with `{}` for what it fills in."""
    found = {key for source in SOURCES.values() for key in ID.findall(source)}
    ids = (key for key in found if key.partition(".")[0] in AREAS and not FILE.fullmatch(key))
    return {re.sub(r"\$?\{.*?\}", "{}", key) for key in ids}


def asked_for():
    whole = {key for key in in_code() if "{}" not in key}
    return whole | {
        template.format(*ending.split("/"))
        for template, endings in BUILT.items()
        for ending in endings.split()
    }


def passed_to_builders():
    """What Python asks of a function or a class that ends an id with its first argument."""
    trees = {path: ast.parse(source) for path, source in SOURCES.items() if path.suffix == ".py"}
    for home, tree in trees.items():
        for builder in tree.body:
            if not isinstance(builder, ast.FunctionDef | ast.ClassDef):
                continue
            names = (one.arg for one in ast.walk(builder) if isinstance(one, ast.arg))
            first = next((name for name in names if name != "self"), None)
            start = re.search(rf"Message\(f'([\w.-]+)\{{{first}\}}'", ast.unparse(builder))
            if not start:
                continue
            module = ".".join(home.relative_to(PACKAGE.parent).with_suffix("").parts)
            for path in trees:
                if path == home or f"from {module} import" in SOURCES[path]:
                    yield from (
                        start[1] + end for end in first_arguments(trees[path], builder.name)
                    )


def first_arguments(tree, function):
    """A call that brings its own message needs none from the catalogue."""
    for call in ast.walk(tree):
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") == function and call.args:
            has_own = any(word in ast.unparse(call) for word in ("reason", ", Message("))
            if isinstance(value := getattr(call.args[0], "value", None), str) and not has_own:
                yield value


def fields(parts):
    for part in parts:
        if not isinstance(part, str):
            yield part
            for branch in part.branches.values():
                yield from fields(branch)


def small(name):
    return name[0].lower() + name[1:]


def blanks(pattern):
    """The values that it shows. Languages differ in which genders and counts they must heed."""
    shown = {small(field.name) for field in fields(parse(pattern)) if not field.branches}
    # A `cause` is a library's own words, which exist only in English.
    return shown - TERMS - {"cause"}


def test_every_id_that_code_builds_has_its_endings_listed():
    assert {key for key in in_code() if "{}" in key} ^ BUILT.keys() == set()


def test_no_message_is_missing():
    assert asked_for() - ENGLISH.keys() == set()


def test_no_refusal_or_reason_lacks_its_message():
    passed = set(passed_to_builders())
    assert {"hunt.refusal.not-in-hand", "refusal.table.stale", "class.refusal.no-pupil"} <= passed
    assert passed - ENGLISH.keys() == set()


def test_no_message_is_unused():
    assert ENGLISH.keys() - asked_for() == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_is_whole_and_a_region_holds_only_what_differs(language):
    own, (base, _, region) = written(language), language.partition("-")
    if region:
        assert [key for key, text in own.items() if written(base).get(key, text) == text] == []
    else:
        assert own.keys() ^ ENGLISH.keys() == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_blanks_are_the_same_as_in_english(language):
    own = written(language)
    assert [key for key, text in own.items() if blanks(text) != blanks(ENGLISH[key])] == []


def test_python_gives_each_message_the_values_that_it_needs():
    calls = [
        (node.args[0].value, {keyword.arg for keyword in node.keywords})
        for path, source in SOURCES.items()
        if path.suffix == ".py"
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Message"
        if node.keywords and getattr(node.args[0], "value", None) in ENGLISH
    ]
    wrong = [
        key
        for key, given in calls
        if None not in given and not blanks(ENGLISH[key]) <= set(map(small, given))
    ]
    assert calls
    assert wrong == []


@pytest.mark.parametrize("language", [tag for tag in LANGUAGES if tag.startswith("fr")])
def test_french_has_its_own_spaces_and_apostrophes(language):
    assert [
        k for k, text in written(language).items() if re.search(r" [:;!?»](?!:)|« |\w'\w", text)
    ] == []
