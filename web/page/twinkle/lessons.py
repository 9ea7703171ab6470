"""Five short chapters. They show the same cards as a match, so a new edition needs their scripts checked."""

from functools import cache

from fudaba.core.game import Setup
from fudaba.twinkle.decks import filled
from fudaba.twinkle.vocabulary import BUILT_IN, CARD_FORMAT
from page.play.lesson import Chapter, Say, pause, then
from page.twinkle.locales import _

_OPENING_CARDS = 3
"""One fewer than in a match, which leaves the learner squares to choose from."""
_OWN = "regulus bellatrix antares rigel vega spica nunki polaris ankaa"
_RIVAL = "acubens deneb procyon mira castor alphard"
_SIX_FALLEN = """
lead 0, draw hamal, place f1, draw rigel, place b2, draw mira, place b1, draw aldebaran, place b3, draw canopus,
place b3, draw nunki, place b1, draw antares, place f3, pick b1, wait, draw anser, place f2, pick b1, skill 1,
target f3, draw anser, place f2, pick b3, skill 1, target b2, draw thuban, place f1, pick f2, skill 2, target b3,
decline, draw aldebaran, place b2, pick f1, skill 2, target f1, draw spica, place f3, pick b2, skill 2, target b1,
pick f2, skill 2, target b1, pick b3, wait, pick b2, wait, pick f1, skill 3, target f1, pick f3, skill 1, target f1,
draw polaris, place b1, pick b1, skill 2, target f1, pick f3, wait, pick f1, skill 2, target f2, effect, pick f3,
skill 2, target f3, decline, pick b3, wait, pick b2, skill 1, target f3, draw bellatrix, place f3, pick b2, skill 2,
target b1, pick f2, skill 1, target f3, decline, pick f2, skill 2, target f3, pick b1, wait, pick f3, skill 1,
target f1, pick f1, skill 2, target f2, pick b1, skill 2, target f3, pick b3, skill 1, target f3, pick b3, skill 1,
target b1, pick f2, skill 2, target f1, draw subaru, place f1, pick b2, skill 1, target f3, draw capella, place b3,
pick b3, skill 2, target f2, pick f1, wait, pick f1, skill 2, target f3, draw alcor, place f3, pick b1, wait, pick b2,
skill 2, target b1, pick f2, skill 2, draw vega, place f2, pick f2, wait, pick f3, skill 1, target b1, draw diphda,
place b1, pick f3, skill 2, draw sirius, place b1, pick f1, skill 1, target f1, pick b1, wait, pick b3, skill 2,
target f3, draw arneb, place b3
"""
_LAST_DECKS = (
    "hamal aldebaran betelgeuse atlas regulus antares fomalhaut canopus "
    "polaris subaru thuban sabik arneb gemma capella alcor anser mira",
    "regulus sirius aldebaran rigel bellatrix altair polaris nunki spica "
    "vega ankaa thuban castor capella alphard anser diphda procyon",
)


@cache
def _setup(beginner: bool, decks: tuple[str, str] = (_OWN, _RIVAL)) -> Setup:
    return {
        "cards": BUILT_IN,
        "opening_cards": _OPENING_CARDS,
        "beginner": beginner,
        "decks": [filled(CARD_FORMAT.load(BUILT_IN), cards.split()) for cards in decks],
    }


def _opening(own: str, rival: str, summoned: str) -> str:
    """From two lists like "regulus f2, vega b1", to the learner's first turn."""
    pairs = zip(own.split(", "), rival.split(", "), strict=True)
    placings = ["draw {}, place {}".format(*placing.split()) for pair in pairs for placing in pair]
    return ", ".join(["lead 0", *placings, f"draw {summoned}"])


def _quiet_round(own: str, rival: str) -> str:
    """Six cards a side come on and wait, so that they have two stars when the learner leads the second round."""
    steps = ["lead 1"]
    placings = [placing.split() for pair in zip(rival.split(", "), own.split(", "), strict=True) for placing in pair]
    opening, summons = placings[: 2 * _OPENING_CARDS], placings[2 * _OPENING_CARDS :]
    steps += (f"draw {card}, place {square}" for card, square in opening)
    steps += (f"draw {card}, place {square}, pick {square}, wait" for card, square in summons)
    steps += (f"pick {square}, wait" for _card, square in opening)
    return ", ".join(steps)


def chapters() -> list[Chapter]:
    return [_rows(), _stars(), _effects(), _abilities(), _winning()]


