"""Runs as the page keeps them: reloads, two tabs, backups, hints, and what ordinary matches take from them."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

import page
from fudaba import BadRecord, load_match, new_match, opponent, set_language
from fudaba.games import GAMES
from fudaba.journey.links import code_of
from fudaba.journey.run import journey_of
from fudaba.twinkle import deckcode
from fudaba.twinkle.decks import filled
from page.journey.keeping import HINTS_IN_A_MATCH, KeptRun, collection_of, fresh_run
from page.play.card_sets import CardSets, built_in
from page.play.choices import RIVAL, Choices
from page.play.journeys import next_goal, run_at_result, run_under_way
from page.play.players import YOU, player_from, players_in
from page.play.results import counted_level
from page.play.saving import new_save, resume
from page.play.session import OtherSide
from page.storage.cards import StoredDeck
from page.storage.journeys import COLLECTIONS, FOUND_DECKS, RUNS, StoredCollection, StoredRun
from page.storage.saves import FRIEND, Save
from page.storage.slots import Overtaken
from page.twinkle.own_decks import Decks
from page.twinkle.setup import BattleForm
from page.zenshinken.setup import DECK, BoutForm
from tests.page.journeying import advance, at_table, fight, make_moves, set_out, settle, take_first
from tests.page.playing import GAME, latest, start
from tests.page.storage import Profile

FORMS = {"zenshinken": BoutForm, "twinkle-master": BattleForm}
every_game = pytest.mark.parametrize("game", GAMES)


def reloaded(profile, kept):
    again = KeptRun(profile.reload().store, kept.name)
    assert (again.run, again.stored) == (kept.run, kept.stored)
    return again


@every_game
def test_a_reload_at_any_moment_finds_the_same_run_match_and_offers(game):
    profile = Profile()
    kept = reloaded(profile, set_out(profile.store, game))
    kept.fight(kept.run.ways[0])
    make_moves(at_table(kept), 5)
    kept = reloaded(profile, kept)
    assert load_match(Save.parse(kept.stored.match).record).steps == at_table(kept).match.steps
    settle(kept, won=True)
    kept = reloaded(profile, kept)
    assert (kept.run.phase, kept.during_match().phase) == ("offer", "match")
    assert run_at_result(profile.store, *profile.history().values()) == kept.address
    offers = kept.run.offers
    kept.step_to(kept.run)
    assert reloaded(profile, kept).run.offers == offers


def test_two_people_who_play_the_same_run_meet_the_same_draws_and_the_same_luck():
    saves = []
    for kept in (set_out(Profile().store), set_out(Profile().store)):
        kept.fight(kept.run.ways[0])
        saves.append(Save.parse(kept.stored.match))
    assert len({(save.record, save.seed, save.computer_seed) for save in saves}) == 1


def test_a_loss_is_stored_by_the_same_write_as_its_last_move():
    profile = Profile()
    kept = set_out(profile.store)
    kept.fight(kept.run.ways[0])
    put, versions = profile.local.put, []
    profile.local.put = lambda key, text: versions.append((key, text)) or put(key, text)
    settle(kept, won=False)
    (stored,) = [StoredRun.parse(text) for key, text in versions if key.startswith(RUNS.prefix)]
    assert (stored.steps[-1], Save.parse(stored.match).result) == ("lost", 1)


def test_a_tab_that_has_fallen_behind_can_neither_redo_a_match_nor_take_another_offer():
    profile = Profile()
    kept = set_out(profile.store)
    kept.fight(kept.run.ways[0])
    stale = KeptRun(profile.tab(), kept.name)
    settle(kept, won=False)
    before = profile.everything()
    for attempt in (lambda: settle(stale, won=True), stale.give_up, lambda: stale.take_hint(at_table(stale).match)):
        with pytest.raises(Overtaken):
            attempt()
    assert profile.everything() == before


def test_neither_an_older_backup_nor_the_runs_own_link_takes_back_a_loss():
    profile = Profile()
    kept = set_out(profile.store)
    kept.fight(kept.run.ways[0])
    make_moves(at_table(kept), 3)
    backup = profile.back_up()
    settle(kept, won=False)
    assert profile.restore(backup).kept_both == 0
    assert set_out(profile.store).run.lives == 2


def test_another_run_and_an_ordinary_match_are_left_alone():
    profile = Profile()
    ordinary, first = start(profile), advance(set_out(profile.store, seed=1), 1)
    advance(set_out(profile.store, seed=2), 1).give_up()
    assert latest(profile) == ordinary
    assert run_under_way(profile.store, GAME) == reloaded(profile, first).name == code_of(first.run)


def test_collections_merge_into_one_and_outlive_their_runs():
    here, there = Profile(), Profile()
    advance(set_out(here.store, seed=1), 3)
    advance(set_out(there.store, seed=2), 7)
    both = collection_of(here.store, GAME) | collection_of(there.store, GAME)
    assert both not in (collection_of(here.store, GAME), collection_of(there.store, GAME))
    assert here.restore(there.back_up()).kept_both == 0
    for name in here.store.texts(RUNS):
        here.store.remove(RUNS, name)
    assert (list(here.store.texts(COLLECTIONS)), collection_of(here.store, GAME)) == ([GAME], both)


def test_a_collection_that_cannot_be_read_is_kept_while_a_new_one_grows():
    profile = Profile({f"collection:{GAME}": '{"format":2}'})
    advance(set_out(profile.store), 2)
    assert len(collection_of(profile.store, GAME).beaten) == 2
    assert profile.local.texts[f"collection:{GAME}"] == '{"format":2}'


def test_hints_are_few_are_remembered_and_come_back_with_the_next_match():
    profile = Profile()
    kept = set_out(profile.store)
    kept.fight(kept.run.ways[0])
    for _hint in range(HINTS_IN_A_MATCH):
        match = at_table(kept).match
        assert [kept.take_hint(match), kept.take_hint(match)] == [True, True]
        kept = reloaded(profile, kept)
        make_moves(at_table(kept), 1)
    assert not kept.take_hint(at_table(kept).match)
    settle(kept, won=False)
    kept.fight(kept.run.ways[0])
    assert (kept.hints_left, len(kept.stored.hints)) == (HINTS_IN_A_MATCH, HINTS_IN_A_MATCH)


def test_giving_up_resigns_the_match_and_history_names_the_rival_in_either_language():
    profile = Profile()
    kept = set_out(profile.store)
    kept.fight(rival := kept.run.ways[0])
    kept.give_up()
    (save,) = profile.history().values()
    assert (reloaded(profile, kept).run.phase, save.result, counted_level(save)) == ("failed", 1, None)
    assert run_under_way(profile.store, GAME) is None
    for code, name in rival.name._asdict().items():
        set_language(code)
        assert players_in(save)[1].label == name


@pytest.mark.parametrize("stored", ["1:hasty@zenshinken/nobody", "1@chess/kota", "1@/"])
def test_a_rival_that_this_version_does_not_know_is_the_computer(stored):
    assert player_from(stored).label == "Computer"


@pytest.mark.parametrize("change", [{"match": ""}, {"steps": []}, {"steps": ["meet nobody"]}, {"edition": 9}])
def test_a_run_that_does_not_add_up_is_refused_and_left_as_it_is(change):
    profile = Profile()
    kept = set_out(profile.store)
    kept.fight(kept.run.ways[0])
    text = profile.store.put(RUNS, kept.name, replace(kept.stored, **change))
    with pytest.raises(BadRecord):
        set_out(profile.store)
    assert profile.store.text(RUNS, kept.name) == text


def test_the_first_format_of_each_item_still_opens():
    profile = Profile(json.loads(Path(__file__).with_name("journey-1.json").read_bytes()))
    (stored,) = profile.store.items(RUNS).values()
    assert (stored.steps, load_match(Save.parse(stored.match).record).result) == (["meet kota"], None)
    assert collection_of(profile.store, GAME).met == {"kota"}
    assert profile.store.get(FOUND_DECKS, GAME).cards == ["jab"]


def test_a_night_that_the_first_release_left_in_a_battle_goes_on_to_its_end():
    profile = Profile(json.loads(Path(__file__).with_name("night-1.json").read_bytes()))
    kept = KeptRun(profile.store, "bbbaaaaahuw5")
    assert {"subaru+haste", "alrescha", "arneb+fang"} < set(kept.run.deck)
    make_moves(at_table(kept), 3)
    settle(kept, won=True)
    take_first(kept)
    assert reloaded(profile, advance(kept, 2)).run.phase == "cleared"


@every_game
def test_the_next_map_can_be_made_to_hold_the_rival_who_ended_a_run(game):
    for rival in journey_of(game).rivals.values():
        assert any(rival in stage for stage in fresh_run(game, 1, rival).ahead)


@every_game
def test_the_next_run_opens_with_another_rival_unless_that_one_ended_the_last(game):
    last = fresh_run(game, 1)
    assert all(fresh_run(game, 1, after=last).ways != last.ways for _run in range(10))
    assert any(last.ways[0] in stage for stage in fresh_run(game, 1, last.ways[0], last).ahead)


def test_no_style_of_a_journeys_own_catches_a_part_of_a_table():
    """They share one page, and a journey's styles are there during its matches."""

    def text_of(pattern):
        return "".join(path.read_text(encoding="utf-8") for path in Path(page.__file__).parent.glob(pattern))

    unscoped = re.findall(
        r"^\.([\w-]+)[ ,]", text_of("journey/sheets/*.css") + text_of("*/journey/journey.css"), re.MULTILINE
    )
    for whole_game in re.findall(r"^\[data-game.*?^}", text_of("*/journey/journey.css"), re.MULTILINE | re.DOTALL):
        unscoped += re.findall(r"^  \.([\w-]+) \{", whole_game, re.MULTILINE)
    assert len(unscoped) > 30
    # A table may ask whether a journey's part is absent.
    tables_own = re.findall(r"(?<!:not\(:has\()\.([\w-]+)", text_of("*/styles/*.css"))
    assert set(unscoped) & set(tables_own) == set()


