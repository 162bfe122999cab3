"""The limits that a host may adjust. Each is far above what a school behind one address needs."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable
from dataclasses import dataclass

from tablee.core.errors import SetupError
from tablee.core.messages import Message, listing, quote
from tablee.tables.service import MAX_TABLES, MAX_WATCHERS


@dataclass(frozen=True, slots=True)
class Limits:
    """An hourly allowance may be spent at once, and comes back little by little."""

    tables: int = MAX_TABLES
    sockets: int = 10_000
    sockets_per_address: int = 4_000
    sockets_per_table: int = MAX_WATCHERS
    requests_per_minute: int = 120_000
    new_tables_per_hour: int = 10_000
    wrong_codes_per_half_hour: int = 150
    hints_per_minute: int = 600


def parse_limits(pairs: Iterable[str]) -> Limits:
    """From `NAME=NUMBER` as typed on the command line."""
    names = [field.name.replace("_", "-") for field in dataclasses.fields(Limits)]
    chosen = {}
    for pair in pairs:
        name, _, number = (part.strip() for part in pair.lower().replace("_", "-").partition("="))
        if name not in names or not number.isdecimal() or len(number) > 12 or int(number) < 1:
            raise SetupError(
                Message("server.setting.limit", pair=quote(pair), names=listing(names))
            )
        chosen[name.replace("-", "_")] = int(number)
    return Limits(**chosen)
