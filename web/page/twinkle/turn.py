"""Where the viewer stands in their turn, and which squares are lit."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from fudaba.core.events import Event, Result
from fudaba.twinkle import events, moves
from fudaba.twinkle.cards import Skill
from fudaba.twinkle.field import Phase
from fudaba.twinkle.view import BattleView
from page.play.scene import Scene
from page.twinkle.obvious import Previewer, acting_card, assumed_after, is_finished

Square = tuple[int, str]
"""A seat, and the name of one of its squares."""


@dataclass(frozen=True, slots=True)
class Intent:
    """What the player has said that is not yet a move. A reload forgets it."""

    with_ability: bool = False
    moving: bool = False
    """Whether Move is switched on. Only then does a tap on an ally trade places with it."""
    lifted: bool = False
    """Whether a card is being dragged."""
    shoved: str | None = None
    """The enemy to move next, where there is a choice."""
    aimed: Square | None = None
    """The target last tapped. Another tap on it confirms."""


NO_INTENT = Intent()


@dataclass(frozen=True, slots=True)
class BattleTurn:
    step: Phase | Literal["confirm", "wait"]
    """It is "wait" when it is not the viewer's turn."""
    board: BattleView
    """The view to draw. Until an action is confirmed, it is the one from before its skill."""
    scene: Scene[BattleView]
    """As if the assumed moves had been drafted too."""
    intent: Intent = NO_INTENT
    draft: tuple[str, ...] = ()
    """The moves that the player has made."""
    foreseen: tuple[Event, ...] = ()
    """What the drafted action does that the board does not show yet."""
    taps: dict[Square, str] = field(default_factory=dict)
    """The move that a tap on each lit square makes."""
    result: Result | None = None
    """What confirming would make of the battle."""

    @property
    def line(self) -> tuple[str, ...]:
        """The draft, and then the assumed moves."""
        return self.scene.draft

    @property
    def look(self) -> Previewer:
        assert self.scene.look is not None
        return self.scene.look

    def before(self, *verbs: str) -> tuple[str, ...]:
        """The line, as far as its first move of one of these kinds."""
        return self.line[: place_of(self.line, *verbs)]

    @property
    def before_action(self) -> tuple[str, ...]:
        return self.before("skill", moves.WAIT)

    @property
    def declared(self) -> bool:
        """Whether the player has chosen the skill, or to wait, and not left it to the table."""
        return len(self.draft) > len(self.before_action)

    @property
    def choosing(self) -> bool:
        """Whether the acting card's choices are on offer, and not the outcome of one."""
        return self.step in ("act", "target") or (bool(self.foreseen) and not self.declared)

    @property
    def skill(self) -> Skill | None:
        card = acting_card(self.board)
        return next((card.uses[move] for move in self.line if move in card.uses), None) if card else None

    @property
    def helping(self) -> bool:
        """Whether the player has chosen a skill for one ally, so that a tap on an ally aims it."""
        reach = self.skill.behaviour.reach if self.skill and self.declared else None
        return reach is not None and reach.picks > 0 and not reach.on_enemies

    @property
    def effect_choice(self) -> str | None:
        """Whether the skill's added effect is used or declined, if it is on offer."""
        return next((move for move in self.line if move in moves.EFFECT_CHOICES), None)

    @property
    def steps(self) -> list[str]:
        """The squares to which the acting card could step in place of its action."""
        return _squares(self.look(self.before_action).view, "step")

    @property
    def other_cards(self) -> list[str]:
        """The squares of the cards that could be picked in place of the acting one, as the board shows them."""
        if place_of(self.line, "pick") is None:
            return []
        pieces = filter(None, self.board.fields[self.board.seat])
        return [piece.square for piece in pieces if not piece.acted and piece.square != self.board.pending.actor]

    @property
    def other_places(self) -> list[str]:
        """The empty squares to which a tap takes the card just placed, free, while no other card is in hand."""
        made = self.before_action
        if self.declared or self.intent.moving or not made or not made[0].startswith("place"):
            return []
        if made[1:] not in ((), (made[0].replace("place", "pick"),)):
            return []
        return [name for name in _squares(self.look(()).view, "place") if not self.board.piece(self.board.seat, name)]

    @property
    def forced(self) -> bool:
        """Whether the whole turn is one card waiting, with nothing to choose and no new card to see."""
        if self.draft or moves.WAIT not in self.line or self.line[0].startswith("place"):
            return False
        return len(self.look(()).view.moves) == 1


