"""Turns what has just happened in a battle into pictures and sounds, one after another in time."""

from collections.abc import Sequence
from functools import cache

from markupsafe import Markup

from fudaba.core.events import Event
from fudaba.core.markup import Child, tag
from fudaba.twinkle import events
from fudaba.twinkle.cards import DAMAGE, HEAL, NORMAL, ONE_FRONT, STARS, Character, Skill
from fudaba.twinkle.squares import COLUMNS, EVERYWHERE, FRONT_ROW, NAMES
from fudaba.twinkle.text import status_name
from fudaba.twinkle.view import BattleView
from page.browser.effects import Effects, Nudge, Sprite
from page.browser.sound import Sound, on_cue
from page.twinkle.drafting import square_id
from page.twinkle.locales import _
from page.twinkle.pictures import element, portrait, star_chart
from page.twinkle.sounds import SOUNDS
from page.twinkle.tiles import tile_at

# In seconds, at normal speed.
WIND_UP, FLIGHT, STAGGER, BEAT = 0.26, 0.26, 0.07, 0.45
SOON = 0.01
"""What starts at 0 is drawn within the tap. Whatever can wait for a frame starts at this."""
LONGEST_WAIT = 1.9
HEAVY = 40
"""Damage from which a hit looks and sounds bigger."""

_HIDDEN = [{"opacity": 0.0}, {"opacity": 0.001}]
"""Chromium keeps an animation that changes nothing off the compositor, and works at it in every frame."""
_FAINT = [{"opacity": 0.25}, {"opacity": 0.251}]
_SHAKE = [{"translate": f"{x}px {y}px"} for x, y in ((0, 0), (-6, 3), (5, -2), (-3, 1), (2, 0), (0, 0))]
_SWELL: list[dict[str, float]] = [{"scale": 1}, {"scale": 1.1, "offset": 0.3}, {"scale": 1}]
_PREPARATIONS = events.Revealed | events.Placed | events.Stepped | events.MadeWay


@cache
def _picture(name: str) -> Markup:
    return tag("svg", tag("use", href=f"#fx-{name}"))


def last_turn(news: Sequence[Event]) -> Sequence[Event]:
    """A friend's move, or a jump in a replay, may bring several turns at once."""
    actions = [place for place, event in enumerate(news) if isinstance(event, events.UsedSkill | events.Waited)]
    start = actions[-1] if actions else len(news)
    while start and isinstance(news[start - 1], _PREPARATIONS):
        start -= 1
    return news[start:] if actions else news


