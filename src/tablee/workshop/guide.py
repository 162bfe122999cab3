"""The teacher's guide and the pupils' sheets as a PDF, from the outline that its page follows."""

from __future__ import annotations

import json
import shutil
import tempfile
from pathlib import Path
from typing import Any, Literal

from tablee.core.catalogues import Language, catalogue
from tablee.core.messages import Message
from tablee.web.shells import WEB_FOLDER
from tablee.workshop.print_choices import Paper

Part = Literal["all", "sheets"]

_TEMPLATES = Path(__file__).parent / "templates" / "guide"
_AREAS = ("guide", "lab", "class")


def outline() -> dict[str, Any]:
    return dict(json.loads((WEB_FOLDER / "pages" / "guide" / "outline.json").read_bytes()))


def guide_words(language: Language) -> dict[str, str]:
    """With the labels of the product's own buttons filled in. The templates fill in numbers."""
    buttons = {name: Message(key, kind="die") for name, key in outline()["buttons"].items()}
    ids = (key for key in catalogue(language) if key.partition(".")[0] in _AREAS)
    return {key: Message(key, **buttons).say(language) for key in ids}


def make_guide(language: Language, paper: Paper, part: Part) -> bytes:
    """Run it in a worker."""
    import typst

    from tablee.workshop.fonts import typst_fonts

    data = outline() | {"language": language, "paper": paper, "part": part}
    with tempfile.TemporaryDirectory(prefix="tablee-") as name:
        root = Path(name)
        shutil.copytree(_TEMPLATES, root / "guide", copy_function=shutil.copyfile)
        shutil.copytree(WEB_FOLDER / "art", root / "art", copy_function=shutil.copyfile)
        (root / "data.json").write_text(json.dumps(data | {"words": guide_words(language)}))
        return typst.compile(root / "guide" / "main.typ", root=root, font_paths=typst_fonts())
