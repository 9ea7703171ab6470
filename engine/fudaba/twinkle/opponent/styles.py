"""The habits that an opponent may have. Each says how much it likes a line, from 0 to 1."""

from fudaba.opponents.tactics import Line, Style, after
from fudaba.twinkle import moves
from fudaba.twinkle.cards import DAMAGE, Skill
from fudaba.twinkle.effects import GAIN_STAR, LOCK, LOSE_STAR, MOVE, SICK, SWAP, Effect
from fudaba.twinkle.opponent.fighters import unit_of
from fudaba.twinkle.squares import SIDES, SQUARES_IN
from fudaba.twinkle.view import Battle

_A_HARD_BLOW = 4
"""In the set's unit of HP."""
_A_LONG_SAVE = 3


def _skill(before: Battle, line: Line) -> Skill | None:
    for place, move in enumerate(line):
        if move.startswith("skill"):
            ready = after(before, line[:place])
            return ready.at[ready.actor].uses[move]
    return before.skill if before.skill.kind else None


def _hasty(before: Battle, line: Line, reached: Battle) -> float:
    """Deals the most damage that it can, now."""
    enemies = SIDES[1 - before.to_move]
    had, has = (sum(each.hp[square] for square in SQUARES_IN[each.occupied & enemies]) for each in (before, reached))
    return max(0, min(1, (had - has) / (_A_HARD_BLOW * unit_of(before.cards))))


def _patient(before: Battle, line: Line, reached: Battle) -> float:
    """Saves its stars for a great skill."""
    skill = _skill(before, line)
    if skill and skill.star_cost >= _A_LONG_SAVE:
        return 1
    spends = skill and (skill.star_cost or (skill.red and moves.USE_EFFECT in line))
    return 0 if spends or _restless(before, line, reached) else 0.7


def _fond_of(*effects: Effect) -> Style[Battle]:
    def liking(before: Battle, line: Line, reached: Battle) -> float:
        skill = _skill(before, line) if moves.USE_EFFECT in line else None
        return skill is not None and skill.effect in effects

    return liking


def _supportive(before: Battle, line: Line, reached: Battle) -> float:
    """Heals, gives stars, and uses round skills."""
    skill = _skill(before, line)
    return skill is not None and skill.behaviour.verb is not DAMAGE


def _sweeping(before: Battle, line: Line, reached: Battle) -> float:
    """Hits many enemies at once."""
    skill = _skill(before, line)
    return skill is not None and skill.behaviour.verb is DAMAGE and skill.behaviour.reach.picks != 1


def _restless(before: Battle, line: Line, reached: Battle) -> float:
    """Steps about its field."""
    return any(move in moves.STEP for move in line)


STYLES: dict[str, Style[Battle]] = {
    "hasty": _hasty,
    "patient": _patient,
    "statuses": _fond_of(SICK, LOCK),
    "shoving": _fond_of(MOVE, SWAP),
    "stars": _fond_of(GAIN_STAR, LOSE_STAR),
    "supportive": _supportive,
    "sweeping": _sweeping,
    "restless": _restless,
}
