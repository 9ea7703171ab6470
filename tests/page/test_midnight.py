from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest

from page.app import midnight
from tests.page.storage import run


def test_an_open_page_is_told_once_of_each_new_day_as_it_begins(monkeypatch):
    clock, told = [datetime(2027, 1, 4, 23, 57, 41)], []

    async def sleep(seconds):
        clock[0] += timedelta(seconds=seconds)
        if clock[0] > datetime(2027, 1, 6, 1):
            raise TimeoutError

    monkeypatch.setattr(midnight, "asyncio", SimpleNamespace(sleep=sleep))
    monkeypatch.setattr(midnight, "datetime", SimpleNamespace(now=lambda: clock[0]))
    monkeypatch.setattr(midnight, "today", lambda: clock[0].date())
    with pytest.raises(TimeoutError):
        run(midnight.Midnight(lambda: told.append(clock[0])).watch())
    assert told == [datetime(2027, 1, 5), datetime(2027, 1, 6)]
