"""Building a deck. Every change is saved at once, but a deck with no name and no cards is not kept."""

from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Self

from markupsafe import Markup

from fudaba.core.chance import fresh_seed
from fudaba.core.language import language
from fudaba.core.markup import Child, tag
from fudaba.formats.cardfile import MAX_NAME
from fudaba.twinkle import decks
from fudaba.twinkle.cards import ATTRIBUTES, PER_ATTRIBUTE, ROUND, CardSet, Character
from fudaba.twinkle.cardtext import attribute_name, summary
from fudaba.twinkle.squares import BACK_ROW, FRONT_ROW
from page.browser import dom
from page.play.card_sets import PICK, CardSets, NamedSet, built_in, fresh_id
from page.play.gradual import Gradual
from page.play.screen import Redirect, Shell
from page.storage.cards import DECKS
from page.twinkle.cards import explained_card, whole_card
from page.twinkle.deck_actions import DeckScreen
from page.twinkle.deck_list import GAME
from page.twinkle.deck_parts import places, row_balance, small_face, small_rows
from page.twinkle.locales import _, ngettext
from page.twinkle.own_decks import Deck, Decks, set_of
from page.twinkle.pictures import portrait, tint
from page.ui.actions import tap
from page.ui.paging import Pager, searchable
from page.ui.widgets import button, dropdown, icon, icon_button, link, page, question, sheet, text_field

_SMALL_CARDS_AT_ONCE = 12