def _rows() -> Chapter:
    script: list[Say | str] = [
        pause(_("Your cards are at the bottom, and your rival's at the top. Defeat seven of theirs to win.")),
        pause(_("A card's big number is its HP. The one by the sword or bow is the damage it can deal.")),
        then(_("A turn starts with a summon. Nunki shoots from the back row, so place it there.")),
        "place b2",
        Say(_("Now pick one card to act. Tap Regulus.")),
        "pick f2",
        Say(_("Each skill works from one row. From the front, Royal Claw hits a front enemy. Tap Mira.")),
        "skill 1, target f1",
        Say(_("You always see the outcome first. Tap Confirm, or tap Mira again.")),
        then(_("Regulus has acted, and rests until the next round. Now it is your rival's turn.")),
        "draw castor, place b1, pick f1, skill 1, decline, draw rigel",
        then(_("Put Rigel in the front row.")),
        "place f.",
        Say(_("Nunki has yet to act. Tap Nunki, or drag it straight onto Mira.")),
        "pick b2",
        Say(_("True Shot reaches any enemy. Finish off Mira, and confirm.")),
        "skill 1, target f1",
    ]
    before = _opening("regulus f2, vega b1, spica b3", "procyon f2, deneb b2, mira f1", "nunki")
    closing = _("Place a card, pick a card, tap a target: that is a turn.")
    return Chapter(_("Rows and skills"), before, script, closing, _setup(True))


def _stars() -> Chapter:
    script: list[Say | str] = [
        pause(_("Once every card has acted, a new round gives each one a star. Stars power skills and moves.")),
        then(_("Vega needs the back row, which is full. Tap Rigel, who will slide forward to make room.")),
        "place b3",
        Say(_("Now pick Polaris.")),
        "pick b1",
        Say(_("Bellatrix's skills work only from the front. Give her stars to move with: use Spare Star.")),
        "skill 2",
        Say(_("Tap Bellatrix to give her the stars, and confirm.")),
        "target b2",
        then(_("Bellatrix has three stars now.")),
        "draw acubens, place b3, pick b2, skill 1, draw regulus",
        then(_("Place Regulus in front, and pick Bellatrix.")),
        "place f1, pick b2",
        Say(_("Moving costs a star. To trade places with Nunki, tap Move, then Nunki.")),
        "step f2",
        Say(_("Cross Cut is a spend skill: it uses up two stars. Tap both enemies in front, and confirm.")),
        "skill 2, target f., target f.",
    ]
    opening = _opening("polaris b1, bellatrix b2, rigel b3", "procyon f1, mira f2, deneb b2", "nunki")
    before = f"{opening}, place f2, pick f2, wait, draw castor, place b1, pick b1, wait, draw vega"
    closing = _("Moves and spend skills use up stars. You can learn the rest on the journey.")
    return Chapter(_("Stars and moving"), before, script, closing, _setup(True))


def _effects() -> Chapter:
    script: list[Say | str] = [
        then(_("Place your new card in the back row.")),
        "place b.",
        Say(_("Pick the scorpion, Antares.")),
        "pick f2",
        Say(_("Use Sting on the serpent, Alphard.")),
        "skill 1, target f2",
        Say(_("Sting also makes it Sick: 10 damage each time it acts. Blue effects are free. Confirm.")),
        "effect",
        then(_("Watch what happens when Alphard acts.")),
        "draw castor, place b1, pick f2, skill 1, target f1, effect, draw nunki",
        pause(_("Alphard paid a star for a red effect. Now Regulus is Sick too.")),
        then(_("Place your new card, and pick the healer, Spica.")),
        "place b.|place .., pick b2",
        Say(_("Use Gentle Hand. It heals Regulus, and its added effect cures him.")),
        "skill 2, effect",
    ]
    before = _opening("antares f2, spica b2, regulus f1", "alphard f2, mira f1, deneb b2", "vega")
    closing = _("The other status is Locked. A Locked card can only wait until someone cures it.")
    return Chapter(_("Effects and statuses"), before, script, closing, _setup(True))


def _abilities() -> Chapter:
    script: list[Say | str] = [
        pause(_("In the full game, cards also have abilities. Tap Acubens to read one that is always on.")),
        then(_("Pick Regulus.")),
        "pick f2",
        Say(_("King's Roar is a round skill: all your cards hit harder until the round ends. Use it.")),
        "skill 2",
        then(_("The R chip marks the card whose round skill is at work.")),
        "pick b1, skill 2, target f2",
        then(_("Some abilities work only when you choose. Pick Nunki.")),
        "pick b2",
        Say(_("Tap Ability to use Full Draw. With King's Roar, True Shot deals 50: enough to defeat Procyon.")),
        "skill 1 ability, target f3",
    ]
    own, rival = (
        "regulus f2, nunki b2, vega b1, rigel f1, antares f3, spica b3",
        "acubens f2, mira f1, deneb b2, castor b1, procyon f3, alphard b3",
    )
    before = _quiet_round(own, rival)
    closing = _("The journey uses abilities and round skills. Beginner mode leaves them out.")
    return Chapter(_("Abilities"), before, script, closing, _setup(False))


def _winning() -> Chapter:
    script: list[Say | str] = [
        pause(_("Six down, one to go. But none of your attacks is strong enough.")),
        then(_("A fifth star makes a card vanish, which counts as a defeat. Rigel has four. Pick Arneb.")),
        "pick b3",
        Say(_("Throw a Star Dumpling at Rigel, and switch on its effect to force a fifth star on him.")),
        "skill 1, target b2, effect",
    ]
    closing = _("Spend your own stars before a fifth arrives. You also win by clearing or Locking the whole field.")
    return Chapter(_("Winning"), _SIX_FALLEN, script, closing, _setup(True, _LAST_DECKS))
