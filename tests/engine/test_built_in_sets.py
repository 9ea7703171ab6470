"""Records name a built-in set instead of carrying it, so a released one must never change. Add a new id instead."""

import pkgutil
from hashlib import sha256

import pytest

from fudaba.formats.cardfile import first_edition
from fudaba.games import GAMES, game_named

DIGESTS = {
    ("zenshinken", "dojo"): "3ab330ed36c867c4",
    ("twinkle-master", "starlight"): "58edcf77dfe6e286",
    ("twinkle-master", "starlight-2"): "206f2cb019c701f3",
    ("twinkle-master", "zodiac"): "c871c82532726f14",
}


def test_every_built_in_set_is_pinned():
    assert set(DIGESTS) == {(game, name) for game in GAMES for name in game_named(game).card_format.built_in}


@pytest.mark.parametrize(("game", "name"), DIGESTS)
def test_a_built_in_set_is_as_it_was_released(game, name):
    file = pkgutil.get_data(game_named(game).card_format.package, f"{name}.csv")
    assert sha256(file.replace(b"\r\n", b"\n")).hexdigest()[:16] == DIGESTS[game, name]


@pytest.mark.parametrize(("game", "name"), DIGESTS)
def test_a_later_edition_has_the_same_cards_in_the_same_order_so_that_decks_and_codes_carry_over(game, name):
    card_format = game_named(game).card_format
    later, first = (card_format.rows(card_format.load(each)) for each in (name, first_edition(name)))
    assert [(row["id"], row.get("attribute")) for row in later] == [(row["id"], row.get("attribute")) for row in first]
