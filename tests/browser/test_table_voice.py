"""What the table says and sounds, on a device that behaves as an iPad does."""

from random import Random

from tests.support.child import new_table, play_until, wait_for_phase
from tests.support.ipad import IPAD, VOICE, heard


def test_an_ipad_says_the_lost_prompt_and_sounds_at_the_first_tap(devices, server):
    page = devices.open(new_table(server, "hunt", [{}, {"bot": "easy"}])["link"], script=IPAD)
    wait_for_phase(page, "moving")
    assert page.evaluate("[spoken, notes]") == [[], 0]
    page.tap(".plate-face >> nth=1", force=True, position={"x": 2, "y": 30})
    page.wait_for_function("() => spoken.length && notes")


def test_prompts_are_spoken_by_a_clear_local_voice_until_muted(devices, server):
    table = new_table(server, "dice", [{"name": "Zoé"}])
    page = devices.open(table["link"], hurry=True, script=IPAD)
    wait_for_phase(page, "moving")
    page.tap(".frame", force=True, position={"x": 3, "y": 3})
    page.wait_for_function("() => spoken.length")
    prompt = page.text_content(".caption-words")
    assert page.evaluate("spoken[0]") == {"voice": "Thomas", "text": prompt}
    page.tap(".mute")
    page.evaluate("spoken = []; notes = 0")
    page.tap(".golden >> nth=2")
    assert page.evaluate("[spoken, notes]") == [[], 0]
    page.tap(".mute")
    page.tap(".menu")
    with page.expect_navigation():
        page.get_by_role("button", name="English").tap()
    wait_for_phase(page, "moving")
    page.tap(".caption")
    page.wait_for_function("() => spoken.length")
    english = {"voice": "Samantha", "text": "You enchant Belle. Tap the cup!"}
    assert page.evaluate("spoken[0]") == english


def test_what_has_been_said_twice_is_said_briefly(devices, server):
    table = new_table(server, "dice", [{"name": "Zoé"}], options={"turns": 4})
    instant = VOICE.replace("300 + 65 * utterance.text.length", "0")
    page = devices.open(table["link"], hurry=True, script=instant, locale="en")
    play_until(page, Random(0))
    whole, brief = "Your turn, Zoé! Tap a golden token.", "Your turn, Zoé!"
    assert [text for text in heard(page) if brief in text] == [whole, whole, brief, brief]
