"""Measuring a PDF as a ruler would, in millimetres from each page's top left corner."""

from dataclasses import dataclass

import pypdfium2
import pypdfium2.raw as raw

MM = 72 / 25.4


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float


class Page:
    def __init__(self, page):
        self._page = page
        self._text = page.get_textpage()
        self.width, self.height = (side / MM for side in page.get_size())
        self.text = " ".join(self._text.get_text_range().split())

    def _boxes(self, kind):
        for shape in self._page.get_objects([kind], max_depth=1):
            left, bottom, right, top = (edge / MM for edge in shape.get_bounds())
            yield Box(left, self.height - top, right - left, top - bottom)

    def shapes(self):
        return list(self._boxes(raw.FPDF_PAGEOBJ_PATH))

    def texts(self):
        return list(self._boxes(raw.FPDF_PAGEOBJ_TEXT))

    def sized(self, width, height, within=0.25):
        """One box for each place where a shape of this size lies, in reading order."""
        found = []
        for box in self.shapes():
            fits = abs(box.width - width) < within and abs(box.height - height) < within
            if fits and all(abs(box.left - o.left) + abs(box.top - o.top) > 1 for o in found):
                found.append(box)
        return sorted(found, key=lambda box: (round(box.top), box.left))

    def text_in(self, box):
        top = self.height - box.top
        edges = (box.left, top - box.height, box.left + box.width, top)
        return " ".join(self._text.get_text_bounded(*(edge * MM for edge in edges)).split())

    def rendered(self, dots_per_mm=2):
        return self._page.render(scale=dots_per_mm / MM).to_pil().convert("RGB")


def pages_of(pdf):
    return [Page(page) for page in pypdfium2.PdfDocument(pdf)]
