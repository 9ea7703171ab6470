"""Joins two features: the review of a match against a rival has its face, and its words at each point."""

from typing import Any

from fudaba import Match
from fudaba.journey.data import Rival
from fudaba.journey.run import journey_of
from fudaba.journey.speech import Voice
from page.app.games import page_of
from page.coach.replay import Replay
from page.journey.at_table import WithRival
from page.journey.look import Look
from page.play.players import rival_in
from page.play.screen import Shell
from page.storage.reviews import KeptReview
from page.storage.saves import Save


def open_replay(shell: Shell, save: Save, match: Match[Any], kept: KeptReview | None, side: int) -> Replay:
    if (rival := rival_in(save)) and (look := page_of(save.game).journey_look()):
        return RivalReplay(shell, save, match, kept, look=look, rival=rival)
    return Replay(shell, save, match, kept, side)


class RivalReplay(WithRival, Replay):
    def __init__(
        self, shell: Shell, save: Save, match: Match[Any], kept: KeptReview | None, *, look: Look, rival: Rival
    ) -> None:
        super().__init__(shell, save, match, kept, 0)
        look.add_styles()
        self.look, self.rival = look, rival
        self._voice, self._player = Voice(journey_of(self.game), rival, save.computer_seed), self.seat
        self._remarks = self._voice.remarks(match.setup, self.seat, match.events(self.seat))

    def latest_line(self) -> str:
        frame, voice = self.frames[self.place], self._voice
        if frame.state.result is not None:
            return str(voice.parting(*voice.journey.result_in(frame.state.view(self._player))) or "")
        said = [remark.line for remark in self._remarks if remark.at < frame.events]
        return str(said[-1] if said else voice.line("before") or "")
