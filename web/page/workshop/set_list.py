"""The workshop's first screen: every set, and the way in for a file."""

from typing import Any

from markupsafe import Markup

from fudaba.core.markup import tag
from fudaba.formats.cardfile import MAX_ROWS
from fudaba.games import game_named
from page.browser import files
from page.play.card_sets import CardSets, NamedSet, built_in
from page.play.screen import Screen, Shell
from page.ui.actions import tap
from page.ui.widgets import button, file_button, icon, link, page
from page.workshop.design import CardDesign, Designs
from page.workshop.importing import SetImport
from page.workshop.locales import _, ngettext

TOKENS_SHOWN = 5


class SetList(Screen):
    def __init__(self, shell: Shell, designs: Designs) -> None:
        super().__init__(shell)
        self.designs = designs
        self.box, self.importing = CardSets(shell.store), SetImport(shell)

    def render(self) -> Markup:
        how = _(
            "To work in a spreadsheet, export any set, change it, and save it as CSV. Up to {cards:,} cards and 1 MB.",
            cards=MAX_ROWS,
        )
        return page(
            _("Workshop"),
            tag("p", _("Design your own cards, or enter the ones you own. Then play them, test them and print them.")),
            tag(
                ".import",
                file_button(_("Import a CSV"), "set_file", self.importing.on_set_file),
                tag("small.note", how),
            ),
            self.importing.render(),
            tag(".benches", map(self._sets_of, self.designs)),
            (
                button(
                    ".button",
                    tap(self.on_rescue_set, set_id),
                    icon("download"),
                    _("Download a set that cannot be read"),
                )
                for set_id in self.box.unreadable()
            ),
            wide=True,
        )

    def _sets_of(self, game: str) -> Markup:
        return tag(
            f"section.bench{self.designs[game].theme}",
            tag("h2", game_named(game).title()),
            (_entry(kept, self.designs[game]) for kept in self.box.on_show(game)),
            button(
                ".button.primary",
                tap(self.on_new, game),
                icon("plus"),
                _("New set, starting from ours"),
                id=f"new-{game}",
            ),
        )

    def on_new(self, game: str) -> None:
        kept = self.box.add(game, _("My set"), built_in(game).rows)
        self.shell.go(f"workshop/{kept.id}")

    def on_rescue_set(self, set_id: str) -> None:
        files.download(f"fudaba-set-{set_id}.json", self.box.unreadable().get(set_id, ""))


def _entry(kept: NamedSet, design: CardDesign[Any]) -> Markup:
    count = len(kept.rows)
    # Reading a whole large set for five pictures would hold up the list.
    cards = kept.format.draft(enumerate(kept.rows[:TOKENS_SHOWN]))[0] if design.cards_stand_alone else kept.cards
    size = ngettext("{n} card", "{n} cards", count)
    return link(
        ".card-set",
        f"workshop/{kept.id}",
        tag("span.naming", tag("b", kept.title), tag("small", size, kept.ours and [" · ", _("Built in")])),
        tag("span.tokens", map(design.token, design.listed(cards)[:TOKENS_SHOWN])),
    )
