"""The teacher's guide: one outline and one set of sentences, for its page and its PDF."""

import re

import pytest

from tablee.core.catalogues import catalogue
from tablee.core.messages import Message
from tablee.workshop.guide import guide_words, outline
from tablee.workshop.jobs import make_guide
from tests.workshop.reading import pages_of

SERVER_ONLY = ("class.", "pupil.", "network.", "lab.chance.step-class")


def test_nine_lessons_of_fifty_minutes_fill_six_weeks():
    lessons = outline()["lessons"]
    assert [sum(lesson["minutes"]) for lesson in lessons] == [50] * 9
    assert list(dict.fromkeys(lesson["week"] for lesson in lessons)) == [1, 2, 3, 4, 5, 6]


def named_at(door, language):
    """The messages that label the buttons that the guide names at that door."""
    marked = {name: f"<{key}>" for name, key in outline()["buttons"].items()}
    ids = [key for key in catalogue(language) if key.startswith("guide.")]
    said = " ".join(Message(key, door=door, **marked).say(language) for key in ids)
    assert set(re.findall(r"\{(\w+)\}", said)) == {"number", "count"}
    return set(re.findall("<(.*?)>", said))


@pytest.mark.parametrize("language", ["fr", "en"])
def test_it_names_only_buttons_that_its_door_has(language):
    server, site = named_at("server", language), named_at("site", language)
    assert server | site == set(outline()["buttons"].values()) <= catalogue(language).keys()
    assert [key for key in site if key.startswith(SERVER_ONLY)] == []
    assert [key for key in server if key.startswith(("offline.", "workshop.by-file."))] == []


@pytest.mark.parametrize(
    ("language", "paper", "door"),
    [("fr", "letter", "server"), ("fr", "a4", "site"), ("en", "letter", "site")],
)
def test_each_lesson_and_each_sheet_fills_one_page(language, paper, door):
    pages, words = pages_of(make_guide(language, paper, "all", door)), guide_words(language, door)
    assert len(pages) == 19
    for index, lesson in enumerate(outline()["lessons"]):
        last = f"guide.{lesson['id']}.step-{len(lesson['minutes'])}.title"
        assert words[last] in pages[1 + 2 * index].text
        sheet = Message("guide.sheet.number", number=index + 1).say(language)
        assert sheet in pages[2 + 2 * index].text
    assert (Message("class.next-round").say(language) in pages[1].text) == (door == "server")
    for page in pages:
        assert "{" not in page.text
        assert max(box.left + box.width for box in page.shapes()) < page.width - 10


def test_the_server_prints_the_sheets_alone(sqlite_site):
    answer = sqlite_site.call("GET", "/api/guide/pdf?lang=en&paper=a4&part=sheets")
    assert [page.text[:7] for page in pages_of(answer.content)] == [
        f"Sheet {n}" for n in "123456789"
    ]
