"""What an action does to each card, as short labels: the one just made, or one that is only drafted."""

from collections.abc import Iterable, Sequence

from fudaba.core.events import Event
from fudaba.twinkle import events
from fudaba.twinkle.text import status_name
from fudaba.twinkle.view import BattleView
from page.play.scene import Scene
from page.twinkle.locales import _

FATES_IN_HEADLINE = 2

Labels = dict[tuple[int, str], list[tuple[str, str]]]
"""By seat and card: each label's kind and text."""


def labels(happened: Iterable[Event], foreseen: bool = False) -> Labels:
    found: Labels = {}
    for event in happened:
        if isinstance(event, events.CardEvent) and (label := _label(event, foreseen)):
            found.setdefault((event.seat, event.card), []).append(label)
    return found


def _label(event: events.CardEvent, foreseen: bool) -> tuple[str, str] | None:
    match event:
        case events.Damaged(cause="sick"):
            return "harm", f"{status_name('sick')} −{event.amount}"
        case events.Damaged() if foreseen and event.amount and event.hp:
            return "harm", f"{event.hp + event.amount}→{event.hp}"
        case events.Damaged():
            return "harm", f"−{event.amount}" if event.amount else "0"
        case events.Healed():
            return "help", f"+{event.amount}"
        case events.StarsChanged():
            return "stars", f"{'+' if event.change > 0 else '−'}★{abs(event.change)}"
        case events.StatusChanged(status=status):
            return ("status", status_name(status)) if status else ("help", _("Cured"))
        case events.Moved():
            return "status", _("Moved")
        case events.Defeated():
            return "fall", _("Defeated")
        case events.Vanished():
            return "fall", _("Vanishes")
    return None


def latest_action(happened: Sequence[Event]) -> tuple[int, Sequence[Event]]:
    """The events since the last skill or wait, and where they start."""
    for start in range(len(happened) - 1, -1, -1):
        if isinstance(happened[start], events.UsedSkill | events.Waited):
            return start, happened[start:]
    return 0, ()


def worth_telling(happened: Iterable[Event]) -> list[Event]:
    return [event for event in happened if not isinstance(event, events.ActionEnded | events.Placed | events.Revealed)]


def headline(scene: Scene[BattleView]) -> str:
    """The last action in one line: who did what, and how it left the worst-off cards."""
    _start, recent = latest_action(scene.events)
    if not recent or not isinstance(used := recent[0], events.UsedSkill):
        return scene.tell(recent[0]) if recent else ""
    cards = scene.view.cards
    fates = sorted(labels(recent).items(), key=lambda fate: fate[1][-1][0] != "fall")
    told = [f"{cards[card].name} {marks[-1][1]}" for (_seat, card), marks in fates[:FATES_IN_HEADLINE]]
    deed = _("{card} used {skill}", card=cards[used.card].name, skill=cards[used.card].uses[used.move].name)
    return f"{deed} ▸ {' · '.join(told)}{' …' * (len(fates) > len(told))}" if told else deed
