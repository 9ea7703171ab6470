"""A bout as the networks see it. No feature names a card, a stance or a lane, so any set can be judged.

Stances appear as the number of flips from a player's own, and marks by whether they would get through.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from fudaba.opponents.network import Part
from fudaba.opponents.zenshinken.chains import ALL_LANES, endings, longest, open_lanes, turns_to_empty
from fudaba.zenshinken.cards import SET_SIZE, CardSet, indices
from fudaba.zenshinken.rules import HAND_SIZE, NONE, Bout

_FLIPS = (0, 1, 1, 2)
"""Between two stances, by the digits that differ."""
_MANY = 7


def position(bout: Bout, seat: int) -> tuple[Part, ...]:
    cards, other = bout.cards, 1 - seat
    hand, deck, unseen = bout.hands[seat], bout.decks[seat], bout.hands[other] | bout.decks[other]
    stance, their_stance = bout.stances[seat], bout.stances[other]
    lanes, exposed = open_lanes(bout, other), open_lanes(bout, seat)
    # A line ends either at a draw, with the flip still to come, or with the stance settled.
    when = "drawing" if bout.drawing else "settled"
    return (
        (_race, when, (hand | deck).bit_count(), unseen.bit_count(), bout.passes, lanes, exposed),
        (_hand, cards, when, hand, stance, lanes, not deck),
        (_deck, cards, when, deck, stance, lanes),
        (_unseen, cards, unseen, their_stance, exposed),
        (_clash, cards, when, hand & cards.of_stance[stance], unseen & cards.of_stance[their_stance]),
    )


def guessed_hand(cards: CardSet, hand: int, stance: int, passed: bool) -> tuple[Part, ...]:
    """A hand that the opponent may hold, beside the stance that they chose with it."""
    return ((_guess, cards, hand, stance, passed),)


def _race(when: str, own: int, theirs: int, passes: int, lanes: int, exposed: int) -> Iterator[str]:
    lead = max(-6, min(6, theirs - own))
    yield from ["far ahead" if lead > 0 else "far behind"] * min(12, abs(theirs - own - lead))
    # Longer decks and more lanes than training met count as the nearest that it did.
    excess = max(0, own - SET_SIZE, theirs - SET_SIZE)
    own, theirs = (min(left, max(HAND_SIZE, left - excess)) for left in (own, theirs))
    gaps = f"open {min(2, lanes.bit_count())} exposed {min(2, exposed.bit_count())}"
    yield f"{when} left {own}"
    yield f"{when} they have {theirs}"
    yield f"lead {lead} stage {(own + theirs) // 6}"
    yield f"{when} {gaps}"
    yield f"same lanes {lanes == exposed}"
    if own <= 6 and theirs <= 6:
        yield f"left {own} to {theirs}"
    if passes:
        yield f"passes {passes}"
        yield f"passes {passes} lead {max(-3, min(3, lead))}"
        yield f"passes {passes} {gaps}"


def _hand(cards: CardSet, when: str, hand: int, stance: int, lanes: int, last: bool) -> list[Part]:
    parts: list[Part] = [(_size, when, hand.bit_count())]
    for other, outlook in enumerate(_outlooks(cards, hand, lanes)):
        parts.append((_outlook, when, _FLIPS[other ^ stance], outlook))
        if outlook:
            parts.append((_held, cards, when, hand & cards.of_stance[other], stance, lanes))
    if last:
        parts.append((_last_hand, cards, "out in", hand, stance, lanes))
    return parts


def _size(when: str, size: int) -> Iterator[str]:
    yield f"{when} holds {size}"


class _Outlook(NamedTuple):
    """What a hand could do from one stance."""

    chain: int
    guarded: int
    """The longest chain that ends on a card with several marks."""
    at_best: int
    links: tuple[tuple[int, bool], ...]
    """For each card that links: how many could follow it, and whether it would hit."""


@lru_cache(maxsize=1 << 13)
def _outlooks(cards: CardSet, hand: int, lanes: int) -> list[_Outlook | None]:
    return [_outlook_from(cards, hand, at, lanes) if hand & pile else None for at, pile in enumerate(cards.of_stance)]


def _outlook_from(cards: CardSet, hand: int, stance: int, lanes: int) -> _Outlook:
    chains = [((hand ^ rest).bit_count(), marks) for rest, marks in endings(cards, hand, stance, lanes)]
    guarded = max([0] + [length for length, marks in chains if marks.bit_count() > 1])
    links = [
        (min(2, ((hand ^ 1 << index) & cards.of_stance[card.link]).bit_count()), card.marks & lanes > 0)
        for index in indices(hand & cards.of_stance[stance])
        if (card := cards.techniques[index]).link is not None
    ]
    return _Outlook(max(chains)[0], guarded, longest(cards, hand, stance, ALL_LANES) if links else 1, tuple(links))


def _outlook(when: str, flips: int, outlook: _Outlook | None) -> Iterator[str]:
    if outlook is None:
        yield f"{when} nothing at {flips}"
        return
    yield f"{when} at {flips} chain {outlook.chain} guarded {outlook.guarded}"
    yield f"{when} at {flips} chain {outlook.chain} of {outlook.at_best}"
    for followers, hits in outlook.links:
        yield f"{when} link at {flips} followers {followers} hits {hits}"


def _last_hand(cards: CardSet, label: str, hand: int, stance: int, lanes: int) -> Iterator[str]:
    for case, open_then in (("", lanes), (" at best", ALL_LANES), (" at worst", 0)):
        yield f"{label} {turns_to_empty(cards, hand, stance, open_then)}{case}"


def _held(cards: CardSet, when: str, pile: int, stance: int, lanes: int) -> Iterator[str]:
    reach = 0
    for index in indices(pile):
        card = cards.techniques[index]
        reach |= 0 if card.link is None else card.marks
        yield f"{when} held {_card(cards, index, stance, lanes)}"
    spread = min(3, reach.bit_count())
    yield f"{when} at {_FLIPS[card.stance ^ stance]} holds {pile.bit_count()} links in {spread} lanes"


def _deck(cards: CardSet, when: str, deck: int, stance: int, lanes: int) -> list[Part]:
    owner = f"{when} deck {'long' if deck.bit_count() > HAND_SIZE else 'short'}"
    return [(_pile, cards, owner, deck & pile, stance, lanes) for pile in cards.of_stance]


def _unseen(cards: CardSet, unseen: int, stance: int, lanes: int) -> list[Part]:
    if stance == NONE:
        return []
    size = unseen.bit_count()
    owner = f"unseen {min(2, (size - 1) // HAND_SIZE)}"
    parts: list[Part] = [(_pile, cards, owner, unseen & pile, stance, lanes) for pile in cards.of_stance]
    if size <= HAND_SIZE:
        parts.append((_known_hand, cards, unseen, stance, lanes))
    return parts


def _known_hand(cards: CardSet, hand: int, stance: int, lanes: int) -> Iterator[str]:
    yield f"they chain {longest(cards, hand, stance, lanes)}"
    yield from _last_hand(cards, "they are out in", hand, stance, lanes)


def _pile(cards: CardSet, owner: str, pile: int, stance: int, lanes: int) -> Iterator[str]:
    """Cards that share a stance number. Of many, a few stand for all."""
    hitting = guards = 0
    for index in indices(pile)[:: 1 + pile.bit_count() // _MANY]:
        card = cards.techniques[index]
        hitting += card.link is not None and card.marks & lanes > 0
        guards += card.marks.bit_count() > 1
        yield f"{owner} {_card(cards, index, stance, lanes)}"
    if pile:
        yield f"{owner} at {_FLIPS[card.stance ^ stance]} hitting {min(2, hitting)} guards {min(2, guards)}"


def _card(cards: CardSet, index: int, stance: int, lanes: int) -> str:
    card = cards.techniques[index]
    text = f"at {_FLIPS[card.stance ^ stance]} wide {card.marks.bit_count() > 1}"
    if card.link is None:
        return f"{text} full" if card.marks == cards.lanes else text
    return f"{text} link {_FLIPS[card.link ^ card.stance]} hits {card.marks & lanes > 0}"


def _clash(cards: CardSet, when: str, own: int, theirs: int) -> Iterator[str]:
    """Whether the cards that they may play next would block those that this seat may play after."""
    links = [card.marks for index in indices(own) if (card := cards.techniques[index]).link is not None]
    if links:
        for index in indices(theirs)[:: 1 + theirs.bit_count() // _MANY]:
            guard = cards.techniques[index]
            passed = any(marks & ~guard.marks for marks in links)
            yield f"{when} next guard links {guard.link is not None} is passed {passed}"


def _guess(cards: CardSet, hand: int, stance: int, passed: bool) -> Iterator[str]:
    for other, pile in enumerate(cards.of_stance):
        flips = _FLIPS[other ^ stance]
        yield f"at {flips} chain {longest(cards, hand, other, ALL_LANES)}"
        yield f"at {flips} holds {(hand & pile).bit_count()} passed {passed}"
    for index in indices(hand):
        card = cards.techniques[index]
        yield f"at {_FLIPS[card.stance ^ stance]} wide {card.marks.bit_count() > 1} links {card.link is not None}"
