"""How the night across the zodiac looks, and what its screens say."""

from collections.abc import Sequence
from math import dist

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.journey.data import Rival
from fudaba.journey.rules import Offer
from fudaba.journey.run import Run
from fudaba.twinkle.cards import ATTRIBUTES, Character
from fudaba.twinkle.cardtext import attribute_name
from fudaba.twinkle.journey import NIGHT, constellations, offers
from fudaba.twinkle.journey.characters import character
from fudaba.twinkle.vocabulary import ZODIAC
from page.journey.look import Look, Point, Words
from page.journey.parts import picture
from page.twinkle.cards import explained_card, portrait, tint
from page.twinkle.journey import sky
from page.twinkle.locales import _

_HELD_BY = "@"
"""Joins a card's word to the constellation that holds it, whose twist may change it."""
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

    def traveller(self) -> Markup:
        return tag("svg", picture("telescope"))

    def prize(self, rank: int) -> Markup:
        return sky.kettle(rank)

    def name(self, card: str) -> str:
        return str(_card(card).name)

    def spoken(self, card: str) -> str:
        return f"{self.name(card)}, HP {_card(card).hp}"

    def tile(self, card: str) -> Markup:
        shown = _card(card)
        return tag("span.star-tile", portrait(shown), tag("b", str(shown.name)), tag("i", shown.hp), style=tint(shown))

    def silhouette(self, card: str) -> Markup:
        return tag("span.star-tile.blank", portrait(_card(card)), tag("b", "?"))

    def whole(self, card: str) -> Markup:
        return explained_card(_card(card))

    def groups(self, deck: Sequence[str]) -> list[tuple[str, list[str]]]:
        rows = [(name, [card for card in deck if _card(card).attribute == name]) for name in ATTRIBUTES]
        return [(attribute_name(name), cards) for name, cards in rows if cards]

    def rival_deck(self, run: Run, rival: Rival) -> Sequence[str]:
        return [f"{word}{_HELD_BY}{rival.id}" for word in NIGHT.rival_deck(run, rival)]

    def rewards(self, rival: Rival) -> tuple[Child, Sequence[str]]:
        gift, signature = constellations.gift_of(rival), self.name(constellations.signature(rival))
        words = [
            tag("span.line", _("Its signature card {card}, or a companion, may join you.", card=signature)),
            tag(
                "span.line",
                _("It may also offer “{gift}” for one of your cards.", gift=gift.name),
                " ",
                tag("b", str(gift.text)),
            ),
        ]
        return words, constellations.recruits(rival)

    def caption(self, offer: Offer) -> str:
        return _("Strengthen") if offers.gift_in(offer) else _("Recruit")

    def about(self, offer: Offer) -> Child:
        gift = offers.gift_in(offer)
        line = gift is not None and tag("p.gift-line", tag("b", str(gift.name)), " ", str(gift.text))
        before = gift is not None and tag(
            "details", tag("summary", _("The card as it is now")), self.whole(offers.before(offer))
        )
        return [line, self.whole(offer.card), before]

    def accepting(self, offer: Offer) -> str:
        if offers.gift_in(offer):
            return _("Strengthen {card}", card=self.name(offers.before(offer)))
        return _("Recruit {card}", card=self.name(offer.card))


LOOK = NightLook()
