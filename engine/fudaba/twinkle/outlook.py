"""What each card could do from where it stands, and who could defeat it. All of it follows from what is public."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from fudaba.twinkle import action, moves
from fudaba.twinkle.cards import DAMAGE, MOST_STARS, CardSet, Skill
from fudaba.twinkle.effects import GAIN_STAR
from fudaba.twinkle.events import Modifier
from fudaba.twinkle.modifiers import bonuses
from fudaba.twinkle.moving import step_squares
from fudaba.twinkle.options import Options
from fudaba.twinkle.squares import BACK, NAMES, PER_SIDE, ROW_OF, SEAT_OF, SIDES, SQUARES_IN
from fudaba.twinkle.targeting import damage, falls_back, legal_targets, usable_skills
from fudaba.twinkle.view import Battle, BattleView, Piece, restore

Fields = tuple[tuple[Piece | None, ...], ...]


class BestSkill(NamedTuple):
    """A card's hardest attack from its square, or else another skill, or else the one that it is nearest to using."""

    move: str
    """A key of the card's `uses`."""
    usable: bool
    """Whether it has the stars and a target for it. Having acted does not count against it."""
    damage: int
    """With the user's bonuses, before any target's defence."""
    reaches_back: bool
    bonuses: tuple[Modifier, ...] = ()


def best_skills(view: BattleView, seat: int) -> Mapping[str, BestSkill]:
    """By square. A card that is Locked, or has no skill for its row, has none."""
    return _best_skills(view.cards, view.options, view.fields, seat)


def dangers(view: BattleView, seat: int) -> Mapping[str, tuple[str, ...]]:
    """By square, the ready enemies that could each defeat the seat's card, or make it vanish, in one turn."""
    return {} if view.result is not None else _dangers(view.cards, view.options, view.fields, seat)


@lru_cache(maxsize=16)
def _battle(cards: CardSet, options: Options, fields: Fields) -> Battle:
    battle = Battle(cards, options, ((), ()))
    for square, piece in enumerate(fields[0] + fields[1]):
        if piece:
            restore(battle, square, piece)
    return battle


def _picked(battle: Battle, square: int) -> Battle:
    """A copy in which it is this card's turn."""
    turn = battle.copy()
    turn.to_move, turn.phase, turn.actor = SEAT_OF[square], "act", square
    return turn


@lru_cache(maxsize=32)
def _best_skills(cards: CardSet, options: Options, fields: Fields, seat: int) -> dict[str, BestSkill]:
    battle = _battle(cards, options, fields)
    squares = SQUARES_IN[battle.occupied & SIDES[seat] & ~battle.locked]
    return {NAMES[square]: best for square in squares if (best := _best_skill(_picked(battle, square)))}


def _best_skill(turn: Battle) -> BestSkill | None:
    actor, usable = turn.actor, usable_skills(turn)
    boost = turn.powers(actor).boost

    def dealt(skill: Skill) -> int:
        return skill.behaviour.amount + boost[skill.spend_damage] if skill.behaviour.verb is DAMAGE else 0

    def merit(skill: Skill) -> tuple[bool, int, int, int, int]:
        reach, lacking = skill.behaviour.reach, max(0, skill.stars - turn.stars[actor])
        covered = (reach.squares & SIDES[0]).bit_count()
        return skill.move in usable, -lacking, dealt(skill), reach.picks or covered, covered

    in_row = [skill for skill in turn.at[actor].uses.values() if skill.row == ROW_OF[actor]]
    if not in_row:
        return None
    best = max(in_row, key=merit)
    reach, enemies = best.behaviour.reach, turn.occupied & SIDES[1 - turn.to_move]
    squares = BACK if enemies and falls_back(reach, enemies) else reach.squares
    why = bonuses(turn, best) if reach.on_enemies else ()
    return BestSkill(best.move, best.move in usable, dealt(best), bool(squares & BACK), why)


@lru_cache(maxsize=16)
def _dangers(cards: CardSet, options: Options, fields: Fields, seat: int) -> dict[str, tuple[str, ...]]:
    battle = _battle(cards, options, fields)
    found: dict[str, tuple[str, ...]] = {}
    for enemy in SQUARES_IN[battle.ready & SIDES[1 - seat]]:
        victims = 0
        for turn in _in_each_row(_picked(battle, enemy)):
            for move in usable_skills(turn):
                victims |= _victims(turn, turn.at[turn.actor].uses[move])
        for victim in SQUARES_IN[victims]:
            found[NAMES[victim]] = (*found.get(NAMES[victim], ()), battle.at[enemy].id)
    return found


def _in_each_row(turn: Battle) -> Iterator[Battle]:
    """The turn as it is, and after the fewest steps that change the card's row. No skill depends on the column."""
    yield turn
    queue, seen = [turn], 1 << turn.actor
    for reached in queue:
        for square in SQUARES_IN[step_squares(reached) & ~seen]:
            stepped = reached.copy()
            stepped.apply(moves.STEP[square % PER_SIDE])
            if ROW_OF[square] != ROW_OF[turn.actor]:
                yield stepped
                return
            queue.append(stepped)
            seen |= 1 << square


def _victims(turn: Battle, skill: Skill) -> int:
    """The enemies that the skill could send to the graveyard."""
    if not skill.behaviour.reach.on_enemies:
        return 0
    targets, user, victims = SQUARES_IN[legal_targets(turn, skill)], turn.powers(turn.actor), 0
    for target in targets:
        if damage(turn, skill, user, target, turn.powers(target)) >= turn.hp[target]:
            victims |= 1 << target
    if skill.effect is GAIN_STAR and any(turn.stars[target] == MOST_STARS for target in targets):
        # The damage may defeat the ally that made a target immune, so each choice of targets is played out.
        for chosen in combinations(targets, min(skill.behaviour.reach.picks or PER_SIDE, len(targets))):
            victims |= _overflowing(turn.copy(), skill, chosen)
    return victims


def _overflowing(turn: Battle, skill: Skill, targets: tuple[int, ...]) -> int:
    """Use the skill and its added effect, and see who is left with a fifth star."""
    offers_effect = action.declare(turn, skill, None)
    if turn.phase == "target":
        for target in targets:
            offers_effect = action.add_target(turn, target, None)
    if offers_effect:
        action.use_effect(turn, None)
    return sum(1 << target for target in targets if turn.stars[target] > MOST_STARS)
