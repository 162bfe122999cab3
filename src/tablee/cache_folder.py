"""Where Tablée keeps what it can make or fetch again."""

from __future__ import annotations

import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    return Path(os.environ.get("TABLEE_CACHE") or platformdirs.user_cache_dir("tablee", False))
