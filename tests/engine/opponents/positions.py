"""Positions set up by hand, as the seat to move sees them."""

from fudaba.twinkle.options import Options
from fudaba.twinkle.squares import square_named
from fudaba.twinkle.view import Battle
from fudaba.twinkle.vocabulary import CARD_FORMAT as TWINKLE_CARDS
from fudaba.zenshinken.card_format import CARD_FORMAT
from fudaba.zenshinken.rules import NONE, Bout

DOJO = CARD_FORMAT.load("dojo")


def bout(hands, stances, table=("", ""), decks=("", ""), passes=0, phase="open"):
    state = Bout(DOJO)
    state.hands, state.decks = ([DOJO.pile(pile.split()) for pile in piles] for piles in (hands, decks))
    state.stances = [int(stance, 2) for stance in stances]
    state.table = [DOJO.index_of[card] if card else NONE for card in table]
    state.phase, state.passes, state.drawing = phase, passes, False
    return state


def _fighter(number, **cells):
    return {
        **dict.fromkeys(TWINKLE_CARDS.columns, ""),
        "id": f"c{number}",
        "name_ja": f"札{number}",
        "name_en": f"Card {number}",
        "hp": "50",
        "attribute": ("attack", "magic", "trick")[number % 3],
        "skill1_en": "Poke",
        "skill1_kind": "normal",
        "skill1_row": "front",
        "skill1_stars": "1",
        "skill1_does": "damage 20",
        "skill1_target": "one front",
        **cells,
    }


PLAIN = TWINKLE_CARDS.load([_fighter(number) for number in range(18)])
"""Each has 50 HP and deals 20 to one front enemy, from the front row."""


def battle(own, foes, fallen=(0, 0)):
    """Each side is {square: (hp, stars, ready)}. The decks are empty. Seat 0 is to pick, and leads next round."""
    state = Battle(PLAIN, Options(), ((), ()))
    for seat, side in enumerate((own, foes)):
        for number, (name, (hp, stars, ready)) in enumerate(side.items()):
            square = square_named(seat, name)
            state.put(square, PLAIN[f"c{seat * 6 + number}"], stars, ready)
            state.hp[square] = hp
    state.graves = tuple(tuple(f"c{12 + number}" for number in range(count)) for count in fallen)
    state.round, state.lead, state.phase, state.drawing = 2, 1, "pick", False
    return state
