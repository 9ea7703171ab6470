import json
import re
from pathlib import Path

import pytest

import fudaba
from fudaba.journey import speech
from fudaba.journey.run import Run, journey_of
from tests.engine.journey.walking import JOURNEYS, cleared, fought

pytestmark = pytest.mark.parametrize("game", JOURNEYS)

ICONS = Path(__file__).parents[3] / "node_modules/@iconify-json/game-icons/icons.json"
JAPANESE = re.compile("[ぁ-ヿ一-鿿]")
AROUND_A_MATCH = ("before", "again", "rematch", "won", "lost", "drew", "offer")


def test_every_rival_is_whole_in_both_languages(game):
    journey, icons = journey_of(game), json.loads(ICONS.read_bytes())["icons"]
    texts = [line for lines in journey.script.values() for line in lines]
    texts += [text for rank in journey.ranks for text in (rank.name, rank.rule)]
    texts += [text for start in journey.starts.values() for text in (start.name, start.story, start.plan)]
    texts += [text for wayside in journey.waysides.values() for text in (wayside.name, wayside.effect)]
    for rival in journey.rivals.values():
        texts += rival.name, rival.title, rival.school, rival.plan, rival.habit
        assert rival.portrait in icons
        assert all((rival.id, moment) in journey.script for moment in ("before", "rematch", "won", "lost", "drew"))
    assert [text for text in texts if not text.en or JAPANESE.search(text.en) or not JAPANESE.search(text.ja)] == []
    assert {speaker for speaker, _moment in journey.script} == {"story", *journey.rivals}


def test_what_is_said_during_a_match_fits_a_bubble(game):
    during = [
        line
        for (speaker, moment), lines in journey_of(game).script.items()
        if speaker != "story" and moment.removeprefix(speech.SENIOR).split()[0] not in AROUND_A_MATCH
        for line in lines
    ]
    assert during
    assert [line for line in during if len(line.en) > 60 or len(line.ja) > 28] == []


def test_a_rival_remembers_and_answers_the_result(game):
    run = Run.begin(game, 1)
    rival, script = run.ways[0], run.journey.script

    def lines(*moments):
        return [line.en for line in next(script[rival.id, each] for each in moments if (rival.id, each) in script)]

    assert speech.greeting(run, rival) in lines("before")
    assert speech.greeting(run, rival, known=True) in lines("again", "before")
    assert speech.greeting(fought(run, "lost"), rival, known=True) in lines("rematch")
    assert speech.greeting(fought(run, "lost", "lost"), rival, known=True) in lines("before")
    assert speech.parting(fought(run, "lost easily", "lost easily")) in lines("lost")
    for result in ("won", "won narrowly", "lost easily", "drew"):
        assert speech.parting(fought(run, result)) in lines(result, result.split()[0])


def test_above_the_first_rank_nobody_repeats_a_line_that_has_a_senior_one(game):
    script = journey_of(game).script
    outgrown = {
        line.en
        for (speaker, moment), lines in script.items()
        if (speaker, speech.SENIOR + moment) in script
        for line in lines
    }

    def said(run):
        won = fought(run, "won")
        greetings = [
            speech.greeting(run, rival, known=known) for rival in run.journey.rivals.values() for known in (False, True)
        ]
        return {
            *greetings,
            speech.parting(won),
            speech.offering(won),
            *speech.ending(cleared(game, rank=run.rank.number)),
        }

    assert not said(Run.begin(game, 1, rank=2)) & outgrown
    if game == "zenshinken":  # Its first rank is the story of a stranger's arrival.
        assert all((rival, f"{speech.SENIOR}before") in script for rival in journey_of(game).rivals)
        assert said(Run.begin(game, 1)) & outgrown


def test_a_rival_says_nothing_that_it_said_in_its_last_match(game):
    journey = journey_of(game)
    for (speaker, moment), lines in journey.script.items():
        if rival := journey.rivals.get(speaker):
            first = speech.Voice(journey, rival).line(moment)
            second = speech.Voice(journey, rival, heard=[first.en]).line(moment)
            assert second in ([line for line in lines if line != first] or [None])
    run = Run.begin(game, 1)
    assert speech.parting(fought(run, "lost")) != speech.parting(fought(run, "lost", "lost"))


def test_each_rank_has_its_own_ending_and_a_lost_run_has_another(game):
    ranks = journey_of(game).ranks
    endings = [speech.ending(cleared(game, rank=rank.number)) for rank in ranks]
    endings.append(speech.ending(Run.begin(game, 1).give_up()))
    assert len({tuple(ending) for ending in endings if ending}) == len(ranks) + 1
    assert speech.ending(Run.begin(game, 1)) == []
    fudaba.set_language("ja")
    assert JAPANESE.search(speech.prologue(Run.begin(game, 1))[0])


def test_remarks_are_few_and_no_later_move_changes_them(game):
    run = Run.begin(game, 2)
    run = run.meet(run.ways[0])
    match, player = run.encounter().start(), fudaba.opponent("greedy", 1)
    while match.result is None:
        match.play(player.choose(match.view(match.to_move)))
    events = match.events(run.encounter().seat)
    said = speech.remarks(run, events)
    assert 0 < len(said) <= speech.MOST_REMARKS
    for length in range(0, len(events), 7):
        assert speech.remarks(run, events[:length]) == [remark for remark in said if remark.at < length]
