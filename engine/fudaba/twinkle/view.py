"""What one seat knows of a battle: everything but the opposing deck (TH18)."""

from __future__ import annotations

from dataclasses import dataclass, field
from random import Random
from typing import ClassVar, NamedTuple

from fudaba.core.game import SEATS, View
from fudaba.twinkle.cards import CardSet, Skill
from fudaba.twinkle.decks import random_deck
from fudaba.twinkle.events import Status
from fudaba.twinkle.field import NOWHERE, Phase
from fudaba.twinkle.options import Options
from fudaba.twinkle.squares import NAMES, PER_SIDE, SEAT_OF, names_in, square_named
from fudaba.twinkle.targeting import falls_back, legal_targets
from fudaba.twinkle.turns import Rules


class Piece(NamedTuple):
    """A card on the field."""

    card: str
    square: str
    hp: int
    """The HP that it has left."""
    stars: int
    status: Status | None
    acted: bool
    round_skill: str | None
    """If it holds the chip, the skill's key in the card's `uses`."""
    fading: bool
    """Whether it would vanish if this round ended now."""


class Pending(NamedTuple):
    """How far the seat to move has got with its turn."""

    summoned: str | None = None
    """The card to place."""
    actor: str | None = None
    """The square of the card picked."""
    skill: str | None = None
    """Its key in that card's `uses`."""
    target_seat: int | None = None
    targets: tuple[str, ...] = ()
    """Those chosen so far; in the phases "effect" and "move", those due the added effect."""


@dataclass(frozen=True, slots=True, kw_only=True)
class BattleView(View):
    """Pairs are by seat."""

    game: ClassVar[str] = "twinkle-master"

    cards: CardSet = field(repr=False, compare=False)
    """In beginner mode, without their abilities and round skills."""
    options: Options
    round: int
    """The opening is round 0."""
    lead: int
    phase: Phase
    pending: Pending
    fields: tuple[tuple[Piece | None, ...], ...]
    """Each in the order f1, f2, f3, b1, b2, b3."""
    graveyards: tuple[tuple[str, ...], ...]
    deck_sizes: tuple[int, ...]
    deck: tuple[str, ...]
    """The seat's own cards still to be drawn, in the set's order."""

    def piece(self, seat: int, square: str) -> Piece | None:
        return self.fields[seat][NAMES.index(square)]

    def revealed(self, seat: int) -> list[str]:
        """The cards that have left a seat's deck."""
        summoned = [self.pending.summoned] if self.pending.summoned and seat == self.to_move else []
        return [*self.graveyards[seat], *(piece.card for piece in self.fields[seat] if piece), *summoned]

    def reaches_back(self, skill: Skill) -> bool:
        """Whether the viewer's skill would reach the back row because the enemy front row is empty."""
        enemies = sum(1 << square for square, piece in enumerate(self.fields[1 - self.seat]) if piece)
        return falls_back(skill.behaviour.reach, enemies)

    @property
    def pending_skill(self) -> Skill | None:
        """The skill that the seat to move has declared, while it has choices left to make."""
        user = self.piece(self.to_move, self.pending.actor) if self.pending.actor else None
        return self.cards[user.card].uses[self.pending.skill] if user and self.pending.skill else None

    @property
    def targets_to_choose(self) -> int:
        """How many more targets the seat to move must pick; 0 outside the phase "target"."""
        skill = self.pending_skill
        return skill.behaviour.reach.picks - len(self.pending.targets) if skill and self.phase == "target" else 0

    @property
    def effect_is_plainly_wanted(self) -> bool:
        """In the phase "effect": whether the effect is free, and of a sort that a player would not decline."""
        skill, seat = self.pending_skill, self.pending.target_seat
        if skill is None or skill.effect is None or skill.red or seat is None:
            return False
        targets = [self.piece(seat, square) for square in self.pending.targets]
        return skill.effect.is_wanted([target.status for target in targets if target])

    def deal(self, rng: Random) -> Battle:
        seen = self.revealed(1 - self.seat)
        unseen = [card for card in random_deck(self.cards, rng, seen) if card not in seen]
        piles = [self.deck if seat == self.seat else unseen[: self.deck_sizes[seat]] for seat in SEATS]
        draw_of = self.cards.draw_of
        battle = Battle(self.cards, self.options, tuple(tuple([draw_of[card] for card in pile]) for pile in piles))
        battle.graves, battle.round, battle.lead = self.graveyards, self.round, self.lead
        battle.to_move, battle.phase, battle.drawing = self.to_move, self.phase, self.phase in ("lead", "summon")
        battle.result, battle.ending = self.result, self.ending
        for square, piece in enumerate(self.fields[0] + self.fields[1]):
            if piece:
                restore(battle, square, piece)
        _resume(battle, self.pending)
        return battle


class Battle(Rules):
    """It makes views, and a view deals one, so the two share this module."""

    __slots__ = ()

    def view(self, seat: int) -> BattleView:
        pieces = tuple([_piece(self, square) if self.occupied >> square & 1 else None for square in range(len(NAMES))])
        by_draw = self.cards.by_draw
        return BattleView(
            **self.common_view(seat),
            cards=self.cards,
            options=self.options,
            round=self.round,
            lead=self.lead,
            phase=self.phase,
            pending=_pending(self),
            fields=(pieces[:PER_SIDE], pieces[PER_SIDE:]),
            graveyards=self.graves,
            deck_sizes=tuple(map(len, self.decks)),
            deck=tuple([by_draw[draw].id for draw in self.decks[seat]]),
        )


def restore(battle: Battle, square: int, piece: Piece) -> None:
    card = battle.cards[piece.card]
    battle.put(square, card, piece.stars, not piece.acted)
    battle.hp[square] = piece.hp
    if piece.status:
        battle.set_status(square, piece.status, None)
    if piece.round_skill:
        battle.give_chip(square, card.uses[piece.round_skill])


def _resume(battle: Battle, pending: Pending) -> None:
    if pending.summoned:
        battle.summoned = battle.cards[pending.summoned]
    if pending.actor:
        battle.actor = square_named(battle.to_move, pending.actor)
    if pending.skill and pending.target_seat is not None:
        battle.skill = battle.at[battle.actor].uses[pending.skill]
        battle.targets = sum(1 << square_named(pending.target_seat, name) for name in pending.targets)
        if battle.phase == "target":
            battle.eligible = legal_targets(battle, battle.skill)


def _piece(battle: Battle, square: int) -> Piece:
    return Piece(
        battle.at[square].id,
        NAMES[square],
        battle.hp[square],
        battle.stars[square],
        battle.status(square),
        not battle.ready >> square & 1,
        battle.round_skills[SEAT_OF[square]].move if battle.chips >> square & 1 else None,
        battle.is_fading(square),
    )


def _pending(battle: Battle) -> Pending:
    if battle.actor == NOWHERE:
        return Pending(summoned=battle.summoned.id or None)
    if battle.phase == "act":
        return Pending(actor=NAMES[battle.actor])
    side = battle.target_seat(battle.skill)
    return Pending(None, NAMES[battle.actor], battle.skill.move, side, names_in(battle.targets))
