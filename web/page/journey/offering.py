"""The offers after a win: what is gained, what is given up, and what that does to the deck."""

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.journey import advice, speech
from fudaba.journey.rules import Offer
from page.browser import dom
from page.journey.locales import _
from page.journey.parts import deck_rows, fact_list, saying
from page.journey.screen import RunScreen
from page.ui.actions import tap
from page.ui.widgets import button, icon, question

_SIDEWAYS = "(min-width: 560px) and (max-height: 500px)"
"""As in sideways.css, where an offer's details are at the top of the second column."""


class Offering(RunScreen):
    offer: Offer | None = None
    drop = suggested = ""
    _just_selected = False

    def render(self) -> Markup:
        run, offer = self.run, self.offer
        shown = tag(
            "section.on-offer",
            saying(run.beaten[-1], speech.offering(run)),
            tag(".offers", map(self._offer, run.offers), role="group", aria_label=_("Offers")),
            tag(".about-offer", self.look.about(offer))
            if offer
            else tag("p.note.choose", _("Tap a card to see what it would do for your deck.")),
        )
        take = button(
            ".button.primary",
            self.on_take,
            tag("span", self.look.accepting(offer) if offer else _("Choose a card"), self._price()),
            enabled=offer is not None,
            id="take",
            aria_keyshortcuts="E",
        )
        actions = tag(".actions.sticky", button(".button", self.on_ask_leave, _("Skip"), id="skip"), take)
        return self.framed(".paper.two-parts", self.look.words().reward, shown, self._deck(), actions)

    def shown(self) -> None:
        if self._just_selected and dom.prefers(_SIDEWAYS):
            dom.scroll_to(".page.journey")
        elif self._just_selected and not dom.prefers(dom.WIDE):
            self._scroll_to_details()
        self._just_selected = False

    def _scroll_to_details(self) -> None:
        dom.scroll_to(".offers")

    def _offer(self, offer: Offer) -> Markup:
        place = self.run.offers.index(offer)
        is_new = self._is_new(offer) and not all(map(self._is_new, self.run.offers))  # Or the badge would say nothing.
        caption, gist = self.look.caption(offer), self.look.gist(offer)
        return button(
            ".offer",
            tap(self.on_offer, place),
            self.look.tile(offer.card),
            is_new and tag("span.new", _("New")),
            tag("small", caption),
            gist and tag("span.gist", gist),
            spoken=f"{caption}: {self.look.spoken(offer.card)} {gist}".strip(),
            style=f"--n:{place}",
            id=f"offer-{place}",
            aria_pressed=offer == self.offer,
            aria_keyshortcuts=str(place + 1),
        )

    def _is_new(self, offer: Offer) -> bool:
        return not {*self.kept.found("card")}.isdisjoint(self.journey.found(offer))

    def _price(self) -> Child:
        if not self.offer or not self.drop:
            return None
        changing = self.look.changing(self.offer, self.drop)
        return tag(
            "small", " ", changing.answer if changing else _("in place of {card}", card=self.look.name(self.drop))
        )

    def _changes(self, offer: Offer) -> Child:
        run, journey = self.run, self.journey
        before, after = (journey.facts(run, deck) for deck in (run.deck, journey.changed(run.deck, offer, self.drop)))
        return fact_list(after, before)

    def _deck(self) -> Markup:
        changes = tag(".changes", self.offer is not None and self._changes(self.offer), role="status")
        if self.offer is None or not self.offer.drops:
            return tag("section.giving-up", changes, tag("h2", _("Your deck")), self.own_deck())
        changing, about = self.look.changing(self.offer, self.drop), self.look.about_drop(self.offer, self.drop)
        return tag(
            "section.giving-up",
            not changing and changes,
            tag("h2", changing.question if changing else _("Which card goes?")),
            tag("p.note", _("Suggested: {card}. Tap another to change.", card=self.look.name(self.suggested))),
            deck_rows(self.look, self.offer.drops, self._droppable),
            about and tag(".about-offer", about),
            when={"changing": changing},
        )

    def _droppable(self, card: str) -> Markup:
        return button(
            ".slot.droppable",
            tap(self.on_drop, card),
            self.look.tile(card),
            icon("plus") if self.offer and self.look.changing(self.offer, card) else icon("x"),
            spoken=self.look.spoken(card),
            id=f"drop-{card}",
            aria_pressed=card == self.drop,
        )

    def on_offer(self, place: int) -> None:
        self.offer, self._just_selected = self.run.offers[place], True
        self.shell.settings.sound("tap")
        self.drop = self.suggested = advice.options(self.run, self.offer)[0].drop

    def on_drop(self, card: str) -> None:
        self.drop = card

    def on_take(self) -> None:
        if self.offer:
            self.kept.step_to(self.run.take(self.offer, self.drop))
            self.shell.settings.sound("star")
            self.shell.reopen()

    def on_ask_leave(self) -> None:
        def asking() -> Markup:
            detail = _("Your deck stays as it is, and these offers will not come back.")
            return question(_("Take nothing?"), detail, no=_("Look again"), yes=_("Take nothing"), act=self.on_leave)

        self.shell.open_sheet(asking)

    def on_leave(self) -> None:
        self.kept.step_to(self.run.leave())
        self.shell.reopen()