class Choreography:
    """The board already shows the outcome. A stand-in of each card as it was covers it until its moment comes."""

    def __init__(self, news: Sequence[Event], before: BattleView, after: BattleView, near: int) -> None:
        self._before, self._after, self._near = before, after, near
        self._sprites: list[Sprite] = []
        self._nudges: list[Nudge] = []
        self._heard: dict[tuple[str, float], Sound] = {}
        self._now = self._end = 0.0
        self._light = "star"
        self._impacts: dict[str, float] = {}
        """When the skill reaches each square."""
        self._covered: set[tuple[int, str]] = set()
        self._busy: dict[str, float] = {}
        """Until when something is shown on each square."""
        for event in last_turn(news):
            self._stage(event)
        if self._now > WIND_UP:  # The labels that stay take over from the numbers that pass.
            self._nudges += [Nudge(f"#{place} .labels", _HIDDEN, SOON, until) for place, until in self._busy.items()]

    @property
    def effects(self) -> Effects:
        return Effects(self._sprites, self._nudges, min(self._end, LONGEST_WAIT))

    @property
    def sound(self) -> Sound:
        return tuple(voice for sound in self._heard.values() for voice in sound)

    def _stage(self, event: Event) -> None:
        if isinstance(event, events.RoundBegan):
            self._round(event)
        if not isinstance(event, events.CardEvent):
            return
        place, card = square_id((event.seat, event.square)), self._after.cards[event.card]
        match event:
            case events.Placed():
                self._show(f".flare.{element(card)}-element", place, self._now + 0.12, 0.7, star_chart(card))
                self._hear("arrive", self._now)
                self._now += SOON
            case events.Stepped():
                self._hear("step", self._now)
            case events.Waited():
                self._show(".word.quiet", place, self._now + SOON, 0.8, _("Waited"))
                self._hear("wait", self._now)
                self._now += BEAT
            case events.UsedSkill():
                self._skill(event, card, place)
            case events.UsedEffect():
                self._impacts.clear()
                self._now = self._now + BEAT if self._now else 0
            case events.Damaged():
                self._damage(event, place)
            case events.Healed():
                self._change(event, ".rising", "mend", ".word.help", f"+{event.amount}", "heal")
            case events.StarsChanged(change=change) if change > 0:
                self._change(event, ".dropping", "star", ".word.gold", f"+★{change}", "gain")
            case events.StarsChanged(change=change):
                self._change(event, ".leaving", "star", ".word.gold", f"−★{-change}", "lose")
            case events.StatusChanged(status="locked"):
                self._show(".chains", place, self._moment(place), 0.9, _picture("chains"))
                self._change(event, ".slam", "lock", ".word.low", status_name("locked"), "lock")
            case events.StatusChanged(status="sick"):
                self._change(event, ".fumes", "sick", ".word.low.sickly", status_name("sick"), "sick")
            case events.StatusChanged():
                self._change(event, ".sparks", "sparks", ".word.low.help", _("Cured"), "cure")
            case events.Moved():
                self._shove(event.seat, event.card, event.square, event.to)
                if event.swapped_with:
                    self._shove(event.seat, event.swapped_with, event.to, event.square)
            case events.Defeated():
                self._defeat(event, place)
            case events.Vanished():
                self._vanish(event, place)

    def _skill(self, event: events.UsedSkill, card: Character, place: str) -> None:
        skill, start, self._light = card.uses[event.move], self._now, element(card)
        lit = f".{self._light}-element"
        name = tag("span", portrait(card), tag("b", str(skill.name)))
        side = ".near" if event.seat == self._near else ".far"
        self._show(f".ribbon{side}", "front-line", start + SOON, 1.0, name)
        self._show(f".flare{lit}{'' if skill.kind == NORMAL else '.grand'}", place, start + SOON, 0.7, star_chart(card))
        self._hear("charge" if skill.kind == NORMAL else "spend", start)
        targets = [square_id((event.target_seat, square)) for square in event.targets]
        launch = start + WIND_UP
        self._impacts = {target: launch + FLIGHT + order * STAGGER for order, target in enumerate(targets)}
        if skill.behaviour.verb is DAMAGE:
            self._attack(event, card, skill, launch)
        else:
            self._support(skill, place, launch)
        self._now = max(self._impacts.values(), default=launch + FLIGHT)

    def _attack(self, event: events.UsedSkill, card: Character, skill: Skill, launch: float) -> None:
        place, reach, lit = square_id((event.seat, event.square)), skill.behaviour.reach, f".{self._light}-element"
        if reach is ONE_FRONT and skill.row == FRONT_ROW:
            start, seconds = launch - 0.1, 2 * (FLIGHT + 0.1)
            self._nudges.append(Nudge(f"#{place} .portrait", _HIDDEN, start, seconds))
            for target, impact in self._impacts.items():
                self._show(".lunge", place, start, seconds, portrait(card), target)
                self._show(f".slash{lit}", target, impact - 0.04, 0.4, _picture("slash"))
            self._hear("lunge", launch)
        elif reach.picks:
            for target, impact in self._impacts.items():
                self._show(f".missile{lit}", place, impact - FLIGHT, FLIGHT, _picture(self._light), target)
            self._hear(self._light, launch)
        elif reach.squares == EVERYWHERE:
            for target, impact in self._impacts.items():
                self._show(f".missile.meteor{lit}", target, impact - FLIGHT, FLIGHT, _picture(self._light))
            self._hear("meteors", launch)
        elif event.targets:
            middles = _middle_of_row(event.seat, event.square), _middle_of_row(event.target_seat, event.targets[0])
            self._show(f".wave{lit}", middles[0], launch, FLIGHT / 0.7, _picture("wave"), middles[1])
            self._impacts = dict.fromkeys(self._impacts, launch + FLIGHT)
            self._hear("wave", launch)

    def _support(self, skill: Skill, place: str, launch: float) -> None:
        verb = skill.behaviour.verb
        if verb not in (HEAL, STARS):
            for target, impact in (self._impacts or {place: launch + FLIGHT}).items():
                self._show(".aura", target, impact - FLIGHT, 0.9, "R")
            self._hear("aura", launch)
            return
        gift = _picture("heart" if verb is HEAL else "star")
        for target, impact in self._impacts.items():
            if target != place:
                self._show(".gift", place, impact - FLIGHT, FLIGHT, gift, target)

    def _damage(self, event: events.Damaged, place: str) -> None:
        if event.cause == "sick":
            self._impacts.clear()
            self._now += BEAT
            self._change(event, ".fumes", "sick", ".word.low.sickly", f"−{event.amount}", "sick")
            return
        moment = self._moment(place) if event.cause == "attack" else WIND_UP
        heavy = ".heavy" if event.amount >= HEAVY else ""
        if event.hp:
            self._cover(event.seat, event.card, event.square, moment)
        if event.amount:
            self._show(f".word.harm{heavy}", place, moment, 0.7, f"−{event.amount}")
            self._nudges.append(Nudge(f"#{place} .piece", _SHAKE, moment, 0.3))
        if event.cause == "attack":
            self._show(f".burst.{self._light}-element{heavy}", place, moment, 0.35, _picture("burst"))
            self._hear("heavy hit" if heavy else "hit" if event.amount else "graze", moment)

    def _change(self, event: events.CardEvent, motion: str, picture: str, style: str, words: str, sound: str) -> None:
        place = square_id((event.seat, event.square))
        moment = self._moment(place)
        if not isinstance(event, events.Damaged) or event.hp:
            self._cover(event.seat, event.card, event.square, moment)
        if isinstance(event, events.StatusChanged) and event.status:  # The damage has uncovered the card already.
            self._nudges.append(Nudge(f"#{place} .chip.{event.status}", _HIDDEN, SOON, moment))
        self._show(motion, place, moment, 0.85, _picture(picture))
        self._show(style, place, moment, 0.8, words)
        self._hear(sound, moment)

    def _shove(self, seat: int, card: str, origin: str, to: str) -> None:
        moment, seconds = self._now or SOON, 0.34
        start, end = square_id((seat, origin)), square_id((seat, to))
        self._covered.add((seat, card))
        self._stand_in("", seat, card, start, 0, moment)
        self._stand_in(".shoved", seat, card, start, moment, seconds, end)
        self._nudges.append(Nudge(f"#{end} .piece", _HIDDEN, 0, moment + seconds))
        self._end = max(self._end, moment + seconds + 0.3)
        self._hear("shove", moment)

    def _defeat(self, event: events.Defeated, place: str) -> None:
        moment = self._moment(place) + 0.16
        self._covered.discard((event.seat, event.card))
        self._cover(event.seat, event.card, event.square, moment)
        for half in (".upper", ".lower"):
            self._stand_in(f".broken{half}", event.seat, event.card, place, moment, 0.7)
        self._show(".sparks", place, moment, 0.7, _picture("sparks"))
        self._score(event, place, moment + 0.2)
        self._hear("fall", moment)

    def _vanish(self, event: events.Vanished, place: str) -> None:
        moment = self._moment(place) + BEAT
        self._covered.discard((event.seat, event.card))
        self._cover(event.seat, event.card, event.square, moment)
        self._stand_in(".ascending", event.seat, event.card, place, moment, 0.9)
        self._show(".nova", place, moment + 0.2, 0.8, _picture("sparks"))
        self._show(".word.low.gold", place, moment + 0.25, 0.85, "★★★★★")
        self._score(event, place, moment + 0.6)
        self._hear("vanish", moment)

    def _score(self, event: events.CardEvent, place: str, moment: float) -> None:
        """The fallen card's light flies to the other side's tally. Until then its square says nothing."""
        tally = f"tally-{1 - event.seat}"
        self._show(".gift.point", place, moment, 0.4, None, tally)
        self._nudges.append(Nudge(f"#{place} .vacancy", _HIDDEN, SOON, moment + 0.45))
        count = self._after.graveyards[event.seat].index(event.card) + 1
        self._nudges.append(Nudge(f"#{tally} .pips > :nth-child({count})", _FAINT, 0, moment + 0.4))
        self._nudges.append(Nudge(f"#{tally}", _SWELL, moment + 0.4, 0.3))

    def _round(self, event: events.RoundBegan) -> None:
        self._impacts.clear()
        start = self._now + 0.7 if self._sprites else SOON
        self._show(".ribbon.new-round", "front-line", start, 1.0, tag("span", tag("b", _("Round {n}", n=event.round))))
        for order, (seat, square, _stars) in enumerate(event.gains):
            self._show(".dropping", square_id((seat, square)), start + 0.1 + order * 0.025, 0.6, _picture("star"))
        self._hear("round", start)
        self._now = start + 0.2

    def _moment(self, place: str) -> float:
        return self._impacts.get(place, self._now) or SOON

    def _cover(self, seat: int, card: str, square: str, until: float) -> None:
        if (seat, card) not in self._covered and until > 0.05:
            self._stand_in("", seat, card, square_id((seat, square)), 0, until)
        self._covered.add((seat, card))

    def _stand_in(
        self, motion: str, seat: int, card: str, place: str, start: float, seconds: float, to: str = ""
    ) -> None:
        """A card that came with the same news was never on the board, and has only its portrait."""
        stood = next((piece.square for piece in self._before.fields[seat] if piece and piece.card == card), None)
        tile = tile_at(self._before, seat, stood) if stood else None
        body = tile.render() if tile else portrait(self._after.cards[card])
        self._show(f".stand-in{'.near' if seat == self._near else '.far'}{motion}", place, start, seconds, body, to)

    def _show(self, classes: str, place: str, start: float, seconds: float, body: Child, to: str = "") -> None:
        self._sprites.append(Sprite(classes, place, start, seconds, body, to))
        self._end = max(self._end, start + 0.75 * seconds)
        if classes.startswith(".word"):
            self._busy[place] = max(self._busy.get(place, 0), start + 0.9 * seconds)

    def _hear(self, name: str, moment: float) -> None:
        """The same sound twice at one moment would only be louder."""
        self._heard[name, round(moment, 1)] = on_cue(moment, SOUNDS[name])


def _middle_of_row(seat: int, square: str) -> str:
    return square_id((seat, NAMES[NAMES.index(square) // COLUMNS * COLUMNS + 1]))
