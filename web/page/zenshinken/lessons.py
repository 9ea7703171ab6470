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
            pause(_("The Master wants to test you, a stray who learned by watching. Be first to play all 16 cards.")),
            then(_("A card's white number is the stance that it needs. Tap Elbow Strike to stand in 01.")),
            "stance 01",
            Say(_("Your stance, at the bottom left, is now 01. Take it.")),
            then(_("You may play one card that matches your stance. Play Elbow Strike.")),
            "play elbow",
            Say(_("One down. Now draw back up to four cards.")),
            "draw backfist",
            then(_("You end a turn by flipping one digit, if you like. You hold two 11s, so flip the left digit.")),
            "flip upper",
            Say(_("Two cards are ready for next time. End your turn.")),
            then(_("The Master's turn. Watch the pointed marks where the two cards meet.")),
            "play jab, draw rising",
            pause(_("You both have a high mark, so the Jab is blocked. It still counts as a card played.")),
            "flip upper",
            then(_("The Jab has no mark in the low lane. Strike there, with Stomp.")),
            "play stomp",
            Say(_("A clean hit! Stomp's black number is a link: you may also play a 10. Play Axe Kick.")),
            "play axe",
            Say(_("Two cards in one turn. Chains are how you win the race. Draw.")),
            "draw palm, draw thrust",
            then(_("You still hold an 11, so flip nothing. End your turn.")),
            "keep",
            then(_("Your Axe Kick guards high and low, but leaves the middle open…")),
            "play spear, play knee, draw whirl, draw shoulder",
            pause(_("The Master slipped through and chained. The last card that you play is also your guard.")),
            "keep",
            then(_("Knee Strike leaves the high lane open. Hit it with Backfist.")),
            "play backfist",
            Say(_("Either 00 can follow. From stance 10 the Master can start high, so guard it: play Twin Palms.")),
            "play palm",
            Say(_("Start chains with one-mark cards, and end on two marks for a better guard. Draw.")),
            "draw sweep, draw spear",
            then(_("Flip the right digit to ready Spear Hand, and end your turn.")),
            "flip lower",
            then(_("Will your guard hold?")),
            "play chop, draw sweep",
            pause(_("Blocked, so the Master's link is wasted.")),
            "keep",
        ],
        _("Stance, clean hit, link and guard: that is the whole game."),
    )
    ending = Chapter(
        _("The last exchange"),
        ", ".join([*trial.steps(), _NEARLY_OVER]),
        [
            then(_("Now the endgame. The Master has one card left, and you have three. Chain them all.")),
            "play .*, play .*, play .*",
        ],
        _("The Master bows. No words are needed: you belong here."),
    )
    return [trial, ending]
