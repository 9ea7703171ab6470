"""A bout as the evaluation sees it. No feature names a card, a stance or a lane, so any set can be judged.

Stances appear as the number of flips from a player's own, and marks by whether they would get through.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from fudaba.opponents.network import Input, Part, counted
from fudaba.zenshinken.cards import SET_SIZE, CardSet, indices
from fudaba.zenshinken.opponent.chains import ALL_LANES, FLIPS, Outlook, open_lanes, outlook, turns_to_empty
from fudaba.zenshinken.opponent.remaining import ByLane, remaining
from fudaba.zenshinken.rules import HAND_SIZE, NONE, Bout

_MANY = 7
_FEW = 5
"""With this many cards left or fewer, it is worked out how soon they could all be played."""
_WORTH_OF_A_CARD = 0.25
"""In log-odds, before the network corrects it."""


def position(bout: Bout, seat: int, hasty: bool) -> list[Part]:
    cards, other = bout.cards, 1 - seat
    hand, deck, unseen = bout.hands[seat], bout.decks[seat], bout.hands[other] | bout.decks[other]
    stance, their_stance = bout.stances[seat], bout.stances[other]
    lanes, exposed = open_lanes(bout, other), open_lanes(bout, seat)
    left = hand | deck
    own, theirs = left.bit_count(), unseen.bit_count()
    # A line ends either at a draw, with the flip still to come, or with the stance settled.
    when = "drawing" if bout.drawing else "settled"
    parts: list[Part] = [
        (_race, when, own, theirs, bout.passes, lanes, exposed, hasty),
        (_hand, cards, when, hand, stance, lanes),
        (_deck, cards, when, deck, stance, lanes),
    ]
    if their_stance == NONE:
        return parts
    choices, threats, stage = _their_turn(cards, unseen, their_stance, exposed)
    parts += (
        (_unseen, cards, unseen, their_stance, exposed),
        (_matchup, cards, left, unseen, lanes, exposed),
        (_answers, cards, when, hand, stance, choices),
        (_best_guard, when, outlook(cards, hand, stance, lanes).last_marks, threats, stage),
    )
    if own <= _FEW or theirs <= _FEW:
        ours = (own, *_finishes(cards, left, stance, lanes)) if own <= _FEW else None
        others = (theirs, *_finishes(cards, unseen, their_stance, exposed)) if theirs <= _FEW else None
        parts.append((_finish, when, ours, others))
    return parts


def _race(when: str, own: int, theirs: int, passes: int, lanes: int, exposed: int, hasty: bool) -> Iterator[Input]:
    yield counted(_WORTH_OF_A_CARD * (theirs - own))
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
    yield f"hasty {hasty} passes {passes}"
    yield f"hasty {hasty} stage {(own + theirs) // 4}"
    yield f"hasty {hasty} {gaps}"
    if own <= 6 and theirs <= 6:
        yield f"left {own} to {theirs}"
    if passes:
        yield f"passes {passes}"
        yield f"passes {passes} lead {max(-3, min(3, lead))}"
        yield f"passes {passes} {gaps}"


def _hand(cards: CardSet, when: str, hand: int, stance: int, lanes: int) -> list[str | Part]:
    parts: list[str | Part] = [f"{when} holds {hand.bit_count()}"]
    for other, pile in enumerate(cards.of_stance):
        parts.append((_outlook, when, FLIPS[other ^ stance], outlook(cards, hand, other, lanes)))
        if hand & pile:
            parts.append((_held, cards, when, hand & pile, stance, lanes))
    return parts


def _outlook(when: str, flips: int, seen: Outlook) -> Iterator[str]:
    if not seen.chain:
        yield f"{when} nothing at {flips}"
        return
    yield f"{when} at {flips} chain {seen.chain} guarded {seen.guarded}"
    yield f"{when} at {flips} chain {seen.chain} of {seen.at_best}"
    for followers, hits in seen.links:
        yield f"{when} link at {flips} followers {followers} hits {hits}"


def _held(cards: CardSet, when: str, pile: int, stance: int, lanes: int) -> Iterator[str]:
    reach = 0
    for index in indices(pile):
        card = cards.techniques[index]
        reach |= 0 if card.link is None else card.marks
        yield f"{when} held {_card(cards, index, stance, lanes)}"
    spread = min(3, reach.bit_count())
    yield f"{when} at {FLIPS[card.stance ^ stance]} holds {pile.bit_count()} links in {spread} lanes"


def _deck(cards: CardSet, when: str, deck: int, stance: int, lanes: int) -> list[Part]:
    owner = f"{when} deck {'long' if deck.bit_count() > HAND_SIZE else 'short'}"
    return [(_pile, cards, owner, deck & pile, stance, lanes) for pile in cards.of_stance]


def _unseen(cards: CardSet, unseen: int, stance: int, lanes: int) -> list[str | Part]:
    size, piles = unseen.bit_count(), [unseen & pile for pile in cards.of_stance]
    owner, held = f"unseen {min(2, (size - 1) // HAND_SIZE)}", remaining(cards, unseen)
    parts: list[str | Part] = [(_pile, cards, owner, pile, stance, lanes) for pile in piles]
    for index in _some(held.links):
        card = cards.techniques[index]
        followers = min(3, piles[card.link or 0].bit_count())
        parts.append((_their_link, FLIPS[card.stance ^ stance], (card.marks & lanes) > 0, followers, held.stage))
    ready, closers = (min(3, pile.bit_count()) for pile in (piles[stance], piles[stance] & ~held.links))
    parts.append(f"they can play {ready} closers {closers} of {min(size, SET_SIZE) // 2}")
    if size <= HAND_SIZE:
        parts.append(f"they chain {outlook(cards, unseen, stance, lanes).chain}")
    return parts


def _their_link(flips: int, hits: bool, followers: int, stage: int) -> Iterator[str]:
    yield f"their link at {flips} hits {hits} followers {followers} stage {stage}"


def _pile(cards: CardSet, owner: str, pile: int, stance: int, lanes: int) -> Iterator[str]:
    """Cards that share a stance number."""
    hitting = guards = 0
    for index in _some(pile):
        card = cards.techniques[index]
        hitting += card.link is not None and (card.marks & lanes) > 0
        guards += card.marks.bit_count() > 1
        yield f"{owner} {_card(cards, index, stance, lanes)}"
    if pile:
        yield f"{owner} at {FLIPS[card.stance ^ stance]} hitting {min(2, hitting)} guards {min(2, guards)}"


def _card(cards: CardSet, index: int, stance: int, lanes: int) -> str:
    card = cards.techniques[index]
    text = f"at {FLIPS[card.stance ^ stance]} wide {card.marks.bit_count() > 1}"
    if card.link is None:
        return f"{text} full" if card.marks == cards.lanes else text
    return f"{text} link {FLIPS[card.link ^ card.stance]} hits {(card.marks & lanes) > 0}"


def _some(pile: int) -> tuple[int, ...]:
    """A sample of a large pile, so that long decks cost no more time than short ones."""
    return indices(pile)[:: 1 + pile.bit_count() // _MANY]


def _matchup(cards: CardSet, own: int, theirs: int, lanes: int, exposed: int) -> list[Part]:
    """Lane by lane, each side's live links against the other's closers that leave the lane open."""
    ours, others = remaining(cards, own), remaining(cards, theirs)
    return [
        (_attack, "own", ours.threats, others.gaps, lanes, others.stage > 1),
        (_attack, "their", others.threats, ours.gaps, exposed, ours.stage > 1),
        (
            _prospects,
            max(-4, min(4, theirs.bit_count() - own.bit_count())),
            (ours.striking & (others.unguarded | lanes)) > 0,
            (others.striking & (ours.unguarded | exposed)) > 0,
        ),
        (_links_left, "own", own.bit_count(), ours.links.bit_count()),
        (_links_left, "their", theirs.bit_count(), others.links.bit_count()),
    ]


def _prospects(lead: int, we_may_chain: bool, they_may_chain: bool) -> Iterator[str]:
    yield f"lead {lead} we may chain {we_may_chain} they may {they_may_chain}"


def _attack(who: str, threats: ByLane, gaps: ByLane, lanes: int, early: bool) -> Iterator[str]:
    for (lane, links), (_lane, closers) in zip(threats, gaps, strict=True):
        yield f"{who} lane links {links} gaps {closers} open {(lane & lanes) > 0} early {early}"


def _links_left(who: str, size: int, links: int) -> Iterator[str]:
    size, links = (size, links) if size <= SET_SIZE else (SET_SIZE, links * SET_SIZE // size)
    yield f"{who} links {min(links, 9)} of {size}"


class _TheirTurn(NamedTuple):
    choices: tuple[tuple[str, int], ...]
    """For each card that they may play next: its kind, and the lanes that it would leave open."""
    threats: tuple[int, ...]
    """The marks of their live links, up to one flip away."""
    stage: int


@lru_cache(maxsize=1 << 13)
def _their_turn(cards: CardSet, unseen: int, stance: int, exposed: int) -> _TheirTurn:
    held, choices = remaining(cards, unseen), []
    for index in _some(unseen & cards.of_stance[stance]):
        card = cards.techniques[index]
        chains = (held.live >> index) & 1 and card.marks & exposed
        kind = "chain" if chains else "link"
        choices.append(("closer" if card.link is None else kind, cards.lanes & ~card.marks))
    threats = [cards.techniques[index].marks for index in indices(held.live & ~cards.of_stance[stance ^ 0b11])]
    return _TheirTurn(tuple(choices), tuple(sorted(threats)), held.stage)


def _answers(cards: CardSet, when: str, hand: int, stance: int, choices: tuple[tuple[str, int], ...]) -> list[Part]:
    """What this seat could do after each card that they may play next."""
    count = min(3, len(choices))
    return [(_answer, when, kind, count, outlook(cards, hand, stance, lanes)) for kind, lanes in choices]


def _answer(when: str, kind: str, choices: int, seen: Outlook) -> Iterator[str]:
    yield f"{when} after their {kind} of {choices} chain {seen.chain} guarded {seen.guarded}"
    if seen.links:
        yield f"{when} next guard links {kind != 'closer'} is passed {any(hits for _followers, hits in seen.links)}"


def _best_guard(when: str, guards: frozenset[int], threats: tuple[int, ...], stage: int) -> Iterator[str]:
    """How safe this seat could make itself on its next turn."""
    passing = min([4, *(sum((marks & ~guard) > 0 for marks in threats) for guard in guards)])
    yield f"{when} best guard is passed by {passing} stage {stage}"


@lru_cache(maxsize=1 << 13)
def _finishes(cards: CardSet, pile: int, stance: int, lanes: int) -> tuple[int, ...]:
    return tuple(turns_to_empty(cards, pile, stance, open_then) for open_then in (lanes, ALL_LANES, 0))


def _finish(when: str, ours: tuple[int, ...] | None, others: tuple[int, ...] | None) -> Iterator[str]:
    """Each side that has few cards gives their number, then the turns that they need in each case."""
    for number, case in enumerate(("", " at best", " at worst"), 1):
        for label, side in (("out in", ours), ("they are out in", others)):
            if side:
                yield f"{label} {side[number]}{case} with {side[0]}"
                if side[0] <= HAND_SIZE:
                    yield f"{label} {side[number]}{case}"
        if ours and others:
            sooner = max(-3, min(3, others[number] - ours[number]))
            yield f"{when} out sooner by {sooner}{case} stage {max(ours[0], others[0]) // 3}"
