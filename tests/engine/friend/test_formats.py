"""format-1.json is what version 1 wrote. Links in chats and saves on phones outlive an update: never rewrite it."""

import json
from pathlib import Path

import pytest

from fudaba import games
from fudaba.friend import Side, cards_digest, read
from fudaba.twinkle.options import CHOICES
from tests.engine.friend.pairs import GAMES, TWINKLE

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


def test_the_games_keep_their_numbers():
    assert {game: Side.invite(game).invitation.game for game in GAMES} == {"zenshinken": 0, "twinkle-master": 1}
    assert len({listing.number for listing in games.GAMES.values()}) == len(games.GAMES)


RELEASED_OPTIONS = [
    ("beginner", [False, True]),
    ("opening_cards", [1, 2, 3, 4, 5, 6]),
    ("fifth_star", ["vanish", "cap"]),
    ("summon_stars", [0, 1, 2, 3, 4]),
    ("summon_ready", [True, False]),
    ("step_cost", [1, 2, 3, 4]),
    ("status_lasts", ["cured", "round"]),
]


def test_each_option_keeps_its_place_and_so_does_each_of_its_values():
    for number, (name, values) in enumerate(RELEASED_OPTIONS):
        for place, value in enumerate(values):
            invitation = read(Side.invite(TWINKLE, **{name: value}).code)
            assert invitation.options[number] == place
            assert Side.accept(invitation).terms.setup[name] == value


def test_every_option_of_the_rules_can_be_sent():
    sendable = games.game_named(TWINKLE).friend_codes().options
    assert {name: set(values) for name, values in sendable.items()} == {name: set(CHOICES[name]) for name in CHOICES}
