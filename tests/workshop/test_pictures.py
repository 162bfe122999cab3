"""Pictures as people really have them come out upright, in their colours, with no metadata."""

import struct
import zlib
from pathlib import Path
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageCms, ImageDraw, PngImagePlugin

from tablee.workshop import limits, pictures
from tablee.workshop.decoding import Decoded
from tablee.workshop.edition import WorkshopError
from tablee.workshop.pictures import draft, normalise_picture
from tests.workshop.drawings import (
    BLUE,
    CRAYONS,
    GREEN,
    RED,
    YELLOW,
    corner_colours,
    creature,
    opened,
    photographed,
    quarters,
    saved,
)

HEIC = (Path(__file__).parent / "data/turned.heic").read_bytes()
UPRIGHT = [RED, GREEN, BLUE, YELLOW]


def taken(data, brighten=False, **framing):
    return opened(normalise_picture(data, brighten=brighten, **framing).data)


def assert_colours(found, wanted, within=8):
    assert np.abs(np.subtract(found, wanted)).max() <= within, found


def refusal(data):
    with pytest.raises(WorkshopError) as caught:
        normalise_picture(data, brighten=True)
    return caught.value


def png_chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def raw_png(width, height, depth, colour_type, rows):
    header = struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0)
    chunks = [(b"IHDR", header), (b"IDAT", zlib.compress(rows)), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(png_chunk(*chunk) for chunk in chunks)


def deep_colour_png():
    rows = (np.asarray(quarters()).astype(np.uint16) * 257).astype(">u2")
    return raw_png(240, 160, 16, 2, b"".join(b"\0" + row.tobytes() for row in rows))


FLIPPED = [quarters().rotate(180)]
FILES = {
    "jpeg": saved(quarters(), "JPEG"),
    "progressive": saved(quarters(), "JPEG", progressive=True),
    "cmyk": saved(quarters().convert("CMYK"), "JPEG"),
    "two-frame jpeg": saved(quarters(), "MPO", save_all=True, append_images=FLIPPED),
    "png": saved(quarters(), "PNG"),
    "palette": saved(quarters().quantize(), "PNG"),
    "16 bits": deep_colour_png(),
    "webp": saved(quarters(), "WEBP"),
    "animated webp": saved(quarters(), "WEBP", save_all=True, append_images=FLIPPED),
    "animated gif": saved(quarters().quantize(), "GIF", save_all=True, append_images=FLIPPED),
    "turned heic": HEIC,
    "bmp": saved(quarters(), "BMP"),
    "tiff": saved(quarters(), "TIFF", compression="tiff_lzw"),
    "avif": saved(quarters(), "AVIF", quality=95, speed=10),
    "no end marker": saved(quarters(), "JPEG")[:-2],
    "progressive, no end marker": saved(quarters(), "JPEG", progressive=True)[:-2],
    "broken profile": saved(quarters(), "JPEG", icc_profile=b"nonsense"),
    "broken exif": saved(quarters(), "JPEG", exif=b"Exif\0\0II*\0\xff\xff\xff\x7f"),
}


@pytest.mark.parametrize("kind", FILES)
def test_each_kind_of_file_keeps_its_colours_even_when_brightening_is_on(kind):
    image = taken(FILES[kind], brighten=True)
    assert (image.size, image.mode) == ((240, 160), "RGB")
    assert_colours(corner_colours(image), UPRIGHT)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize(
    ("orientation", "stored"),
    [
        (2, Image.Transpose.FLIP_LEFT_RIGHT),
        (3, Image.Transpose.ROTATE_180),
        (4, Image.Transpose.FLIP_TOP_BOTTOM),
        (5, Image.Transpose.TRANSPOSE),
        (6, Image.Transpose.ROTATE_90),
        (7, Image.Transpose.TRANSVERSE),
        (8, Image.Transpose.ROTATE_270),
    ],
)
def test_exif_turns_are_applied(kind, orientation, stored):
    exif = Image.Exif()
    exif[274] = orientation
    image = taken(saved(quarters().transpose(stored), kind, exif=exif))
    assert_colours(corner_colours(image), UPRIGHT)


def test_sixteen_bit_grey_is_scaled_not_clipped():
    grey = Image.fromarray(np.full((40, 40), 0x6000, dtype=np.uint16))
    assert taken(saved(grey, "PNG"), brighten=True).getpixel((5, 5)) == (0x60,) * 3


def test_a_colour_profile_is_applied():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    # In this profile, the first channel is blue and the last is red.
    swapped = profile.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    image = taken(saved(Image.new("RGB", (40, 40), RED), "PNG", icc_profile=swapped))
    assert_colours(image.getpixel((5, 5)), RED[::-1], within=2)


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "GIF"])
def test_transparency_is_kept_but_not_what_it_hid(kind):
    source = quarters().convert("RGBA")
    source.paste((1, 2, 3, 0), (0, 0, 120, 80))
    image = taken(saved(source, kind, lossless=True, exact=True))
    assert image.getpixel((60, 40)) == (255, 255, 255, 0)
    assert_colours(image.getpixel((180, 40)), (*GREEN, 255))


def with_secrets(kind):
    exif = Image.Exif()
    exif[271] = "SecretPhone"
    exif.get_ifd(0x8825)[18] = "SecretPlace"
    text = PngImagePlugin.PngInfo()
    text.add_text("Author", "SecretChild")
    extras = {"exif": exif, "comment": b"SecretNote", "xmp": b"<x>Secret</x>", "pnginfo": text}
    return saved(quarters(), kind, **extras) + b"SecretTail"


def ours_with_a_tail():
    return normalise_picture(FILES["jpeg"], brighten=False).data + b"SecretTail\xff\xd9"


