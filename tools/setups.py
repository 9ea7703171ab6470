"""Setups that vary, so that tests and measurements do not depend on the default cards."""

from random import Random
from typing import Any

from fudaba import Match, new_match, opponent
from fudaba.core.game import Setup
from fudaba.games import game_named

SETUPS = ("default", "any-decks", "made-up", "wild")


def random_setup(game: str, kind: str, rng: Random) -> Setup:
    """`kind` is one of `SETUPS`."""
    plan = game_named(game).training_plan()
    if plan is None or kind == "default":
        return {}
    if kind == "any-decks":
        return plan.dealt_again(dict(game_named(game).defaults), rng)
    return plan.made_up_setup(rng) if kind == "made-up" else plan.wild_setup(rng)


def played(game: str, level: str, rng: Random, setups: str = "any-decks") -> Match[Any]:
    """A finished match with that level in both seats."""
    match = new_match(game, rng.getrandbits(53), **random_setup(game, setups, rng))
    player = opponent(level, rng.getrandbits(53), seconds=None if level == "expert" else 60)
    while match.result is None:
        match.play(player.choose(match.view(match.to_move)))
    return match
