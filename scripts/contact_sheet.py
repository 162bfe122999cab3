"""Write a self-contained HTML contact sheet of every SVG in the package."""

import argparse
import base64
import html
from itertools import groupby
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent / "src" / "tablee"
FELTS = {"dice": "#4a3f86", "hunt": "#2f6f55"}
WOOD = "#c98f56"
STYLE = """
body { margin: 24px; background: #fff6e3; color: #3b2a35; font: 14px sans-serif }
section { display: flex; flex-wrap: wrap; gap: 20px }
figure { margin: 0; width: 200px }
span { display: inline-block; width: var(--size); height: var(--size); margin: 2px;
  background: var(--picture) center / contain no-repeat }
.large { --size: 196px }
.grey { filter: grayscale(1) }
.felt, .scenery .large { background-color: var(--felt) }
"""


def smallest_size(path: Path) -> int:
    """Return the size, in CSS pixels, at which this picture must still be legible."""
    if path.stem == "icon":
        return 16
    if path.stem.startswith(("type-", "effect-")):
        return 22
    return 28 if path.parent.name == "icons" else 56


def figure(path: Path) -> str:
    """Show one picture large, then small: on paper, in greyscale and on its table."""
    data = base64.b64encode(path.read_bytes()).decode("ascii")
    felt = next((FELTS[part] for part in path.relative_to(PACKAGE).parts if part in FELTS), WOOD)
    name = html.escape(path.stem)
    return (
        f'<figure class="{"scenery" if name == "scenery" else ""}" '
        f'style="--size: {smallest_size(path)}px; --felt: {felt}; '
        f'--picture: url(data:image/svg+xml;base64,{data})">'
        '<span class="large"></span><span></span>'
        '<span class="grey"></span><span class="felt"></span>'
        f"<figcaption>{name} · {path.stat().st_size / 1000:.1f} KB</figcaption></figure>"
    )


def sheet() -> str:
    """Return the page, with one section for each folder."""
    paths = sorted(PACKAGE.rglob("*.svg"), key=lambda path: (path.parent, path.name))
    sections = "\n".join(
        f"<h2>{html.escape(folder.relative_to(PACKAGE).as_posix())}</h2>"
        f"<section>{''.join(map(figure, pictures))}</section>"
        for folder, pictures in groupby(paths, key=lambda path: path.parent)
    )
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        f"<title>Tablée's art</title><style>{STYLE}</style>\n{sections}</html>\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the HTML file to write")
    output: Path = parser.parse_args().output
    if output.suffix.lower() not in {".html", ".htm"}:
        parser.error(f"the sheet is a web page, so its name must end in .html: {output}")
    try:
        output.write_text(sheet(), encoding="utf-8")
    except OSError as error:
        parser.error(f"cannot write {output}: {error.strerror}")


if __name__ == "__main__":
    main()
