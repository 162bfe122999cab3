"""Made-up pictures for the workshop's tests and benchmark."""

import io
import math
import wave
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

RED, GREEN, BLUE, YELLOW = (220, 30, 40), (30, 160, 60), (30, 60, 200), (250, 210, 30)
CRAYONS = [RED, GREEN, BLUE, YELLOW, (240, 130, 30), (150, 70, 190), (240, 120, 170)]


def saved(image, kind, **settings):
    stream = io.BytesIO()
    image.save(stream, kind, **settings)
    return stream.getvalue()


def opened(data):
    return Image.open(io.BytesIO(data))


def quarters(size=(240, 160)):
    """Red and green above, blue and yellow below: every turn and mirror of it differs."""
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, YELLOW])
    return image.resize(size, Image.Resampling.NEAREST)


def corner_colours(image):
    width, height = image.size
    spots = [(x * width // 4, y * height // 4) for y in (1, 3) for x in (1, 3)]
    return [image.convert("RGB").getpixel(spot) for spot in spots]


def creature(seed, size=(800, 800)):
    """A round creature in crayon on a white sheet. Its belly is a plain `CRAYONS[seed % 7]`."""
    random = Random(seed)
    sheet = Image.new("RGB", size, "white")
    pen, unit = ImageDraw.Draw(sheet), min(size) / 100
    colour, dark = CRAYONS[seed % len(CRAYONS)], (45, 40, 50)

    def at(x, y):
        return size[0] / 2 + x * unit, size[1] / 2 + y * unit

    def blob(x, y, radius, fill):
        reaches = [
            (step * math.tau / 18, radius * random.uniform(0.94, 1.06)) for step in range(18)
        ]
        rim = [
            at(x + reach * math.cos(turn), y + reach * math.sin(turn)) for turn, reach in reaches
        ]
        pen.polygon(rim, fill=fill)
        pen.line([*rim, rim[0]], fill=dark, width=round(unit), joint="curve")

    for x, y in ((-14, 41), (14, 41), (-41, random.randint(-25, 5)), (41, random.randint(-25, 5))):
        pen.line([at(0, 0), at(x, y)], fill=dark, width=round(unit * 1.4))
        blob(x, y, 4, random.choice(CRAYONS))
    for x in (-16, 16):
        blob(x, -29, random.randint(6, 11), random.choice(CRAYONS))
    blob(0, 0, 30, colour)
    eyes = random.randint(1, 3)
    for x in (15 * (eye - (eyes - 1) / 2) for eye in range(eyes)):
        blob(x, -13, 6.5, "white")
        blob(x + 1, -12, 2, dark)
    pen.arc([at(-15, 0), at(15, 21)], 15, 165, fill=dark, width=round(unit * 1.3))
    return sheet


def photographed(sheet, size=None):
    """The sheet under a yellow lamp that fades to one side, with a hand's shadow and grain."""
    width, height = sheet.size
    shadow = Image.new("L", sheet.size, 255)
    ImageDraw.Draw(shadow).ellipse((width * 0.6, height * 0.6, width * 1.4, height * 1.5), fill=195)
    shadow = shadow.filter(ImageFilter.GaussianBlur(width / 25))
    light = np.asarray(shadow) / 255 * np.linspace(0.86, 0.68, width)
    lit = np.asarray(sheet) * light[..., None] * (1, 0.95, 0.82)
    photo = Image.fromarray(lit.astype(np.uint8)).resize(size or sheet.size)
    grain = np.random.default_rng(0).integers(-5, 6, (photo.height, photo.width, 1), dtype=np.int8)
    return Image.fromarray(np.clip(np.asarray(photo) + grain, 0, 255).astype(np.uint8))


def wav(seconds=0.1, level=7):
    stream = io.BytesIO()
    with wave.open(stream, "wb") as sound:
        sound.setparams((1, 2, 16_000, 0, "NONE", ""))
        sound.writeframes(bytes([level, 0]) * int(16_000 * seconds))
    return stream.getvalue()
