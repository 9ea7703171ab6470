"""The card that heads an invitation, and the form that both sides fill in."""

from dataclasses import replace

from markupsafe import Markup

from fudaba.core.game import SEATS, Setup
from fudaba.friend import Terms
from fudaba.friend.messages import MAX_NAME
from page.app import App
from page.choices import Choices, SetupForm
from page.friend.locales import _
from page.markup import tag
from page.screen import Screen
from page.storage.saves import FRIEND
from page.table import table_for
from page.widgets import text_field


def challenge_card(form: SetupForm, terms: Terms, seat: int, friend: str) -> Markup:
    def player(place: int) -> Markup:
        name = _("You") if place == seat else friend or _("Your friend")
        role = terms.game.seat_names()[place] if form.seats_differ else None
        return tag("p.player", tag("b", name), role and tag("small", role), when={"own": place == seat})

    first, second = map(player, SEATS)
    lines = form.describe(terms.setup)
    if not isinstance(terms.setup["cards"], str):
        lines.append(_("Custom cards: you both need the same set"))
    return tag(
        "section.challenge",
        tag("h2", terms.game.title()),
        tag(".versus", first, tag("span.seal", "勝負", lang="ja", aria_hidden=True), second),
        tag("ul", (tag("li", line) for line in lines)) if lines else None,
    )


def form_for(app: App, game: str, choices: Choices | None = None) -> SetupForm:
    """It shares its picks with `choices`, and puts the player's deck first."""
    return table_for(game).form(app.store, replace(choices or Choices(), opponent=FRIEND, seat=0))


class Preparing(Screen):
    """What the host and the guest both choose: a name, and the game's own picks."""

    def __init__(self, app: App, game: str, choices: Choices) -> None:
        super().__init__(app)
        self.game, self.choices = game, choices
        self.form = form_for(app, game, choices)
        self.name = app.store.preference("name")[:MAX_NAME]

    def name_field(self) -> Markup:
        return text_field(_("Your name (optional)"), "name", self.name, maxlength=MAX_NAME)

    def where_it_lives(self) -> Markup:
        words = _(
            "The match is kept in this browser only. If this is the browser inside a messenger, "
            "open the page in your usual one first."
        )
        return tag("p.note", words)

    def deck_and_setup(self) -> tuple[list[str] | None, Setup]:
        setup = self.form.setup()
        return setup.pop("decks", [None])[0], setup

    def on_name(self, name: str) -> None:
        self.name = name
        self.app.store.prefer("name", name)

    def on_pick(self, value: str, name: str) -> None:
        self.choices.picks[name] = value
