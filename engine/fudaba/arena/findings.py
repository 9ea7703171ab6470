"""What a balance report says in words, for the HTML and for the terminal."""

from collections.abc import Iterator, Mapping
from math import inf

from fudaba.arena.balance import Balance
from fudaba.arena.facts import HIT, PLAYED, Entry
from fudaba.arena.locales import _

_MOST_NAMED = 12
_MOST_EDITS = 5
"""Edited cards are named only up to this number. With more, the set is a new one rather than a variation."""
_ENOUGH_TO_JUDGE = 20
"""How often a card must have been fielded before the report names a part of it that was never used."""


def ranked(balance: Balance) -> list[str]:
    """The best card first."""

    def merit(card_id: str) -> float:
        card = balance.cards[card_id]
        if balance.measures_worth:
            return card.worth.mean if card.worth else -inf
        return card.score.mean - card.par if card.score else -inf

    return sorted(balance.cards, key=merit, reverse=True)


def points(worth: float, digits: int = 0) -> str:
    """With its sign, unless it rounds to zero."""
    rounded = round(worth * 100, digits)
    return f"{rounded:+.{digits}f}".replace("-", "−") if rounded else f"{0:.{digits}f}"


def what_worth_means() -> str:
    return _(
        "Worth: how many points a side's score rises when this card replaces an ordinary one in its deck. Ten "
        "points turn 50% into 60%."
    )


def findings(balance: Balance, entries: Mapping[str, Entry]) -> Iterator[str]:
    if balance.matches < balance.planned:
        yield _("The run stopped after {n:,} of {total:,} matches.", n=balance.matches, total=balance.planned)
    if balance.measures_worth:
        yield from _on_worth(balance, entries)
    elif balance.cards:
        yield _("The cards are not rated: that needs random decks on both sides.")
    if balance.draws == 1:
        yield _("With the set as it stands, every match was a draw.")
    elif balance.lead.low > 0.5:
        yield _("Going first is an advantage.")
    elif balance.lead.high < 0.5:
        yield _("Going first is a disadvantage.")
    else:
        yield _("Going first makes no clear difference.")
    if unused := [
        entries[card_id].name + ("" if part == PLAYED else f" ({entries[card_id].parts[part]})")
        for card_id, card in balance.cards.items()
        for part, n in card.uses.items()
        if not n and part != HIT and card.fielded >= _ENOUGH_TO_JUDGE
    ]:
        yield _("Never used: {names}.", names=_listed(unused))


def _on_worth(balance: Balance, entries: Mapping[str, Entry]) -> Iterator[str]:
    cards = balance.cards
    labels = {
        card: _("{name} ({worth} points)", name=entries[card].name, worth=points(worth.mean))
        for card in ranked(balance)
        if (worth := cards[card].worth)
    }
    if strong := [label for card, label in labels.items() if cards[card].standing > 0]:
        yield _("Stronger than the rest: {names}.", names=_listed(strong))
    if weak := [label for card, label in reversed(labels.items()) if cards[card].standing < 0]:
        yield _("Weaker than the rest: {names}.", names=_listed(weak))
    if balance.noticeable:
        if not strong and not weak:
            yield _("No card stands out by more than chance.")
        yield _(
            "Nine times in ten, a test of this size finds a card that moves its side’s score by {n} points, say "
            "from 50% to {score:.0%}. It may well miss a smaller difference.",
            n=round(balance.noticeable * 100),
            score=0.5 + balance.noticeable,
        )
    else:
        yield _("There were too few matches for this set: even a decisive card could be missed.")
    for card in balance.edited if balance.noticeable and len(balance.edited) <= _MOST_EDITS else ():
        if worth := cards[card].worth:
            yield _(
                "{name}, which you changed, is worth {worth} points (between {low} and {high}).",
                name=entries[card].name,
                worth=points(worth.mean),
                low=points(worth.low),
                high=points(worth.high),
            )
    if labels and (untried := [entries[card].name for card in cards if card not in labels]):
        yield _("Too few matches to score: {names}.", names=_listed(untried))


def _listed(names: list[str]) -> str:
    some = _(", ").join(names[:_MOST_NAMED])
    return _("{names} and {n} more", names=some, n=len(names) - _MOST_NAMED) if len(names) > _MOST_NAMED else some
