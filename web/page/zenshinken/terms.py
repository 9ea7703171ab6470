from page.zenshinken.locales import _


def terms() -> dict[str, str]:
    return {
        _("Stance"): _(
            "Your two digits. The first card of your turn must match them: look for the stance number in its white box."
        ),
        _("Marks|high|middle|low"): _(
            "The points along a card's edge: high, middle or low. A mark both strikes and guards in its lane."
        ),
        _("Outer lanes|top|bottom"): _(
            "Some cards also mark the top lane (T), above the head, or the bottom lane (B), at the feet. Only a mark "
            "in the same lane blocks them."
        ),
        _("Clean hit"): _(
            "A strike in a lane that the opposing card leaves open. After a clean hit, a card with a link number "
            "can link."
        ),
        _("Blocked|blocked by"): _(
            "The opposing card guards every lane that was struck. A blocked card still counts as played, but "
            "cannot link."
        ),
        _("Link|linked|chain"): _(
            "The number on black. After a clean hit, you may follow up with a card of that stance, whatever your own."
        ),
        _("Flip|flipped"): _("At the end of your turn, you may flip one digit of your stance, left or right."),
        _("Pass|passed|passes"): _(
            "A turn in which you play no card. You may still flip a digit. After six passes "
            "in a row, the bout is a draw."
        ),
    }