def test_no_two_animations_share_a_name():
    sheets = Path(page.__file__).parent.parent.rglob("*.css")
    names = [name for sheet in sheets for name in re.findall(r"@keyframes ([\w-]+)", sheet.read_text(encoding="utf-8"))]
    assert len(names) == len(set(names)) > 20


def test_the_next_goal_follows_the_players_progress():
    profile = Profile()
    goals = [next_goal(profile.store, GAME, "first")]
    kept = set_out(profile.store)
    goals.append(next_goal(profile.store, GAME, "first"))
    for rank in (1, len(kept.run.journey.ranks)):
        advance(set_out(profile.store, rank=rank), len(kept.run.route))
        goals.append(next_goal(profile.store, GAME, "first").removeprefix("Next goal: "))
    higher = f"the journey at {kept.run.journey.ranks[1].name}"
    assert goals == ["first", "Next goal: finish your journey", higher, "the run of the day"]


@every_game
def test_every_rival_that_was_met_plays_an_ordinary_match_with_its_own_cards_and_style(game):
    profile, journey = Profile(), journey_of(game)
    assert Choices(picks={RIVAL: next(iter(journey.rivals))}).rival(profile.store, game) is None
    profile.store.put(COLLECTIONS, game, StoredCollection(met=list(journey.rivals)))
    for rival in journey.rivals.values():
        choices = Choices("casual", picks={RIVAL: rival.id})
        setup = FORMS[game](profile.store, choices).setup()
        save = new_save(game, choices.players_for(profile.store, game), setup)
        own, other = resume(save, OtherSide(), lambda save: None).players
        opponent(other.name).check(game)
        assert (own, other.name, other.label) == (YOU, f"casual:{rival.style}", str(rival.name))
        assert any(f'"{card}"' in save.record for card in {*journey.deck_of(rival)} & {*journey.collectable})


