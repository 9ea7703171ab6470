"""The part of a match's screen that is about how its messages travel: by relay, by link, or not at all."""

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.online.channel import Channel
from page.friend import links, online_status, rematches
from page.friend.friend_play import friend_play
from page.friend.link_controls import PasteBox, Sender, link_to
from page.friend.locales import _
from page.friend.matches import FriendMatch
from page.friend.next_task import next_task
from page.play.screen import Shell
from page.ui.widgets import button, icon, icon_button, question, sheet

_OPENING_MESSAGES = 2


class Delivery:
    def __init__(self, shell: Shell, friendly: FriendMatch) -> None:
        self._shell, self._friends, self.friendly = shell, friend_play(shell), friendly
        self._sender, self._box = Sender(shell, self._sent), PasteBox(shell, friendly.side.id)

    @property
    def online(self) -> Channel | None:
        """The channel, unless the player has chosen links or the build has no relays."""
        channel = self.friendly.channel
        return channel if channel and channel.listening and self._friends.relays else None

    @property
    def _by_relay(self) -> Channel | None:
        """The channel, if the player has nothing to do with links just now."""
        channel, friendly = self.online, self.friendly
        if channel is None or (channel.cut_off and not friendly.side.verified):
            return None
        return None if friendly.by_link and friendly.side.code else channel

    @property
    def _only_cut_off(self) -> bool:
        """Whether a relay that answered would be enough, and the match would then need no link."""
        channel = self.online
        return bool(channel and channel.cut_off and channel.peer and not channel.theirs.by_link)

    def score(self) -> str:
        return online_status.score_line(rematches.score(self._shell.store, self.friendly), self.friendly.who)

    def awaited(self) -> str:
        """What the table says while it is not the player's turn."""
        friendly = self.friendly
        channel = self._by_relay
        if channel is None and self._only_cut_off:
            channel = self.online
        if channel:
            sent = channel.has_sent(friendly.side) or friendly.handed_over
            return _("It is {who}'s turn.", who=friendly.who) if sent else _("Your move has not been sent yet.")
        return _("Your move has not been sent yet.") if friendly.unsent else _("Their move will come as a link.")

    def switch(self, classes: str) -> Child:
        if self.online:
            return button(classes, self.on_go_by_link, icon("link"), _("Play by link instead"), id="go-by-link")
        available = bool(self._friends.relays)
        return available and button(classes, self.on_ask_online, icon("globe"), _("Play online"), id="go-online")

    def before_the_deal(self) -> Child:
        friendly, channel = self.friendly, self.online
        if not friendly.saved:
            return [self._unsaved(), self._box.render(_("Their link"))]
        if channel and not (
            channel.peer or channel.cut_off or friendly.side.turns or channel.awaits_rematch(friendly.side)
        ):
            return self._invitation()
        if channel := self._by_relay:
            state, picture, words = online_status.progress(friendly, channel)
            note = online_status.may_close()
            if channel.queue_place > 0 and not channel.confirmed:
                note = _("Someone accepted before you, so the seat will probably be theirs.")
            return [
                tag("p.waiting", picture, self._problem() or words, role="status", id="errand", data_state=state),
                tag("p.note", note if state == "sent" else ""),
                tag(".greetings", self._greetings(), role="status"),
                bool(self._greeted) and button(".button", self.on_greetings, icon("smile"), _("Send a greeting")),
            ]
        return [
            tag("p.problem", self._problem() or self._trouble(), role="alert"),
            tag("h2", self._task()),
            self._links(),
        ]

    def _invitation(self) -> Child:
        if (code := self.friendly.code) is None:
            return tag("p.waiting", _("Making the link…"), role="status")
        return [
            tag("h2", _("Send this link to a friend. The match begins when they accept.")),
            self._sender.render(_("Your link"), link_to(code), with_qr=True),
            tag("p.note", online_status.may_close()),
        ]

    def dock(self, *, settled: bool) -> Markup | None:
        """It is not `settled` while the friend's moves are being played out."""
        friendly = self.friendly
        if friendly.side.code and not friendly.saved:
            return tag("section.dock.errand.urgent", self._unsaved(), aria_label=_("Links"), id="errand")
        if channel := self._by_relay or (None if settled else self.online):
            return self._online_dock(channel, settled)
        return self._link_dock() if settled else None

    def _online_dock(self, channel: Channel, settled: bool) -> Markup:
        friendly, problem = self.friendly, self._problem()
        state, picture, words = online_status.progress(friendly, channel)
        if not settled:
            state, picture, words = "arrived", icon("swords"), _("{who} has moved.", who=friendly.who)
        score = self.score() if settled and friendly.side.match.result is not None else ""
        return tag(
            "section.dock.errand.online",
            picture,
            tag(
                "p.words",
                problem or words,
                score and tag("span.aside", score, id="score"),
                self._greetings(),
                role="status",
            ),
            channel.confirmed and icon_button("smile", self.on_greetings, _("Send a greeting")),
            when={"urgent": problem},
            aria_label=_("Online play"),
            data_state=state,
            id="errand",
        )

    @property
    def _greeted(self) -> FriendMatch | None:
        """The match through which greetings go. Until a rematch is accepted, that is the one before it."""
        friendly: FriendMatch | None = self.friendly
        if (channel := self.online) and channel.awaits_rematch(self.friendly.side):
            friendly = rematches.previous(self._friends.matches, self.friendly)
        return friendly if friendly and friendly.channel and friendly.channel.confirmed else None

    def _greetings(self) -> list[Markup]:
        """A rematch opens with the last words of the match before it, which the player may have missed."""
        said = online_status.greetings(self.friendly)
        if not said and len(self.friendly.side.turns) <= _OPENING_MESSAGES:
            earlier = rematches.previous(self._friends.matches, self.friendly)
            said = online_status.greetings(earlier) if earlier else []
        return [tag("span.aside.greeting", greeting) for greeting in said]

    def _link_dock(self) -> Markup | None:
        friendly, sender, trouble = self.friendly, self._sender, self._trouble()
        code = friendly.code if friendly.side.code else None
        if not (code or trouble or friendly.side.verified):
            return None
        controls: Child
        if code is None:
            controls = None if trouble else icon("shield-check")
        elif friendly.unsent or friendly.side.verified:
            send = sender.quick_button(link_to(code), id="send", aria_keyshortcuts="S")
            controls = [send, icon_button("ellipsis", self.on_exchange, _("QR code and other ways"))]
        else:
            controls = button(".button", self.on_exchange, icon("clipboard-paste"), _("Links"), id="do-exchange")
        copied = _("Copied.") if code and sender.copied == link_to(code) else ""
        words = _("{first} {second}", first=copied or trouble, second=self._task()).strip()
        return tag(
            "section.dock.errand",
            tag("p.words", self._problem() or words, role="status"),
            controls,
            when={"urgent": friendly.unsent or trouble},
            aria_label=_("Links"),
            id="errand",
        )

    def _problem(self) -> str:
        problem = self._friends.online.problem(self.friendly.name)
        return online_status.problem_words(problem, self.friendly.who) if problem else ""

    def _trouble(self) -> str:
        channel = self.online
        return online_status.no_relay(clock=self._friends.online.clock_refused) if channel and channel.cut_off else ""

    def _task(self) -> str:
        friendly, side = self.friendly, self.friendly.side
        link_is_optional = self._only_cut_off and not (friendly.handed_over or side.verified)
        if side.deciding or (link_is_optional and (side.dealt or not friendly.unsent)):
            return online_status.meanwhile(friendly)
        return next_task(friendly)

    def _unsaved(self) -> Child:
        words = _("Your link cannot be sent until the match is saved. Make room in this browser's storage.")
        if self.online:
            words = _("Nothing can be sent until the match is saved. Make room in this browser's storage.")
        return [
            tag("p.words", words, role="status"),
            button(".button", self.on_save_again, _("Try again"), id="save-again"),
        ]

    def _links(self) -> Child:
        code = self.friendly.code
        own = code and self._sender.render(_("Your link"), link_to(code))
        return [own if self.friendly.saved else self._unsaved(), self._box.render(_("Their link"))]

    def _sent(self, text: str) -> None:
        friendly = self.friendly
        if not friendly.overtaken and friendly.side.code and (code := friendly.code) and text == link_to(code):
            friendly.store(sent=friendly.side.code)

    def on_exchange(self) -> None:
        self._box.problem = None
        self._shell.open_sheet(lambda: sheet(_("Links"), self._links()))

    def on_save_again(self) -> None:
        self._shell.store.retry()
        self._friends.refresh()

    def on_ask_online(self) -> None:
        def asking() -> Markup:
            about = _("Send one more link, and moves will arrive by themselves.")
            title = _("Play online")
            return question(
                title, about, online_status.privacy(), no=_("Stick with links"), yes=title, act=self.on_go_online
            )

        self._shell.open_sheet(asking)

    def on_go_online(self) -> None:
        links.go_online(self.friendly)
        self._shell.open_sheet(None)
        if self.friendly.side.deciding and self.friendly.by_link:
            self.on_exchange()

    def on_go_by_link(self) -> None:
        self._shell.open_sheet(None)
        links.go_by_link(self.friendly)

    def on_greetings(self) -> None:
        def choices() -> Markup:
            friendly = self._greeted
            enabled = bool(friendly and friendly.channel and friendly.channel.may_emote(friendly.side))
            return online_status.greeting_sheet(self.on_greet, enabled=enabled)

        self._shell.open_sheet(choices)

    def on_greet(self, phrase: int) -> None:
        self._shell.open_sheet(None)
        if (friendly := self._greeted) and friendly.channel:
            friendly.keep(friendly.channel.with_emote(friendly.side, phrase))
            self._friends.refresh()
