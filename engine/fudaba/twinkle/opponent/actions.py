"""The ways to finish an action that are worth telling apart."""

from collections.abc import Iterator, Sequence

from fudaba.opponents.tactics import Line
from fudaba.twinkle import moves
from fudaba.twinkle.cards import DAMAGE, Skill
from fudaba.twinkle.squares import OTHER_ROW, PER_SIDE, ROW_OF
from fudaba.twinkle.view import Battle

_MID_ACTION = {"act", "target", "effect", "move"}


def actions(battle: Battle, line: Line = (), likely: bool = False) -> Iterator[tuple[Line, Battle]]:
    """Each with the position that it leaves. `line` is the moves that led here.

    With `likely`, those that are seldom best are left out, which makes a playout much quicker.
    """
    for move in _likely(battle, line) if likely else _worth_trying(battle, line):
        reached = battle.copy()
        reached.apply(move)
        if reached.phase in _MID_ACTION:
            yield from actions(reached, (*line, move), likely)
        else:
            yield (*line, move), reached


def _likely(battle: Battle, line: Line) -> Sequence[str]:
    tried, skill = _worth_trying(battle, line), battle.skill
    if battle.phase == "effect" and skill.effect and skill.effect.wanted and not skill.red:
        return tried if battle.targets & battle.locked else (moves.USE_EFFECT,)
    if battle.phase != "act":
        return tried
    card, row = battle.at[battle.actor], ROW_OF[battle.actor]
    if not any(move in card.uses and _is_free_attack(card.uses[move]) for move in tried):
        return tried
    # A card that can attack for nothing does not wait, and it leaves its row only for a reason.
    has_stepped = bool(line) and line[-1] in moves.STEP
    stays = has_stepped or not (card.affordable[1 - row][battle.stars[battle.actor]] or battle.is_fading(battle.actor))
    return [move for move in tried if move in card.uses or (move != moves.WAIT and not stays)]


def _is_free_attack(skill: Skill) -> bool:
    return skill.behaviour.verb is DAMAGE and not (skill.star_cost or skill.hp_cost)


def _worth_trying(battle: Battle, line: Line) -> Sequence[str]:
    legal, phase = battle.legal_moves(), battle.phase
    if phase == "act":
        return [move for move in legal if move not in moves.SQUARE_OF or _step_has_a_point(battle, move, line)]
    if phase == "target" and line and line[-1] in moves.TARGET:  # One order of the same targets will do.
        return [move for move in legal if moves.SQUARE_OF[move] > moves.SQUARE_OF[line[-1]]]
    if phase == "move":  # It is enough to move the enemies in one order, and to try one square of each row.
        first = [move for move in legal if moves.SQUARES_OF[move][0] == moves.SQUARES_OF[legal[0]][0]]
        return list({ROW_OF[moves.SQUARES_OF[move][1]]: move for move in first}.values())
    return legal


def _step_has_a_point(battle: Battle, move: str, line: Line) -> bool:
    """A step may change row, go round a card that is in the way of that, or spend a star so as not to vanish."""
    actor, steps = battle.actor, sum([earlier in moves.STEP for earlier in line])
    to = battle.to_move * PER_SIDE + moves.SQUARE_OF[move]
    if steps > 1:
        return False
    if to == OTHER_ROW[actor]:
        return not (steps and battle.occupied >> to & 1)  # A trade as a second step seldom repays its two stars.
    if steps:
        return False
    goes_round = battle.occupied >> OTHER_ROW[actor] & 1 and not battle.occupied >> OTHER_ROW[to] & 1
    can_step_twice = battle.stars[actor] >= 2 * battle.options.step_cost
    return bool(goes_round and can_step_twice) or battle.is_fading(actor)
