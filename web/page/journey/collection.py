"""The rivals met and the cards found, and the ways to use them in ordinary matches."""

from markupsafe import Markup

from fudaba.core.markup import tag
from fudaba.journey.collection import Collection
from fudaba.journey.data import Rival
from fudaba.opponents import LEVELS
from page.journey.keeping import collection_of
from page.journey.locales import _
from page.journey.parts import card_tile, medallion, rival_facts, saying
from page.journey.screen import JourneyScreen
from page.play.choices import RIVAL
from page.ui.actions import tap
from page.ui.widgets import button, icon, link, sheet


class CollectionScreen(JourneyScreen):
    def render(self) -> Markup:
        journey, collection = self.journey, collection_of(self.shell.store, self.game)
        met, found = collection.met & set(journey.rivals), collection.cards & set(journey.collectable)
        cards = (
            card_tile(self.look, card, self.on_read)
            if card in found
            else tag("span.slot", self.look.silhouette(card), role="img", aria_label=_("Not found yet"))
            for card in journey.collectable
        )
        return self.frame(
            ".paper.wide.collected",
            _("Collection"),
            tag("h2", _("Rivals"), " ", tag("small", f"{len(met)}/{len(journey.rivals)}")),
            tag("p.note", _("You can challenge anyone you have met to an ordinary match.")),
            tag(".faces-met", (self._rival(rival, collection) for rival in journey.rivals.values())),
            tag("h2", self.look.words().cards, " ", tag("small", f"{len(found)}/{len(journey.collectable)}")),
            tag("p.note", _("Every card you are offered joins your collection, even if you take another.")),
            bool(found) and link(".button", self.look.builder, icon("layers"), _("Build a deck with them"), id="build"),
            tag(".slots", cards),
            back=f"{self.game}/journeys",
        )

    def _rival(self, rival: Rival, collection: Collection) -> Markup:
        if rival.id not in collection.met:
            unknown = medallion(rival, known=False), tag("small", "?")
            return tag("span", unknown, role="img", aria_label=_("Not met yet"))
        beaten = rival.id in collection.beaten
        return button(
            "",
            tap(self.on_rival, rival.id),
            medallion(rival),
            beaten and tag("span.seal", "勝"),
            tag("small", str(rival.name)),
            spoken=f"{rival.name}: {_('beaten')}" if beaten else str(rival.name),
            id=f"met-{rival.id}",
        )

    def on_rival(self, rival_id: str) -> None:
        rival = self.journey.rivals[rival_id]

        def about() -> Markup:
            greeting = next(iter(self.journey.script.get((rival_id, "before"), ())), "")
            play = button(".button.primary", tap(self.on_challenge, rival_id), _("Play a match"), id="challenge")
            return sheet(
                f"{rival.name} · {rival.title}", saying(rival, str(greeting)), rival_facts(self.look, rival), play
            )

        self.shell.open_sheet(about)

    def on_challenge(self, rival_id: str) -> None:
        choices = self.shell.trying.choices(self.game)
        choices.picks[RIVAL] = rival_id
        if choices.opponent not in LEVELS:
            choices.opponent = LEVELS[0]
        self.shell.go(f"{self.game}/new")
