"""A game that is added to the two lists, and nowhere else, gets all that the page offers to any game."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser import friends
from tests.browser.friends import MY_TURN
from tests.engine.third_game import NAME, listed, plug_into
from tools.hosting import Host
from tools.site.paths import ROOT

ENTRY = """\
        case "high-card":
            from page.highcard import HighCardPage

            return HighCardPage()
"""
"""All that page/app/games.py needs."""


@pytest.fixture
def host(tmp_path):
    for folder in ("engine", "web", "tools", "docs"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("node_modules", "build", "licences", "LICENSE"):
        (tmp_path / name).symlink_to(ROOT / name)
    plug_into(tmp_path / "engine")
    shutil.copytree(ROOT / "tests/third_game/page", tmp_path / "web/page/highcard")
    games = tmp_path / "web/page/app/games.py"
    games.write_text(games.read_text("utf-8").replace("    match game:\n", "    match game:\n" + ENTRY), "utf-8")
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "engine")}
    subprocess.run([sys.executable, "-m", "tools.site"], cwd=tmp_path, env=environment, check=True)
    with Host(tmp_path / "dist") as host:
        yield host


def play_a_card(visitor):
    visitor.tap(f"{MY_TURN} .held")


def test_it_gets_an_opponent_saves_review_and_friend_play(visit, monkeypatch):
    """One test, since the site is built for it."""
    visitor = visit().open()
    visitor.press("High Card")
    play_a_card(visitor)
    expect(visitor["#played"]).to_have_text(re.compile(r"^\d \d$"))
    played = visitor["#played"].inner_text()
    visitor.reload()
    expect(visitor["#played"]).to_have_text(played)
    while visitor[f"{MY_TURN}, #review"].first.evaluate("found => found.matches('.table')"):
        play_a_card(visitor)
    visitor.press("Review")
    expect(visitor[".table.watching"]).to_be_visible()
    expect(visitor[".plot"]).to_be_visible()

    monkeypatch.setitem(friends.STEPS, NAME, play_a_card)
    guest = visit()
    friends.invite(visitor, NAME)
    friends.accept(guest, friends.link_of(visitor))
    friends.exchange(guest, visitor, NAME)
    with listed():
        friends.same_record(visitor, guest)
