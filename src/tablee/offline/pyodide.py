"""Pyodide, which is Python for browsers, and the NumPy that goes with it: what we use of each."""

from __future__ import annotations

import io
import json
import lzma
import re
import zipfile
from pathlib import Path

from tablee.offline.packages import Package, Tell, made_once, zipped

VERSION = "314.0.8"
PYODIDE = Package(
    "Pyodide",
    f"/pyodide/-/pyodide-{VERSION}.tgz",
    "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
)
NUMPY = Package(
    "NumPy",
    "https://files.pythonhosted.org/packages/17/b2/"
    "61f2d05541958d904dd53fc991ad5f40211958b96a78fd79ecc5f3b18d3f/"
    "numpy-2.6.0rc1-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
    "sha256-5xbeinJM8Se4oKzPIA0TzB+YUCHfqZiUCF6mDBZ1Xag=",
)

_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")

# Python's trampoline in wasm-gc crashes Safari on iOS 18 (WebKit bug 293113), and this version no
# longer avoids it there. Only stack switching needs it, so other browsers get the plain one.
_TRAMPOLINE = b"function getPyEMTrampolinePtr(){"
_ONLY_WITH_STACK_SWITCHING = b'if(!("Suspending" in WebAssembly))return 0;'

_USELESS_IN_A_GAME = re.compile(
    r"(multiprocessing|xml|xmlrpc|_pyrepl|unittest|wsgiref|tomllib)/"
    r"|(pdb|bdb|doctest|pydoc|_pyio|_pydatetime|pickletools|optparse|trace|pstats|profile)\.py"
    r"|(imaplib|mailbox|smtplib|ftplib|poplib|socketserver|modulefinder|plistlib|tarfile)\.py"
    r"|http/(server|cookiejar)|logging/(config|handlers)"
    r"|encodings/(?!__init__|aliases|utf_|ascii|latin_1|cp1252|cp437|cp850|idna|.*escape)"
)
"""Leaving these out of the standard library makes room for NumPy."""
_NUMPY_IN_USE = re.compile(
    r"numpy/((_core|lib|linalg|matrixlib|typing|_typing|_utils)/)?\w+\.py"
    r"|numpy/_core/_multiarray_umath\..*so|.*/licenses/LICENSE.txt"
)

_NOTICE = f"""Pyodide {VERSION} is under the Mozilla Public License 2.0, and holds CPython,
under the Python Software Foundation License. Its source is at https://github.com/pyodide/pyodide.
Tablée adds one statement to getPyEMTrampolinePtr in pyodide.asm.mjs, lists no package in
pyodide-lock.json, and leaves some modules out of python_stdlib.zip.
numpy.zip.xz is a part of NumPy, with its licence.
"""


def runtime_files(tell: Tell) -> dict[str, bytes]:
    """What a browser needs, by name."""
    found, recipe = PYODIDE.files(tell), Path(__file__).read_bytes()
    files = {name: found[name] for name in _FILES}
    before, after = files["pyodide.asm.mjs"].split(_TRAMPOLINE)
    lock = json.loads(found["pyodide-lock.json"]) | {"packages": {}}
    library = found["python_stdlib.zip"]
    return files | {
        "pyodide.asm.mjs": before + _TRAMPOLINE + _ONLY_WITH_STACK_SWITCHING + after,
        "pyodide-lock.json": json.dumps(lock).encode(),
        "python_stdlib.zip": made_once("stdlib.zip", recipe, lambda: _lighter(library)),
        "numpy.zip.xz": made_once("numpy.zip.xz", recipe, lambda: _numpy(tell)),
        "NOTICE.txt": _NOTICE.encode(),
    }


def _lighter(library: bytes) -> bytes:
    with zipfile.ZipFile(io.BytesIO(library)) as whole:
        names = (name for name in whole.namelist() if not _USELESS_IN_A_GAME.match(name))
        return zipped({name: whole.read(name) for name in names})


def _numpy(tell: Tell) -> bytes:
    """Compressed as a whole, it weighs a third less."""
    files = {
        name: file for name, file in NUMPY.files(tell).items() if _NUMPY_IN_USE.fullmatch(name)
    }
    return lzma.compress(zipped(files, zipfile.ZIP_STORED))
