"""What is said and shown of Zenshinken's puzzles."""

from fudaba.core.markup import Child
from fudaba.puzzles.goals import Goal
from fudaba.zenshinken.view import BoutView
from page.play.scene import Scene
from page.zenshinken.cards import face
from page.zenshinken.locales import _, ngettext
from page.zenshinken.turn import latest_chain, turn_of


def ideas() -> dict[str, str]:
    return {
        "chain": _("Every card but the last must be a clean hit that links to the next."),
        "loop": _("A card can link to its own stance, and let you play another from there."),
        "outer": _("Go over or under their guard: a mark in the top or bottom lane hits too."),
        "guard": _("The card you end on is your guard. It must block the link they need."),
        "cover": _("Link on: the guard you need comes at the end of a chain."),
        "restraint": _("The longest chain is not always the best. Stop while you could go on."),
        "wait": _("You need not play. A pass keeps both your guard and your cards."),
        "stance": _("The flip decides it. Work out which stance your next turn must start from."),
        "reserve": _("Choose what to keep: the rest must get past any guard they can put up."),
        "shed": _("Spend a card with no link now, and save the links for your chain."),
        "draw": _("Look through your deck. The plan must work whatever you draw."),
    }


def score_goal(goal: Goal) -> str:
    if goal.kind == "deny":
        return _("Stop them linking") if goal.count == 1 else _("Hold them to {n} cards", n=goal.count)
    if goal.turns == 1:
        return ngettext("Play {n} card this turn", "Play {n} cards this turn", goal.count)
    return _("Play {n} cards in {turns} turns", n=goal.count, turns=goal.turns)


def score_label(goal: Goal) -> str:
    return _("Block") if goal.kind == "deny" else _("Play {n}", n=goal.count)


def briefing(view: BoutView, goal: Goal) -> str:
    if goal.kind == "hold":
        return _("Only one play holds. Tap “Their cards” to see what they have.")
    if goal.kind == "deny":
        return _("Guard against their next turn. Tap “Their cards” to see what they have.")
    if goal.kind == "gain":
        return (
            _("Only one chain goes that far.")
            if goal.turns == 1
            else _("It must work whatever they do and whatever you draw.")
        )
    if goal.turns == 1:
        return _("Play all {n} of your cards in one chain.", n=len(view.hand))
    if view.deck:
        return _("Play out all your cards, whatever they do and whatever you draw.")
    return _("Play out your hand, whatever they do. Tap “Their cards” to see what they have.")


def awaits_confirming(scene: Scene[BoutView]) -> bool:
    turn = turn_of(scene)
    return turn.step in ("draw", "flip") and bool(turn.played)


def undoing(scene: Scene[BoutView]) -> str:
    return " → ".join(scene.view.cards[play.card].name for play in latest_chain(scene))


def left_standing(view: BoutView, goal: Goal) -> str:
    if goal.kind == "gain":
        return ngettext("{n} card short.", "{n} cards short.", goal.count)
    return _("Still to play: {cards}.", cards=_(", ").join(view.cards[card].name for card in (*view.hand, *view.deck)))


def picture(view: BoutView) -> Child:
    return [face(view.cards[card]) for card in view.hand[:3]]
