"""A past match whose stored review calls one of the player's decisions a mistake."""

from dataclasses import replace
from functools import cache
from random import Random

import fudaba
from fudaba.opponents import coach, tactics_for
from fudaba.opponents.review import Verdict, decisions
from page.coach.verdicts import to_keep
from page.play.players import YOU, Player, Role
from page.play.saving import save_of
from page.puzzles.mistakes import Answer, Mistake

PLAYERS = (YOU, Player(Role.COMPUTER, "casual"))


@cache
def played(game):
    match, rng = fudaba.new_match(game, 3), Random(3)
    while len(match.steps) < 90 and match.result is None:
        match.play(rng.choice(match.legal_moves()))
    return match


def reviewed(game, mistakes, players=PLAYERS, kind="", name="a1"):
    """`mistakes` gives the best line and the loss, by the decision's place among all."""
    match = played(game)
    save, found = replace(save_of(match, players, ""), id=name, kind=kind), decisions(match)
    said = [mistakes.get(place, (each.played, 0)) for place, each in enumerate(found)]
    return save, to_keep(save.record, found, [Verdict(best, 0.6, 0.6 - loss, 0, 0) for best, loss in said])


def other_lines(made):
    lines = tactics_for(made.view.game).options(made.view.deal(Random(0)))
    return [line for line, _reached in lines if line != made.played]


def with_a_mistake(game):
    """Also gives the match at the mistake, and a line that the review does not name and the coach finds good."""
    for place, made in enumerate(decisions(played(game))):
        if made.seat == 0 and made.view.phase == "open" and len(lines := other_lines(made)) > 1:
            good = coach.judge(made.view, made.played).best
            if good != made.played:
                save, review = reviewed(game, {place: (next(line for line in lines if line != good), 0.3)})
                return save, review, Answer(Mistake("", save, played(game).steps[: made.index], (), None)), good
    raise AssertionError("no decision will do")
