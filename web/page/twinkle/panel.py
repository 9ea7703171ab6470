"""Under the board: the card being placed, the skills to choose from, or what is about to happen."""

from collections.abc import Sequence
from functools import partial

from markupsafe import Markup

from fudaba.core.events import Event
from fudaba.core.markup import Child, tag
from fudaba.twinkle import events, moves
from fudaba.twinkle.cards import ROUND, Character, Skill
from fudaba.twinkle.view import BattleView
from page.play.scene import Scene
from page.twinkle import outcome
from page.twinkle.cards import effect_badge, lines_of_use, skill_lines, text_of, text_of_use
from page.twinkle.forecast import forecast, reasons
from page.twinkle.locales import _
from page.twinkle.obvious import acting_card, offered
from page.twinkle.pictures import element, portrait, star_chart
from page.twinkle.prompts import reaching_back, refusal
from page.twinkle.recap import action_picture
from page.twinkle.taps import BattleTaps
from page.twinkle.terms import terms
from page.twinkle.turn import BattleTurn, if_targeted
from page.ui.actions import Action, tap
from page.ui.glossary import explained
from page.ui.widgets import button, icon, icon_button

RECAP_LINES = 4


def panel(turn: BattleTurn, taps: BattleTaps) -> Child:
    view, scene = turn.board, turn.scene
    card = view.cards[view.pending.summoned] if view.pending.summoned else acting_card(view)
    body: Child
    if turn.forced:
        body = _recap(scene.confirmed_events, scene)
    elif card and (turn.choosing or turn.step == "move"):
        skills = offered(card, turn.intent.with_ability)
        body = [_skill_button(turn, taps, card, skill, key) for key, skill in enumerate(skills, 1)]
    elif turn.foreseen:
        note = reaching_back(turn) or _skill_note(turn)
        body = [forecast(view, turn.foreseen), note and tag("p.footnote", note)]
    elif card and turn.step == "place":
        body = [tag(".skill", lines_of_use(card, skill.move)) for skill in text_of(card).skills]
    else:
        body = _recap(scene.events, scene)
    undo = icon_button(
        "undo-2", taps.on_undo, _("Undo"), enabled=bool(turn.draft), aria_keyshortcuts="U", data_repeat=True
    )
    choices = _tools(turn, taps, card) if card and turn.choosing else _effect_switch(turn, taps)
    confirm = turn.step == "confirm" and not turn.forced and _confirm(taps)
    about = card is not None and _about(turn, taps, card)
    return [tag(".panel", body), tag(".controls", undo, about, choices, confirm)]


def _skill_button(turn: BattleTurn, taps: BattleTaps, card: Character, skill: Skill, key: int) -> Markup:
    unusable = refusal(turn, skill.move)
    return button(
        ".skill",
        tap(taps.on_move, skill.move),
        _with_reasons(turn, card, skill) if skill.move in turn.line else lines_of_use(card, skill.move),
        unusable and tag("span.unseen", unusable),
        when={"unusable": unusable, "usable": not unusable},
        id=f"skill-{key}",
        aria_pressed=skill.move in turn.line,
        aria_keyshortcuts=key,
        data_choice=not unusable,
    )


def _with_reasons(turn: BattleTurn, card: Character, skill: Skill) -> Markup:
    """The board shows what the chosen skill would do to each target, so its text says why that is not as printed."""
    aims = [move for move in turn.taps.values() if move.startswith("target")]
    happened = turn.foreseen or [event for move in aims for event in if_targeted(turn.scene, move)]
    # The text of a skill that is used with an ability has that ability's bonus in it already.
    if not (why := reasons(turn.board, happened, but_for=card.id if skill.with_ability else None)):
        return lines_of_use(card, skill.move)
    text = text_of_use(card, skill.move)
    return skill_lines(text, [text.does, " ", tag("span.why", why), text.effect and [" ", effect_badge(text)]])


def _about(turn: BattleTurn, taps: BattleTaps, card: Character) -> Markup:
    """A tap on a target aims at it, so the target is read from here."""
    view, aimed, seat = turn.board, turn.intent.aimed, turn.board.seat
    if aimed and turn.step != "move" and (target := view.piece(*aimed)):
        card, seat = view.cards[target.card], aimed[0]
    summoned = bool(view.pending.summoned)
    name = f"{card.name} · HP {card.hp}" if summoned else str(card.name)
    return button(
        f".about.{element(card)}-element",
        tap(taps.on_read_tile, seat, card.id),
        star_chart(card),
        tag("span.face", portrait(card), data_travel="summoned" if summoned else None),
        tag("b.card-name", name),
        tag("span.info-sign", icon("info")),
        id="about",
        aria_label=name,  # A crowded row hides the name.
        aria_keyshortcuts="I",
    )


