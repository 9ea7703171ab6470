"""Matches that are over, or nearly."""

from functools import cache
from random import Random

import fudaba
from fudaba.opponents.review import Verdict, decisions
from page.coach.verdicts import to_keep
from page.storage.saves import HUMAN, Save


@cache
def careless_match(game, turns_left=0):
    """Seat 0 plays at random against a strong player, so that there are mistakes to find."""
    match, rng, rival = fudaba.new_match(game, 5), Random(5), fudaba.opponent("strong", 1, playouts=20)
    turns = []
    while match.result is None:
        view = match.view(match.to_move)
        if view.seat == 0 and view.phase in ("open", "place"):
            turns.append(match.record())
        match.play(rival.choose(view) if view.seat else rng.choice(view.moves))
    return fudaba.load_match(turns[-turns_left], 5) if turns_left else match


def finished_save(game, **fields):
    match = careless_match(game)
    given = {"id": "old", "game": game, "players": [HUMAN, "casual"], "time": 1, "result": match.result} | fields
    return Save(record=match.record(), **given)


def faultless_review(match):
    """Each seat's chance falls once, halfway through."""
    found = decisions(match)
    chances = [0.55 if place < len(found) // 2 else 0.12 for place in range(len(found))]
    verdicts = [Verdict(each.played, chance, chance, 0, 0) for each, chance in zip(found, chances, strict=True)]
    return to_keep(match.record(), found, verdicts)
