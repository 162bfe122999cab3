"""What a teacher or a pupil does on the workshop's pages, at either door."""

import re


def tab_of(page):
    """On the site, a page is a frame inside it."""
    return page.locator("body").page


def press(page, name):
    page.get_by_role("button", name=name).last.click()


def sees(page, words):
    page.get_by_text(words).first.wait_for()


def open_piece(page, piece):
    page.locator(f"[data-piece={piece}]").click()


def start_drawing(page, piece):
    open_piece(page, piece)
    press(page, "Dessiner")
    page.locator("canvas.sheet").wait_for()


def choose_files(page, button, files):
    with tab_of(page).expect_file_chooser() as chooser:
        press(page, button)
    kind = "application/octet-stream"
    chooser.value.set_files([{"name": n, "mimeType": kind, "buffer": data} for n, data in files])


def choose_file(page, button, name, data):
    choose_files(page, button, [(name, data)])


def stroke(page, colour, height):
    press(page, re.compile(f"^{colour}$"))
    box = page.locator("canvas.sheet").bounding_box()
    mouse, y = tab_of(page).mouse, box["y"] + box["height"] * height
    mouse.move(box["x"] + box["width"] * 0.2, y)
    mouse.down()
    mouse.move(box["x"] + box["width"] * 0.8, y, steps=3)
    mouse.up()


def finish(page):
    """Leave the pad or the frame, then the piece."""
    press(page, "C’est fini")
    page.get_by_role("button", name="Recadrer").wait_for()
    press(page, "C’est fini")


def downloaded(page, button):
    with tab_of(page).expect_download() as download:
        press(page, button)
    return download.value.path().read_bytes()
