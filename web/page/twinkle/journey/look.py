"""How the night across the zodiac looks, and what its screens say."""

from collections.abc import Sequence
from math import dist

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.journey.data import Rival
from fudaba.journey.rules import Offer
from fudaba.journey.run import Run
from fudaba.twinkle.cards import ATTRIBUTES, Character
from fudaba.twinkle.cardtext import attribute_name, skill_text
from fudaba.twinkle.journey import NIGHT, constellations, offers, valuation
from fudaba.twinkle.journey.characters import GIFTS, character
from fudaba.twinkle.vocabulary import ZODIAC
from page.journey.look import Changing, Look, Point, Words
from page.journey.parts import picture
from page.twinkle.cards import explained_card, portrait, tint
from page.twinkle.journey import gifts, sky
from page.twinkle.locales import _

_HELD_BY = "@"
"""Joins a card's word to the constellation that holds it, whose twist may change it."""
_GIFTS = {gift.word: gift for gift in GIFTS.values()}
"""By their words. A gift is shown as a card too."""
_CLEARANCE = 50
"""A road stops this far short of a constellation, so that it is not taken for one of its lines."""


def _card(word: str) -> Character:
    word, _mark, holder = word.partition(_HELD_BY)
    return constellations.in_battle(word, NIGHT.rivals[holder], theirs=True) if holder else character(word)


class NightLook(Look):
    game = NIGHT.game
    package = "page.twinkle.journey"
    builder = f"{NIGHT.game}/decks/new/{ZODIAC}"
    tiles_say_all = False

    def words(self) -> Words:
        return Words(
            fight=_("Battle"),
            school=_("Theme"),
            reward=_("Choose a reward"),
            to_map=_("Back to the sky"),
            cleared=_("You are a Twinkle Master"),
            about_deck=_("Tap a card to read it."),
            cards=_("Characters"),
        )

    def scenery(self, width: int, height: int) -> Markup:
        return sky.night(width, height)

    def road(self, start: Point, end: Point, *, upward: bool, walked: bool) -> Markup:
        cut = min(_CLEARANCE / dist(start, end), 0.4)
        x, y = (end.x - start.x) * cut, (end.y - start.y) * cut
        return tag("path", d=f"M{start.x + x:.0f} {start.y + y:.0f}L{end.x - x:.0f} {end.y - y:.0f}")

    def figure(self, rival: Rival) -> Child:
        return sky.constellation(rival.id)

    def lure(self, run: Run, rival: Rival) -> Child:
        recruits = (portrait(character(card)) for card in constellations.recruits(rival))
        return tag("small.lure", _("Recruits:"), recruits, aria_hidden=True)

    def twisted(self, rival: Rival) -> str:
        return rival.cells["twist_on"] if rival.cells["twist_on"] in ATTRIBUTES else ""

    def traveller(self) -> Markup:
        return tag("svg", picture("telescope"))

    def prize(self, rank: int) -> Markup:
        return sky.kettle(rank)

    def name(self, card: str) -> str:
        return str((_GIFTS.get(card) or _card(card)).name)

    def spoken(self, card: str) -> str:
        return self.name(card) if card in _GIFTS else f"{self.name(card)}, HP {_card(card).hp}"

    def tile(self, card: str) -> Markup:
        if card in _GIFTS:
            return gifts.tile(_GIFTS[card])
        shown = _card(card)
        return tag("span.star-tile", portrait(shown), tag("b", str(shown.name)), tag("i", shown.hp), style=tint(shown))

    def silhouette(self, card: str) -> Markup:
        return tag("span.star-tile.blank", portrait(_card(card)), tag("b", "?"))

    def whole(self, card: str) -> Markup:
        return gifts.whole(_GIFTS[card]) if card in _GIFTS else explained_card(_card(card))

    def groups(self, deck: Sequence[str]) -> list[tuple[str, list[str]]]:
        rows = [(name, [card for card in deck if _card(card).attribute == name]) for name in ATTRIBUTES]
        return [(attribute_name(name), cards) for name, cards in rows if cards]

    def rival_deck(self, run: Run, rival: Rival) -> Sequence[str]:
        return [f"{word}{_HELD_BY}{rival.id}" for word in NIGHT.rival_deck(run, rival)]

    def rewards(self, rival: Rival) -> tuple[Child, Sequence[str]]:
        gift = constellations.gift_of(rival)
        words = [
            tag("span.line", _("Take a new character, or a gift for a card of your choice.")),
            tag("span.line", tag("b", str(gift.name)), " ", gifts.text(gift)),
        ]
        return words, [*constellations.recruits(rival), gift.word]

    def caption(self, offer: Offer) -> str:
        return _("Strengthen") if offers.gift_in(offer) else _("Recruit")

    def gist(self, offer: Offer) -> str:
        if gift := offers.gift_in(offer):
            return gifts.text(gift)
        attack = valuation.greatest_attack(character(offer.card))
        return _("Best attack: {does}", does=skill_text(attack).does) if attack else ""

    def about(self, offer: Offer) -> Child:
        return None if offers.gift_in(offer) else self.whole(offer.card)

    def changing(self, offer: Offer, drop: str) -> Changing | None:
        return Changing(_("Who gets it?"), _("to {card}", card=self.name(drop))) if offers.gift_in(offer) else None

    def about_drop(self, offer: Offer, drop: str) -> Child:
        if not offers.gift_in(offer):
            return self.whole(drop)
        after = offers.gained(offer, drop)
        return [gifts.before_and_after(character(drop), character(after)), self.whole(after)]

    def accepting(self, offer: Offer) -> str:
        if offers.gift_in(offer):
            return _("Give {gift}", gift=self.name(offer.card))
        return _("Recruit {card}", card=self.name(offer.card))


LOOK = NightLook()
