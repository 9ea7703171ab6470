"""Five short chapters. Their scripts depend on the cards' numbers, so they keep to the first edition."""

from functools import cache

from fudaba.core.game import Setup
from fudaba.twinkle.decks import filled
from fudaba.twinkle.options import FIRST_RELEASE
from fudaba.twinkle.vocabulary import CARD_FORMAT, FIRST_EDITION
from page.play.lesson import Chapter, Say, pause, then
from page.twinkle.locales import _

_OWN = "regulus bellatrix antares rigel vega spica nunki polaris ankaa"
_RIVAL = "acubens deneb procyon mira castor alphard"
_SIX_FALLEN = """
lead 1, draw alphard, place f3, draw atlas, place f3, draw aldebaran, place f2, draw thuban, place b3, draw capella,
place f1, draw betelgeuse, place f1, draw regulus, place b3, pick f2, skill 1, target f3, effect, draw alcor,
place f2, pick f1, skill 1, target f2, draw rigel, place b1, pick f3, skill 1, target f2, effect, draw capella,
place b2, pick f3, skill 3, target f2, draw procyon, place f2, pick b1, skill 2, target f2, draw mira, place f2,
pick f2, skill 1, target f2, effect, draw castor, place f2, pick f2, skill 1, target f2, target f3, effect,
move f2 b1, draw gemma, place f3, pick f3, skill 3, pick f1, skill 1, target f1, decline, pick b2, skill 2, target f1,
pick b2, wait, pick b3, wait, pick b3, wait, pick f1, skill 1, target f2, draw sirius, place f2, pick f1, skill 1,
target f1, effect, pick b3, skill 3, target f3, draw anser, place f3, pick f2, skill 1, target f2, pick b2, skill 2,
target f2, pick f3, skill 2, target b3, pick f2, skill 3, target f3, pick b1, skill 2, target f3, pick f3, wait,
pick b2, wait, pick b1, wait, pick b3, wait, pick f2, skill 2, target b3, draw regulus, place f1, pick f3, step b3,
skill 2, target f1, target f3, effect, draw spica, place f3, pick b1, skill 2, target f1, draw antares, place f3,
pick f3, skill 1, target f3, effect, pick b3, wait, pick f1, skill 1, target f3, pick b2, wait, pick f2, skill 3,
target f3, draw vega, place f3, pick f3, wait, pick b1, wait, pick f1, skill 1, target f3, decline, pick b2, skill 2,
target f3, draw arneb, place b2
"""
_LAST_DECKS = (
    "hamal aldebaran betelgeuse atlas regulus antares fomalhaut canopus "
    "polaris subaru thuban sabik arneb gemma capella alcor anser mira",
    "regulus sirius aldebaran rigel bellatrix altair polaris nunki spica "
    "vega ankaa thuban castor capella alphard anser diphda procyon",
)


@cache
def _setup(beginner: bool, decks: tuple[str, str] = (_OWN, _RIVAL)) -> Setup:
    """The scripts rest on the first release's cards and opening, but cards move by today's rulings."""
    return {
        "cards": FIRST_EDITION,
        "opening_cards": FIRST_RELEASE["opening_cards"],
        "beginner": beginner,
        "decks": [filled(CARD_FORMAT.load(FIRST_EDITION), cards.split()) for cards in decks],
    }


def _opening(own: str, rival: str, summoned: str) -> str:
    """From two lists like "regulus f2, vega b1", to the learner's first turn."""
    pairs = zip(own.split(", "), rival.split(", "), strict=True)
    placings = ["draw {}, place {}".format(*placing.split()) for pair in pairs for placing in pair]
    return ", ".join(["lead 0", *placings, f"draw {summoned}"])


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
        then(_("Place Spica, and pick Regulus.")),
        "place b.|place .., pick f2",
        Say(_("King's Roar is a round skill: all your cards hit harder until the round ends. Use it.")),
        "skill 2",
        then(_("The R chip marks the card whose round skill is at work.")),
        "draw castor, place b1, pick b1, skill 2, target f2, draw rigel",
        then(_("Place Rigel, and pick Ankaa.")),
        "place f.|place .., pick b2",
        Say(_("Tap Ability to use Life Blaze. With King's Roar, it deals 20 to every enemy. Confirm.")),
        "skill 1 ability",
    ]
    before = _opening("regulus f2, ankaa b2, vega b1", "acubens f2, mira f1, deneb b2", "spica")
    closing = _("The journey uses abilities and round skills. Beginner mode leaves them out.")
    return Chapter(_("Abilities"), before, script, closing, _setup(False))


def _winning() -> Chapter:
    script: list[Say | str] = [
        pause(_("Six down, one to go. But none of your attacks is strong enough.")),
        then(_("A fifth star makes a card vanish, which counts as a defeat. Rigel has four. Pick Arneb.")),
        "pick b2",
        Say(_("Throw a Star Dumpling at Rigel, and switch on its effect to force a fifth star on him.")),
        "skill 1, target b1, effect",
    ]
    closing = _("Spend your own stars before a fifth arrives. You also win by clearing or Locking the whole field.")
    return Chapter(_("Winning"), _SIX_FALLEN, script, closing, _setup(True, _LAST_DECKS))
