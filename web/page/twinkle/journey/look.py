"""How the night across the zodiac looks, and what its screens say."""

from collections.abc import Sequence
from math import atan2, degrees, dist

from markupsafe import Markup

from fudaba.core.markup import Child, join, tag
from fudaba.journey.data import Rival
from fudaba.journey.rules import Offer
from fudaba.journey.run import Run
from fudaba.twinkle.cards import ATTRIBUTES, Character
from fudaba.twinkle.cardtext import attribute_name, skill_text
from fudaba.twinkle.journey import NIGHT, constellations, offers, valuation
from fudaba.twinkle.journey.characters import GIFTS, LITTLE_STARS, character, gifts_of, id_of
from fudaba.twinkle.vocabulary import ZODIAC
from page.journey.look import Changing, Honour, Look, Point, Words
from page.twinkle.cards import explained_card
from page.twinkle.journey import gifts, sky
from page.twinkle.locales import _
from page.twinkle.pictures import portrait, star_chart, tint
from page.ui.widgets import icon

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
            about_deck=_("Tap a card to read it. One marked − is drowsy and has less HP. One marked + has a gift."),
            cards=_("Characters"),
        )

    def scenery(self, width: int, height: int) -> Markup:
        return sky.night(width, height)

    def road(self, start: Point, end: Point, *, upward: bool, walked: bool) -> Markup:
        """A broad band of light with an arrow, since straight thin lines belong to the constellations."""
        cut = min(_CLEARANCE / dist(start, end), 0.34)
        x, y = (end.x - start.x) * cut, (end.y - start.y) * cut
        start, end = Point(start.x + x, start.y + y), Point(end.x - x, end.y - y)
        along = 0.18 if upward else 0.5  # On the way up, the next stop's name lies over the far end.
        middle = Point(start.x + (end.x - start.x) * along, start.y + (end.y - start.y) * along)
        turned = f"translate({middle.x:.0f} {middle.y:.0f}) rotate({degrees(atan2(y, x)):.0f})"
        band = f"M{start.x:.0f} {start.y:.0f}L{end.x:.0f} {end.y:.0f}"
        return join(tag("path.band", d=band), tag("path.arrows", d="M-8 -4l4 4l-4 4M2 -4l4 4l-4 4", transform=turned))

    def figure(self, rival: Rival) -> Child:
        """Without the icon, the gift's effect would be taken for the constellation's own."""
        at_stake = tag("span.at-stake", icon("gift"), str(constellations.gift_of(rival).brief), " ")
        return [sky.constellation(rival.id), at_stake]

    def lure(self, run: Run, rival: Rival) -> Child:
        """No offer follows the last battle."""
        brief = str(constellations.gift_of(rival).brief)
        return run.stage_of(rival) < len(run.route) - 1 and tag("small.lure", _("Gift: {effect}", effect=brief))

    def twisted(self, rival: Rival) -> str:
        return rival.cells["twist_on"] if rival.cells["twist_on"] in ATTRIBUTES else ""

    def traveller(self) -> Markup:
        return portrait(character("spark"))

    def party(self, phase: str = "") -> Child:
        """In the end the little stars have become the prize."""
        stars = (portrait(character(star)) for star in LITTLE_STARS)
        return phase != "cleared" and tag(".little-stars", stars)

    def honour(self, cleared: int) -> Honour | None:
        return Honour(_("The Kettle"), str(NIGHT.ranks[cleared - 1].name)) if cleared else None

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
        art = star_chart(shown), portrait(shown)
        return tag("span.star-tile", art, tag("b", str(shown.name)), tag("i", shown.hp), style=tint(shown))

    def silhouette(self, card: str) -> Markup:
        return tag("span.star-tile.blank", portrait(_card(card)), tag("b", "?"))

    def whole(self, card: str) -> Markup:
        return gifts.whole(_GIFTS[card]) if card in _GIFTS else explained_card(_card(card))

    def groups(self, deck: Sequence[str]) -> list[tuple[str, list[str]]]:
        rows = [(name, [card for card in deck if _card(card).attribute == name]) for name in ATTRIBUTES]
        return [(attribute_name(name), cards) for name, cards in rows if cards]

    def rival_deck(self, run: Run, rival: Rival) -> Sequence[str]:
        return [f"{word}{_HELD_BY}{rival.id}" for word in NIGHT.rival_deck(run, rival)]

    def rewards(self, run: Run, rival: Rival) -> tuple[Child, Sequence[str]]:
        gift = constellations.gift_of(rival)
        words = [
            tag("span.line", _("Take a new character, or a gift for a card of your choice.")),
            tag("span.line", tag("b", str(gift.name)), " ", gifts.text(gift)),
        ]
        return words, [*constellations.recruits_sent_off(rival), gift.word]

    def caption(self, offer: Offer) -> str:
        return _("Strengthen") if offers.gift_in(offer) else _("Recruit")

    def gist(self, offer: Offer) -> str:
        if gift := offers.gift_in(offer):
            return gifts.text(gift)
        attack = valuation.greatest_attack(character(offer.card))
        return _("Best attack: {does}", does=skill_text(attack).does) if attack else ""

    def about(self, offer: Offer) -> Child:
        if offers.gift_in(offer):
            return None
        sent_with = (
            tag("p.gift-line", tag("b", str(gift.name)), " ", gifts.text(gift)) for gift in gifts_of(offer.card)
        )
        return [self.whole(offer.card), sent_with]

    def changing(self, offer: Offer, drop: str) -> Changing | None:
        return Changing(_("Who gets it?"), _("to {card}", card=self.name(drop))) if offers.gift_in(offer) else None

    def about_drop(self, offer: Offer, drop: str) -> Child:
        if not offers.gift_in(offer):
            farewell = _("A little star that gives up its place goes ahead, and waits where the sky is empty.")
            return [id_of(drop) in LITTLE_STARS and tag("p.note", farewell), self.whole(drop)]
        after = offers.gained(offer, drop)
        return [gifts.before_and_after(character(drop), character(after)), self.whole(after)]

    def accepting(self, offer: Offer) -> str:
        if offers.gift_in(offer):
            return _("Give {gift}", gift=self.name(offer.card))
        return _("Recruit {card}", card=self.name(offer.id))


LOOK = NightLook()
