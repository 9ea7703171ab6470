"""A line of Zenshinken in words: what it is, and what it does."""

from collections.abc import Iterator, Sequence
from random import Random

from fudaba.core.language import listed
from fudaba.opponents.tactics import after
from fudaba.zenshinken.cards import indices, lane_names
from fudaba.zenshinken.locales import _, ngettext
from fudaba.zenshinken.opponent.chains import ALL_LANES, holds_back, longest, open_lanes
from fudaba.zenshinken.rules import FLIP_MOVES, NONE, PASSES_TO_DRAW, Bout
from fudaba.zenshinken.view import BoutView


def line_text(view: BoutView, moves: Sequence[str]) -> str:
    bout, steps = Bout.dealt(view, Random(0)), []
    for move in moves:
        steps.append(_move_text(bout, move))
        bout.apply(move)
    return " → ".join(steps)


def _move_text(bout: Bout, move: str) -> str:
    if move in bout.cards.stance_moves:
        return _("Take stance {stance}", stance=bout.cards.stances[bout.cards.stance_moves[move]])
    if move in FLIP_MOVES:
        stance = bout.cards.stances[bout.stances[bout.to_move] ^ FLIP_MOVES[move]]
        return _("Flip to {stance}", stance=stance) if FLIP_MOVES[move] else _("Stay in {stance}", stance=stance)
    if move == "end":
        return _("Pass") if bout.phase == "open" else _("End the chain")
    return bout.cards[move].name


def reasons(view: BoutView, moves: Sequence[str]) -> Iterator[str]:
    before = Bout.dealt(view, Random(0))
    bout, seat = after(before, moves), view.seat
    if bout.result is not None:
        yield _("Plays your last card and wins.") if bout.result == seat else _("Settles for a draw.")
        return
    played = (before.hands[seat] ^ bout.hands[seat]).bit_count()
    held_back = holds_back(before, moves)
    if played > 1:
        yield _("Chains {n} cards in one turn.", n=played)
    if played:
        yield _guard(bout, seat)
    elif held_back and bout.table[seat] != NONE:
        yield _("Keeps {card} as your guard, and waits.", card=bout.cards.techniques[bout.table[seat]].name)
    elif held_back:
        yield _("Keeps your table empty, so they have nothing to hit.")
    if bout.passes == PASSES_TO_DRAW - 1:
        yield _("They must now play a card or accept a draw.")
    if played and held_back:
        yield _("Saves the next link for later.")
    if moves[-1] in FLIP_MOVES or moves[-1] in bout.cards.stance_moves:
        yield _stance(bout, seat)
    elif played == 1 and bout.drawing:
        yield _("Draws you a fresh card.")
    elif not played and not held_back:
        yield _("No card in your hand can be played now.")


def _guard(bout: Bout, seat: int) -> str:
    lanes, cards, other = open_lanes(bout, seat), bout.cards, 1 - seat
    unseen = [cards.techniques[index] for index in indices(bout.hands[other] | bout.decks[other])]
    links = [card for card in unseen if card.stance == bout.stances[other] and card.link is not None]
    if not lanes:
        return _("Guards every lane.")
    if links and not any(card.marks & lanes for card in links):
        return _("Stops them from chaining next turn.")
    if lanes.bit_count() == 1:
        return _("Leaves only the {lane} lane open.", lane=lane_names(lanes)[0])
    guarded = lane_names(cards.lanes ^ lanes)
    if len(guarded) > 1:
        return _("Guards {n} of the {all} lanes.", n=len(guarded), all=cards.lanes.bit_count())
    return _("Guards the {lane} lane.", lane=guarded[0])


def _stance(bout: Bout, seat: int) -> str:
    cards, hand, stance = bout.cards, bout.hands[seat], bout.stances[seat]
    ready = [cards.techniques[index] for index in indices(hand & cards.of_stance[stance])]
    chain = longest(cards, hand, stance, ALL_LANES)
    if chain > 1:
        return _("Sets up a possible {n}-card chain.", n=chain)
    if ready:
        names = listed((card.name for card in ready), _(" or "))
        return _("Lets you play {cards} next turn.", cards=names)
    near = sum((hand & cards.of_stance[stance ^ digit]).bit_count() for digit in FLIP_MOVES.values())
    if not near:
        return _("No card in your hand matches this stance, or is one flip away.")
    return ngettext("Puts {n} card one flip away.", "Puts {n} cards one flip away.", near)