def turn_of(scene: Scene[BattleView], intent: Intent = NO_INTENT) -> BattleTurn:
    look, draft = scene.look, scene.draft
    if not scene.deciding or look is None:
        return BattleTurn("wait", scene.view, scene)
    if (declared := place_of(draft, "skill")) is not None:
        intent = replace(intent, with_ability=draft[declared].endswith("ability"))
    assumed = () if intent.moving else assumed_after(look, draft, intent.with_ability, in_puzzle=scene.is_puzzle)
    line = (*draft, *assumed)
    seen = look(line)
    happened = scene.confirmed_events + seen.events
    scene = replace(scene, view=seen.view, events=happened, draft=line, drafted_events=seen.events)
    turn = BattleTurn(seen.view.phase, seen.view, scene, intent, draft, result=seen.view.result)
    if is_finished(seen):
        before = look(turn.before_action)
        turn = replace(turn, step="confirm", board=before.view, foreseen=seen.events[len(before.events) :])
    return replace(turn, taps=_taps(turn))


def place_of(line: Sequence[str], *verbs: str) -> int | None:
    return next((place for place, move in enumerate(line) if move.startswith(verbs)), None)


def shoved_enemy(turn: BattleTurn) -> str:
    waiting = turn.board.pending.targets
    return turn.intent.shoved if turn.intent.shoved in waiting else waiting[0]


def struck(happened: Sequence[Event]) -> list[Square]:
    """The targets of the skill among these events."""
    used = (event for event in happened if isinstance(event, events.UsedSkill))
    return [(event.target_seat, name) for event in used for name in event.targets]


def if_targeted(scene: Scene[BattleView], *targets: str) -> tuple[Event, ...]:
    """What these moves would do. Whichever other targets go with it, a target takes the same."""
    line = list(targets)
    while (preview := scene.after(*line)).view.phase == "target" and preview.view.moves:
        line.append(preview.view.moves[0])
    return preview.events


def _squares(view: BattleView, verb: str) -> list[str]:
    return [move.split()[1] for move in view.moves if move.startswith(verb)]


def _taps(turn: BattleTurn) -> dict[Square, str]:
    view, own = turn.board, turn.board.seat
    if turn.step in ("place", "pick"):
        return {(own, name): f"{turn.step} {name}" for name in _squares(view, turn.step)}
    if turn.step == "move":
        shoves = (move for move in view.moves if move.split()[1] == shoved_enemy(turn))
        return {(1 - own, move.split()[2]): move for move in shoves}
    taps = _instead_of_acting(turn) if turn.choosing or turn.intent.lifted else {}
    if turn.step == "target":
        side = own if view.pending.target_seat == own else 1 - own
        taps |= {(side, name): f"target {name}" for name in _squares(view, "target")}
    return taps


def _instead_of_acting(turn: BattleTurn) -> dict[Square, str]:
    view, intent, own = turn.board, turn.intent, turn.board.seat
    may_trade = intent.moving or (intent.lifted and not turn.helping)
    taps = {name: f"step {name}" for name in turn.steps if may_trade or not view.piece(own, name)}
    for name in turn.other_places:
        taps.pop(name, None)
        if intent.lifted:
            taps[name] = f"place {name}"
    if place_of(turn.draft, "pick") is None:
        taps |= {name: f"pick {name}" for name in turn.other_cards}
    return {(own, name): move for name, move in taps.items()}
