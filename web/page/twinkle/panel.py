"""Under the board: the card being placed, the skills to choose from, or what is about to happen."""

from functools import partial

from markupsafe import Markup

from fudaba import IllegalMove
from fudaba.core.events import Event
from fudaba.core.markup import Child, tag
from fudaba.twinkle import events, moves
from fudaba.twinkle.cards import Skill
from fudaba.twinkle.cardtext import CardText, SkillText, skill_text
from fudaba.twinkle.view import BattleView
from page.play.scene import Scene
from page.twinkle import outcome
from page.twinkle.cards import effect_badge, portrait, skill_lines, text_of
from page.twinkle.locales import _
from page.twinkle.taps import BattleTaps
from page.twinkle.terms import terms
from page.twinkle.turn import BattleTurn, declared_at, drafted_skill, effect_choice, reaching_back
from page.ui.actions import Action, tap
from page.ui.glossary import explained
from page.ui.widgets import button, icon, icon_button

RECAP_LINES = 5


def panel(scene: Scene[BattleView], turn: BattleTurn, taps: BattleTaps) -> Child:
    view, pending = turn.board, turn.board.pending
    piece = view.piece(view.to_move, pending.actor) if pending.actor else None
    card_id = pending.summoned or (piece.card if piece else None)
    text = text_of(view.cards[card_id]) if card_id else None
    body: Child
    if turn.foreseen:
        note = reaching_back(scene, turn) or _effect_note(scene, turn)
        body = [_story(scene, outcome.worth_telling(turn.foreseen)), note and tag("p.footnote", note)]
    elif text and turn.step == "place":
        body = [tag(".skill", skill_lines(skill)) for skill in text.skills]
    elif text and turn.step in ("act", "target", "move"):
        body = [
            _skill_button(scene, turn, taps, skill, key)
            for key, skill in enumerate(_offered(text, taps.with_ability), 1)
        ]
    else:
        body = _recap(scene)
    undo = icon_button(
        "undo-2", taps.table.on_undo, _("Undo"), enabled=bool(scene.draft), aria_keyshortcuts="U", data_repeat=True
    )
    about = card_id and not effect_choice(scene, turn) and _about(view, taps, card_id, summoned=bool(pending.summoned))
    return [tag(".panel", body), tag(".controls", undo, about, _buttons(scene, turn, taps, text))]


def _offered(text: CardText, with_ability: bool) -> list[SkillText]:
    changed = {skill.move.removesuffix(" ability"): skill for skill in text.with_ability if with_ability}
    return [changed.get(skill.move, skill) for skill in text.skills]


def offers(view: BattleView, move: str, with_ability: bool) -> bool:
    piece = view.piece(view.seat, view.pending.actor) if view.pending.actor else None
    return piece is not None and any(
        skill.move == move for skill in _offered(text_of(view.cards[piece.card]), with_ability)
    )


def refusal(scene: Scene[BattleView], skill_move: str) -> str:
    """Why the acting card cannot use a skill in place of whatever it has declared, if it cannot."""
    try:
        if scene.look:
            scene.look([*scene.draft[: declared_at(scene.draft)], skill_move])
    except IllegalMove as error:
        return str(error)
    return ""


def _skill_button(scene: Scene[BattleView], turn: BattleTurn, taps: BattleTaps, skill: SkillText, key: int) -> Markup:
    unusable = refusal(scene, skill.move)
    return button(
        ".skill",
        tap(taps.on_skill, skill.move),
        skill_lines(skill),
        unusable and tag("span.unseen", unusable),
        when={"unusable": unusable, "usable": not unusable},
        id=f"skill-{key}",
        aria_pressed=turn.board.pending.skill == skill.move,
        aria_keyshortcuts=key,
        data_choice=not unusable,
    )


def _about(view: BattleView, taps: BattleTaps, card_id: str, summoned: bool) -> Markup:
    card = view.cards[card_id]
    face = tag("span.face", portrait(card), data_travel="summoned" if summoned else None)
    return button(
        ".about",
        tap(taps.on_read, card_id),
        face,
        tag("b", str(card.name), summoned and f" · HP {card.hp}"),
        icon("info"),
        id="about",
        aria_keyshortcuts="I",
    )


def _buttons(scene: Scene[BattleView], turn: BattleTurn, taps: BattleTaps, text: CardText | None) -> Child:
    confirm = turn.step == "confirm" and _main(taps.on_confirm, _("Confirm"), primary=True)
    if turn.step in ("confirm", "move") and (choice := effect_choice(scene, turn)):
        skill = drafted_skill(scene, turn)
        switch = skill is not None and _effect_switch(taps, skill, choice == moves.USE_EFFECT)
        return [switch, confirm]
    if turn.step == "confirm":
        return confirm
    if turn.step == "act" and text:
        toggle = (
            bool(text.with_ability)
            and text.ability is not None
            and button(
                ".button.toggle",
                taps.on_ability,
                icon("sparkles"),
                text.ability.name,
                id="ability",
                data_choice=True,
                aria_pressed=taps.with_ability,
                aria_keyshortcuts="A",
            )
        )
        return [toggle, _main(tap(taps.on_move, moves.WAIT), _("Wait"), primary=len(scene.view.moves) == 1)]
    return None


def _effect_note(scene: Scene[BattleView], turn: BattleTurn) -> str:
    """What the added effect on offer is good for."""
    skill = drafted_skill(scene, turn)
    return skill.effect.advice(turn.board.options) if skill and skill.effect and effect_choice(scene, turn) else ""


def _effect_switch(taps: BattleTaps, skill: Skill, on: bool) -> Markup:
    return button(
        ".button.switch",
        tap(taps.on_effect, moves.DECLINE_EFFECT if on else moves.USE_EFFECT),
        icon("square-check") if on else icon("square"),
        effect_badge(skill_text(skill)),
        id="effect",
        data_choice=True,
        aria_pressed=on,
        aria_keyshortcuts="N",
    )


def _main(action: Action, label: str, primary: bool) -> Markup:
    return button(
        ".button.main", action, label, when={"primary": primary}, id="main", data_focus=True, aria_keyshortcuts="E"
    )


def _recap(scene: Scene[BattleView]) -> Child:
    """The last action, so that it can be followed without the log; before the first, the aim of the game."""
    _start, recent = outcome.latest_action(scene.events)
    if not recent:
        return tag(
            "p.aim-of-game",
            _(
                "Defeat seven enemy cards to win. Every card gains a star each round, "
                "and stars unlock its stronger skills. Tap any card to read it."
            ),
            scene.view.options.fifth_star == "vanish" and [" ", tag("b", _("A fifth star makes a card vanish!"))],
        )
    return _story(scene, outcome.worth_telling(recent))


def _story(scene: Scene[BattleView], told: list[Event]) -> Markup:
    """It may scroll, so the gravest comes first after the action itself."""
    grave = events.Defeated | events.Vanished
    if len(told) > RECAP_LINES:
        told = [
            told[0],
            *sorted(told[1:], key=lambda event: not isinstance(event, grave)),
        ]
    lines = (
        tag(
            "li",
            explained(terms, partial(scene.tell, event)),
            when={"major": isinstance(event, grave)},
            data_seat=getattr(event, "seat", None),
        )
        for event in told
    )
    return tag("ol.log", lines, tabindex=0, aria_label=_("This action"))
