"""QR codes, for pages and for the terminal."""

from __future__ import annotations

MAX_QR_BYTES = 1000

_BORDER = 2
_BLOCKS = {"00": " ", "10": "▀", "01": "▄", "11": "█"}
_BLACK_ON_WHITE, _PLAIN = "\x1b[38;5;16;48;5;231m", "\x1b[0m"


def qr_rows(text: str) -> list[str]:
    """A string a row, with 1 for dark, and no border."""
    import segno

    code = segno.make_qr(text, error="m", mode="byte", encoding="utf-8")
    return ["".join("1" if dark else "0" for dark in row) for row in code.matrix]


def qr_drawing(text: str, in_colour: bool) -> str:
    """Two rows a line. With colours it is dark on light, whatever the terminal's theme."""
    rows = ["0" * _BORDER + row + "0" * _BORDER for row in qr_rows(text)]
    blank = ["0" * len(rows[0])]
    rows = blank * _BORDER + rows + blank * (_BORDER + 1)
    lines = [
        "".join(_BLOCKS[top + bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]
    before, after = (_BLACK_ON_WHITE, _PLAIN) if in_colour else ("", "")
    return "\n".join(f"  {before}{line}{after}" for line in lines)
