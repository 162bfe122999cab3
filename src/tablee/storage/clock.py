"""How old things are, on a computer whose clock may be wrong.

A clock that jumps a year ahead looks like a year's absence, so neither counts: only the spans of
time that a server has seen do, with the short absences between them.
"""

from __future__ import annotations

import sqlalchemy as sa

from tablee.storage.schema import clock_spans as spans

DAY = 24 * 3600
LONGEST_ABSENCE = 90 * DAY

_PRECISION = 3600


def expiry(connection: sa.Connection, now: int, keep_seconds: float) -> int:
    """Note the time. Whatever was last used before the time returned has been kept long enough."""
    absence = min(max(keep_seconds, DAY), LONGEST_ABSENCE)
    past = connection.execute(sa.select(spans).order_by(spans.c.number)).all()
    seen = [(span.first, span.last) for span in past]
    if not past or abs(now - past[-1].last) > absence:
        connection.execute(spans.insert().values(first=now, last=now))
        seen.append((now, now))
    else:
        if abs(now - past[-1].last) > _PRECISION:
            latest = spans.update().where(spans.c.number == past[-1].number)
            connection.execute(latest.values(last=now))
        seen[-1] = (min(past[-1].first, now), now)
    # Go back through the spans until enough time is counted. A later one may bear an earlier date.
    left, earliest = int(keep_seconds), now
    for first, last in reversed(seen[1:]):
        if last - first >= left:
            return min(earliest, last - left)
        left, earliest = left - max(0, last - first), min(earliest, first - _PRECISION)
    return min(earliest, seen[0][1] - left)
