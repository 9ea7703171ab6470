"""Where the viewer stands in their turn: what a tap on each square would do, and what to tell them."""

from dataclasses import dataclass, field

from fudaba.core.events import Event, Result
from fudaba.twinkle import events, moves
from fudaba.twinkle.cards import Skill
from fudaba.twinkle.view import BattleView
from page.play.scene import Scene
from page.twinkle.locales import _, ngettext

Square = tuple[int, str]
"""A seat, and the name of one of its squares."""


@dataclass(frozen=True, slots=True)
class BattleTurn:
    step: str
    """A phase of the rules, or "confirm", or "wait" when it is not the viewer's turn."""
    board: BattleView
    """The view to draw. Until an action is confirmed, it is the one from before its skill."""
    foreseen: tuple[Event, ...] = ()
    """What the drafted action does that the board does not show yet."""
    taps: dict[Square, str] = field(default_factory=dict)
    """The move that a tap on each lit square makes."""
    assumed: tuple[str, ...] = ()
    """The choice of added effect that holds unless the player makes the other, which saves them a tap."""
    held_back: int = 0
    """How many of the scene's events the board does not show yet."""
    result: Result | None = None
    """What confirming would make of the battle."""


def turn_of(scene: Scene[BattleView], shoved: str | None = None) -> BattleTurn:
    """`shoved` is the enemy that the player has chosen to move next, where there is a choice."""
    view, draft = scene.view, scene.draft
    if not scene.deciding or scene.look is None:
        return BattleTurn("wait", view)
    assumed: tuple[str, ...] = ()
    drafted = scene.drafted_events
    if view.phase == "effect":
        assumed = (moves.USE_EFFECT if view.effect_is_plainly_wanted else moves.DECLINE_EFFECT,)
        preview = scene.look([*draft, *assumed])
        view, drafted = preview.view, preview.events
    finished = not view.moves or any(isinstance(event, events.ActionEnded | events.RoundBegan) for event in drafted)
    step = "confirm" if finished else view.phase
    declared = declared_at(draft)
    if declared is None or step in ("target", "move"):
        return BattleTurn(step, view, (), {} if finished else _taps(view, shoved), result=view.result)
    before = scene.look(draft[:declared])
    shown = len(before.events)
    return BattleTurn(step, before.view, drafted[shown:], {}, assumed, len(scene.drafted_events) - shown, view.result)


def effect_choice(scene: Scene[BattleView], turn: BattleTurn) -> str | None:
    """Whether the drafted skill's added effect is used or declined, if it is on offer."""
    return next((move for move in (*scene.draft, *turn.assumed) if move in moves.EFFECT_CHOICES), None)


def drafted_skill(scene: Scene[BattleView], turn: BattleTurn) -> Skill | None:
    view, actor = turn.board, turn.board.pending.actor
    user = view.piece(view.seat, actor) if actor else None
    uses = view.cards[user.card].uses if user else {}
    return next((uses[move] for move in scene.draft if move in uses), None)


def reaching_back(scene: Scene[BattleView], turn: BattleTurn) -> str:
    """An attack that reaches the back row (T17) looks like a fault unless the table says why."""
    skill = drafted_skill(scene, turn)
    return _("Their front row is empty, so this reaches the back.") if skill and turn.board.reaches_back(skill) else ""


def declared_at(draft: tuple[str, ...]) -> int | None:
    """Where in the draft the skill, or the wait, stands."""
    return next((place for place, move in enumerate(draft) if move.startswith(("skill", moves.WAIT))), None)


def _taps(view: BattleView, shoved: str | None) -> dict[Square, str]:
    own, other, waiting = view.seat, 1 - view.seat, view.pending.targets
    taps = {}
    for move in view.moves:
        match move.split():
            case ["place" | "pick" | "step", square]:
                taps[own, square] = move
            case ["target", square]:
                taps[own if view.pending.target_seat == own else other, square] = move
            case ["move", square, to] if square == (shoved if shoved in waiting else waiting[0]):
                taps[other, to] = move
    return taps


def prompt(scene: Scene[BattleView], turn: BattleTurn, shoved: str | None = None) -> str:
    if turn.step == "wait":
        return (
            scene.tell(scene.events[-1])
            if scene.view.result is not None
            else scene.awaited or _("{who} is playing…", who=scene.names[scene.view.to_move])
        )
    said = _instruction(scene, turn, shoved)
    return _("{who}: {prompt}", who=scene.names[scene.view.seat], prompt=said) if scene.shared else said


def _instruction(scene: Scene[BattleView], turn: BattleTurn, shoved: str | None) -> str:
    view, pending = scene.view, scene.view.pending
    placed = next((event for event in scene.drafted_events if isinstance(event, events.Placed)), None)
    if placed and len(scene.draft) == 1 and not view.cards[placed.card].has_skills_at(placed.square):
        return _(
            "{card} has no skills for that row. Tap another square to move it, or go on.",
            card=view.cards[placed.card].name,
        )
    if turn.step == "confirm":
        if turn.result in (0, 1):
            return _("This wins the battle!") if turn.result == view.seat else _("Careful: this loses the battle.")
        if effect_choice(scene, turn) == moves.DECLINE_EFFECT:
            return _("If you confirm, this happens. You can also switch on the added effect.")
        return _("If you confirm, this happens:") if turn.foreseen else _("Confirm, or tap another square.")
    if pending.summoned:
        name = view.cards[pending.summoned].name
        if view.round:
            return _("You have room to summon: place {card}.", card=name)
        return _("Tap a square for {card}.", card=name)
    if (piece := view.piece(view.seat, pending.actor) if pending.actor else None) is None:
        return _("Pick a card to act. Each acts once a round.")
    card = view.cards[piece.card]
    if pending.skill is None:
        if not any(move.startswith("skill") for move in view.moves):
            return (
                _("{card} can use no skill from here. Step to a lit square, or wait.", card=card.name)
                if turn.taps
                else _("{card} can only wait.", card=card.name)
            )
        return _("Choose a skill, or first step to a lit square.") if turn.taps else _("Choose a skill.")
    if turn.step == "target" and (why := reaching_back(scene, turn)):
        return f"{why} {ngettext('Tap a target.', 'Tap {n} targets.', 1)}"
    if turn.step == "target":
        left = view.targets_to_choose
        return _("Tap {n} more.", n=left) if pending.targets else ngettext("Tap a target.", "Tap {n} targets.", left)
    enemy = view.piece(1 - view.seat, shoved if shoved in pending.targets else pending.targets[0])
    return _("Tap the square to move {card} to.", card=view.cards[enemy.card].name if enemy else "")
