"""The choices that the table makes unless the player makes others. They are never stored, and Undo passes over them."""

from collections.abc import Callable, Sequence

from fudaba.core.match import Preview
from fudaba.twinkle import events, moves
from fudaba.twinkle.cards import Character, Skill
from fudaba.twinkle.view import BattleView

Previewer = Callable[[Sequence[str]], Preview[BattleView]]


def is_finished(seen: Preview[BattleView]) -> bool:
    """Whether nothing is left but to confirm."""
    return not seen.view.moves or any(
        isinstance(event, events.ActionEnded | events.RoundBegan) for event in seen.events
    )


def acting_card(view: BattleView) -> Character | None:
    piece = view.piece(view.to_move, view.pending.actor) if view.pending.actor else None
    return view.cards[piece.card] if piece else None


def offered(card: Character, with_ability: bool) -> list[Skill]:
    """Its skills, or what its optional ability makes of them."""
    return [card.uses.get(f"{skill.move} ability", skill) if with_ability else skill for skill in card.skills]


def usable(view: BattleView, with_ability: bool) -> list[Skill]:
    """Those of the acting card's offered skills that it can use now."""
    card = acting_card(view)
    return [skill for skill in offered(card, with_ability) if skill.move in view.moves] if card else []


def has_skills_to_choose(view: BattleView, with_ability: bool) -> bool:
    return len(usable(view, with_ability)) > 1


def attacks(view: BattleView, with_ability: bool) -> list[Skill]:
    """The likeliest first, which is one that the ability changes, or else the one that needs the most stars."""
    found = [skill for skill in usable(view, with_ability) if skill.behaviour.reach.on_enemies]
    return sorted(found, key=lambda skill: (skill.with_ability, skill.stars, skill.behaviour.amount), reverse=True)


def assumed_after(
    look: Previewer, draft: Sequence[str], with_ability: bool = False, *, in_puzzle: bool = False
) -> tuple[str, ...]:
    line = list(draft)
    while not is_finished(look(line)) and (move := _obvious(look, line, with_ability, in_puzzle)):
        line.append(move)
    return tuple(line[len(draft) :])


def _obvious(look: Previewer, line: list[str], with_ability: bool, in_puzzle: bool) -> str | None:
    view = look(line).view
    if len(view.moves) == 1:
        return view.moves[0]
    if view.phase == "pick":
        return _card(look, line)
    if view.phase == "act":
        return None if in_puzzle and has_skills_to_choose(view, with_ability) else _skill(look, line, with_ability)
    if view.phase == "effect":
        return moves.USE_EFFECT if view.effect_is_plainly_wanted else moves.DECLINE_EFFECT
    return None


def _card(look: Previewer, line: list[str]) -> str | None:
    """The card just placed, if it has a skill to use. Or any, if they can all only wait."""
    picks = look(line).view.moves
    newcomer = line[-1].replace("place", "pick") if line else None
    if newcomer in picks and usable(look([*line, newcomer]).view, with_ability=False):
        return newcomer
    return picks[0] if all(look([*line, pick]).view.moves == (moves.WAIT,) for pick in picks) else None


def _skill(look: Previewer, line: list[str], with_ability: bool) -> str | None:
    """Never one that asks for an ally, because a tap on an ally must go on picking that ally."""
    view = look(line).view
    if found := attacks(view, with_ability):
        return found[0].move
    skills = usable(view, with_ability)
    if len(skills) == 1 and look([*line, skills[0].move]).view.phase != "target":
        return skills[0].move
    return None
