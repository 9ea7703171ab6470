"""What a card would do for this deck and against the next rivals, and how good a rival is, in plain words."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean

from fudaba.journey.rules import Deck, Offer
from fudaba.journey.run import Run
from fudaba.zenshinken.cards import STANCES, Technique
from fudaba.zenshinken.journey.mastery import KINDS, held, within_reach
from fudaba.zenshinken.journey.offers import LEARN, LINK, drill_of
from fudaba.zenshinken.journey.techniques import kind_of, technique
from fudaba.zenshinken.journey.valuation import followers, stops, strikes
from page.zenshinken.journey.edition import road_of
from page.zenshinken.locales import _, ngettext

_MOSTLY, _SELDOM = 0.7, 0.4
_FEW = 2


def skill(strength: float) -> str:
    words = {2: _("A master"), 1.2: _("Could teach the class"), 0.4: _("A good pupil"), 0: _("Still learning")}
    return next(word for least, word in words.items() if strength >= least)


def _next_decks(run: Run) -> dict[str, Deck]:
    return {str(rival.name): road_of(run).rival_deck(run, rival) for rival in run.ahead[0]}


def role(run: Run, offer: Offer) -> list[str]:
    """The same few measures for every offer, short enough to stand under the card."""
    card = technique(offer.card) if offer.kind == LEARN else drill_of(offer.card)
    others, n = _next_decks(run).values(), followers(run.deck, card)
    links = ngettext("Links to {n} card", "Links to {n} cards", n)
    hits = _("Hits {n} in 10", n=round(10 * fmean(strikes(card.marks, each) for each in others)))
    blocks = _("Blocks {n} in 10", n=round(10 * fmean(stops(card.marks, each) for each in others)))
    if offer.kind != LEARN:
        return [links if offer.kind == LINK else hits]
    return [_("No link"), blocks] if card.link is None else [links, blocks, hits]


def uses(run: Run, word: str) -> list[str]:
    """For a card that is on offer. The rivals are named only where it matters."""
    card, decks = technique(word), _next_decks(run)
    hits = {name: strikes(card.marks, deck) for name, deck in decks.items() if card.link is not None}
    open_to_it = _(" and ").join(name for name, chance in hits.items() if chance >= _MOSTLY)
    closed_to_it = _(" and ").join(name for name, chance in hits.items() if chance <= _SELDOM)
    stopped = _(" and ").join(name for name, deck in decks.items() if stops(card.marks, deck) >= _MOSTLY)
    lines = [
        _flow(run.deck, word),
        open_to_it and _("It usually gets past {names}.", names=open_to_it),
        closed_to_it and _("{names} will often block it.", names=closed_to_it),
        stopped and _("It blocks most links from {names}.", names=stopped),
    ]
    return [line for line in lines if line]


def _flow(deck: Deck, word: str) -> str:
    card, others = technique(word), tuple(each for each in deck if each != word)
    if card.link is None:
        return ngettext(
            "It guards {n} lane, and ends a chain.", "It guards {n} lanes, and ends a chain.", card.marks.bit_count()
        )
    if n := followers(others, card):
        return ngettext(
            "After a hit, your {n} card of stance {stance} can follow.",
            "After a hit, any of your {n} cards of stance {stance} can follow.",
            n,
            stance=STANCES[card.link],
        )
    return _("You have no card of stance {stance} to follow it.", stance=STANCES[card.link])


def exchange(run: Run, offer: Offer, drop: str) -> list[str]:
    """What is lost with a card that is given up, or what one that is drilled becomes."""
    road, deck = road_of(run), run.deck
    if offer.kind != LEARN:
        return [_flow(tuple(word for word in deck if word != drop), road.gained(offer, drop))]
    after, kind = road.changed(deck, offer, drop), kind_of(drop)
    lines = [_loss(deck, drop, technique(offer.card)), *_thinned(deck, after)]
    if road.has_masteries and kind in within_reach(after) and held(after)[kind] < held(deck)[kind]:
        lines.append(_("Giving it up sets back {mastery}.", mastery=KINDS[kind].mastery))
    return lines


def _loss(deck: Deck, drop: str, new: Technique) -> str:
    card = technique(drop)
    if card.link is None:
        return ngettext(
            "You lose a {n}-mark guard, but no link.",
            "You lose a {n}-mark guard, but no link.",
            card.marks.bit_count(),
        )
    if card.link == new.link:
        return _("The new card links to the same stance.")
    n = followers(tuple(word for word in deck if word != drop), card)
    return ngettext("You lose a link to {n} of your cards.", "You lose a link to {n} of your cards.", n)


def _thinned(before: Deck, after: Deck) -> Iterator[str]:
    """A warning for a stance that links lead to, if it is running out of cards."""
    had, has = (Counter(technique(word).stance for word in deck) for deck in (before, after))
    for stance in had - has:
        if has[stance] <= _FEW and any(technique(word).link == stance for word in after):
            yield _(
                "That leaves only {n} to follow your links to {stance}.",
                stance=STANCES[stance],
                n=has[stance],
            )
