"""Names read well in our sentences, with or without the article that a child types."""

import pytest

from tablee import Message, find_game
from tablee.workshop.appearance import edition_words
from tablee.workshop.edition import Custom, Edition, FamilyWords

HUNT = find_game("hunt")


@pytest.mark.parametrize(
    ("language", "typed", "said"),
    [
        ("fr", "Le Loup", "Un Loup, le Loup"),
        ("fr", "la sirène", "Une sirène, la sirène"),
        ("fr", "une orque", "Une orque, l’orque"),
        ("fr", "l'ours", "Un ours, l’ours"),
        ("fr", "lapin", "Un lapin, le lapin"),
        ("fr", "Le", "Un Le, le Le"),
        ("fr", "une hulotte", "Une hulotte, la hulotte"),
        ("fr", "une hirondelle", "Une hirondelle, l’hirondelle"),
        ("fr", "la Hase grise", "Une Hase grise, la Hase grise"),
        ("fr", "Les Loups", "Un Loup, le Loup"),
        ("fr", "les ours gris des bois", "Un ours gris des bois, l’ours gris des bois"),
        ("fr", "des loups-garous", "Un loup-garou, le loup-garou"),
        ("fr", "LES CHEVAUX DE TROIS ANS", "Un CHEVAL DE TROIS ANS, le CHEVAL DE TROIS ANS"),
        ("fr", "les oiseaux bleus", "Un oiseau bleu, l’oiseau bleu"),
        ("fr", "les hiboux", "Un hibou, le hibou"),
        ("en", "The Owl", "An Owl, the Owl"),
        ("en", "a urial", "A urial, the urial"),
    ],
)
def test_a_family_s_article_gives_its_gender_and_its_elision(language, typed, said):
    words = edition_words(HUNT, Edition("hunt", "x", families={"M": FamilyWords(typed)}))
    assert Message("{A_monster}, {the_monster}").say(language, words) == said


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Le Bûcheron", "Le pouvoir du Bûcheron"),
        ("Les Jumelles", "Le pouvoir des Jumelles"),
        ("L’Ogre", "Le pouvoir de l’Ogre"),
        ("Léa", "Le pouvoir de Léa"),
        ("Inès", "Le pouvoir d’Inès"),
    ],
)
def test_a_hunter_s_name_fits_inside_a_sentence(typed, said):
    words = edition_words(HUNT, Edition("hunt", "x", pieces={"tracker": Custom(typed)}))
    title = Message("Le pouvoir de {name}", name=Message("hunt.piece.tracker"))
    assert title.say("fr", words) == said
