"""What is said and shown of Twinkle Master's puzzles."""

from fudaba.core.markup import Child
from fudaba.puzzles.goals import Goal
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
        "sick": _("Make an enemy Sick: it takes 10 damage each time it acts."),
        "swap": _("Make two enemies change places. Rows decide what they can do, and what can reach them."),
        "shove": _("Move an enemy. Its row decides what it can do, and what can reach it."),
        "drain": _("Take a star, and the skill or ability that needs it is gone."),
        "round": _("A round skill keeps working after its card has acted."),
        "cure": _("Cure an ally that is Sick or Locked."),
        "heal": _("Heal the right ally, and their blow is no longer enough."),
        "charge": _("Give an ally a star. It may unlock a skill or an ability."),
        "support": _("The best move is not an attack. Look after your own side."),
        "dodge": _("No skill will save you. Change where your cards stand."),
        "wait": _("The move is a quiet one: no skill at all."),
        "ability": _("An optional ability can change what a skill does."),
        "room": _("A summoned card can take an ally's square, and the ally changes row for free."),
        "march": _("A card can step more than once, for a star each time."),
        "shelter": _("Rearrange your side, and take the card in danger out of harm's way."),
        "trade": _("Trade places with an ally. Both cards get new squares."),
        "step": _("Step first. A card's square decides what it can do, and what can reach it."),
        "sweep": _("One skill can defeat several cards at once."),
        "remove": _("Attack is the best defence. Find the enemy that threatens you."),
        "soften": _("Weaken first, finish second. Who must strike first?"),
        "summon": _("The card you have just summoned can act at once."),
        "order": _("Plan both turns: who acts now, and who is left to finish?"),
        "reach": _("Get a card into the row that its skill needs."),
        "strike": _("Compare each ready card's reach and damage with the HP that is left."),
    }


def score_goal(goal: Goal) -> str:
    if goal.kind == "deny":
        return _("Keep every ally standing")
    if goal.turns == 1:
        return ngettext("Defeat {n} enemy this turn", "Defeat {n} enemies this turn", goal.count)
    return ngettext(
        "Defeat {n} enemy in {turns} turns", "Defeat {n} enemies in {turns} turns", goal.count, turns=goal.turns
    )


def score_label(goal: Goal) -> str:
    return _("Protect") if goal.kind == "deny" else _("Defeat {n}", n=goal.count)


def briefing(view: BattleView, goal: Goal) -> str:
    if goal.kind == "hold":
        return _("Only one move holds, whatever they summon.")
    if goal.kind == "deny":
        return _("Lose no card until their next turn is over. Only one move does it.")
    if goal.kind == "gain":
        return _("Only one move does it.") if goal.turns == 1 else _("It must work whatever they do in between.")
    n = _to_fall(view)
    if goal.turns == 1:
        return ngettext("{n} more enemy must fall.", "{n} more enemies must fall.", n)
    return ngettext("{n} more enemy must fall, whatever they do.", "{n} more enemies must fall, whatever they do.", n)


def awaits_confirming(scene: Scene[BattleView]) -> bool:
    """A skill that the table chose counts too, or its prompt would say whether the draft wins."""
    return turn_of(scene).step == "confirm" and bool(scene.draft)


def undoing(scene: Scene[BattleView]) -> str:
    return headline(scene)


def left_standing(view: BattleView, goal: Goal) -> str:
    weakest = sorted(filter(None, view.fields[1 - view.seat]), key=lambda piece: piece.hp)[:2]
    named = (_("{card} ({hp} HP)", card=view.cards[piece.card].name, hp=piece.hp) for piece in weakest)
    short = _to_fall(view) if goal.kind == "win" else goal.count
    return _("{n} short. Closest to falling: {cards}.", n=short, cards=_(", ").join(named))


def picture(view: BattleView) -> Child:
    return [portrait(view.cards[piece.card]) for piece in view.fields[view.seat] if piece][:3]


def _to_fall(view: BattleView) -> int:
    return FALLEN_TO_WIN - len(view.graveyards[1 - view.seat])
