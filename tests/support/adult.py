"""An adult, who can read the digits that guard what can't be undone."""

DIGITS = ["un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf"]


def pass_adult_step(page):
    page.wait_for_selector(".adult-step")
    for word in page.locator(".adult-step li").all_inner_texts():
        page.keyboard.press(f"Digit{DIGITS.index(word) + 1}")
