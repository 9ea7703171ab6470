"""The stray child's trial."""

from page.play.lesson import Chapter, Say, pause, then
from page.zenshinken.locales import _

_DEAL = "draw knee, draw elbow, draw stomp, draw axe, draw jab, draw spear, draw knee, draw chop, stance 00"
_NEARLY_OVER = """
play spear, play sweep, end, draw lowkick, draw jab, flip upper, end, flip lower, play knee, draw whirl, keep,
play rising, draw thrust, flip upper, play jab, draw shoulder, flip upper, play thrust, play shoulder,
draw sidekick, draw stomp, flip upper, end, keep, play stomp, play sidekick, draw elbow, draw palm, keep, end,
flip upper, end, keep, end, flip lower, end, flip upper, play lowkick, draw rising, flip upper, play elbow,
draw axe, flip lower, play rising, draw sidekick, flip lower, play palm, draw backfist, flip lower, play sidekick,
draw chop, flip upper, play whirl, draw lowkick, flip lower, end, keep, play sweep, flip upper, end, flip lower,
play axe, flip upper, play whirl, flip lower, end, flip lower, end, flip upper, play lowkick, flip upper
"""


def chapters() -> list[Chapter]:
    trial = Chapter(
        _("The trial"),
        _DEAL,
        [
            pause(_("To join the dojo, you must spar with the Master. Be the first to play all 16 of your cards.")),
            then(_("Each card needs a stance: the number in its white box. Tap Elbow Strike to take stance 01.")),
            "stance 01",
            Say(_("The two big digits below are your stance. They now read 01. Confirm it to begin.")),
            then(_("Each turn, you may play a card that matches your stance. Play Elbow Strike.")),
            "play elbow",
            "draw backfist",
            pause(_("One down! After you play, your hand fills back up to four cards.")),
            then(_("To end your turn, you may flip one digit. Two of your cards need 11, so flip the left digit.")),
            "flip upper",
            pause(_("H, M and L mark the high, middle and low lanes. A card strikes and guards where it has a mark.")),
            then(_("The Master's turn. Watch the marks where the two cards meet.")),
            "play jab, draw rising",
            pause(_("Your high mark blocks the Jab. A blocked card still counts as played.")),
            "flip upper",
            then(_("The Jab leaves the low lane open. Strike there with Stomp.")),
            "play stomp",
            Say(_("A clean hit! The 10 on black is a link: it lets you follow up with Axe Kick. Play it.")),
            "play axe",
            "draw palm, draw thrust",
            then(_("Two cards in one turn! Chains win the race. You still have a card for 11, so keep your stance.")),
            "keep",
            then(_("Your Axe Kick guards high and low, but leaves the middle open…")),
            "play spear, play knee, draw whirl, draw shoulder",
            pause(_("The Master found the gap and linked. The last card you play is also your guard.")),
            "keep",
            then(_("Knee Strike leaves the high lane open. Hit it with Backfist.")),
            "play backfist",
            Say(_("Two cards can follow. From stance 10 the Master may strike high, so guard with Twin Palms.")),
            "play palm",
            "draw sweep, draw spear",
            pause(_("Open a chain with one mark, and close it with two for a strong guard.")),
            then(_("Flip the right digit to ready Spear Hand.")),
            "flip lower",
            then(_("Will your guard hold?")),
            "play chop, draw sweep",
            pause(_("It holds! A blocked card cannot link.")),
            "keep",
        ],
        _("Stance, clean hit, link and guard: that is the whole game."),
    )
    ending = Chapter(
        _("The last exchange"),
        ", ".join([*trial.steps(), _NEARLY_OVER]),
        [
            then(_("On to the finish. The Master has one card left, and you have three. Chain them all!")),
            "play .*, play .*, play .*",
        ],
        _("The Master bows. No words are needed: you belong here."),
    )
    return [trial, ending]