class DeckBuilder(DeckScreen):
    def __init__(self, shell: Shell, kept: NamedSet, deck_id: str) -> None:
        super().__init__(shell)
        if kept.problems:
            raise Redirect(f"workshop/{kept.id}")  # It lists what has to be mended first.
        shell.trying.choices(GAME).picks[PICK] = kept.id  # So that Back leads to this deck's list.
        self.box, self.pager = Decks(shell.store, kept), Pager()
        self._gradual = Gradual(shell, _SMALL_CARDS_AT_ONCE)
        stored = self.box.get(deck_id)
        self.deck, self.is_stored = stored or Deck(deck_id, "", (), self.box.cards), stored is not None
        self.search = self.attribute = self.filter = ""
        self.reading = self.box.cards.characters[0]
        """The card that was last tapped."""
        self.added = 0
        """How many cards the last change added, if it was a filling."""

    @classmethod
    def of_stored(cls, shell: Shell, deck_id: str) -> Self:
        if (stored := shell.store.get(DECKS, deck_id)) is None:
            raise Redirect(f"{GAME}/decks")
        return cls(shell, set_of(shell.store, stored), deck_id)

    @classmethod
    def of_nothing(cls, shell: Shell, set_id: str) -> Self:
        if (kept := CardSets(shell.store).get(set_id)) is None or kept.game != GAME:
            raise Redirect(f"{GAME}/decks")
        return cls(shell, kept, fresh_id())

    def storage_changed(self) -> None:
        """Take up another tab's changes, so that the next one here does not undo them."""
        unchanged = CardSets(self.shell.store).get(self.box.set.id) is self.box.set
        if unchanged and (deck := self.box.get(self.deck.id) if self.is_stored else self.deck):
            self._take(deck)
            self.shell.draw()
        else:
            self.shell.reopen()

    def render(self) -> Markup:
        drawn = self._gradual.part_of(self.pager.page_of(self._found()), self.pager.number)
        shown = [self._small_card(card) for card in drawn]
        name = text_field(
            _("Deck name"), "name", self.on_name, self.deck.name, maxlength=MAX_NAME, placeholder=_("Unnamed deck")
        )
        search = text_field(_("Search"), "search", self.on_search, self.search, type="search", placeholder=_("Search"))
        unfound = [card for card in self.box.cards if card.id in self.box.unfound and card.id not in self.deck.cards]
        return page(
            _("Deck builder"),
            tag(
                ".builder",
                tag(
                    ".inline-form",
                    name,
                    icon_button("share-2", self.on_share, _("Share")),
                    icon_button("copy", self.on_copy_deck, _("Copy"), enabled=self.is_stored),
                    icon_button("trash-2", self.on_ask_delete, _("Delete"), enabled=self.is_stored),
                ),
                self._tray(),
                tag(
                    ".collection",
                    self.deck.lost > 0 and tag("p.problem", _lost_text(self.deck.lost)),
                    tag(
                        ".inline-form",
                        search,
                        dropdown(_("Show"), "filter", self.on_filter, _filters(self.box.cards), self.filter),
                    ),
                    tag(".gallery.small-cards", shown) if shown else tag("p.empty", _("No card matches.")),
                    self.pager.render(),
                    bool(unfound) and _silhouettes(unfound),
                ),
            ),
            back=f"{GAME}/decks",
            wide=True,
        )

    def _small_card(self, card: Character) -> Markup:
        toggle, held = tap(self.on_toggle, card.id), card.id in self.deck.cards
        about = [tag("span.unseen", _("Read {name}:", name=card.name), " "), small_rows(card), icon("info")]
        return tag(
            ".small-card",
            button(".option", toggle, small_face(card), id=f"card-{card.id}", aria_pressed=held),
            button(".read", tap(self.on_read, card.id), about, id=f"read-{card.id}", aria_haspopup="dialog"),
            style=tint(card),
        )

    def _tray(self) -> Markup:
        """The deck, which stays in sight."""
        is_short = decks.lacking(self.box.cards, self.deck.cards) > 0
        return tag(
            ".deck-tray",
            tag(
                ".counters",
                map(self._counter, ATTRIBUTES),
                role="group",
                aria_label=_("Cards in the deck; tap to show only that attribute"),
            ),
            row_balance(self.deck),
            tag(
                ".next-step",
                tag("p", self._status(), role="status"),
                not is_short and button(".button", self.on_test, _("Test"), id="test"),
                button(".button.primary", self.on_fill, _("Fill the rest"), id="finish")
                if is_short
                else button(".button.primary", self.on_play, _("Play with it"), id="finish"),
            ),
            tag(".last-tapped", whole_card(self.reading)),
        )

    def _counter(self, attribute: str) -> Markup:
        cards = self.box.cards
        held = [cards[card] for card in cards.in_order(self.deck.cards) if cards[card].attribute == attribute]
        return button(
            f".counter.{attribute}",
            tap(self.on_attribute, attribute),
            tag("span", attribute_name(attribute)),
            " ",
            tag("b", f"{len(held)}/{PER_ATTRIBUTE}"),
            places(held),
            when={"over": len(held) > PER_ATTRIBUTE},
            id=f"count-{attribute}",
            aria_pressed=self.attribute == attribute,
        )

    def _status(self) -> Child:
        cards, deck = self.box.cards, self.deck.cards
        if over := decks.excesses(cards, deck):
            return [
                self.added > 0 and [ngettext("Added {n} card.", "Added {n} cards.", self.added), " "],
                " ".join(over),
            ]
        if not deck:
            return _("Tap six cards of each attribute.")
        if lacking := decks.lacking(cards, deck):
            return ngettext("Tap {n} more card.", "Tap {n} more cards.", lacking)
        ready = _("Ready to play.") if self.shell.store.cannot_save else _("Saved, and ready to play.")
        return " ".join(self.deck.problems) or (self.trial and self.trial.summary()) or ready

    def _card_sheet(self, cards: list[Character]) -> Markup:
        """The card that is being read, with a way to those on either side of it."""
        card, place = self.reading, cards.index(self.reading)
        held = card.id in self.deck.cards
        count = decks.counts(self.box.cards, self.deck.cards)[card.attribute]
        before, after = (tap(self.on_read_next, cards[(place + step) % len(cards)].id) for step in (-1, 1))
        return sheet(
            f"{attribute_name(card.attribute)} {count}/{PER_ATTRIBUTE}",
            tag(".card-in-full", explained_card(card), aria_live="polite"),
            tag(
                ".card-steps",
                icon_button("chevron-left", before, _("Previous card"), id="previous-card", data_repeat=True),
                button(
                    ".button" if held else ".button.primary",
                    tap(self.on_toggle, card.id),
                    _("Take out of the deck") if held else _("Add to the deck"),
                    id="toggle-read",
                ),
                icon_button("chevron-right", after, _("Next card"), id="next-card", data_repeat=True),
            ),
        )

    def _usable(self) -> CardSet:
        """A card that has not been found may still come in a shared deck, and can stay there."""
        hidden = self.box.unfound.difference(self.deck.cards)
        return CardSet(card for card in self.box.cards if card.id not in hidden) if hidden else self.box.cards

    def _found(self) -> list[Character]:
        """Those from the journey come first, or they would be on a second page."""
        usual = built_in(GAME).cards.by_id if self.box.set.ours else {}
        return sorted(filter(self._shows, self._usable()), key=lambda card: card.id in usual)

    def _shows(self, card: Character) -> bool:
        if not (self.search or self.filter):
            return self.attribute in ("", card.attribute)
        traits = {"", "held" if card.id in self.deck.cards else "spare"}
        traits.update(trait for skill in card.skills for trait in (f"row {skill.row}", skill.kind))
        traits.update(skill.effect.phrase for skill in card.skills if skill.effect)
        words = searchable(self.search).split()
        return (
            self.attribute in ("", card.attribute)
            and self.filter in traits
            and all(word in _words_on(card, language()) for word in words)
        )

    def _take(self, deck: Deck) -> None:
        """A test tells nothing about other cards."""
        if set(deck.cards) != set(self.deck.cards):
            self.added = 0
            if self.trial:
                self.trial.discard()
            self.trial = None
        self.deck = deck

    def _change(self, deck: Deck) -> None:
        self._take(deck)
        if not deck.is_blank:
            self.box.put(deck)
        elif self.is_stored:
            self.box.remove(deck.id)
        self.is_stored = not deck.is_blank
        address = f"{GAME}/decks/{deck.id}" if self.is_stored else f"{GAME}/decks/new/{self.box.set.id}"
        if address != dom.address():  # So that a reload finds the deck as it is.
            dom.set_address(address, replace=True)

    def _hold(self, cards: list[str]) -> None:
        self._change(replace(self.deck, cards=tuple(cards), lost=0))

    def on_name(self, name: str) -> None:
        self._change(replace(self.deck, name=name))

    def on_search(self, search: str) -> None:
        self.search, self.pager.number = search, 0

    def on_filter(self, trait: str) -> None:
        self.filter, self.pager.number = trait, 0

    def on_attribute(self, attribute: str) -> None:
        self.attribute = "" if attribute == self.attribute else attribute
        self.pager.number = 0

    def on_toggle(self, card_id: str) -> None:
        self.reading = self.box.cards[card_id]
        others = [card for card in self.deck.cards if card != card_id]
        self._hold(others if card_id in self.deck.cards else [*others, card_id])

    def on_read(self, card_id: str) -> None:
        self.reading = self.box.cards[card_id]
        found = self._found()  # They are fixed now, because taking a card out may hide it from the filter.
        self.shell.open_sheet(lambda: self._card_sheet(found))

    def on_read_next(self, card_id: str) -> None:
        self.reading = self.box.cards[card_id]

    def on_fill(self) -> None:
        """Where an attribute has too many, only the player knows which should go."""
        added = decks.lacking(self.box.cards, self.deck.cards)
        self._hold(decks.topped_up(self._usable(), self.deck.cards, Random(fresh_seed())))
        self.added = added

    def on_ask_delete(self) -> None:
        self.shell.open_sheet(
            lambda: question(
                _("Delete “{name}”?", name=self.deck.title), no=_("Keep it"), yes=_("Delete"), act=self.on_delete
            )
        )

    def on_delete(self) -> None:
        self.box.remove(self.deck.id)
        self.shell.go(f"{GAME}/decks", replace=True)


def _silhouettes(cards: list[Character]) -> Markup:
    words = ngettext("{n} more is waiting on the journey", "{n} more are waiting on the journey", len(cards))
    return link(".unfound", f"{GAME}/journey", tag("span", map(portrait, cards)), words)


def _lost_text(count: int) -> str:
    return ngettext(
        "{n} card of this deck is no longer in the card set.",
        "{n} cards of this deck are no longer in the card set.",
        count,
    )


def _filters(cards: CardSet) -> dict[str, str]:
    effects = dict.fromkeys(skill.effect for card in cards for skill in card.skills if skill.effect)
    return {
        "": _("All cards"),
        "held": _("In this deck"),
        "spare": _("Not in this deck"),
        f"row {FRONT_ROW}": _("Front-row skills"),
        f"row {BACK_ROW}": _("Back-row skills"),
        ROUND: _("Round skills"),
        **{effect.phrase: f"+ {effect.text()}" for effect in effects},
    }


@lru_cache(maxsize=2048)
def _words_on(card: Character, code: str) -> str:
    return searchable(f"{card.name.en} {card.name.ja} {summary(card)}")
