"""Why a move is not legal, worked out from the mover's view so that it can give nothing away."""

from fudaba.zenshinken.locales import _
from fudaba.zenshinken.view import BoutView


def why_not(view: BoutView, move: str, wanted: int) -> str:
    verb, _space, noun = move.partition(" ")
    if verb not in ("stance", "play", "end", "flip", "keep"):
        return _unknown(view, move)
    if view.phase == "stance":
        return _unknown(view, move) if verb == "stance" else _("Choose a stance first.")
    if verb == "stance":
        return _("You choose your stance freely only at the start. After that, you flip one digit a turn.")
    if view.phase == "flip":
        if verb in ("play", "end"):
            return _("You can play no more cards this turn. Flip a digit, or keep your stance.")
        return _unknown(view, move)
    if verb in ("flip", "keep"):
        return _("You flip at the end of your turn. Play a card or pass first.")
    return _unplayable(view, noun, wanted) if verb == "play" and noun else _unknown(view, move)


def _unknown(view: BoutView, move: str) -> str:
    return _("“{move}” is not a move. Choose from: {moves}.", move=move[:40], moves=", ".join(view.moves))


def _unplayable(view: BoutView, card_id: str, wanted: int) -> str:
    if card_id not in view.hand:
        return _("You hold no card called “{card}”.", card=card_id[:40])
    card = view.cards[card_id]
    fields = {"card": card.name, "needs": card.stances[card.stance], "wanted": card.stances[wanted]}
    if view.phase == "link":
        return _("{card} needs stance {needs}, but the link is to {wanted}.", **fields)
    return _("{card} needs stance {needs}, but you are in {wanted}.", **fields)