def _tools(turn: BattleTurn, taps: BattleTaps, card: Character) -> Child:
    """What the acting card can do besides the skills listed."""
    intent, tools = turn.intent, []
    if card.ability and text_of(card).with_ability and moves.WAIT not in turn.line:
        spoken = f"{_('Ability')}: {card.ability.name}"
        tools.append(
            _tool("ability", "A", taps.on_ability, icon("sparkles"), _("Ability"), intent.with_ability, spoken)
        )
    if turn.effect_choice:
        action, on, box = _effect_parts(turn, taps)
        tools.append(_tool("effect", "N", action, box, _("Effect"), on))
    if turn.steps:
        tools.append(_tool("moving", "V", taps.on_moving, icon("move"), _("Move"), intent.moving))
    if moves.WAIT not in turn.line:
        tools.append(_tool("wait", "W", tap(taps.on_move, moves.WAIT), icon("hourglass"), _("Wait")))
    return bool(tools) and tag(".tools", tools)


def _tool(
    identity: str, key: str, action: Action, sign: Markup, label: str, on: bool | None = None, spoken: str | None = None
) -> Markup:
    return button(
        ".button.tool",
        action,
        sign,
        label,
        id=identity,
        data_choice=True,
        aria_label=spoken,
        aria_pressed=on,
        aria_keyshortcuts=key,
    )


def _skill_note(turn: BattleTurn) -> str:
    """What the forecast cannot show: what a round skill does, or what the added effect on offer is good for."""
    skill, card = turn.skill, acting_card(turn.board)
    if skill and card and skill.kind == ROUND:
        return text_of_use(card, skill.move).does
    return skill.effect.advice(turn.board.options) if skill and skill.effect and turn.effect_choice else ""


def _effect_parts(turn: BattleTurn, taps: BattleTaps) -> tuple[Action, bool, Markup]:
    on = turn.effect_choice == moves.USE_EFFECT
    action = tap(taps.on_move, moves.DECLINE_EFFECT if on else moves.USE_EFFECT)
    return action, on, icon("square-check") if on else icon("square")


def _effect_switch(turn: BattleTurn, taps: BattleTaps) -> Child:
    card, skill = acting_card(turn.board), turn.skill
    if not (card and skill and turn.effect_choice):
        return None
    action, on, box = _effect_parts(turn, taps)
    badge = effect_badge(text_of_use(card, skill.move))
    return button(
        ".button.switch", action, box, badge, id="effect", data_choice=True, aria_pressed=on, aria_keyshortcuts="N"
    )


def _confirm(taps: BattleTaps) -> Markup:
    return button(
        ".button.main.primary", taps.on_confirm, _("Confirm"), id="main", data_focus=True, aria_keyshortcuts="E"
    )


def _recap(happened: Sequence[Event], scene: Scene[BattleView]) -> Child:
    """The last action, so that it can be followed without the log; before the first, the aim of the game."""
    _start, recent = outcome.latest_action(happened)
    if not recent:
        return tag(
            "p.aim-of-game",
            _(
                "Defeat seven enemy cards to win. Every card gains a star each round, "
                "and stars unlock its stronger skills. Tap any card to read it."
            ),
            scene.view.options.fifth_star == "vanish" and [" ", tag("b", _("A fifth star makes a card vanish!"))],
        )
    return [action_picture(scene.view, recent), _story(scene, outcome.worth_telling(recent))]


def _story(scene: Scene[BattleView], told: list[Event]) -> Markup:
    """A long one leaves out the plain figures, which the picture and the board both show."""
    grave = events.Defeated | events.Vanished
    if len(told) > RECAP_LINES:
        told = [event for event in told if not _is_plain_figure(event)]
    lines = (
        tag(
            "li",
            explained(terms, partial(scene.tell, event)),
            when={"major": isinstance(event, grave)},
            data_seat=getattr(event, "seat", None),
        )
        for event in told
    )
    return tag("ol.log", lines, tabindex=0, aria_label=_("The latest action"))


def _is_plain_figure(event: Event) -> bool:
    return isinstance(event, events.Healed) or (isinstance(event, events.Damaged) and not event.modifiers)
