"""Rate limits, as allowances that refill steadily. Each process counts for itself."""

from __future__ import annotations

import ipaddress
import math
import time
from collections.abc import Callable

from starlette.types import Scope

from tablee.core.messages import Message
from tablee.server.refusals import Refusal

_MOST_CALLERS = 50_000
_TOO_FAST = Message("server.refusal.too-fast")


class Rate:
    """Each caller may spend `count` at once, and gets it all back over `seconds`."""

    def __init__(
        self,
        count: int,
        seconds: float,
        code: str = "too-fast",
        reason: Message = _TOO_FAST,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._cost, self._seconds = seconds / count, seconds
        self._code, self._reason, self._clock = code, reason, clock
        self._repaid_at: dict[str, float] = {}

    def spend(self, caller: str = "") -> None:
        """Raises a 429 `Refusal` when the allowance is used up."""
        now = self._clock()
        repaid_at = max(self._repaid_at.get(caller, now), now) + self._cost
        wait = repaid_at - now - self._seconds
        if wait > self._cost / 1000:
            reason = self._reason.format(seconds=math.ceil(wait))
            raise Refusal(429, self._code, reason, retry_after=wait)
        if len(self._repaid_at) >= _MOST_CALLERS:
            deepest = sorted(self._repaid_at.items(), key=lambda item: item[1])
            self._repaid_at = dict(deepest[_MOST_CALLERS // 2 :])
        self._repaid_at[caller] = repaid_at

    def refund(self, caller: str = "") -> None:
        if caller in self._repaid_at:
            self._repaid_at[caller] -= self._cost


def caller_address(scope: Scope) -> str:
    """In IPv6, a home has a whole /64 to itself, so that is what counts as one caller."""
    host: str = (scope.get("client") or ("unknown",))[0]
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
