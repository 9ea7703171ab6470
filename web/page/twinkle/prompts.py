"""What to tell the player at each point of their turn."""

from fudaba import IllegalMove
from fudaba.twinkle import events, moves
from fudaba.twinkle.cards import Character
from page.twinkle.locales import _, ngettext
from page.twinkle.obvious import acting_card, usable
from page.twinkle.turn import BattleTurn, place_of, shoved_enemy


def prompt(turn: BattleTurn) -> str:
    scene = turn.scene
    if turn.step == "wait":
        return (
            scene.tell(scene.events[-1])
            if scene.view.result is not None
            else scene.awaited or _("{who} is playing…", who=scene.names[scene.view.to_move])
        )
    said = _wrong_row(turn) or _sentences(_who_made_way(turn), _instruction(turn))
    return _("{who}: {prompt}", who=scene.names[turn.board.seat], prompt=said) if scene.shared else said


def refusal(turn: BattleTurn, move: str) -> str:
    """Why the acting card cannot make this move in place of its action, if it cannot."""
    try:
        turn.look([*turn.before_action, move])
    except IllegalMove as error:
        return str(error)
    return ""


def reaching_back(turn: BattleTurn) -> str:
    """An attack that reaches the back row (T17) looks like a fault unless the table says why."""
    skill = turn.skill
    return _("Their front row is empty, so this reaches the back.") if skill and turn.board.reaches_back(skill) else ""


def _sentences(*parts: str) -> str:
    return " ".join(filter(None, parts)).replace("。 ", "。")  # Japanese has no space between sentences.


def _wrong_row(turn: BattleTurn) -> str:
    """Just after the player has put a card where it has no skills."""
    if len(turn.draft) != 1 or not turn.draft[0].startswith("place"):
        return ""
    start = turn.look(()).view
    card = start.cards[start.pending.summoned or ""]
    if card.has_skills_at(turn.draft[0].split()[1]):
        return ""
    picking = turn.step == "pick"  # There is then no button to go on with.
    if any(map(card.has_skills_at, turn.other_places)):
        advice = (
            _("Tap another square, or a card to act.") if picking else _("Tap another square to move it, or go on.")
        )
    elif any(card.has_skills_at(move.split()[1]) for move in start.moves):
        advice = _("Undo that, or tap a card to act.") if picking else _("Undo to place it elsewhere, or go on.")
    else:
        advice = _instruction(turn)
    return _sentences(_("{card} has no skills for that row.", card=card.name), advice)


def _who_made_way(turn: BattleTurn) -> str:
    """Said at once, so that nobody moves an ally without knowing it."""
    if not turn.draft or turn.intent.moving or turn.intent.lifted:
        return ""
    cards = turn.board.cards
    match turn.look(turn.draft).events[len(turn.look(turn.draft[:-1]).events) :]:
        case [events.MadeWay(card=ally), events.Stepped()]:
            return _("Traded places with {card}.", card=cards[ally].name)
        case [events.MadeWay(card=ally), events.Placed()]:
            return _("{card} made room.", card=cards[ally].name)
    return ""


def _instruction(turn: BattleTurn) -> str:
    view = turn.board
    if turn.step == "place":
        return _placing(turn)
    if turn.step == "pick":
        if turn.scene.is_puzzle:
            return _("Tap a lit card to act. Tap an enemy to read it.")
        return _("Tap a card to act, or drag it to its target.")
    if (card := acting_card(view)) is None:
        return _ending(turn) or (_("Confirm, or tap another square.") if turn.other_places else _("Confirm to go on."))
    if turn.step == "move":
        enemy = view.piece(1 - view.seat, shoved_enemy(turn))
        return _("Tap the square to move {card} to.", card=view.cards[enemy.card].name if enemy else "")
    may_trade = any(view.piece(view.seat, name) for name in turn.steps)
    if turn.intent.lifted:
        if may_trade and not turn.helping:
            return _("Drop it on a target or a lit square. On an ally, they trade places.")
        return _("Drop it on a target or a lit square.")
    if turn.intent.moving:
        return (
            _("Tap a lit square. If an ally is there, they trade places.")
            if may_trade
            else _("Tap a square to step to.")
        )
    if turn.step == "target":
        return _targeting(turn, card)
    if turn.step == "confirm":
        return _confirming(turn, card)
    if usable(view, turn.intent.with_ability):
        return _("Choose a skill.")
    if turn.intent.with_ability:
        return _("{card} cannot use its ability now.", card=card.name)
    if any(move.startswith("skill") for move in view.moves):
        return _("{card} can act only with its ability.", card=card.name)
    return _("{card} cannot use a skill here. Move it, or wait.", card=card.name)


def _placing(turn: BattleTurn) -> str:
    view = turn.board
    name = view.cards[view.pending.summoned or ""].name
    if any(view.piece(*square) for square in turn.taps):
        return _("Place {card}. A lit ally slides to make room.", card=name)
    if view.round:
        return _("You summon {card}. Tap a square for it.", card=name)
    return _("Tap a square for {card}.", card=name)


def _targeting(turn: BattleTurn, card: Character) -> str:
    view = turn.board
    if view.pending.targets:
        return _("Tap {n} more.", n=view.targets_to_choose)
    asked = ngettext("Tap a target.", "Tap {n} targets.", view.targets_to_choose)
    if place_of(turn.draft, "pick") is None and turn.other_cards:
        return _("Tap a target for {card}, or pick another card.", card=card.name)
    return _sentences(reaching_back(turn), asked)


def _ending(turn: BattleTurn) -> str:
    if turn.result is None or turn.scene.is_puzzle:
        return ""
    if turn.result == "draw":
        return _("This ends the battle in a draw.")
    return _("This wins the battle!") if turn.result == turn.board.seat else _("Careful: this loses the battle.")


def _confirming(turn: BattleTurn, card: Character) -> str:
    view, skill = turn.board, turn.skill
    if turn.forced:
        return _sentences(_why_it_waits(turn, card), _("The turn passes."))
    if ending := _ending(turn):
        return ending
    if not turn.declared:
        if skill is None:
            return _sentences(_why_it_waits(turn, card), _("Confirm to wait."))
        return _("{card} will use {skill}. Confirm, or change it.", card=card.name, skill=skill.name)
    if turn.effect_choice == moves.DECLINE_EFFECT:
        return _("Switch on the added effect, or confirm without it.")
    if turn.intent.aimed and (target := view.piece(*turn.intent.aimed)):
        return _("Confirm, or tap {card} again.", card=view.cards[target.card].name)
    return _("Confirm, or undo to choose again.")


def _why_it_waits(turn: BattleTurn, card: Character) -> str:
    view, square = turn.board, turn.board.pending.actor or ""
    piece, in_row = view.piece(view.seat, square), card.skills_at(square)
    if piece and piece.status == "locked":
        return refusal(turn, "skill 1")
    if not in_row:
        return _("{card} has no skills for that row.", card=card.name)
    return refusal(turn, min(in_row, key=lambda skill: skill.stars).move)
