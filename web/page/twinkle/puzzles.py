"""What is said and shown of Twinkle Master's puzzles."""

from fudaba.core.markup import Child
from fudaba.puzzles.solver import Goal
from fudaba.twinkle.turns import FALLEN_TO_WIN
from fudaba.twinkle.view import BattleView
from page.play.scene import Scene
from page.twinkle.locales import _, ngettext
from page.twinkle.outcome import headline
from page.twinkle.pictures import portrait
from page.twinkle.turn import turn_of


def ideas() -> dict[str, str]:
    return {
        "stars": _("A star can be a weapon: a card that gets a fifth one vanishes."),
        "lock": _("A Locked card can neither attack nor use its ability."),
        "sick": _("Make an enemy Sick: it takes 10 damage each time that it acts."),
        "shove": _("Move an enemy. Its row decides what it can do, and what can reach it."),
        "drain": _("Take a star, and a skill or ability that needs it is gone."),
        "round": _("A round skill keeps working after its card has acted."),
        "support": _("The best move is not an attack. Look after your own side."),
        "wait": _("The move is a quiet one: no skill at all."),
        "ability": _("An optional ability can change what a skill does."),
        "step": _("Step first. A card's square decides what it can do, and what can reach it."),
        "sweep": _("One skill can defeat several cards at once."),
        "summon": _("The card that you have just drawn can act at once."),
        "strike": _("Compare each ready card's reach and damage with the HP that is left."),
    }


def briefing(view: BattleView, goal: Goal) -> str:
    if goal.kind == "hold":
        return _("Only one move holds, whatever they summon.")
    n = _to_fall(view)
    if goal.turns == 1:
        return ngettext("{n} more enemy must fall.", "{n} more enemies must fall.", n)
    return ngettext("{n} more enemy must fall, whatever they do.", "{n} more enemies must fall, whatever they do.", n)


def missed_win(scene: Scene[BattleView]) -> str:
    turn = turn_of(scene)
    missed = turn.step == "confirm" and turn.declared and turn.result != scene.view.seat
    return _("As it stands, this does not win. Undo to try another way.") if missed else ""


def undoing(scene: Scene[BattleView]) -> str:
    return headline(scene)


def left_standing(view: BattleView) -> str:
    weakest = sorted(filter(None, view.fields[1 - view.seat]), key=lambda piece: piece.hp)[:2]
    named = (_("{card} ({hp} HP)", card=view.cards[piece.card].name, hp=piece.hp) for piece in weakest)
    return _("{n} short of seven. Closest to falling: {cards}.", n=_to_fall(view), cards=_(", ").join(named))


def picture(view: BattleView) -> Child:
    return [portrait(view.cards[piece.card]) for piece in view.fields[view.seat] if piece][:3]


def _to_fall(view: BattleView) -> int:
    return FALLEN_TO_WIN - len(view.graveyards[1 - view.seat])
