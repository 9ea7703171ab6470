"""What the drafted action is about to do: a row for each card, with the reasons for its damage."""

from collections.abc import Iterable, Iterator, Sequence

from markupsafe import Markup

from fudaba.core.events import Event
from fudaba.core.markup import Child, tag
from fudaba.twinkle import events
from fudaba.twinkle.text import modifiers_text, square_name
from fudaba.twinkle.view import BattleView
from page.twinkle.locales import _, ngettext
from page.twinkle.pictures import portrait
from page.twinkle.terms import terms
from page.ui.glossary import explained

ROOMY_ROWS = 3
_FALLS = events.Defeated | events.Vanished


def forecast(view: BattleView, foreseen: Sequence[Event]) -> Markup:
    """The view is the one from before the action."""
    turning = next((place for place, event in enumerate(foreseen) if isinstance(event, events.RoundBegan)), None)
    rows = [*_rows(view, foreseen[:turning])]
    if turning is not None:
        rows += [tag("li.then", _("Then round {n} begins.", n=view.round + 1)), *_rows(view, foreseen[turning:])]
    return tag(
        "ol.forecast", rows, when={"crowded": len(rows) > ROOMY_ROWS}, tabindex=0, aria_label=_("What will happen")
    )


def reasons(view: BattleView, happened: Iterable[Event], but_for: str | None = None) -> str:
    """All that changes the damage in these events, each once. `but_for` is a card whose ability is left out."""
    found = (each for event in happened if isinstance(event, events.Damaged) for each in event.modifiers)
    return modifiers_text(dict.fromkeys(each for each in found if each.move or each.card != but_for), view)


def _rows(view: BattleView, happened: Sequence[Event]) -> Iterator[Markup]:
    by_card: dict[tuple[int, str], list[events.CardEvent]] = {}
    for event in happened:
        if isinstance(event, events.CardEvent):
            by_card.setdefault((event.seat, event.card), []).append(event)
    return (_row(view, its_events) for its_events in by_card.values())


def _row(view: BattleView, happened: Sequence[events.CardEvent]) -> Markup:
    card, why = view.cards[happened[0].card], reasons(view, happened)
    does = explained(terms, lambda: _(", ").join(filter(None, _phrases(view, happened))))
    return tag(
        f"li.seat-{happened[0].seat}",
        portrait(card),
        tag("span.told", tag("b", str(card.name)), " ", does, why and [" ", tag("small.why", why)]),
        _fate(happened),
    )


def _fate(happened: Sequence[events.CardEvent]) -> Child:
    if isinstance(happened[-1], _FALLS):
        return tag("b.fall", _("Will fall") if isinstance(happened[-1], events.Defeated) else _("Vanishes"))
    left = [event.hp for event in happened if isinstance(event, events.Damaged | events.Healed)]
    return bool(left) and tag("span.left", _("HP {n}", n=left[-1]))


def _phrases(view: BattleView, happened: Sequence[events.CardEvent]) -> Iterator[str]:
    vanishes = isinstance(happened[-1], events.Vanished)
    yield from (_phrase(view, event) for event in happened if not (vanishes and isinstance(event, events.StarsChanged)))
    if paid := sum(event.stars_paid for event in happened if isinstance(event, events.UsedSkill | events.UsedEffect)):
        yield ngettext("spends {n} star", "spends {n} stars", paid)


def _phrase(view: BattleView, event: events.CardEvent) -> str:
    match event:
        case events.UsedSkill():
            return _("uses {skill}", skill=view.cards[event.card].uses[event.move].name)
        case events.Waited():
            return _("waits")
        case events.Damaged(amount=0):
            return _("takes no damage")
        case events.Damaged(cause="cost"):
            return _("pays {n} HP", n=event.amount)
        case events.Damaged(cause="sick"):
            return _("takes {n} for being Sick", n=event.amount)
        case events.Damaged():
            return _("takes {n} damage", n=event.amount)
        case events.Healed():
            return _("recovers {n} HP", n=event.amount)
        case events.StarsChanged() if event.change < 0:
            return _("loses a star")
        case events.StarsChanged():
            return ngettext("gains {n} star", "gains {n} stars", event.change)
        case events.StatusChanged(status="sick"):
            return _("is made Sick")
        case events.StatusChanged(status="locked"):
            return _("is Locked")
        case events.StatusChanged():
            return _("is cured")
        case events.Moved(swapped_with=str(other)):
            return _("is swapped with {other}", other=view.cards[other].name)
        case events.Moved():
            return _("is forced to the {square}", square=square_name(event.to))
        case events.Vanished():
            return _("gains a fifth star")
    return ""
