"""The teacher's guide: one outline and one set of sentences, for its page and its PDF."""

import re

import pytest

from tablee.core.catalogues import catalogue
from tablee.core.messages import Message
from tablee.workshop.guide import guide_words, outline
from tablee.workshop.jobs import make_guide
from tests.workshop.reading import pages_of


def test_there_are_four_lessons_of_fifty_minutes():
    assert [sum(lesson["minutes"]) for lesson in outline()["lessons"]] == [50] * 4


def test_every_button_that_it_names_exists_and_is_named():
    buttons, english = outline()["buttons"], catalogue("en")
    assert [key for key in buttons.values() if key not in english] == []
    guide = " ".join(text for key, text in english.items() if key.startswith("guide."))
    assert set(re.findall(r"\{(\w+)\}", guide)) - {"number", "count"} == buttons.keys()


@pytest.mark.parametrize(("language", "paper"), [("fr", "letter"), ("fr", "a4"), ("en", "letter")])
def test_each_lesson_and_each_sheet_fills_one_page(language, paper):
    pages, words = pages_of(make_guide(language, paper, "all")), guide_words(language)
    assert len(pages) == 9
    for index, lesson in enumerate(outline()["lessons"]):
        assert words[f"guide.{lesson['id']}.step-5.title"] in pages[1 + 2 * index].text
        sheet = Message("guide.sheet.number", number=index + 1).say(language)
        assert sheet in pages[2 + 2 * index].text
    assert Message("class.make-tables").say(language) in pages[1].text
    for page in pages:
        assert "{" not in page.text
        assert max(box.left + box.width for box in page.shapes()) < page.width - 10


def test_the_server_prints_the_sheets_alone(sqlite_site):
    answer = sqlite_site.call("GET", "/api/guide/pdf?lang=en&paper=a4&part=sheets")
    assert [page.text[:7] for page in pages_of(answer.content)] == [f"Sheet {n}" for n in "1234"]
