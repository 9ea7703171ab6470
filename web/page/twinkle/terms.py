from fudaba.twinkle.effects import LOCK, SICK
from fudaba.twinkle.options import Options
from page.twinkle.locales import _


def terms() -> dict[str, str]:
    return {
        _("Stars|star|★"): _(
            "Every card gains a star each round. A skill needs as many as it shows, and moving costs stars too."
        ),
        _("Front row|front"): _(
            "The three squares nearest the enemy. A skill marked Front works only from here. An attack on one "
            "front enemy reaches the back row only if the front is empty."
        ),
        _("Back row|back"): _("The three squares behind the front row. A skill marked Back works only from here."),
        _("Ally|allies"): _("Any card on the same side, including the one that has the skill or ability."),
        _("Normal"): _("A normal skill needs the stars shown, but does not use them up."),
        _("Spend"): _("A spend skill uses up the stars shown."),
        _("Round"): _(
            "Each card acts once a round. A round skill lasts until the round ends or its card falls. Each side "
            "can have only one at a time."
        ),
        _("Added effect|effect|free"): _(
            "An optional extra that follows a skill. A blue effect is free, and a red one costs a star."
        ),
        _("Sick"): SICK.advice(Options()),
        _("Locked|Lock"): LOCK.advice(Options()),
        _("Status|cure|cured"): _(
            "Sick or Locked. A card can have only one: the newer replaces the older. A cure removes either."
        ),
        _("Automatic"): _("This ability is always on while the card has the stars shown."),
        _("Optional"): _("You choose whether to use this ability each time the card uses a skill."),
        _("Vanish|vanished"): _("A card that would gain a fifth star goes to the graveyard, and counts as defeated."),
        _("Defeated|HP"): _("A card is defeated when its HP runs out. Defeat seven to win."),
        _("Danger|danger"): _(
            "An enemy that has yet to act this round could defeat this card in one turn, perhaps by moving first. "
            "Cards not yet summoned are not counted. You can turn these signs off in Settings."
        ),
        _("Wrong row|wrong row"): _("This card has no skill for the row it is in. Move it to the other row."),
        _("Summoned"): _("If you have an empty square, you start your turn by placing the top card of your deck."),
        _("Acted|waited"): _("A card that has used a skill or waited is dimmed and ticked until the next round."),
        _("Attribute|Attack|Magic|Trick"): _(
            "Attack fights from the front, Magic strikes from afar, and Trick disrupts the enemy. A deck has six "
            "of each."
        ),
    }
