"""format-1.json is what version 1 wrote. Links in chats and saves on phones outlive an update: never rewrite it."""

import json
from pathlib import Path

import pytest

from fudaba.friend import Side, cards_digest, read
from tests.engine.friend.pairs import GAMES

KEPT = json.loads(Path(__file__).with_name("format-1.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", GAMES)
def test_version_1_saves_give_the_same_links_and_the_same_match(game):
    kept = KEPT[game]
    sides = [Side.restore(kept[role]) for role in ("host", "guest")]
    assert [side.code for side in sides] == kept["codes"][:2]
    assert sides[0].terms.words == kept["words"]
    for number, code in enumerate(kept["codes"][1:], 1):
        sender, turn = sides[number % 2], read(code)
        for step in (sender.terms.words[place] for place in turn.steps):
            if not step.startswith("draw"):
                sender.play(step)
        if turn.resigns:
            sender.resign()
        assert sender.code == code
        sides[1 - number % 2].receive(turn)
    assert [side.verified.steps for side in sides] == [kept["steps"]] * 2
    midway = Side.restore(kept["midway"])
    assert midway.deciding
    assert midway.turns == sides[0].turns[: len(midway.turns)]


def test_the_built_in_sets_keep_their_digests():
    assert {name: cards_digest(name) for name in KEPT["digests"]} == KEPT["digests"]
