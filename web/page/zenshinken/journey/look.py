"""How the road to the black belt looks, and what its screens say."""

from collections.abc import Sequence

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.journey.data import Rival
from fudaba.journey.rules import Offer
from fudaba.journey.run import Run
from fudaba.zenshinken.cards import STANCES, USUAL_LANES, lane_names, summary
from fudaba.zenshinken.journey import ROAD
from fudaba.zenshinken.journey.techniques import pool
from page.journey.look import Look, Point, Words
from page.journey.parts import picture
from page.zenshinken.cards import face
from page.zenshinken.journey import scenery
from page.zenshinken.locales import _, ngettext


class RoadLook(Look):
    game = ROAD.game
    package = "page.zenshinken.journey"
    builder = f"{ROAD.game}/deck"
    tiles_say_all = True

    def words(self) -> Words:
        return Words(
            fight=_("Bow and begin"),
            school=_("School"),
            reward=_("Learn a technique"),
            to_map=_("Back to the road"),
            cleared=_("The belt is yours"),
            about_deck=_("Some techniques use an outer lane: T, above high, or B, below low."),
            cards=_("Techniques"),
        )

    def scenery(self, width: int, height: int) -> Markup:
        return scenery.landscape(width, height)

    def road(self, start: Point, end: Point, *, upward: bool, walked: bool) -> Markup:
        return scenery.road(start, end, upward=upward, walked=walked)

    def figure(self, rival: Rival) -> Child:
        return tag("span.enso")

    def lure(self, run: Run, rival: Rival) -> Child:
        hits, blocks = ROAD.matchup(run, rival)
        return tag(
            "small.odds",
            tag("span", _("You hit {n}%", n=hits.value)),
            " ",
            tag("span", _("You block {n}%", n=blocks.value)),
        )

    def traveller(self) -> Markup:
        return tag("svg", picture("high-kick"))

    def prize(self, rank: int) -> Markup:
        return scenery.belt(rank)

    def name(self, card: str) -> str:
        return pool()[card].name

    def spoken(self, card: str) -> str:
        return summary(pool()[card])

    def tile(self, card: str) -> Markup:
        return face(pool()[card])

    def silhouette(self, card: str) -> Markup:
        return tag("span.technique.blank", tag("span", "?"))

    def whole(self, card: str) -> Markup:
        return tag(".reading", self.tile(card), tag("p", self.spoken(card)))

    def groups(self, deck: Sequence[str]) -> list[tuple[str, list[str]]]:
        rows = [(digits, [card for card in deck if pool()[card].stance == n]) for n, digits in enumerate(STANCES)]
        return [(_("Stance {stance}", stance=digits), cards) for digits, cards in rows if cards]

    def rival_deck(self, run: Run, rival: Rival) -> Sequence[str]:
        return ROAD.rival_deck(run, rival)

    def rewards(self, rival: Rival) -> tuple[str, Sequence[str]]:
        return _("You learn by watching. One of these can replace one of yours."), ROAD.taught_by(rival)

    def caption(self, offer: Offer) -> str:
        """What the card is for: a link makes a chain, and marks make a guard."""
        card = pool()[offer.card]
        if card.link is None:
            return ngettext("Guards {n} lane", "Guards {n} lanes", card.marks.bit_count())
        return _("Chains {stance} → {link}", stance=STANCES[card.stance], link=STANCES[card.link])

    def about(self, offer: Offer) -> Child:
        card = pool()[offer.card]
        lanes, stance = _(" and ").join(lane_names(card.marks)), STANCES[card.stance]
        words = [_("Played from stance {stance}. Strikes and guards {lanes}.", stance=stance, lanes=lanes)]
        if card.link is not None:
            words.append(_("After a clean hit, you may go on with a {link} card.", link=STANCES[card.link]))
        if card.marks & ~USUAL_LANES:
            words.append(_("Few guards cover the outer lanes."))
        return tag("p", " ".join(words))

    def accepting(self, offer: Offer) -> str:
        return _("Learn {card}", card=self.name(offer.card))


LOOK = RoadLook()