@pytest.mark.parametrize(
    "data", [*map(with_secrets, ["JPEG", "PNG", "WEBP", "GIF"]), HEIC, ours_with_a_tail()], ids=len
)
def test_no_metadata_survives(data):
    assert b"Secret" in data
    for result in (normalise_picture(data, brighten=False).data, draft(data)):
        assert b"Secret" not in result
        assert all(key.startswith("jfif") for key in opened(result).info)


@pytest.mark.parametrize("kind", ["jpeg", "png"])
def test_taking_our_own_picture_in_again_loses_nothing(kind):
    once = normalise_picture(FILES[kind], brighten=False).data
    assert normalise_picture(once, brighten=False).data == once


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_large_picture_is_scaled_down_whole(kind):
    image = taken(saved(quarters((3001, 2003)), kind, compress_level=1))
    assert image.size == (1000, 668) or image.size == (1000, 667)
    assert_colours(corner_colours(image), UPRIGHT)
    assert_colours(image.getpixel((999, 666)), YELLOW)


def test_turning_comes_before_cropping():
    assert_colours(corner_colours(taken(FILES["png"], turn=90)), [BLUE, RED, YELLOW, GREEN])
    corner = taken(FILES["png"], turn=90, crop=(0.5, 0, 1, 0.5))
    assert (corner.size, corner.getcolors()) == ((80, 120), [(80 * 120, RED)])


@pytest.mark.parametrize("seed", range(len(CRAYONS)))
def test_photographed_paper_turns_white_and_crayon_keeps_its_colour(seed):
    photo = saved(photographed(creature(seed, (400, 400))), "JPEG")
    image = taken(photo, brighten=True)
    for lit_or_shaded in ((10, 10), (390, 10), (10, 390), (385, 385), (320, 330)):
        assert min(image.getpixel(lit_or_shaded)) >= 248
    assert_colours(image.getpixel((200, 225)), CRAYONS[seed], within=24)
    assert max(taken(photo, brighten=False).getpixel((385, 385))) < 150


def test_a_shadow_that_strokes_fence_off_turns_white_too():
    sheet = Image.new("RGB", (400, 400), "white")
    ImageDraw.Draw(sheet).rectangle((290, 290, 420, 420), outline="black", width=10)
    image = taken(saved(photographed(sheet), "JPEG"), brighten=True)
    assert min(image.getpixel((370, 370))) >= 248


def test_a_grey_that_was_drawn_is_not_taken_for_a_shadow():
    sheet = Image.new("RGB", (400, 400), "white")
    ImageDraw.Draw(sheet).ellipse((60, 60, 260, 260), fill=(170, 170, 170))
    image = taken(saved(photographed(sheet), "JPEG"), brighten=True)
    assert_colours(image.getpixel((160, 160)), (170, 170, 170), within=15)


def test_a_background_chosen_on_a_screen_is_not_paper():
    drawing = Image.new("RGB", (200, 200), (200, 210, 235))
    drawing.paste(RED, (50, 50, 100, 100))
    assert not normalise_picture(saved(drawing, "PNG"), brighten=True).brightened


@pytest.mark.parametrize("kind", ["jpeg", "progressive", "png", "webp", "turned heic", "bmp"])
@pytest.mark.parametrize("share", [0.1, 0.6, 0.9])
def test_a_truncated_file_is_refused(kind, share):
    assert refusal(FILES[kind][: int(len(FILES[kind]) * share)]).code == "damaged-picture"


@pytest.mark.parametrize(
    "data", [b"<svg onload='x()'/>", b"<html>", b"%PDF-1.7", saved(quarters(), "PCX")], ids=len
)
def test_other_formats_are_refused_with_the_list_of_good_ones(data):
    assert "JPEG, PNG, WebP, GIF, BMP, TIFF, AVIF or HEIC" in str(refusal(data))


@pytest.mark.parametrize("size", [(8100, 8100), (29_000, 29_000), (40_000, 2)])
def test_too_many_pixels_are_refused_from_the_header(size):
    assert "65 megapixels" in str(refusal(raw_png(*size, 8, 2, b"")))


def test_too_many_bytes_are_refused():
    assert "64 MB" in str(refusal(bytes(limits.PICTURE_BYTES + 1)))


def test_a_200_megapixel_photo_is_accepted():
    assert taken(saved(Image.new("L", (16320, 12240), 90), "JPEG")).size == (1000, 750)


def test_colours_told_by_their_primaries_alone_are_brought_to_srgb():
    # The same file, but for the number of its primaries: 12 is Display P3.
    at = HEIC.index(b"nclx") + 4
    wide = corner_colours(taken(HEIC[:at] + b"\0\x0c" + HEIC[at + 2 :]))
    assert_colours(wide[0], (240, 0, 24), within=9)


def test_a_camera_s_picture_keeps_its_transparency(monkeypatch):
    cut_out = Decoded(Image.new("RGBA", (8, 8), (*RED, 0)), from_camera=True)
    monkeypatch.setattr(pictures, "decode", lambda *_: cut_out)
    assert taken(HEIC, brighten=True).getpixel((0, 0))[3] == 0


def test_a_computer_with_no_heic_reader_says_so(monkeypatch):
    monkeypatch.delitem(Image.OPEN, "HEIF")
    assert "can't read HEIC" in str(refusal(HEIC))


@pytest.mark.parametrize("kind", FILES)
def test_a_damaged_file_gives_a_picture_or_a_refusal(kind):
    random = Random(kind)
    for _ in range(12):
        data = bytearray(FILES[kind])
        for _ in range(3):
            data[random.randrange(len(data))] = random.randrange(256)
        try:
            assert taken(bytes(data)).format in ("JPEG", "PNG")
        except WorkshopError as error:
            assert error.code in ("damaged-picture", "unsupported-picture", "too-large")
