"""A line of Twinkle Master in words: what it is, and what it does."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from random import Random
from typing import TypeVar

from fudaba.core.events import Event, Log
from fudaba.twinkle import events
from fudaba.twinkle.cards import MOST_STARS, ROUND
from fudaba.twinkle.cardtext import effect_text, row_name
from fudaba.twinkle.locales import _
from fudaba.twinkle.opponent.material import threat
from fudaba.twinkle.powers import MOVE, SWAP
from fudaba.twinkle.rules import Battle
from fudaba.twinkle.squares import ROW_OF, SIDES, SQUARES_IN, square_named
from fudaba.twinkle.text import square_name
from fudaba.twinkle.view import BattleView

E = TypeVar("E", bound=Event)


class _Story:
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

    def foes(self, kind: type[E]) -> list[E]:
        return self._of(kind, 1 - self.seat)

    def _of(self, kind: type[E], seat: int) -> list[E]:
        return [event for event in self.events if isinstance(event, kind) and getattr(event, "seat", None) == seat]

    def names(self, about: Iterable[events.CardEvent | str]) -> str:
        ids = dict.fromkeys(each if isinstance(each, str) else each.card for each in about)
        return _(" and ").join(str(self.view.cards[card].name) for card in ids)


def line_text(view: BattleView, moves: Sequence[str]) -> str:
    story = _Story(view, moves)
    steps = [text for event in story.events if (text := _step_text(story, event))]
    if "decline" in moves:
        steps.append(_("No added effect"))
    return " → ".join(steps)


def _step_text(story: _Story, event: Event) -> str:
    if not isinstance(event, events.CardEvent):
        return ""
    card = story.names([event])
    match event:
        case events.Placed():
            return _("Place {card} on {square}", card=card, square=square_name(event.square))
        case events.Stepped():
            return _("Step {card} to {square}", card=card, square=square_name(event.to))
        case events.Waited():
            return _("Wait with {card}", card=card)
        case events.UsedSkill():
            return _skill_text(story, event)
        case events.UsedEffect() if event.effect not in (MOVE, SWAP):  # Where the card is sent says that.
            return _("Add “{effect}”", effect=effect_text(event.effect))
        case events.Moved():
            return _("Send {card} to {square}", card=card, square=square_name(event.to))
    return ""


def _skill_text(story: _Story, used: events.UsedSkill) -> str:
    user = story.view.cards[used.card]
    skill = user.uses[used.move]
    name = str(skill.name)
    if skill.with_ability and user.ability and user.ability.name != skill.name:
        name = _("{skill} with {ability}", skill=name, ability=user.ability.name)
    if not skill.behaviour.reach.picks:
        return _("{card}: {skill}", card=user.name, skill=name)
    # An ally may have been placed or have stepped since the view; an enemy stands where it stood.
    field = story.before if used.target_seat != story.seat else story.after
    targets = [field.at[square_named(used.target_seat, square)].id for square in used.targets]
    return _("{card}: {skill} on {targets}", card=user.name, skill=name, targets=story.names(targets))


def reasons(view: BattleView, moves: Sequence[str]) -> Iterator[str]:
    story = _Story(view, moves)
    if story.after.result is not None:
        won, drawn = story.after.result == view.seat, story.after.result == "draw"
        yield _("Wins the battle.") if won else _("Settles for a draw.") if drawn else _("Loses the battle.")
        return
    found = [*_losses(story), *_hindrances(story), *_support(story), *_damage(story), *_footwork(story)]
    yield from found or [_("Keeps the field as it stands.")]


def drawbacks(view: BattleView, moves: Sequence[str]) -> list[str]:
    story, other = _Story(view, moves), 1 - view.seat
    fallen, had_room = story.foes(events.Defeated), SIDES[other] & ~story.before.occupied
    if not fallen or had_room or not view.deck_sizes[other] or story.after.result is not None:
        return []
    return [_("Defeating {cards} makes room for a fresh enemy.", cards=story.names(fallen))]


def _losses(story: _Story) -> Iterator[str]:
    fallen, able = story.foes(events.Defeated), story.before.ready & ~story.before.locked
    if fallen and all(able >> square_named(event.seat, event.square) & 1 for event in fallen):
        if len(fallen) == 1:
            yield _("Defeats {card} before it can act.", card=story.names(fallen))
        else:
            yield _("Defeats {cards} before they can act.", cards=story.names(fallen))
    elif fallen:
        yield _("Defeats {cards}.", cards=story.names(fallen))
    if vanished := story.foes(events.Vanished):
        yield _("Makes {cards} vanish with a fifth star.", cards=story.names(vanished))


def _hindrances(story: _Story) -> Iterator[str]:
    statuses, changes, other = story.foes(events.StatusChanged), story.foes(events.StarsChanged), 1 - story.seat
    if locked := [event for event in statuses if event.status == "locked"]:
        yield _("Locks {cards} out of the fight.", cards=story.names(locked))
    doomed = _fading(story.after, other) - _fading(story.before, other)
    if pushed := [event for event in changes if event.card in doomed]:
        yield _("Leaves {cards} one round from vanishing.", cards=story.names(pushed))
    if stranded := [event for event in story.foes(events.Moved) if _is_stranded(story, event)]:
        yield _("Pushes {cards} into a weaker row.", cards=story.names(stranded))
    if sick := [event for event in statuses if event.status == "sick"]:
        yield _("Makes {cards} Sick.", cards=story.names(sick))
    if robbed := [event for event in changes if event.change < 0]:
        yield _("Takes a star from {cards}.", cards=story.names(robbed))


def _is_stranded(story: _Story, moved: events.Moved) -> bool:
    start, end = (square_named(moved.seat, name) for name in (moved.square, moved.to))
    card, stars = story.view.cards[moved.card], story.after.stars[end]
    return threat(card, ROW_OF[end], stars) < threat(card, ROW_OF[start], stars)


def _fading(battle: Battle, seat: int) -> set[str]:
    squares = SQUARES_IN[battle.occupied & SIDES[seat]]
    return {battle.at[each].id for each in squares if battle.stars[each] + battle.round_gain(each) > MOST_STARS}


def _rescued(story: _Story) -> list[events.CardEvent]:
    paying: list[events.CardEvent] = [*story.own(events.Stepped), *story.own(events.UsedEffect)]
    paying += [event for event in story.own(events.UsedSkill) if event.stars_paid]
    lost = set(story.after.graves[story.seat])
    if story.after.round == story.before.round:
        lost |= _fading(story.after, story.seat)
    return [event for event in paying if event.card in _fading(story.before, story.seat) - lost]


def _support(story: _Story) -> Iterator[str]:
    if rescued := _rescued(story):
        yield _("Spends stars, so that {card} will not vanish.", card=story.names(rescued))
    if cured := story.own(events.StatusChanged):
        yield _("Cures {cards}.", cards=story.names(cured))
    if healed := story.own(events.Healed):
        yield _("Restores {n} HP to {cards}.", n=sum(event.amount for event in healed), cards=story.names(healed))
    if enriched := story.own(events.StarsChanged):
        yield _("Gives stars to {cards}.", cards=story.names(enriched))
    for used in story.own(events.UsedSkill):
        skill = story.view.cards[used.card].uses[used.move]
        if skill.kind == ROUND:
            yield _("Puts {skill} to work for the rest of the round.", skill=skill.name)


def _damage(story: _Story) -> Iterator[str]:
    hits = [event for event in story.foes(events.Damaged) if event.amount]
    survivors = [event for event in hits if event.hp]
    if len(hits) > 1 and survivors:
        yield _("Deals {n} damage across {count} enemies.", n=sum(event.amount for event in hits), count=len(hits))
    elif survivors:
        yield _("Wears {card} down to {n} HP.", card=story.names(hits), n=hits[0].hp)


def _footwork(story: _Story) -> Iterator[str]:
    arrivals: list[tuple[events.CardEvent, str]] = [(event, event.to) for event in story.own(events.Stepped)[-1:]]
    for event, square in arrivals or [(event, event.square) for event in story.own(events.Placed)]:
        card, row = story.view.cards[event.card], ROW_OF[square_named(event.seat, square)]
        if threat(card, row, MOST_STARS - 1) >= threat(card, 1 - row, MOST_STARS - 1):
            yield _("{card} fights best from the {row}.", card=card.name, row=row_name(row))
        elif row and all(skill.row != row for skill in card.skills):
            yield _("Shelters {card} in the back row, though it must step forward to use a skill.", card=card.name)
        elif row:
            yield _("Shelters {card} in the back row.", card=card.name)
        else:
            yield _("Puts {card} in front, to screen the back row.", card=card.name)
    for waited in story.own(events.Waited):
        others_ready = story.after.round == story.before.round and story.after.ready & SIDES[story.seat]
        if others_ready:
            yield _("Spends the turn on {card}, and keeps your other cards ready.", card=story.names([waited]))
