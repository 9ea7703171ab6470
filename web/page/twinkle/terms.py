from fudaba.twinkle.effects import LOCK, SICK
from fudaba.twinkle.options import Options
from page.twinkle.locales import _


def terms() -> dict[str, str]:
    return {
        _("Stars|star|★"): _(
            "Each card gains one every round. A skill needs as many as it shows, and stepping costs stars too."
        ),
        _("Front row|front"): _(
            "The three squares nearest the enemy. A Front skill works only from there. "
            "Attacks on one front enemy reach the back row only when the front is empty."
        ),
        _("Back row|back"): _("The three squares behind. A Back skill works only from there."),
        _("Normal"): _("A normal skill needs its stars, but keeps them."),
        _("Spend"): _("A spend skill uses up the stars that it needs."),
        _("Round"): _(
            "In a round, each card acts once. "
            "A round skill lasts until the round ends or its card falls, and each side can keep up one."
        ),
        _("Added effect|effect|free"): _(
            "An extra after a skill, which you may decline. A blue one is free, and a red one costs a star."
        ),
        _("Sick"): SICK.advice(Options()),
        _("Locked"): LOCK.advice(Options()),
        _("Status|cure|cured"): _("Sick or Locked. Each replaces the other, and a cure removes either."),
        _("Automatic"): _("This ability always works while the card has the stars shown."),
        _("Optional"): _("You may declare this ability together with a skill."),
        _("Vanish|vanished"): _(
            "A card that would get a fifth star goes to the graveyard, and counts towards the seven."
        ),
        _("Defeated|HP"): _("A card is defeated when its HP runs out. Defeat seven to win."),
        _("Danger|danger"): _(
            "An enemy that has yet to act this round could defeat this card in one turn, perhaps after a step. "
            "A card that is still to be summoned is not counted. You can switch these signs off in Settings."
        ),
        _("Wrong row|wrong row"): _("This card has no skill for the row that it is in. Step it to the other row."),
        _("Summoned"): _("With an empty square, you begin your turn by placing the top card of your deck."),
        _("Acted|waited"): _("A card that has used a skill or waited is dimmed and ticked until the next round."),
        _("Attribute|Attack|Magic|Trick"): _(
            "Attack fights from the front, Magic reaches far from the back, and Trick meddles. A deck has six of each."
        ),
    }
