"""The workshop's first screen: every set, and the way in for a file."""

import asyncio
from itertools import islice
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
_ROWS_READ_AT_ONCE = 12
_PAUSE_SECONDS = 0.02


class SetList(Screen):
    def __init__(self, shell: Shell, designs: Designs) -> None:
        super().__init__(shell)
        self.designs = designs
        self.box, self.importing = CardSets(shell.store), SetImport(shell)
        shell.spawn(self._read_ahead(), for_screen=True)

    async def _read_ahead(self) -> None:
        """While the player chooses. A card is slow to read only the first time, and a new set copies our rows."""
        games = (game for game, design in self.designs.items() if design.cards_stand_alone)
        sets = (kept for game in games for kept in [built_in(game), *reversed(self.box.on_show(game))])
        parts = ((kept, start) for kept in sets for start in range(0, len(kept.rows), _ROWS_READ_AT_ONCE))
        for kept, start in islice(parts, MAX_ROWS // _ROWS_READ_AT_ONCE):
            await asyncio.sleep(_PAUSE_SECONDS)
            kept.format.draft(enumerate(kept.rows[start : start + _ROWS_READ_AT_ONCE]))

    def render(self) -> Markup:
        how = _(
            "To work in a spreadsheet, export any set, change it, and save it as CSV. Up to {cards:,} cards and 1 MB.",
            cards=MAX_ROWS,
        )
        return page(
            _("Workshop"),
            tag("p", _("Design your own cards, or enter the ones you own. Then play them, test them and print them.")),
            tag(".benches", map(self._sets_of, self.designs)),
            tag(
                ".import",
                file_button(_("Import a CSV"), "set_file", self.importing.on_set_file),
                tag("small.note", how),
            ),
            self.importing.render(),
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
    in_part = design.cards_stand_alone and not kept.ours
    cards = kept.format.draft(enumerate(kept.rows[:TOKENS_SHOWN]))[0] if in_part else kept.cards
    size = ngettext("{n} card", "{n} cards", count)
    return link(
        ".card-set",
        f"workshop/{kept.id}",
        tag("span.naming", tag("b", kept.title), tag("small", size, kept.ours and [" · ", _("Built in")])),
        tag("span.tokens", map(design.token, design.listed(cards)[:TOKENS_SHOWN])),
        when={"built-in": kept.ours},
    )
