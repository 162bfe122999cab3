"""Typst for browsers, and our fonts. A device fetches them only when it first prints."""

from __future__ import annotations

import gzip
from functools import partial

from tablee.offline.packages import Package, Tell, made_once
from tablee.workshop import fonts

TYPST = Package(
    "Typst",
    "/@myriaddreamin/typst-ts-web-compiler/-/typst-ts-web-compiler-0.8.0-rc3.tgz",
    "sha512-akc8TlhBzldlU1DtbDvR/6ufzgJmQrZMqfYY2fCFbH7y/+h3YdmnyF+twtVqwv+g6YuFXm/Oc1wwa6cYQX4/aw==",
)
"""It holds Typst 0.15, as `pyproject.toml` asks for."""

PACKED = ".packed"
"""Ends the name of each file that a first visit does without."""

_NOTICE = b"""compiler.mjs and compiler.packed are Typst (https://typst.app) as built by typst.ts
(https://github.com/Myriad-Dreamin/typst.ts), both under the Apache License 2.0.
The fonts are Fredoka and Noto Sans (SIL Open Font License 1.1), and DejaVu Sans (Bitstream Vera
licence). Each font holds its own notice. The .packed files are compressed with gzip.
"""


def typst_files(tell: Tell) -> dict[str, bytes]:
    """Compressed here: the compiler is over some hosts' limit, and they would undo a `.gz`."""
    found = TYPST.files(tell)
    heavy = {"compiler": found["pkg/typst_ts_web_compiler_bg.wasm"]}
    heavy |= {f"font-{n}": font.read_bytes() for n, font in enumerate(sorted(fonts.font_files()))}
    packed = {
        name + PACKED: made_once(name, content, partial(gzip.compress, content, 6, mtime=0))
        for name, content in heavy.items()
    }
    return packed | {"compiler.mjs": found["pkg/typst_ts_web_compiler.mjs"], "NOTICE.txt": _NOTICE}
