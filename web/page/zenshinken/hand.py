"""The viewer's own side of the table: the hand, the two stance cards and the buttons."""

from markupsafe import Markup

from fudaba.core.markup import tag
from fudaba.zenshinken import events
from fudaba.zenshinken.cards import LOWER, UPPER, summary
from fudaba.zenshinken.view import BoutView
from page.play.scene import Scene
from page.ui.actions import tap
from page.ui.widgets import button, icon, icon_button
from page.zenshinken.cards import digit_card, face, labelled_face, stance_shown
from page.zenshinken.locales import _, ngettext
from page.zenshinken.taps import BoutTaps
from page.zenshinken.turn import BoutTurn, flip_target, is_finished, is_stranded, main_label


def hand(scene: Scene[BoutView], turn: BoutTurn, taps: BoutTaps) -> Markup:
    cards = (_held(scene, turn, taps, card, place) for place, card in enumerate(scene.view.hand, 1))
    return tag(".hand", cards, role="group", aria_label=_("Your hand"))


def _held(scene: Scene[BoutView], turn: BoutTurn, taps: BoutTaps, card_id: str, place: int) -> Markup:
    view, card = scene.view, scene.view.cards[card_id]
    kind, note = _standing(scene, turn, card_id)
    return button(
        ".card",
        tap(taps.on_card, card_id),
        face(card),
        tag("small.note", note),
        when={kind: kind},
        id=f"hand-{card_id}",
        spoken=f"{summary(card)}. {note}",
        aria_keyshortcuts=place,
        data_choice=kind == "playable",
        data_travel=f"{view.seat}-{card_id}",
        data_from=f"deck-{view.seat}",
    )


def _standing(scene: Scene[BoutView], turn: BoutTurn, card_id: str) -> tuple[str, str]:
    """How a card stands out, and the word under it."""
    view, move, needs = scene.view, f"play {card_id}", scene.view.cards[card_id].stance
    if turn.stances:
        if needs == turn.stance:
            return "ready", _("Fits") if turn.step == "stance" else _("Next turn")
        if needs in turn.stances:
            flips = {UPPER: "by-upper", LOWER: "by-lower"}
            stance = view.cards.stances[needs]
            note = _("Take {stance}", stance=stance) if turn.step == "stance" else _("Flip to {stance}", stance=stance)
            return flips.get(needs ^ (turn.stance or 0), ""), note
        return "idle", ""
    if turn.step in ("open", "link") and move in view.moves:
        after = scene.after(move)
        play = next(event for event in after.events if isinstance(event, events.Played))
        if after.view.result is not None:
            return "playable", _("Wins!")
        if play.through and (link := view.cards[card_id].link) is not None:
            return "playable", _("Hit, then {link}", link=view.cards.stances[link])
        return "playable", _("Clean hit") if play.through else _("No hit") if play.against else _("Play")
    return "" if turn.step == "wait" else "idle", ""


def stance_cards(view: BoutView, turn: BoutTurn, taps: BoutTaps) -> Markup:
    digits = (None, None) if turn.stance is None else view.cards.stances[turn.stance]
    cards = []
    for digit, shown, name, key in zip((UPPER, LOWER), digits, (_("Left digit"), _("Right digit")), "QW", strict=True):
        label = f"{name}: {shown or '?'}"
        if turn.stances:
            to = flip_target(turn, digit)
            count = sum(view.cards[card].stance == to for card in view.hand)
            label += ". " + ngettext(
                "Flip to {stance}, which fits {n} card",
                "Flip to {stance}, which fits {n} cards",
                count,
                stance=view.cards.stances[to],
            )
        identity = "upper" if digit == UPPER else "lower"
        cards.append(
            button(
                ".flip",
                tap(taps.on_flip, digit),
                digit_card(turn.stance, digit, view.cards.stances),
                bool(turn.stances) and tag("span.turns", icon("refresh-cw")),
                id=identity,
                spoken=label,
                aria_keyshortcuts=key,
                data_choice=bool(turn.stances),
            )
        )
    return tag(
        ".stance",
        tag("small.caption", _("Stance")),
        cards,
        when={"live": turn.stances},
        role="group",
        aria_label=_("Your stance"),
    )


def controls(scene: Scene[BoutView], turn: BoutTurn, taps: BoutTaps) -> Markup:
    could_play = turn.step in ("open", "link") and len(scene.view.moves) > 1
    return tag(
        ".controls",
        stance_cards(scene.view, turn, taps),
        icon_button(
            "undo-2", taps.table.on_undo, _("Undo"), enabled=bool(scene.draft), aria_keyshortcuts="U", data_repeat=True
        ),
        button(
            ".button.main",
            taps.on_main,
            main_label(scene, turn),
            scene.undo_seconds > 0 and is_finished(scene, turn) and _countdown(scene),
            when={"primary": not (could_play or is_stranded(scene.view, turn))},
            enabled=scene.deciding,
            id="main",
            data_focus=True,
            aria_keyshortcuts="E",
        ),
    )


def _countdown(scene: Scene[BoutView]) -> Markup:
    """Each draft has an element of its own, so that the animation starts again."""
    return tag("i.countdown", style=f"--seconds:{scene.undo_seconds:.2f}s", id=f"countdown-{hash(scene.draft):x}")


def watched(scene: Scene[BoutView]) -> Markup:
    """The stance and the hand, in a replay."""
    view = scene.view
    cards = (tag("span", labelled_face(view.cards[card]), data_travel=f"{view.seat}-{card}") for card in view.hand)
    return tag(".watched", stance_shown(view.stances[view.seat], view.cards.stances), tag(".hand", cards))
