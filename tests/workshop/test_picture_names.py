"""Which piece a picture's file is for, and what it calls that piece."""

import pytest

from tablee.workshop.edition import Edition
from tablee.workshop.picture_matching import files_in, match_pictures


def matched(folder, *names):
    for name in names:
        (folder / name).write_bytes(b"picture")
    return match_pictures(Edition("hunt", "x"), files_in(folder), {}, lambda data: data)


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("M1 - M.Chat.jpg", "M.Chat"),
        ("M1 - Dr. No.PNG", "Dr. No"),
        ("M1 - Zoé.jpg.jpeg", "Zoé"),
        ("M1.png.tiff", None),
    ],
)
def test_only_extensions_are_taken_off_a_name(tmp_path, file, name):
    found = matched(tmp_path, file)
    assert (found.edition.pieces["M1"].name, list(found.problems)) == (name, [])


def test_a_photo_s_companions_are_passed_over(tmp_path):
    found = matched(tmp_path, "M1.HEIC", "M1.MOV", "M1.AAE", "M2.jpg", "M2.mp4")
    assert (list(found.edition.pieces), list(found.problems)) == (["M1", "M2"], [])
