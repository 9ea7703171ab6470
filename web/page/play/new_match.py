"""Match setup: choosing an opponent by its face, and then whatever the game itself asks."""

from typing import TYPE_CHECKING

from markupsafe import Markup

from fudaba.core.game import SEATS
from fudaba.core.markup import Child, tag
from fudaba.core.text import MAX_PLAYER_NAME
from fudaba.games import game_named
from fudaba.opponents import LEVELS, rating
from page.browser import dom
from page.locales import _
from page.play.characters import characters
from page.play.choices import RIVAL, Choices, name_pick
from page.play.faces import face, rival_face
from page.play.journeys import rivals_met
from page.play.players import COMPUTERS, EVEN, level_name
from page.play.rating import even_opponent, finding_level, level_found, standing
from page.play.screen import Redirect, Screen, Shell
from page.play.starting import start_match, start_unasked
from page.storage.saves import HUMAN
from page.storage.slots import Slot
from page.ui.widgets import button, icon, link, page, radio, text_field

if TYPE_CHECKING:
    from fudaba.journey.data import Rival


def quick_start(shell: Shell, game: str) -> Screen:
    """One tap from the first screen: the match in progress, or else a new one like the last."""
    in_progress = Slot(shell.store, game).in_progress
    raise Redirect(game if in_progress else start_unasked(shell, game, Choices.last(shell.store, game)))


class NewMatch(Screen):
    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell)
        self.game = game
        self.choices = shell.trying.choices(game)
        self.form = shell.table(game).form(shell.store, self.choices)
        self._first_draw = True

    def render(self) -> Markup:
        two_people, rival = self.choices.opponent == HUMAN, self.choices.rival(self.shell.store, self.game)
        who = [
            self._introduction(rival),
            self._roster(),
            self.choices.opponent in LEVELS and self._rivals(rival),
            link(
                ".text.invite", f"{self.game}/invite", icon("users"), _("Play a friend on another device"), id="invite"
            ),
        ]
        how = [
            self._names() if two_people else self.form.seat_field(self.game, self.choices.seat, self.on_seat),
            self.form.render(),
            Slot(self.shell.store, self.game).in_progress
            and tag("p.note", _("Your unfinished match will wait for you in History.")),
        ]
        return page(
            _("{game}: new match", game=game_named(self.game).title()),
            tag(
                ".new-match",
                tag("section", who, id="who"),
                tag("section", how, id="how"),
                tag(".actions.sticky", button(".button.primary", self.on_start, _("Start"), id="start")),
            ),
            wide=True,
        )

    def _introduction(self, rival: "Rival | None") -> Markup:
        """It is always the same height, so that choosing a face never moves the faces."""
        opponent = self.choices.opponent
        if opponent == HUMAN:
            name, rank, words = _("Two people"), "", _("Take turns on this device, and settle it face to face.")
        elif rival:
            name, rank, words = str(rival.name), level_name(opponent), f"{rival.title} · {rival.school}"
        else:
            name, words = characters()[opponent]
            rank = level_name(opponent)
            if opponent != EVEN:
                rank += " · " + _("Rating {n}", n=self._rating_of(opponent))
        portrait = tag("", rival_face(rival) if rival else face(opponent), id=f"met-{rival.id if rival else opponent}")
        about = tag(
            "", tag("h2", name), tag("small", rank), tag("p.bubble", words), aria_live="polite", aria_atomic=True
        )
        return tag(".introduction", portrait, about, id="introduction")

    def _rating_of(self, opponent: str) -> int:
        if opponent == EVEN:
            return rating(self.game, float(even_opponent(self.shell.store, self.game).name))
        return rating(self.game, LEVELS.index(opponent))

    def _roster(self) -> Markup:
        own, named = standing(self.shell.store, self.game), characters()
        labels = {each: (level_name(each), f"{named[each].name} · {self._rating_of(each)}") for each in COMPUTERS}
        yours: Child = _("Your rating: {n}", n=own.shown)
        if not level_found(own.matches):  # Even match's figure would give the player's away.
            labels[EVEN] = level_name(EVEN), named[EVEN].name
            yours = own.matches > 0 and finding_level(own.matches)
        labels[HUMAN] = _("Two people"), _("One device")
        faces = (
            radio(
                "opponent", self.on_opponent, each, self.choices.opponent, face(each), tag("b", what), tag("small", who)
            )
            for each, (what, who) in labels.items()
        )
        legend = tag("legend", _("Choose your opponent"), " ", yours and tag("small", yours, id="own-rating"))
        return tag("fieldset.roster", legend, faces)

    def _rivals(self, rival: "Rival | None") -> Child:
        if not (met := rivals_met(self.shell.store, self.game)):
            return None
        opponent = self.choices.opponent
        labels = {"": (face(opponent), characters()[opponent].name)}
        labels |= {key: (rival_face(each), str(each.name)) for key, each in met.items()}
        faces = (
            radio(RIVAL, self.choices.picker(RIVAL), key, rival.id if rival else "", portrait, tag("b", name))
            for key, (portrait, name) in labels.items()
        )
        return [
            tag("fieldset.roster.rivals", tag("legend", _("Or a rival from your journey")), faces),
            rival is not None and tag("p.note", f"{rival.plan} {rival.habit}"),
        ]

    def _names(self) -> Markup:
        fields = (
            text_field(
                role,
                pick,
                self.choices.picker(pick),
                self.choices.picks.get(pick, ""),
                maxlength=MAX_PLAYER_NAME,
                placeholder=_("Name"),
            )
            for role, pick in zip(self.form.seat_labels(self.game), map(name_pick, SEATS), strict=True)
        )
        return tag("fieldset.names", tag("legend", _("Your names, if you like")), fields)

    def shown(self) -> None:
        if self._first_draw:  # A player whom Play has sent here must see why.
            dom.scroll_to("#screen .problem", "center")
        self._first_draw = False

    def on_opponent(self, opponent: str) -> None:
        self.choices.opponent = opponent

    def on_seat(self, seat: str) -> None:
        self.choices.seat = int(seat)

    def on_start(self) -> None:
        start_match(self.shell, self.game, self.choices)
        self.shell.go(self.game, replace=True)