def test_a_deck_of_found_techniques_is_played_only_when_whole_and_only_on_this_device():
    profile, deck = Profile(), list(advance(set_out(Profile().store), 2).run.deck)
    form = BoutForm(profile.store, Choices(picks={DECK: GAME}))
    profile.store.edit(FOUND_DECKS, GAME, StoredDeck(name="", set=GAME, cards=deck))
    view = new_match(GAME, 1, **form.setup()).view(0)
    assert ({*view.deck, *view.hand}, form.stand_ins()) == (set(deck), {})
    assert BoutForm(profile.store, replace(form.choices, opponent=FRIEND)).setup() == {"cards": "dojo"}
    profile.store.edit(FOUND_DECKS, GAME, StoredDeck(name="", set=GAME, cards=deck[1:]))
    assert (form.setup(), form.stand_ins()) == ({"cards": "dojo"}, {DECK: ""})


def test_the_zodiac_set_is_listed_once_a_card_is_found_but_its_deck_codes_always_open():
    profile, game = Profile(), "twinkle-master"
    sets, collectable = CardSets(profile.store), set(journey_of(game).collectable)
    zodiac = sets.get("zodiac")
    deck = filled(zodiac.cards, sorted(collectable))
    box, decoded = Decks(profile.store, built_in(game)).decoded(deckcode.encode(zodiac.cards, deck))
    assert (box.set, decoded, box.unfound, sets.on_show(game)) == (zodiac, deck, collectable, [built_in(game)])
    fight(set_out(profile.store, game), won=True)
    assert sets.on_show(game) == [built_in(game), zodiac]
    assert Decks(profile.store, zodiac).unfound == collectable - collection_of(profile.store, game).cards < collectable
