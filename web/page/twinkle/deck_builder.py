"""Building a deck. Every change is saved at once."""

from dataclasses import replace
from functools import lru_cache
from random import Random

from markupsafe import Markup

from fudaba.core.chance import fresh_seed
from fudaba.core.language import language
from fudaba.core.markup import Child, tag
from fudaba.formats.cardfile import MAX_NAME
from fudaba.twinkle import decks
from fudaba.twinkle.cards import PER_ATTRIBUTE, ROUND, CardSet, Character
from fudaba.twinkle.cardtext import attribute_name, summary
from fudaba.twinkle.squares import BACK_ROW, FRONT_ROW
from page.play.card_sets import PICK, CardSets
from page.play.screen import Redirect, Shell
from page.storage.cards import DECKS
from page.twinkle.cards import portrait, whole_card
from page.twinkle.deck_actions import DeckScreen
from page.twinkle.deck_list import GAME
from page.twinkle.locales import _, ngettext
from page.twinkle.own_decks import Decks, set_of
from page.ui.actions import tap
from page.ui.paging import Pager, searchable
from page.ui.widgets import button, dropdown, icon, icon_button, page, question, text_field


class DeckBuilder(DeckScreen):
    def __init__(self, shell: Shell, deck_id: str) -> None:
        super().__init__(shell)
        if (stored := shell.store.get(DECKS, deck_id)) is None:
            raise Redirect(f"{GAME}/decks")
        box = Decks(shell.store, set_of(shell.store, stored))
        if box.set.problems or (deck := box.get(deck_id)) is None:
            raise Redirect(f"workshop/{box.set.id}")  # It lists what has to be mended first.
        shell.trying.choices(GAME).picks[PICK] = box.set.id  # So that Back leads to this deck's list.
        self.box, self.deck, self.pager = box, deck, Pager()
        self.search = self.attribute = self.filter = ""

    def storage_changed(self) -> None:
        """Take up another tab's changes, so that the next one here does not undo them."""
        unchanged = CardSets(self.shell.store).get(self.box.set.id) is self.box.set
        if unchanged and (deck := self.box.get(self.deck.id)):
            self.deck = deck
            self.shell.draw()
        else:
            self.shell.reopen()

    def render(self) -> Markup:
        found = [card for card in self.box.cards if self._shows(card)]
        shown = [self._option(card) for card in self.pager.page_of(found)]
        problems = self.deck.problems
        return page(
            _("Deck builder"),
            tag(
                ".inline-form",
                text_field(
                    _("Deck name"),
                    "name",
                    self.on_name,
                    self.deck.name,
                    maxlength=MAX_NAME,
                    placeholder=_("Unnamed deck"),
                ),
                icon_button("share-2", self.on_share, _("Share")),
                icon_button("copy", self.on_copy_deck, _("Copy")),
                icon_button("trash-2", self.on_ask_delete, _("Delete")),
            ),
            self.deck.lost > 0 and tag("p.problem", _lost_text(self.deck.lost)),
            tag(
                ".inline-form",
                text_field(_("Search"), "search", self.on_search, self.search, type="search"),
                dropdown(_("Show"), "filter", self.on_filter, _filters(self.box.cards), self.filter),
            ),
            tag(
                ".counters",
                self._counters(),
                role="group",
                aria_label=_("Cards in the deck; tap to show only that attribute"),
            ),
            tag(".gallery", shown) if shown else tag("p.empty", _("No card matches.")),
            self.pager.render(),
            tag(
                ".deck-footer",
                tag(
                    "span.faces", (portrait(self.box.cards[card]) for card in self.box.cards.in_order(self.deck.cards))
                ),
                tag(
                    "p",
                    self._shortfall()
                    or " ".join(problems)
                    or (_("Ready to play.") if self.shell.store.cannot_save else _("Saved, and ready to play.")),
                    role="status",
                ),
                button(".button.primary", self.on_fill, _("Fill the rest"), id="finish")
                if problems
                else button(".button.primary", self.on_play, _("Play with it"), id="finish"),
            ),
            back=f"{GAME}/decks",
            wide=True,
        )

    def _option(self, card: Character) -> Markup:
        held = card.id in self.deck.cards
        face = [whole_card(card), tag("span.held-mark", icon("check") if held else icon("plus"))]
        return button(".option", tap(self.on_toggle, card.id), face, id=f"card-{card.id}", aria_pressed=held)

    def _shortfall(self) -> str:
        """If lacking cards is all that is wrong, the counters already say which."""
        counts = decks.counts(self.box.cards, self.deck.cards).values()
        lacking = decks.DECK_SIZE - sum(counts)
        if lacking <= 0 or max(counts) > PER_ATTRIBUTE or sum(counts) != len(self.deck.cards):
            return ""
        return ngettext("Tap {n} more card.", "Tap {n} more cards.", lacking)

    def _counters(self) -> Child:
        return [
            button(
                f".counter.{name}",
                tap(self.on_attribute, name),
                attribute_name(name),
                " ",
                tag("b", f"{count}/{PER_ATTRIBUTE}"),
                count == PER_ATTRIBUTE and icon("check"),
                id=f"count-{name}",
                aria_pressed=self.attribute == name,
            )
            for name, count in decks.counts(self.box.cards, self.deck.cards).items()
        ]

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

    def _change(self, cards: list[str]) -> None:
        self.deck = replace(self.deck, cards=tuple(cards), lost=0)
        self.box.put(self.deck)

    def on_name(self, name: str) -> None:
        self.deck = replace(self.deck, name=name)
        self.box.put(self.deck)

    def on_search(self, search: str) -> None:
        self.search, self.pager.number = search, 0

    def on_filter(self, trait: str) -> None:
        self.filter, self.pager.number = trait, 0

    def on_attribute(self, attribute: str) -> None:
        self.attribute = "" if attribute == self.attribute else attribute
        self.pager.number = 0

    def on_toggle(self, card_id: str) -> None:
        others = [card for card in self.deck.cards if card != card_id]
        self._change(others if card_id in self.deck.cards else [*others, card_id])

    def on_fill(self) -> None:
        # Filling would drop cards from an attribute that has too many, and only the player knows which should go.
        if max(decks.counts(self.box.cards, self.deck.cards).values()) <= PER_ATTRIBUTE or self._is_legal():
            self._change(decks.filled(self.box.cards, self.deck.cards, Random(fresh_seed())))

    def on_ask_delete(self) -> None:
        self.shell.open_sheet(
            lambda: question(
                _("Delete “{name}”?", name=self.deck.title), no=_("Keep it"), yes=_("Delete"), act=self.on_delete
            )
        )

    def on_delete(self) -> None:
        self.box.remove(self.deck.id)
        self.shell.go(f"{GAME}/decks", replace=True)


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
