from random import Random

from fudaba.opponents import tactics_for
from fudaba.opponents.budget import Budget, Meter
from fudaba.opponents.search import Search
from fudaba.opponents.tactics import after
from tests.engine.opponents.positions import DOJO, bout

BOUTS = tactics_for("zenshinken")


def searched(tactics, view, haste, playouts=120):
    return Search(tactics, view, Random(0), Meter(Budget(playouts=playouts)), haste).best()


def test_remembering_replies_changes_no_result(game, monkeypatch):
    tactics = tactics_for(game.game)
    views = [(match := game.midway(seed)).view(match.to_move) for seed in range(6)]
    remembering = [searched(tactics, view, 0.5) for view in views]
    assert any(each.results for each in remembering)
    monkeypatch.setattr(tactics, "knowledge", lambda state, seat: object())
    assert [searched(tactics, view, 0.5) for view in views] == remembering


def test_an_opponent_who_has_just_passed_is_not_taken_for_hasty():
    state = bout(("jab knee", "palm axe"), ("00", "00"), ("rising", "whirl"))
    assert BOUTS.haste(state.view(0)) > 0
    assert BOUTS.haste(after(state, ["end"]).view(0)) > 0
    assert BOUTS.haste(after(state, ["end", "keep"]).view(1)) == 0


def test_the_evaluation_expects_more_against_a_hasty_opponent():
    piles = ("jab knee thrust rising", "sweep palm lowkick axe")
    decks = [" ".join(card.id for card in DOJO.techniques if card.id not in hand.split()) for hand in piles]
    state = after(bout(piles, ("00", "00"), decks=decks, phase="flip"), ["keep"])
    assert BOUTS.log_odds(state, 0, hasty=True) > BOUTS.log_odds(state, 0) + 0.5


def test_a_link_that_hit_and_was_not_followed_tells_of_the_hand():
    def guesses_with_thrust(guard):
        hands, decks = ("stomp", "knee rising spear axe"), ("", "thrust palm shoulder sidekick")
        deals = BOUTS.deals(bout(hands, ("00", "00"), (guard, "jab"), decks).view(0), Random(0))
        return sum(next(deals).hands[1] & DOJO.pile(["thrust"]) > 0 for _deal in range(400))

    # Their Jab gets past Side Kick but not Twin Palms. Only Thrust could have followed it.
    assert guesses_with_thrust("sidekick") < 0.8 * guesses_with_thrust("palm")
