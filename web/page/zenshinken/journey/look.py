"""How the road to the black belt looks, and what its screens say."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from fudaba.core.markup import Child, join, tag
from fudaba.journey.data import Rival
from fudaba.journey.rules import Offer
from fudaba.journey.run import Run
from fudaba.zenshinken.cards import STANCES, USUAL_LANES, Technique, summary
from fudaba.zenshinken.journey import ROAD
from fudaba.zenshinken.journey.mastery import KINDS
from fudaba.zenshinken.journey.offers import LEARN, LINK, MARK, OUTER, WATCH, drill_of
from fudaba.zenshinken.journey.techniques import SECRET, WITH, kind_of, pool, technique
from page.journey.keeping import KeptRun
from page.journey.look import Honour, Look, Point, Prize, Words
from page.journey.parts import picture
from page.play.screen import Screen, Shell
from page.zenshinken.cards import face
from page.zenshinken.journey import kinds, roles, scenery
from page.zenshinken.journey.edition import road_of
from page.zenshinken.journey.learning import Learning
from page.zenshinken.locales import _


class RoadLook(Look):
    game = ROAD.game
    package = "page.zenshinken.journey"
    sheets = ("journey", "learning")
    builder = f"{ROAD.game}/deck"
    tiles_say_all = True

    def words(self) -> Words:
        return Words(
            fight=_("Bow and begin"),
            school=_("School"),
            reward=_("Learn a technique"),
            to_map=_("Back to the road"),
            cleared=_("The belt is yours"),
            about_deck="",
            cards=_("Techniques"),
            start=_("What else have you been watching?"),
        )

    def scenery(self, width: int, height: int) -> Markup:
        return scenery.landscape(width, height)

    def road(self, start: Point, end: Point, *, upward: bool, walked: bool) -> Markup:
        return scenery.road(start, end, upward=upward, walked=walked)

    def figure(self, rival: Rival) -> Child:
        return tag("span.enso")

    def lure(self, run: Run, rival: Rival) -> Child:
        taught = [kind for kind in KINDS if kind in map(kind_of, road_of(run).taught_by(rival))]
        badges = ([kinds.badge(kind), tag("span.unseen", f" {kinds.kind_name(kind)} ")] for kind in taught)
        # The first offers introduce the kinds, and no offer follows the last bout.
        return 0 < run.stage < len(run.route) - 1 and tag("small.teaches", _("Teaches"), badges)

    def skill(self, strength: float) -> str:
        return roles.skill(strength)

    def notice(self, cards: Sequence[str], known: Sequence[str]) -> Child:
        return kinds.lanes_if_new(cards, known)

    def about_twist(self, run: Run, rival: Rival) -> Child:
        return kinds.rival_masteries(run, rival)

    def aims(self, run: Run) -> Child:
        return kinds.masteries(run)

    def aims_in_brief(self, run: Run) -> Child:
        return kinds.in_brief(run)

    def prize_words(self, prize: str) -> Prize:
        return {
            MARK: Prize(_("Drill a mark"), _("A card of your choice gains a mark: high, middle or low.")),
            OUTER: Prize(_("Drill an outer mark"), _("A card of your choice gains a mark: top or bottom.")),
            LINK: Prize(_("Drill a link"), _("A card of your choice gains a link, or changes the one it has.")),
            WATCH: Prize(_("Sit and watch"), _("Learn one more technique, from another school.")),
            SECRET: Prize(_("Open the scroll"), _("Learn a secret technique: all five marks, and a link.")),
        }[prize]

    def offering(self, shell: Shell, kept: KeptRun) -> Screen:
        return Learning(shell, self, kept)

    def traveller(self) -> Markup:
        return _fighter("player-stance-0")

    def in_full(self, rival: Rival) -> Child:
        return _fighter(f"figure-{rival.id}")

    def party(self, phase: str = "") -> Child:
        return _fighter({"cleared": "player-won", "failed": "player-lost"}.get(phase, "player-stance-0"))

    def honour(self, cleared: int) -> Honour:
        if not cleared:
            return Honour(_("Your belt"), _("White"))
        dans = _("First dan"), _("Second dan"), _("Third dan"), _("Fourth dan"), _("Fifth dan")
        return Honour(_("Black belt"), dans[cleared - 1])

    def prize(self, rank: int) -> Markup:
        return scenery.belt(rank)

    def name(self, card: str) -> str:
        return _shown(card).name

    def spoken(self, card: str) -> str:
        return _("A drill") if card.startswith(WITH) else summary(technique(card))

    def tile(self, card: str) -> Markup:
        if card.startswith(WITH):
            return tag("span.drill", face(_shown(card)))
        return join(face(_shown(card)), kinds.badge(kind_of(card)))

    def silhouette(self, card: str) -> Markup:
        return tag("span.technique.blank", tag("span", "?"))

    def whole(self, card: str) -> Markup:
        return tag(".reading", face(_shown(card)), tag("p", self.spoken(card)))

    def groups(self, deck: Sequence[str]) -> list[tuple[str, list[str]]]:
        rows = [(digits, [card for card in deck if technique(card).stance == n]) for n, digits in enumerate(STANCES)]
        return [(_("Stance {stance}", stance=digits), cards) for digits, cards in rows if cards]

    def rival_deck(self, run: Run, rival: Rival) -> Sequence[str]:
        return road_of(run).rival_deck(run, rival)

    def rewards(self, run: Run, rival: Rival) -> tuple[str, Sequence[str]]:
        return _("You learn by watching. One of these can replace one of yours."), road_of(run).taught_by(rival)

    def caption(self, offer: Offer) -> str:
        return kinds.kind_name(kind_of(offer.card)) if offer.kind == LEARN else ROAD.offer_name(offer)

    def accepting(self, offer: Offer) -> str:
        return _("Learn {card}", card=self.name(offer.card)) if offer.kind == LEARN else _("Drill this")


def _fighter(name: str) -> Markup:
    return tag("svg.in-full", picture(name), aria_hidden=True)


def _shown(card: str) -> Technique:
    """A card has room for the outer lanes only if it uses one."""
    shown = drill_of(card) if card.startswith(WITH) else technique(card)
    return replace(shown, lanes=pool().lanes if shown.marks & ~USUAL_LANES else USUAL_LANES)


LOOK = RoadLook()
