from random import Random

import pytest

import fudaba
from fudaba.core.playthrough import playthrough
from fudaba.opponents import NAMES
from fudaba.zenshinken.card_format import CARD_FORMAT
from fudaba.zenshinken.cards import LANE_BITS, lane_names
from tests.engine.friend.pairs import Pair

DIGITS = ("13", "14", "23", "24")


def unusual(seed, sizes=(10, 24)):
    """Each seat has its own cards, with other digits and five lanes."""
    rng = Random(seed)
    return [
        {
            "id": f"{seat}-{n}",
            "name_en": f"{seat} {n}",
            "stance": DIGITS[n % 4],
            "marks": " ".join(rng.sample(list(LANE_BITS), 1 if n // 4 % 2 else 3)),
            "link": rng.choice(DIGITS) if n // 4 % 2 else "",
            "seat": seat,
        }
        for seat, size in zip(("novice", "master"), sizes, strict=True)
        for n in range(size)
    ]


def finished(cards, names, seed):
    match = fudaba.new_match("zenshinken", seed, cards=cards)
    players = [fudaba.opponent(name, seed, playouts=8) for name in names]
    while match.result is None:
        match.play(players[match.to_move].choose(match.view(match.to_move)))
    return match


def test_each_seat_draws_its_own_cards_and_takes_stances_in_the_sets_digits():
    match = fudaba.new_match("zenshinken", 1, cards=unusual(1))
    view = match.view(0)
    assert {card.split("-")[0] for card in view.hand + view.deck} == {"novice"}
    assert (view.deck_sizes, len(view.unseen), view.discards) == ((6, 20), 24, ((), ()))
    assert match.legal_moves() == [f"stance {digits}" for digits in DIGITS]


def test_an_outer_lane_gets_past_a_card_that_marks_the_usual_three():
    rows = unusual(1)
    rows[0]["marks"], rows[1]["marks"] = "bottom high top", "high middle low"
    strike, guard, *_ = CARD_FORMAT.load(rows).techniques
    assert lane_names(strike.through(guard)) == ["top", "bottom"]


@pytest.mark.parametrize("name", [name for name in NAMES if name != "rollout-400"])
def test_every_opponent_finishes_a_bout_that_replays(name):
    match = finished(unusual(2), (name, name), 2)
    assert fudaba.load_match(match.record()).result == match.result
    assert "stance 0" not in playthrough(match)


@pytest.mark.parametrize("size", [8, 40])
def test_the_evaluation_still_beats_chance(size):
    results = [finished(unusual(seed, (size, size)), ("random", "strong"), seed).result for seed in range(10)]
    assert results.count(1) >= 8


def test_friends_can_play_it():
    pair = Pair("zenshinken", cards=unusual(3)).finish()
    assert pair.host.verified.result is not None
    assert pair.host.verified.record() == pair.guest.verified.record()
