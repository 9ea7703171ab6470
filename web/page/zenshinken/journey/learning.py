"""Taking an offer in two steps: what to learn, and then which card makes way. A mastery gets a third."""

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.journey import advice, speech
from fudaba.journey.rules import Deck, Offer
from fudaba.zenshinken.journey.mastery import KINDS, Kind, held, masteries_of
from fudaba.zenshinken.journey.offers import LEARN
from fudaba.zenshinken.journey.techniques import SECRET, kind_of, technique
from page.browser import dom
from page.journey.offering import Offering
from page.journey.parts import banner, card_tile, deck_rows, saying
from page.play.results import petals
from page.ui.actions import tap
from page.ui.widgets import button, icon
from page.zenshinken.journey import kinds, roles
from page.zenshinken.locales import _

_SUGGESTED = 2


class Learning(Offering):
    suggestions: tuple[str, ...] = ()
    """Empty until the second step."""
    earned: Kind | None = None
    transformed: Deck = ()
    """The cards that its mastery has just changed."""
    _just_stepped = False

    def render(self) -> Markup:
        if self.earned:
            return self._mastered(self.earned)
        return self._second_step(self.offer) if self.offer and self.suggestions else self._first_step()

    def shown(self) -> None:
        if self._just_stepped:
            dom.focus("#title")
            dom.scroll_to(".page.journey")
        self._just_stepped = False
        super().shown()

    def _scroll_to_details(self) -> None:
        """They are short, and usually in sight already."""
        dom.scroll_to(".about-offer", "nearest")

    @property
    def _title(self) -> str:
        return self.look.words().reward if self.run.offers[0].kind == LEARN else _("Drill a technique")

    def _first_step(self) -> Markup:
        run, offer = self.run, self.offer
        prompt = _("Tap one to see what it would do for your deck.")
        if any(kind_of(each.card) in kinds.sought(run) for each in run.offers):
            prompt = _("Choose one. Three of a kind will change your whole deck.")
        elif kind_of(run.offers[0].card) == SECRET:
            prompt = _("A secret technique blocks everything, and hardly anything blocks it.")
        shown = tag(
            "section.on-offer",
            saying(run.visit.wayside if run.visit else run.beaten[-1], speech.offering(run)),
            tag(".offers", map(self._offer, run.offers), role="group", aria_label=_("Offers")),
            tag(
                ".about-offer",
                self._about(offer)
                if offer
                else [tag("p.note.choose", prompt, " ", _("Hit and block rates are against your next rivals."))],
                role="status",
            ),
        )
        aims = kind_of(run.offers[0].card) in KINDS and self.look.aims(run)
        deck = tag("section", aims, tag("h2", _("Your sixteen")), self.own_deck())
        label = self.look.accepting(offer) if offer else _("Choose a technique")
        onward = button(".button.primary", self.on_next, label, enabled=bool(offer), id="next", aria_keyshortcuts="E")
        actions = tag(".actions.sticky", button(".button", self.on_ask_leave, _("Skip"), id="skip"), onward)
        return self.framed(".paper.two-parts.learning", self._title, shown, deck, actions)

    def _offer(self, offer: Offer) -> Markup:
        place, kind = self.run.offers.index(offer), kind_of(offer.card)
        caption, role = self.look.caption(offer), roles.role(self.run, offer)
        towards = kind in kinds.sought(self.run) and kinds.pips(held(self.run.deck)[kind], adding=True)
        return button(
            ".offer",
            tap(self.on_offer, place),
            self.look.tile(offer.card),
            tag("span.kind-label", kinds.badge(kind), caption, towards),
            tag("span.role", (tag("span", line) for line in role)),
            spoken=f"{caption}: {self.look.spoken(offer.card)}. {'. '.join(role)}",
            style=f"--n:{place}",
            id=f"offer-{place}",
            data_kind=kind or None,
            aria_pressed=offer == self.offer,
            aria_keyshortcuts=str(place + 1),
        )

    def _about(self, offer: Offer) -> Child:
        run, known = self.run, self.cards_met()
        if offer.kind != LEARN:
            return [
                tag("p", _("Next, you choose the card that gets it.")),
                kinds.lanes_if_new([self.journey.gained(offer, offer.drops[0])], known),
            ]
        kind = KINDS[kind_of(offer.card)] if kind_of(offer.card) in kinds.sought(run) else None
        return [
            tag("p", " ".join(roles.uses(run, offer.card))),
            kind and kinds.mastery_row(kind, kinds.pips(held(run.deck)[kind.id], adding=True)),
            kinds.lanes_if_new([offer.card], known),
        ]

    def _second_step(self, offer: Offer) -> Markup:
        look, drop, learns = self.look, self.drop, offer.kind == LEARN
        gained = self.journey.gained(offer, drop) if drop else offer.card
        old = card_tile(look, drop, self.on_read) if drop else tag("span.slot", look.silhouette(""), aria_hidden=True)
        if drop:
            heading = _("Give up {card}", card=look.name(drop)) if learns else look.name(gained)
            words = " ".join(roles.exchange(self.run, offer, drop))
        elif learns:
            heading, words = (
                _("Which card goes?"),
                _("A deck has sixteen. Those marked Spare are the safest to give up."),
            )
        else:
            heading, words = _("Which card gets it?"), _("The two that would gain the most are marked.")
        swap = tag(
            "section.swap",
            old,
            icon("arrow-right"),
            card_tile(look, gained, self.on_read),
            tag("", tag("h2", heading), tag("p", words), role="status"),
        )
        label = _("Tap one of your cards") if not drop else _("Swap them") if learns else _("Drill it")
        take = button(".button.primary", self.on_take, label, enabled=bool(drop), id="take", aria_keyshortcuts="E")
        return self.framed(
            ".paper.two-parts.learning.swapping",
            self._title,
            swap,
            tag("section.giving-up", deck_rows(look, offer.drops, self._droppable), when={"changing": not learns}),
            tag(".actions.sticky", button(".button", self.on_back, _("Back"), id="look-again"), take),
        )

    def _droppable(self, card: str) -> Markup:
        learns = self.offer is not None and self.offer.kind == LEARN
        tip = (_("Spare") if learns else _("Good fit")) if card in self.suggestions else ""
        return button(
            ".slot.droppable",
            tap(self.on_drop, card),
            self.look.tile(card),
            icon("x") if learns else icon("plus"),
            tip and tag("span.suggested", tip),
            spoken=f"{self.look.spoken(card)} {tip}".strip(),
            id=f"drop-{card}",
            aria_pressed=card == self.drop,
        )

    def _mastered(self, kind: Kind) -> Markup:
        naming = tag(".naming", tag("small", _("You have mastered")), tag("h2", str(kind.mastery)))
        cards = (
            tag("", card_tile(self.look, card, self.on_read), style=f"--n:{place}")
            for place, card in enumerate(self.transformed)
        )
        onward = button(".button.primary", self.on_onward, self.look.words().to_map, id="onward", aria_keyshortcuts="E")
        return self.framed(
            ".paper.tale-of.mastered",
            self.journey.title(),
            banner(self.look, kinds.badge(kind.id), naming),
            tag(".story", tag("p", str(kind.rule)), tag("p", _("Cards you learn later change too."))),
            tag(".slots.rewards", cards),
            tag(".actions.sticky", onward),
            petals(),
        )

    def on_offer(self, place: int) -> None:
        self.offer, self._just_selected = self.run.offers[place], True
        self.shell.settings.sound("tap")

    def on_next(self) -> None:
        if self.offer:
            self.suggestions = tuple(way.drop for way in advice.options(self.run, self.offer)[:_SUGGESTED])
            self._just_stepped = True

    def on_back(self) -> None:
        self.suggestions, self.drop, self._just_stepped = (), "", True

    def on_take(self) -> None:
        if not self.offer or not self.drop:
            return
        before = self.run.deck
        self.kept.step_to(self.run.take(self.offer, self.drop))
        self.shell.settings.sound("star")
        if masteries_of(before) == masteries_of(self.run.deck):
            self.shell.reopen()
            return
        self.earned = masteries_of(self.run.deck)[-1]
        as_they_were = {technique(word) for word in (*before, self.offer.card)}
        self.transformed = tuple(word for word in self.run.deck if technique(word) not in as_they_were)
        self._just_stepped = True

    def on_onward(self) -> None:
        self.shell.reopen()
