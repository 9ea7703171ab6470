from dataclasses import dataclass
from random import Random

import pytest

from fudaba.opponents import tactics_for
from fudaba.opponents.budget import Budget, Meter
from fudaba.opponents.playouts import Playouts
from fudaba.opponents.search import Search
from fudaba.opponents.tactics import Tactics, after
from tests.engine.opponents.positions import DOJO, bout

BOUTS = tactics_for("zenshinken")


def test_positions_that_playouts_take_for_one_have_the_same_replies(game, monkeypatch):
    tactics, met = tactics_for(game.game), []
    knowledge, replies = tactics.knowledge, {}

    def watched(state, seat):
        met.append(key := knowledge(state, seat))
        found = [(odds, line) for odds, line, _reached in tactics.replies(state)]
        assert replies.setdefault(key, found) == found
        return key

    monkeypatch.setattr(tactics, "knowledge", watched)
    for seed in range(4):
        match = game.midway(seed)
        Search(tactics, match.view(match.to_move), Random(0), Meter(Budget(playouts=60)), 0.5).best()
    assert len(met) > len(replies) > 50


@dataclass
class Path:
    """A game with two moves a turn, which ends after four turns. Seat 0 wins if and only if it begins with “b”."""

    moves: str = ""
    drawing = False
    to_move = property(lambda self: len(self.moves) % 2)
    result = property(lambda self: None if len(self.moves) < 4 else int(self.moves[0] != "b"))

    def apply(self, move):
        self.moves += move


class Misled(Tactics):
    """Its evaluation is always a little fonder of “a”."""

    def plain_gain(self, state, seat):
        return 0.2 * state.moves.endswith("a")

    def knowledge(self, state, seat):
        return state.moves

    def options(self, state):
        return [((move,), Path(state.moves + move)) for move in "ab"]


@pytest.mark.parametrize(("replies_kept", "in_the_end"), [(1, 0), (2, 1)])
def test_playouts_look_ever_further_and_learn_a_reply_that_the_evaluation_missed(replies_kept, in_the_end):
    tactics = Misled()
    tactics.replies_kept = replies_kept
    playouts = Playouts(tactics, 0)
    results = [playouts.play(Path(), 1, [[0.5], [0.5]], hasty=False) for _playout in range(40)]
    assert 0.4 < results[0] < 0.6
    assert results[-10:] == [in_the_end] * 10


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
