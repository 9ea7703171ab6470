"""What passes over Twinkle Master's board, and when."""

import re

import pytest

import fudaba
from fudaba.twinkle import events
from page.browser.sound import MOST_VOICES
from page.twinkle.choreography import Choreography
from tests.engine.twinkle.positions import POKE, Table, card, crowd
from tools.site.paths import WEB


def staged(table, *moves):
    before, seen = table.view, len(table.log.seen[0])
    table.act(*moves)
    return Choreography(table.log.seen[0][seen:], before, table.view, near=0)


def named(choreography, word):
    return [sprite for sprite in choreography.effects.sprites if word in sprite.classes.split(".")]


@pytest.mark.parametrize(
    ("reach", "targets", "kind", "count"),
    [
        ("one front", [], "lunge", 1),
        ("any 2", ["target f1", "target b1"], "missile", 2),
        ("back row", [], "wave", 1),
        ("all enemies", [], "meteor", 3),
    ],
)
def test_each_reach_travels_in_its_own_way_and_lands_on_every_target(reach, targets, kind, count):
    table = Table({"f1": card(POKE.replace("one front", reach))}, crowd("f1 b1 b2"))
    show = staged(table, "f1", "skill 1", *targets)
    assert len(named(show, kind)) == count
    hurt = {f"square-1-{event.square}" for event in table.log.seen[0] if isinstance(event, events.Damaged)}
    assert {number.place for number in named(show, "harm")} == hurt
    assert min(number.start for number in named(show, "harm")) > min(each.start for each in named(show, kind))


def test_a_card_looks_unhurt_until_the_blow_lands():
    show = staged(Table(crowd("f1"), {"f1": card(hp=50)}), "f1", "skill 1")
    (stand_in,), (number,) = named(show, "stand-in"), named(show, "harm")
    assert (stand_in.start, stand_in.seconds) == (0, number.start)
    assert "<b>50</b>" in stand_in.body
    assert number.body == "−10"


def test_a_defeated_card_stays_until_it_breaks_and_then_scores():
    show = staged(Table(crowd("f1"), {"f1": card(hp=10), "b1": card()}), "f1", "skill 1")
    whole, *halves = named(show, "stand-in")
    assert [half.start for half in halves] == [whole.seconds] * 2
    assert [point.to for point in named(show, "point")] == ["tally-0"]


def test_a_status_comes_after_the_damage():
    show = staged(Table({"f1": card(f"{POKE}, blue lock")}, crowd("f1 b1")), "f1", "skill 1", "effect")
    assert named(show, "chains")[0].start > named(show, "harm")[0].start


def test_of_several_turns_only_the_last_is_shown():
    table = Table(crowd("f1 f2"), crowd("f1 b1"))
    before = table.view
    table.act("f1", "skill 1").act("b1", "wait")
    show = Choreography(table.log.seen[0], before, table.view, near=0)
    assert [sprite.place for sprite in show.effects.sprites] == ["square-1-b1"]


@pytest.mark.parametrize("decks", [["charge", "venom"], ["overflow", "meteors"]])
def test_every_move_of_a_battle_has_styles_pictures_and_a_sound_that_fits(decks):
    styles = (WEB / "page/twinkle/styles/effects.css").read_text(encoding="utf-8")
    pictures = (WEB / "images/sky/effects.xml").read_text(encoding="utf-8")
    match, player = fudaba.new_match("twinkle-master", 3, decks=decks), fudaba.opponent("greedy", 1)
    while match.result is None:
        before, seen = match.view(0), len(match.events(0))
        match.play(player.choose(match.view(match.to_move)))
        news = match.events(0)[seen:]
        show = Choreography(news, before, match.view(0), near=0)
        assert len(show.sound) <= MOST_VOICES
        assert show.sound or not any(isinstance(event, events.UsedSkill) for event in news)
        for sprite in show.effects.sprites:
            assert f".{sprite.classes.split('.')[1]} " in styles
            assert all(f'id="{name}"' in pictures for name in re.findall(r"#(fx-\w+)", str(sprite.body)))
