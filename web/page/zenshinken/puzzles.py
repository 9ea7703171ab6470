"""What is said and shown of Zenshinken's puzzles."""

from fudaba.core.markup import Child
from fudaba.puzzles.solver import Goal
from fudaba.zenshinken.view import BoutView
from page.play.scene import Scene
from page.zenshinken.cards import face
from page.zenshinken.locales import _
from page.zenshinken.turn import latest_chain, no_link, turn_of


def ideas() -> dict[str, str]:
    return {
        "chain": _("Every card but the last must be a clean hit that links to the next."),
        "guard": _("The card that you end on is your guard. It must block the link that they need."),
        "restraint": _("The longest chain is not always the best. Stop while you could go on."),
        "wait": _("You need not play. A pass keeps both your guard and your cards."),
        "stance": _("The flip decides it. Work out which stance your next turn must start from."),
        "reserve": _("Choose what to keep: the rest must get past any guard that they can put up."),
        "draw": _("Look through your deck. The plan must work whatever you draw."),
    }


def briefing(view: BoutView, goal: Goal) -> str:
    if goal.kind == "hold":
        return _("Only one play holds. Tap “Their cards” to see what they have.")
    if goal.turns == 1:
        return _("Play all {n} of your cards in one chain.", n=len(view.hand))
    if view.deck:
        return _("Play out all your cards, whatever they do and whatever you draw.")
    return _("Play out your hand, whatever they do. Tap “Their cards” to see what they have.")


def missed_win(scene: Scene[BoutView]) -> str:
    turn = turn_of(scene)
    if turn.step not in ("draw", "flip") or not turn.played:
        return ""
    stopped = no_link(scene) if turn.played[-1].startswith("play") else ""
    return f"{stopped} {_('Cards are left over: undo, and try another way.')}".strip()


def undoing(scene: Scene[BoutView]) -> str:
    return " → ".join(scene.view.cards[play.card].name for play in latest_chain(scene))


def left_standing(view: BoutView) -> str:
    return _("Still to play: {cards}.", cards=_(", ").join(view.cards[card].name for card in (*view.hand, *view.deck)))


def picture(view: BoutView) -> Child:
    return [face(view.cards[card]) for card in view.hand[:3]]
