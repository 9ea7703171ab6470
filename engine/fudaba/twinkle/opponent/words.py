"""A line of Twinkle Master in words: what it is, and what it does."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from random import Random
from typing import TypeVar

from fudaba.core.events import Event, Log
from fudaba.core.language import listed
from fudaba.twinkle import events
from fudaba.twinkle.cards import MOST_STARS, ROUND
from fudaba.twinkle.cardtext import effect_text, row_name
from fudaba.twinkle.effects import EFFECTS
from fudaba.twinkle.locales import _
from fudaba.twinkle.opponent.material import threat
from fudaba.twinkle.squares import BACK_ROW, ROW_OF, SIDES, SQUARES_IN, square_named
from fudaba.twinkle.text import square_name
from fudaba.twinkle.view import Battle, BattleView

E = TypeVar("E", bound=Event)


class _Outcome:
    """What a line would bring about, up to the end of the action."""

    def __init__(self, view: BattleView, moves: Sequence[str]) -> None:
        self.view, self.seat = view, view.seat
        self.before = view.deal(Random(0))
        self.after, log = self.before.copy(), Log()
        for move in moves:
            self.after.apply(move, log)
        self.events = list(takewhile(lambda event: not isinstance(event, events.RoundBegan), log.seen[view.seat]))

    def own(self, kind: type[E]) -> list[E]:
        return self._of(kind, self.seat)

    def enemy(self, kind: type[E]) -> list[E]:
        return self._of(kind, 1 - self.seat)

    def _of(self, kind: type[E], seat: int) -> list[E]:
        return [event for event in self.events if isinstance(event, kind) and getattr(event, "seat", None) == seat]

    def names(self, about: Iterable[events.CardEvent]) -> str:
        return self.named((event.seat, event.card) for event in about)

    def named(self, cards: Iterable[tuple[int, str]]) -> str:
        """Each is a seat and an id."""
        return listed((self._name(seat, card) for seat, card in dict.fromkeys(cards)), _(" and "))

    def _name(self, seat: int, card: str) -> str:
        """Both sides may field the same card, and then the enemy's is told apart."""
        name = str(self.view.cards[card].name)
        own = {self.view.pending.summoned, *(piece.card for piece in self.view.fields[self.seat] if piece)}
        return _("their {cards}", cards=name) if seat != self.seat and card in own else name


def line_text(view: BattleView, moves: Sequence[str]) -> str:
    outcome = _Outcome(view, moves)
    steps = [text for event in outcome.events if (text := _step_text(outcome, event))]
    if "decline" in moves:
        steps.append(_("No added effect"))
    return " → ".join(steps)


def _step_text(outcome: _Outcome, event: Event) -> str:
    if not isinstance(event, events.CardEvent):
        return ""
    card = outcome.names([event])
    match event:
        case events.Placed():
            return _("Place {card} at the {square}", card=card, square=square_name(event.square))
        case events.Stepped():
            return _("Move {card} to the {square}", card=card, square=square_name(event.to))
        case events.Waited():
            return _("Wait with {card}", card=card)
        case events.UsedSkill():
            return _skill_text(outcome, event)
        case events.UsedEffect() if not EFFECTS[event.effect].moves_target:  # A move gets its own step, below.
            return _("Add “{effect}”", effect=effect_text(event.effect))
        case events.Moved():
            return _("Force {card} to the {square}", card=card, square=square_name(event.to))
    return ""


def _skill_text(outcome: _Outcome, used: events.UsedSkill) -> str:
    user = outcome.view.cards[used.card]
    skill = user.uses[used.move]
    name = str(skill.name)
    if skill.with_ability and user.ability and user.ability.name != skill.name:
        name = _("{skill} with {ability}", skill=name, ability=user.ability.name)
    if not skill.behaviour.reach.picks:
        return _("{card}: {skill}", card=user.name, skill=name)
    # An ally may have been placed or have stepped since the view; an enemy stands where it stood.
    field = outcome.before if used.target_seat != outcome.seat else outcome.after
    seat = used.target_seat
    targets = [(seat, field.at[square_named(seat, square)].id) for square in used.targets]
    return _("{card}: {skill} on {targets}", card=user.name, skill=name, targets=outcome.named(targets))


def reasons(view: BattleView, moves: Sequence[str]) -> Iterator[str]:
    outcome = _Outcome(view, moves)
    if outcome.after.result is not None:
        endings = {view.seat: _("Wins the battle."), "draw": _("Settles for a draw.")}
        yield endings.get(outcome.after.result, _("Loses the battle."))
        return
    found = [*_losses(outcome), *_hindrances(outcome), *_support(outcome), *_damage(outcome), *_positioning(outcome)]
    yield from found or [_("Leaves the field as it is.")]


def drawbacks(view: BattleView, moves: Sequence[str]) -> list[str]:
    outcome, other = _Outcome(view, moves), 1 - view.seat
    fallen, had_room = outcome.enemy(events.Defeated), SIDES[other] & ~outcome.before.occupied
    if not fallen or had_room or not view.deck_sizes[other] or outcome.after.result is not None:
        return []
    return [_("Defeating {cards} lets them summon a fresh card.", cards=outcome.names(fallen))]


