"""Old tables go, and a wrong clock loses none."""

from contextlib import closing

import pytest

from tablee.storage.clock import DAY, expiry
from tablee.storage.database import open_database

TODAY = 20_000


@pytest.fixture
def oldest_kept(database_url, tmp_path):
    """Starts a server on each of these days. Gives the oldest day that none of them erased."""

    def run_on(*days):
        with database.transaction() as connection:
            limits = [expiry(connection, (TODAY + day) * DAY, 90 * DAY) for day in days]
        return max(limits) // DAY - TODAY

    with closing(open_database(tmp_path, database_url)) as database:
        yield run_on


def test_a_summer_holiday_counts(oldest_kept):
    assert oldest_kept(0, 30, 100) == 10


def test_a_clock_a_year_ahead_erases_nothing_more(oldest_kept):
    assert oldest_kept(-80, 0) == oldest_kept(365) == -90
    assert oldest_kept(1, 2) == -89


def test_games_played_a_year_behind_outlast_the_correction(oldest_kept):
    oldest_kept(-80, 0)
    assert oldest_kept(-365, -364) < -365
    assert oldest_kept(2, 60) < -365
    assert oldest_kept(100) == 10


def test_after_a_long_absence_tables_go_on_ageing(oldest_kept):
    assert oldest_kept(0, 50, 400, 460) == 20
    assert oldest_kept(500) == 410
