"""A class's codes look like a table's, but hold a mark that a table's never does."""

from __future__ import annotations

import secrets

from tablee.tables.tokens import CLASS_MARK, LETTERS, new_code


def new_class_code() -> str:
    code = new_code()
    if not (letters := [index for index, sign in enumerate(code) if sign in LETTERS]):
        return new_class_code()
    index = secrets.choice(letters)
    return code[:index] + CLASS_MARK + code[index + 1 :]


def is_class_code(code: str) -> bool:
    return CLASS_MARK in code
