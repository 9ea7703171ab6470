"""The workshop's first screen: every set, and the way in for a file."""

from markupsafe import Markup

from fudaba.formats.cardfile import MAX_ROWS
from fudaba.games import GAMES, game_named
from page.app import App
from page.browser import files
from page.markup import tag
from page.screen import Screen
from page.widgets import button, file_button, icon, link, page
from page.workshop.importing import SetImport
from page.workshop.kit import kit_for
from page.workshop.locales import _, ngettext
from page.workshop.setbox import KeptSet, SetBox, built_in

TOKENS_SHOWN = 5


class SetList(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.box, self.importing = SetBox(app.store), SetImport(app)

    def handlers(self) -> tuple[object, ...]:
        return (self, self.importing)

    def storage_changed(self) -> None:
        self.app.draw()

    def render(self) -> Markup:
        how = _(
            "To work in a spreadsheet, export any set, change it, and save it as CSV. Up to {cards:,} cards and 1 MB.",
            cards=MAX_ROWS,
        )
        return page(
            _("Workshop"),
            tag("p", _("Design your own cards, or enter the ones you own. Then play them, test them and print them.")),
            tag(".import", file_button(_("Import a CSV"), "set_file"), tag("small.note", how)),
            self.importing.render(),
            tag(".benches", map(self._bench, GAMES)),
            (
                button(".button", "rescue_set", icon("download"), _("Download a set that cannot be read"), arg=set_id)
                for set_id in self.box.unreadable()
            ),
            wide=True,
        )

    def _bench(self, game: str) -> Markup:
        return tag(
            "section.bench",
            tag("h2", game_named(game).title()),
            map(_entry, self.box.of_game(game)),
            button(
                ".button.primary", "new", icon("plus"), _("New set, starting from ours"), arg=game, id=f"new-{game}"
            ),
            when={"starry": game == "twinkle-master"},
        )

    def on_new(self, game: str) -> None:
        kept = self.box.add(game, _("My set"), built_in(game).rows)
        self.app.go(f"workshop/{kept.id}")

    def on_rescue_set(self, set_id: str) -> None:
        files.download(f"fudaba-set-{set_id}.json", self.box.unreadable().get(set_id, ""))


def _entry(kept: KeptSet) -> Markup:
    kit, count = kit_for(kept.game), len(kept.rows)
    # Reading a whole large set for five pictures would hold up the list.
    cards = kept.format.draft(enumerate(kept.rows[:TOKENS_SHOWN]))[0] if kit.cards_stand_alone else kept.cards
    size = ngettext("{n} card", "{n} cards", count)
    return link(
        ".card-set",
        f"workshop/{kept.id}",
        tag("span.naming", tag("b", kept.title), tag("small", size, kept.ours and [" · ", _("Built in")])),
        tag("span.tokens", map(kit.token, kit.listed(cards)[:TOKENS_SHOWN])),
    )
