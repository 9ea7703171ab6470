from page.zenshinken.locales import _


def terms() -> dict[str, str]:
    return {
        _("Stance"): _("Your two digits. You can open a turn only with a card whose white number matches them."),
        _("Marks|high|middle|low"): _(
            "The pointed tabs on a card: high, middle or low. A mark strikes in its lane, and guards it too."
        ),
        _("Clean hit"): _(
            "A mark got through, in a lane where the opposing card has none. It lets a card with a link go on."
        ),
        _("Blocked|blocked by"): _(
            "Every mark met a mark on the opposing card. The card is still played, but it cannot link."
        ),
        _("Link|linked|chain"): _(
            "The black number. After a clean hit, you may also play a card with that number, whatever your stance."
        ),
        _("Flip|flipped"): _("At the end of your turn you may turn over one of your two stance digits."),
        _("Pass|passed|passes"): _("Playing no card. You can still flip a digit. Six passes in a row draw the bout."),
    }
