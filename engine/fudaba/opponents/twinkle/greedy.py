"""Greedy: takes the whole action that leaves it furthest ahead in material, and never looks at the reply."""

from collections.abc import Iterator
from random import Random

from fudaba.opponents.twinkle.material import material, threat
from fudaba.twinkle import moves
from fudaba.twinkle.cards import MOST_STARS
from fudaba.twinkle.rules import Battle
from fudaba.twinkle.squares import FRONT_ROW, OTHER_ROW, PER_SIDE, ROW_OF
from fudaba.twinkle.view import BattleView

Line = tuple[str, ...]
_MID_ACTION = ("act", "target", "effect", "move")


def greedy(view: BattleView, rng: Random) -> str:
    return view.moves[0] if len(view.moves) == 1 else best_line(view.deal(rng), rng)[0]


def best_line(battle: Battle, rng: Random) -> Line:
    """The moves of the best placing, or of the best way to finish the action."""
    if battle.phase == "place":
        return (max(battle.legal_moves(), key=lambda move: _placing(battle, move) + rng.random()),)
    seat = battle.to_move
    return max(actions(battle), key=lambda found: material(found[1], seat) + rng.random() / 100)[0]


def _placing(battle: Battle, move: str) -> float:
    card, row = battle.summoned, ROW_OF[moves.SQUARE_OF[move]]
    stars = battle.options.summon_stars if battle.round else 1
    sturdy = card.hp / 10 - 4 if row == FRONT_ROW else 0
    return threat(card, row, stars) + threat(card, row, stars + 1) + sturdy


def actions(battle: Battle, line: Line = ()) -> Iterator[tuple[Line, Battle]]:
    """The ways to finish the action that are worth telling apart, each with the position that it leaves."""
    for move in _worth_trying(battle, line):
        after = battle.copy()
        after.apply(move)
        if after.phase in _MID_ACTION:
            yield from actions(after, (*line, move))
        else:
            yield (*line, move), after


def _worth_trying(battle: Battle, line: Line) -> list[str]:
    legal, last = battle.legal_moves(), line[-1] if line else ""
    if battle.phase == "target" and last.startswith("target"):  # One order of the same targets will do.
        return [move for move in legal if moves.SQUARE_OF[move] > moves.SQUARE_OF[last]]
    if battle.phase == "move":  # Likewise for the enemies, and one square of each row.
        first = [move for move in legal if moves.SQUARES_OF[move][0] == moves.SQUARES_OF[legal[0]][0]]
        return list({ROW_OF[moves.SQUARES_OF[move][1]]: move for move in first}.values())
    if battle.phase == "act":
        return [move for move in legal if move not in moves.SQUARE_OF or _step_has_a_point(battle, move, line)]
    return list(legal)


def _step_has_a_point(battle: Battle, move: str, line: Line) -> bool:
    """It changes row, makes way for that, or sheds a star that would be one too many."""
    actor, steps = battle.actor, sum(earlier.startswith("step") for earlier in line)
    to = battle.to_move * PER_SIDE + moves.SQUARE_OF[move]
    if steps > 1:
        return False
    if to == OTHER_ROW[actor]:
        return True
    if steps:
        return False
    makes_way = battle.occupied >> OTHER_ROW[actor] & 1 and not battle.occupied >> OTHER_ROW[to] & 1
    stars = battle.stars[actor]
    return bool(makes_way and stars >= 2 * battle.options.step_cost) or stars + battle.round_gain(actor) > MOST_STARS
