"""The card that heads an invitation, and the form that both sides fill in."""

from dataclasses import replace

from markupsafe import Markup

from fudaba.core.game import SEATS, Setup
from fudaba.core.markup import tag
from fudaba.core.text import MAX_PLAYER_NAME
from fudaba.friend import Terms
from page.friend.locales import _
from page.play.choices import Choices, SetupForm
from page.play.key_art import key_art, pitch
from page.play.screen import Screen, Shell
from page.storage.saves import FRIEND
from page.ui.widgets import text_field


def challenge_card(
    form: SetupForm, terms: Terms, seat: int, friend: str, score: str = "", *, introduce: bool = False
) -> Markup:
    """`introduce` says what the game is, for someone who may never have seen it."""

    def player(place: int) -> Markup:
        name = _("You") if place == seat else friend or _("Your friend")
        role = terms.game.seat_names()[place] if form.seats_differ else None
        return tag("p.player", tag("b", name), role and tag("small", role), when={"own": place == seat})

    first, second = map(player, SEATS)
    lines = form.describe(terms.setup)
    if isinstance(terms.setup.get("cards"), list):
        lines.append(_("Custom cards"))
    if score:
        lines.append(score)
    return tag(
        "section.challenge",
        key_art(terms.game.name),
        tag("header", tag("h2", terms.game.title()), introduce and tag("p", pitch(terms.game.name))),
        tag(".versus", first, tag("span.seal", "勝負", lang="ja", aria_hidden=True), second),
        tag("ul", (tag("li", line) for line in lines)) if lines else None,
        when={"introducing": introduce},
    )


def form_for(shell: Shell, game: str, choices: Choices | None = None) -> SetupForm:
    """It shares its picks with `choices`, and puts the player's deck first."""
    return shell.table(game).form(shell.store, replace(choices or Choices(), opponent=FRIEND, seat=0))


class Preparing(Screen):
    """What the host and the guest both choose: a name, and the game's own picks."""

    def __init__(self, shell: Shell, game: str, choices: Choices) -> None:
        super().__init__(shell)
        self.game, self.choices = game, choices
        self.form = form_for(shell, game, choices)
        self.name = shell.store.preference("name")[:MAX_PLAYER_NAME]

    def name_field(self) -> Markup:
        return text_field(_("Your name (optional)"), "name", self.on_name, self.name, maxlength=MAX_PLAYER_NAME)

    def where_it_lives(self) -> Markup:
        words = _(
            "The match is saved in this browser only. If you are inside a messaging app, open this page in your "
            "usual browser first."
        )
        return tag("p.note.small-print", words)

    def deck_and_setup(self) -> tuple[list[str] | None, Setup]:
        setup = self.form.setup()
        return setup.pop("decks", [None])[0], setup

    def on_name(self, name: str) -> None:
        self.name = name
        self.shell.store.prefer("name", name)