def _losses(outcome: _Outcome) -> Iterator[str]:
    fallen, able = outcome.enemy(events.Defeated), outcome.before.ready & ~outcome.before.locked
    if fallen and all(able >> square_named(event.seat, event.square) & 1 for event in fallen):
        if len(fallen) == 1:
            yield _("Defeats {card} before it can act.", card=outcome.names(fallen))
        else:
            yield _("Defeats {cards} before they can act.", cards=outcome.names(fallen))
    elif fallen:
        yield _("Defeats {cards}.", cards=outcome.names(fallen))
    if vanished := outcome.enemy(events.Vanished):
        yield _("Makes {cards} vanish with a fifth star.", cards=outcome.names(vanished))


def _hindrances(outcome: _Outcome) -> Iterator[str]:
    statuses, changes, other = outcome.enemy(events.StatusChanged), outcome.enemy(events.StarsChanged), 1 - outcome.seat
    if locked := [event for event in statuses if event.status == "locked"]:
        yield _("Locks {cards} out of the fight.", cards=outcome.names(locked))
    newly_fading = _fading(outcome.after, other) - _fading(outcome.before, other)
    if pushed := [event for event in changes if event.card in newly_fading]:
        yield _("Leaves {cards} one round from vanishing.", cards=outcome.names(pushed))
    if weakened := [event for event in outcome.enemy(events.Moved) if _is_weaker_there(outcome, event)]:
        yield _("Pushes {cards} into a weaker row.", cards=outcome.names(weakened))
    if sick := [event for event in statuses if event.status == "sick"]:
        yield _("Makes {cards} Sick.", cards=outcome.names(sick))
    if lost_star := [event for event in changes if event.change < 0]:
        yield _("Takes a star from {cards}.", cards=outcome.names(lost_star))


def _is_weaker_there(outcome: _Outcome, moved: events.Moved) -> bool:
    start, end = (square_named(moved.seat, name) for name in (moved.square, moved.to))
    card, stars = outcome.view.cards[moved.card], outcome.after.stars[end]
    return threat(card, ROW_OF[end], stars) < threat(card, ROW_OF[start], stars)


def _fading(battle: Battle, seat: int) -> set[str]:
    squares = SQUARES_IN[battle.occupied & SIDES[seat]]
    return {battle.at[each].id for each in squares if battle.is_fading(each)}


def _rescued(outcome: _Outcome) -> list[events.CardEvent]:
    """The payments of stars that save their card from vanishing."""
    paying: list[events.CardEvent] = [*outcome.own(events.Stepped), *outcome.own(events.UsedEffect)]
    paying += [event for event in outcome.own(events.UsedSkill) if event.stars_paid]
    lost = set(outcome.after.graves[outcome.seat])
    if outcome.after.round == outcome.before.round:
        lost |= _fading(outcome.after, outcome.seat)
    return [event for event in paying if event.card in _fading(outcome.before, outcome.seat) - lost]


def _support(outcome: _Outcome) -> Iterator[str]:
    if rescued := _rescued(outcome):
        yield _("Spends stars to keep {card} from vanishing.", card=outcome.names(rescued))
    if cured := outcome.own(events.StatusChanged):
        yield _("Cures {cards}.", cards=outcome.names(cured))
    if healed := outcome.own(events.Healed):
        yield _("Restores {n} HP to {cards}.", n=sum(event.amount for event in healed), cards=outcome.names(healed))
    if given_stars := outcome.own(events.StarsChanged):
        yield _("Gives stars to {cards}.", cards=outcome.names(given_stars))
    for used in outcome.own(events.UsedSkill):
        skill = outcome.view.cards[used.card].uses[used.move]
        if skill.kind == ROUND:
            yield _("Keeps up {skill} for the rest of the round.", skill=skill.name)


def _damage(outcome: _Outcome) -> Iterator[str]:
    hits = [event for event in outcome.enemy(events.Damaged) if event.amount]
    survivors = [event for event in hits if event.hp]
    if len(hits) > 1 and survivors:
        yield _("Deals {n} damage across {count} enemies.", n=sum(event.amount for event in hits), count=len(hits))
    elif survivors:
        yield _("Wears {card} down to {n} HP.", card=outcome.names(hits), n=hits[0].hp)


def _positioning(outcome: _Outcome) -> Iterator[str]:
    for ally in outcome.own(events.MadeWay):
        start, end = (ROW_OF[square_named(ally.seat, name)] for name in (ally.square, ally.to))
        card = outcome.view.cards[ally.card]
        if threat(card, end, MOST_STARS - 1) > threat(card, start, MOST_STARS - 1):
            yield _("{card} makes room by sliding into its best row.", card=card.name)
    arrivals: list[tuple[events.CardEvent, str]] = [(event, event.to) for event in outcome.own(events.Stepped)[-1:]]
    for event, square in arrivals or [(event, event.square) for event in outcome.own(events.Placed)]:
        card, row = outcome.view.cards[event.card], ROW_OF[square_named(event.seat, square)]
        if threat(card, row, MOST_STARS - 1) >= threat(card, 1 - row, MOST_STARS - 1):
            yield _("{card} fights best from the {row}.", card=card.name, row=row_name(row))
        elif row == BACK_ROW and all(skill.row != row for skill in card.skills):
            yield _("Shelters {card} in the back row, though it must move forward to use a skill.", card=card.name)
        elif row == BACK_ROW:
            yield _("Shelters {card} in the back row.", card=card.name)
        else:
            yield _("Puts {card} in front to screen the back row.", card=card.name)
    for waited in outcome.own(events.Waited):
        others_ready = outcome.after.round == outcome.before.round and outcome.after.ready & SIDES[outcome.seat]
        if others_ready:
            yield _("Waits with {card}, saving your other cards for later.", card=outcome.names([waited]))
