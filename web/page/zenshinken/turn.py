"""Where the viewer stands in their turn, and so what to tell them and what the main button does."""

from dataclasses import dataclass
from typing import Literal

from fudaba.core.events import Ended
from fudaba.zenshinken import events
from fudaba.zenshinken.cards import LOWER, UPPER, USUAL_LANES
from fudaba.zenshinken.rules import FLIP_MOVES
from fudaba.zenshinken.view import BoutView
from page.play.scene import Scene
from page.zenshinken.locales import _, ngettext

Step = Literal["wait", "stance", "open", "link", "draw", "flip", "stall"]


@dataclass(frozen=True, slots=True)
class BoutTurn:
    step: Step
    stance: int | None
    """As the stance cards show it."""
    stances: dict[int, str]
    """While the stance can change: the move that leads to each."""
    played: tuple[str, ...]
    """The draft without its choice of stance, which a tap replaces rather than adds to."""


def turn_of(scene: Scene[BoutView]) -> BoutTurn:
    view, draft = scene.view, scene.draft
    stance, last = view.stances[view.seat], draft[-1] if draft else ""
    if (look := scene.look) is None:
        return BoutTurn("wait", stance, {}, ())
    if view.result is not None:
        return BoutTurn("stall", stance, {}, draft)
    if stance is None or last in view.cards.stance_moves:
        held = [view.cards[card].stance for card in view.hand]
        shown = max(held, key=held.count) if stance is None else stance
        return BoutTurn("stance", shown, {to: move for move, to in view.cards.stance_moves.items()}, ())
    if last in FLIP_MOVES or "keep" in view.moves:
        played = draft[:-1] if last in FLIP_MOVES else draft
        reachable = {look([*played, move]).view.stances[view.seat] or 0: move for move in look(played).view.moves}
        return BoutTurn("flip", stance, reachable, played)
    return BoutTurn("draw" if not view.moves else "link" if view.phase == "link" else "open", stance, {}, draft)


def is_finished(scene: Scene[BoutView], turn: BoutTurn) -> bool:
    """Whether only the draw or the end of the turn is left. An open link waits for a tap, whatever is held (ZH7)."""
    return turn.step == "draw" or (turn.step == "flip" and scene.draft != turn.played)


def latest_chain(scene: Scene[BoutView]) -> list[events.Played]:
    """The last technique played and those that linked into it."""
    chain: list[events.Played] = []
    for event in reversed(scene.events):
        if isinstance(event, events.Played):
            chain.insert(0, event)
            if not event.linked:
                break
    return chain


def flip_target(turn: BoutTurn, digit: int) -> int:
    """Only one digit may flip, so flipping the second turns the first back."""
    to = (turn.stance or 0) ^ digit
    return to if to in turn.stances else to ^ (UPPER | LOWER) ^ digit


def is_stranded(view: BoutView, turn: BoutTurn) -> bool:
    """Whether ending the turn now would cost the next one, which a flip could save."""
    held = {view.cards[card].stance for card in view.hand}
    return turn.stance not in held and not held.isdisjoint(turn.stances)


def main_label(scene: Scene[BoutView], turn: BoutTurn) -> str:
    view = scene.view
    match turn.step:
        case "stance":
            return _("Take stance {stance}", stance=view.cards.stances[turn.stance or 0])
        case "open":
            return _("Pass")
        case "link" | "draw" if count := view.cards_to_draw:
            return ngettext("Draw {n} card", "Draw {n} cards", count)
        case "link":
            return _("End the chain")
        case "flip" if not is_finished(scene, turn):
            return _("Keep {stance}", stance=view.cards.stances[turn.stance or 0])
        case "stall":
            return _("Accept the draw")
        case "wait":
            return _("Their turn")
    return _("End turn")


def prompt(scene: Scene[BoutView], turn: BoutTurn) -> str:
    view = scene.view
    stance, can_play = view.cards.stances[turn.stance or 0], len(view.moves) > 1
    match turn.step:
        case "stance":
            return _(
                "Be the first to play all {n} cards. Choose a stance: you can play the cards that match it.",
                n=len(view.hand) + len(view.deck),
            )
        case "open" if scene.after("end").view.result == "draw":
            return _("One more pass, and the bout is a draw.")
        case "open" if can_play and (chain := _their_chain(scene)):
            return _(
                "They got past your guard and chained {n} cards. Now play a card for stance {stance}.",
                n=chain,
                stance=stance,
            )
        case "open" if can_play and _is_first_clash(scene) and view.cards.lanes != USUAL_LANES:
            return _("Play a card for stance {stance}. It hits if it strikes any lane they left open.", stance=stance)
        case "open" if can_play and _is_first_clash(scene):
            return _(
                "Play a card for stance {stance}. It hits if it strikes a lane they left open: High, Middle or Low.",
                stance=stance,
            )
        case "open" if can_play:
            return _("Your turn. Play a card for stance {stance}, or pass.", stance=stance)
        case "open":
            return _("No card fits stance {stance}. Pass, then flip a digit.", stance=stance)
        case "link":
            link = view.cards.stances[view.cards[latest_chain(scene)[-1].card].link or 0]
            if can_play:
                return _("Clean hit! It links to {link}, so you may follow up with a card for that stance.", link=link)
            return _("Clean hit! It links to {link}, but you hold no card for that stance.", link=link)
        case "draw":
            return no_link(scene)
        case "flip" if scene.undo_seconds and is_finished(scene, turn):
            return _("You end your turn in stance {stance}.", stance=stance)
        case "flip" if is_stranded(view, turn):
            return _("No card fits stance {stance}. Flip a digit, or you must pass next turn.", stance=stance)
        case "flip" if len(scene.draft) > len(turn.played):
            return _("You may flip only one digit. Tap the other to flip that one instead.")
        case "flip":
            return _("Get set for your next turn: flip one digit, or keep your stance.")
        case "stall":
            return _("A sixth pass in a row ends the bout in a draw.")
    return _waiting(scene)


def _is_first_clash(scene: Scene[BoutView]) -> bool:
    seat = scene.view.seat
    clashed = any(isinstance(event, events.Played) and event.seat == seat and event.against for event in scene.events)
    return scene.view.table[1 - seat] is not None and not clashed


def _their_chain(scene: Scene[BoutView]) -> int:
    """Its length, if the other side has just played one."""
    chain = latest_chain(scene)
    return len(chain) if len(chain) > 1 and chain[0].seat != scene.view.seat and not scene.view.passes else 0


def no_link(scene: Scene[BoutView]) -> str:
    play = latest_chain(scene)[-1]
    if play.through:
        return _("Clean hit! This card has no link number, so nothing can follow.")
    return (
        _("Blocked, so you cannot link. The card still counts as played.")
        if play.against
        else _("They have no card to hit yet, so you cannot link.")
    )


def _waiting(scene: Scene[BoutView]) -> str:
    """The opponent's latest move, so that it can be followed without the log."""
    last = next((event for event in reversed(scene.events) if not isinstance(event, events.Drew)), None)
    if scene.view.ending == events.PLAYED_OUT:
        return _margin(scene)
    if isinstance(last, Ended) or (last is not None and getattr(last, "seat", None) != scene.view.seat):
        return scene.tell(last)
    return scene.awaited or _("{who} is thinking…", who=scene.names[1 - scene.view.seat])


def _margin(scene: Scene[BoutView]) -> str:
    view, loser = scene.view, int(scene.view.result == 0)
    left = view.hand_sizes[loser] + view.deck_sizes[loser]
    return ngettext("{who} had just {n} card to go.", "{who} still had {n} cards to go.", left, who=scene.names[loser])
