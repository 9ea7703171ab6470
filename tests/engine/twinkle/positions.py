"""Small positions, made of cards that a test writes for itself, so that they read at a glance.

    table = Table(own={"f1": card("normal front 1: damage 20, one front")}, enemy={"f2": card(hp=30)})
    table.play("pick f1", "skill 1")
    assert table.enemy("f2").hp == 10

Seat 0 ("own") is to pick a card in round 1. Both decks are empty, so nothing is summoned.
"""

from dataclasses import dataclass

import pytest

from fudaba.core.events import Log
from fudaba.formats.cardfile import Row
from fudaba.twinkle import BUILT_IN, CARD_FORMAT
from fudaba.twinkle.cards import CardSet
from fudaba.twinkle.options import Options
from fudaba.twinkle.squares import square_named
from fudaba.twinkle.view import Battle
from fudaba.twinkle.vocabulary import ZODIAC, character

STARLIGHT = CARD_FORMAT.load(BUILT_IN)
ZODIAC_CARDS = CARD_FORMAT.load(ZODIAC)
POKE = "normal front 0: damage 10, one front"


@dataclass
class Spec:
    cells: dict | str
    stars: int
    damage: int
    status: str | None
    acted: bool


def _cells(prefix, text, heads, tails):
    head, tail = text.split(": ")
    cells = dict(zip(heads, head.split(maxsplit=len(heads) - 1), strict=False))
    cells |= zip(tails, tail.split(", "), strict=False)
    return {f"{prefix}_{name}": cell for name, cell in cells.items()}


def card(*skills, ability=None, hp=50, stars=1, damage=0, status=None, acted=False):
    """A skill is "KIND ROW STARS: DOES, TARGET, EFFECT"; an ability is "KIND STARS COST: DOES, TARGET"."""
    cells = {"attribute": "attack", "hp": str(hp)}
    if all(skill.startswith("round") for skill in skills):
        skills += (POKE,)
    for number, skill in enumerate(skills, 1):
        cells |= _cells(f"skill{number}", skill, ("kind", "row", "stars"), ("does", "target", "effect"))
    if ability:
        cells |= _cells("ability", ability, ("kind", "stars", "cost"), ("does", "target"))
    return Spec(cells, stars, damage, status, acted)


def having(traits, **state):
    """A card whose automatic ability always works."""
    return card(ability=f"automatic 0: {traits}", **state)


def built_in(card_id, stars=1, damage=0, status=None, acted=False):
    return Spec(card_id, stars, damage, status, acted)


def _character(spec, name):
    if isinstance(spec.cells, str):
        return ZODIAC_CARDS[spec.cells]
    problems = []
    made = character(Row(1, spec.cells | {"id": name, "name_en": name.capitalize()}, problems))
    assert not problems, problems
    return made


class Table:
    """Cards are named for where they start: Own-f1, Enemy-b2."""

    def __init__(self, own, enemy, fallen=(0, 0), decks=((), ()), round=1, **options):
        placed = {
            square_named(seat, square): (_character(spec, f"{side}-{square}"), spec)
            for seat, (side, specs) in enumerate({"own": own, "enemy": enemy}.items())
            for square, spec in specs.items()
        }
        cards = CardSet([*STARLIGHT, *(made for made, _ in placed.values())])
        cards = cards.for_beginners if options.get("beginner") else cards
        draws = tuple(tuple(cards.draw_of[card_id] for card_id in deck) for deck in decks)
        self.battle = battle = Battle(cards, Options(**options), draws)
        for square, (made, spec) in placed.items():
            battle.put(square, cards[made.id], spec.stars, not spec.acted)
            battle.hp[square] -= spec.damage
            battle.set_status(square, spec.status, None)
        battle.graves = tuple(tuple(cards.by_id)[:count] for count in fallen)
        battle.round, battle.phase, battle.drawing = round, "pick", False
        self.log = Log()

    def play(self, *moves):
        for move in moves:
            assert move in self.moves, self.battle.why_not(move)
            self.battle.apply(move, self.log)
        return self

    def act(self, square, *moves):
        return self.play(f"pick {square}", *moves)

    def wait_out_round(self):
        number = self.view.round
        while self.view.round == number and self.view.result is None:
            self.play(self.moves[0], "wait")
        return self

    def refusal(self, move):
        if move in self.moves:
            pytest.fail(f"{move} is legal")
        return self.battle.why_not(move)

    @property
    def moves(self):
        return list(self.battle.legal_moves())

    @property
    def view(self):
        return self.battle.view(0)

    @property
    def outcome(self):
        return self.view.result, self.view.ending

    def own(self, square):
        return self.view.piece(0, square)

    def enemy(self, square):
        return self.view.piece(1, square)

    def each(self, fact, seat=1):
        """One fact about each of a side's cards, by square."""
        return {piece.square: getattr(piece, fact) for piece in self.view.fields[seat] if piece}

    def events(self, *kinds):
        return [event for event in self.log.seen[0] if isinstance(event, kinds)]


def crowd(squares="f1 f2 f3 b1 b2 b3", **state):
    return {square: card(**state) for square in squares.split()}
