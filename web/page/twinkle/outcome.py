"""What an action does to each card, as short labels: the one just made, or one that is only drafted."""

import itertools
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fudaba.core.events import Event
from fudaba.twinkle import events
from fudaba.twinkle.text import status_name
from fudaba.twinkle.view import BattleView
from page.play.scene import Scene
from page.twinkle.locales import _

FATES_IN_HEADLINE = 2


def text_width(text: str) -> int:
    return sum(1 if letter.isascii() else 2 for letter in text)


class Label(NamedTuple):
    kind: str
    text: str
    by_round: bool = False
    """Whether it comes of one round giving way to the next, and not of the action."""

    @property
    def spoken(self) -> str:
        return _("{what} (new round)", what=self.text) if self.by_round else self.text

    @property
    def width(self) -> int:
        """Roughly, in Latin letters, with its margins and sign."""
        return text_width(self.text) + 1 + 2 * self.by_round


Labels = dict[tuple[int, str], list[Label]]
"""By seat and card."""


def labels(happened: Iterable[Event], foreseen: bool = False) -> Labels:
    found: Labels = {}
    ended = False
    for event in happened:
        ended = ended or isinstance(event, events.ActionEnded)
        if isinstance(event, events.CardEvent) and (label := _label(event, foreseen)):
            found.setdefault((event.seat, event.card), []).append(Label(*label, by_round=ended))
        if isinstance(event, events.Moved) and event.swapped_with:
            found.setdefault((event.seat, event.swapped_with), []).append(Label("status", _("Moved")))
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
            return "fall", _("Will fall") if foreseen else _("Defeated")
        case events.Vanished():
            return "fall", _("Vanishes") if foreseen else _("Vanished")
    return None


def of_action(marks: Iterable[Label]) -> list[Label]:
    return [mark for mark in marks if not mark.by_round]


def deed(view: BattleView, action: events.CardEvent) -> str:
    """The name of the skill, or that the card waited."""
    return str(view.cards[action.card].uses[action.move].name) if isinstance(action, events.UsedSkill) else _("Waited")


def latest_action(happened: Sequence[Event]) -> tuple[int, Sequence[Event]]:
    """The events since the last skill or wait, and where they start."""
    for start in range(len(happened) - 1, -1, -1):
        if isinstance(happened[start], events.UsedSkill | events.Waited):
            return start, happened[start:]
    return 0, ()


def turn_until(happened: Sequence[Event], end: int) -> Sequence[Event]:
    """The events that come before this place, back to the start of their turn."""
    start = end
    while start and not isinstance(happened[start - 1], events.ActionEnded | events.RoundBegan):
        start -= 1
    return happened[start:end]


def worth_telling(happened: Iterable[Event]) -> list[Event]:
    minor = events.ActionEnded | events.Placed | events.Revealed | events.UsedEffect
    return [event for event in happened if not isinstance(event, minor)]


def headline(scene: Scene[BattleView]) -> str:
    """The last action in one line, the gravest first: what it did, who vanished afterwards, and who made way."""
    start, recent = latest_action(scene.events)
    if not recent:
        return ""
    cards = scene.view.cards
    parts = [_action_line(scene.view, recent)]
    for place, event in enumerate(recent):
        if isinstance(event, events.RoundBegan):
            gone = [str(cards[later.card].name) for later in recent[place:] if isinstance(later, events.Vanished)]
            if gone:
                parts.append(f"{_('Round {n}', n=event.round)} ▸ {_('{card} vanished', card=_(', ').join(gone))}")
    before = turn_until(scene.events, start)
    for ally, cause in itertools.pairwise(before):
        if isinstance(ally, events.MadeWay) and isinstance(cause, events.Stepped):
            parts.append(_("{card} traded with {ally}", card=cards[cause.card].name, ally=cards[ally.card].name))
        elif isinstance(ally, events.MadeWay) and isinstance(cause, events.Placed):
            parts.append(_("{ally} made room for {card}", card=cards[cause.card].name, ally=cards[ally.card].name))
    return " | ".join(parts)


def _action_line(view: BattleView, recent: Sequence[Event]) -> str:
    """Who did what, and how it left the worst-off cards."""
    first = recent[0]
    assert isinstance(first, events.CardEvent)
    user = view.cards[first.card]
    if isinstance(first, events.UsedSkill):
        done = _("{card} used {skill}", card=user.name, skill=user.uses[first.move].name)
    else:
        done = _("{card} waited", card=user.name)
    fates = []
    for (seat, card), marks in labels(recent).items():
        if caused := of_action(marks):
            survived, is_user = caused[-1].kind != "fall", (seat, card) == (first.seat, first.card)
            texts = _(", ").join(dict.fromkeys(mark.text for mark in caused))
            fates.append(((survived, is_user), f"{view.cards[card].name} {texts}"))
    told = [text for _rank, text in sorted(fates, key=lambda fate: fate[0])[:FATES_IN_HEADLINE]]
    return f"{done} ▸ {' · '.join(told)}{' …' * (len(fates) > len(told))}" if told else done
