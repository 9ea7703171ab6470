"""The profile is worked out from the history, and its cache changes nothing but the time that this takes."""

import json
from dataclasses import replace
from functools import cache
from random import Random

import pytest

import fudaba
from fudaba.core.events import Ended
from fudaba.core.record import Record
from fudaba.games import GAMES
from fudaba.opponents.review import Verdict, decisions
from fudaba.twinkle import decks
from fudaba.twinkle import events as battle
from fudaba.zenshinken.events import Played
from page.coach.verdicts import to_keep
from page.history import summaries
from page.history.achievements import medals
from page.history.career import HINTED, OTHER_DECKS, Figure
from page.history.entry import Entry, accuracy
from page.history.filters import Filters, months_in
from page.history.ledger import Ledger
from page.play.rating import count_result, standing
from page.storage.cards import DECKS, StoredDeck
from page.storage.reviews import REVIEWS
from page.storage.saves import HISTORY, JOURNEY, PRACTICE, Save
from page.storage.slots import keep_in_history, remove_from_history
from page.twinkle.feats import BattleFeats
from page.zenshinken.feats import BoutFeats
from tests.page.every_kind import backup_of, sample
from tests.page.playing import GAME
from tests.page.storage import Profile, run

TWINKLE = "twinkle-master"
FEATS = {GAME: BoutFeats(), TWINKLE: BattleFeats()}
DAY = 86_400_000


@cache
def played(game=GAME, seed=0):
    match, rng = fudaba.new_match(game, seed), Random(seed)
    while match.result is None:
        moves = match.legal_moves()
        match.play(next((move for move in moves if move.startswith("play")), None) or rng.choice(moves))
    return match if match.result != "draw" else played(game, seed + 100)


def past(number, won=True, other="casual", game=GAME, seed=0, **fields):
    """As a release before ratings kept it."""
    match = played(game, seed)
    players = ["human", other] if won == (match.result == 0) else [other, "human"]
    given = {"id": f"m{number}", "time": number, "record": match.record(), "result": match.result} | fields
    return Save(game=game, players=players, **given)


def with_history(*saves):
    profile = Profile()
    profile.database.texts |= {HISTORY.prefix + save.id: save.text() for save in saves}
    return profile


def ledger_of(profile):
    return Ledger(profile.store, FEATS.get)


def settled(ledger):
    run(ledger.refresh())
    run(ledger.find_figures())
    return ledger


def career_of(profile, game=GAME):
    return settled(ledger_of(profile)).careers[game]


def review(save, loss=0.0, chance=0.5):
    found = decisions(fudaba.load_match(save.record))
    return to_keep(save.record, found, [Verdict(each.played, chance, chance - loss, 0, 0) for each in found])


def earned(profile):
    found = medals(profile.store, GAME, FEATS[GAME], career_of(profile))
    return {medal.achievement.name for medal in found if medal.earned}


def matches_read(profile, monkeypatch):
    read, read_each = [], profile.database.read_each
    monkeypatch.setattr(profile.database, "read_each", lambda keys: read.extend(keys) or read_each(keys))
    return read


def test_an_old_history_gives_the_rating_that_playing_it_would_have():
    saves = [past(n, won=n % 3 > 0, other=("casual", "strong")[n % 2], hints=[9] * (n % 5 == 0)) for n in range(20)]
    live, old = Profile(), with_history(*reversed(saves))
    for save in saves:
        count_result(live.store, save)
    career = career_of(old)
    assert standing(old.store, GAME) == replace(standing(live.store, GAME), whole=True) == career.standing
    assert 1000 + sum(career.changes.values()) == career.curve[-1].rating == round(career.standing.value)
    assert (career.standing.matches, career.tally) == (18, {"won": 11, "lost": 7, HINTED: 2})


def test_a_released_backup_counts():
    profile = Profile()
    profile.restore(sample("backup").encode())
    ledger = settled(ledger_of(profile))
    assert sum(len(ledger.careers[game].entries) for game in GAMES) == len(profile.history()) > 0
    assert ledger.careers[""].entries == []


def test_what_counts_where():
    career = career_of(
        with_history(
            past(1),
            past(2, other="1.25", against=1000),
            past(3, other="1.5:hasty@zenshinken/suzu", kind=JOURNEY),
            past(4, won=False, other="0.2@zenshinken/suzu", kind=JOURNEY),
            past(5, other="friend:Aki", kind="friend"),
            past(6, kind=PRACTICE),
            past(7, other="human"),
            past(8, result=None),
            past(9, other="expert", hints=[9]),
        )
    )
    assert list(career.changes) == ["m1", "m2"]
    assert career.by_opponent == {
        "casual": {"won": 1},
        "even": {"won": 1},
        "@zenshinken/suzu": {"won": 1, "lost": 1},
        "friend:Aki": {"won": 1},
        "expert": {HINTED: 1},
    }
    assert (len(career.entries), career.level_to_try) == (9, "strong")


def test_backups_merge_without_counting_twice():
    ours, theirs = with_history(past(1), past(2)), with_history(past(2), past(3, won=False))
    for profile in (ours, theirs):
        career_of(profile)
    for _ in range(2):
        ours.restore(theirs.back_up())
        theirs.restore(ours.back_up())
    assert career_of(ours) == career_of(theirs) == career_of(with_history(past(1), past(2), past(3, won=False)))


def test_a_match_that_two_devices_finished_differently_counts_by_its_first_finish():
    lost = past(1, won=False)
    match = fudaba.new_match(GAME, 0)
    match.resign(1 - lost.players.index("human"))
    ours = with_history(replace(lost, record=match.record(), result=match.result, time=2))
    ours.restore(with_history(lost).back_up())
    career = career_of(ours)
    assert (len(career.entries), career.tally, career.standing.matches) == (2, {"lost": 1}, 1)


def test_a_deleted_match_leaves_every_figure_even_if_the_tab_closes_at_once():
    profile = with_history(past(1, won=False), past(2, other="expert", seed=1))
    assert "Giant killer" in earned(profile)
    remove_from_history(profile.store, "m2")
    assert not standing(profile.reload().store, GAME).whole
    assert career_of(profile) == career_of(with_history(past(1, won=False)))
    assert (standing(profile.store, GAME).matches, "Giant killer" in earned(profile)) == (1, False)


def test_a_backup_that_tells_of_a_hint_takes_back_the_win_in_every_tab():
    ours = with_history(past(1))
    other_tab = settled(Ledger(ours.tab(), FEATS.get))
    ours.restore(backup_of(history=[past(1, hints=[9]).text()]))
    assert settled(other_tab).careers[GAME].tally == career_of(ours).tally == {HINTED: 1}


def test_only_what_is_new_or_unfinished_is_read_again(monkeypatch):
    profile = with_history(*map(past, range(60)), past(60, result=None))
    career_of(profile)
    keep_in_history(profile.reload().store, past(61).text())
    read = matches_read(profile, monkeypatch)
    assert career_of(profile).tally == {"won": 61}
    assert set(read) == {"history:m60", "history:m61"}


def test_the_cache_is_in_no_backup_comes_from_none_and_is_nothing_to_lose():
    profile, other = with_history(past(1), past(2)), with_history(past(1, won=False))
    career_of(profile)
    cached = {key: text for key, text in profile.database.texts.items() if key.startswith("cache:")}
    assert cached
    assert (json.loads(profile.back_up())["shelf"], run(profile.store.count_filed())) == ({}, 2)
    other.restore(backup_of(cached))
    assert career_of(other).tally == {"lost": 1}


@pytest.mark.parametrize("damage", [lambda text: text.replace('"won"', '"lost"'), lambda text: "[" * 9999, None])
def test_a_damaged_or_outdated_cache_is_rebuilt(damage, monkeypatch):
    profile = with_history(past(1))
    before, texts = career_of(profile), profile.database.texts
    if damage:
        texts |= {key: damage(text) for key, text in texts.items() if key.startswith("cache:")}
    else:
        monkeypatch.setattr(summaries, "VERSION", summaries.VERSION + 1)
    read = matches_read(profile, monkeypatch)
    assert (career_of(profile), read[:1]) == (before, ["history:m1"])


def test_a_database_that_fails_costs_neither_the_rating_nor_the_cache():
    profile = with_history(past(1))
    ledger, before = settled(ledger_of(profile)), profile.everything()
    profile.database.readable = False
    assert not settled(ledger).whole
    profile.database.readable = True
    assert (settled(ledger).careers[GAME].tally, profile.everything()) == ({"won": 1}, before)


def test_a_full_database_only_goes_without_the_cache():
    profile = with_history(past(1))
    profile.database.writable = False
    keep_in_history(profile.store, past(2).text())
    assert career_of(profile) == career_of(with_history(past(1), past(2)))


def test_a_match_that_ends_during_the_count_is_not_lost_from_the_rating(monkeypatch):
    profile = with_history(past(1))
    read_each = profile.database.read_each

    def meanwhile(keys):
        profile.database.texts["history:m2"] = past(2).text()
        count_result(profile.store, past(2))
        return read_each(keys)

    monkeypatch.setattr(profile.database, "read_each", meanwhile)
    run(ledger_of(profile).refresh())
    assert standing(profile.store, GAME).matches == 2


@pytest.mark.parametrize("seed", range(4))
def test_whatever_happens_the_cached_profile_is_the_one_that_a_fresh_count_gives(seed):
    rng, profile = Random(seed), Profile()
    tabs = [Ledger(profile.tab(), FEATS.get) for _ in range(2)]
    for _step in range(25):
        number = rng.randrange(8)
        save = past(number, won=number % 2 == 0, seed=number % 3)
        match rng.randrange(5):
            case 0:
                keep_in_history(profile.store, save.text())
            case 1 if save.id not in profile.history():
                begun = replace(save, record=fudaba.new_match(GAME, number % 3).record(), result=None)
                keep_in_history(profile.store, begun.text())
            case 2:
                remove_from_history(profile.store, save.id)
            case 3:
                profile.restore(backup_of(history=[replace(save, hints=[9] * rng.randrange(2)).text()]))
            case 4 if profile.history().get(save.id) == save:
                profile.store.add(REVIEWS, save.id, review(save, 0.02).text())
        fresh = Profile()
        fresh.database.texts = {key: text for key, text in profile.database.texts.items() if "cache:" not in key}
        assert settled(rng.choice(tabs)).careers[GAME] == career_of(fresh)


@pytest.mark.parametrize("record", ["{", '{"fudaba":1,"game":"x","setup":{"decks":1},"moves":["x"],"check":""}'])
@pytest.mark.parametrize("game", GAMES)
def test_damaged_saves_are_listed_and_stop_nothing(game, record):
    profile = with_history(past(1, game=game, record=record), replace(past(2), game="chess"))
    profile.database.texts["history:x"] = "rubbish"
    careers = settled(ledger_of(profile)).careers
    assert (len(careers[game].entries), careers[game].curve, len(careers[""].entries)) == (1, [], 2)


def test_accuracy_is_full_without_a_loss_and_one_blunder_weighs_more_than_many_slips():
    assert accuracy([0, 0, -0.01]) == 100
    assert accuracy([0.5] + [0] * 9) < accuracy([0.05] * 10) < 100
    assert accuracy([1]) == 10


@pytest.mark.parametrize("game", GAMES)
def test_a_review_gives_accuracy_unless_the_match_had_hints(game):
    saves = [past(1, game=game), past(2, game=game, hints=[9])]
    profile = with_history(*saves)
    assert career_of(profile, game).accuracy is None
    for save, loss in zip(saves, (0.05, 0), strict=True):
        profile.store.add(REVIEWS, save.id, review(save, loss).text())
    career = career_of(profile, game)
    assert (career.accuracy, career.bests[Figure.ACCURACY]) == (80, (80, "m1"))


def test_achievements_from_reviews():
    def after(save, kept):
        profile = with_history(save)
        profile.store.add(REVIEWS, save.id, kept.text())
        return earned(profile) & {"Second look", "Flawless", "Never say die"}

    won, lost = past(1), past(1, won=False)
    assert after(lost, review(lost)) == {"Second look"}
    assert after(won, review(won)) == {"Flawless"}
    assert after(won, review(won, loss=0.1, chance=0.25)) == {"Never say die"}
    assert after(won, replace(review(won), verdicts=review(won).verdicts[:6])) == set()


def test_a_streak_is_broken_by_a_loss_and_left_alone_by_a_win_with_hints():
    results = [past(n, won=n != 2, hints=[9] * (n == 5)) for n in range(9)]
    assert career_of(with_history(*results)).bests[Figure.STREAK] == (5, "m8")


def test_hints_and_cards_of_ones_own_set_no_record():
    card_format = played().game.card_format
    own = Record(GAME, {"cards": card_format.rows(card_format.load("dojo"))}, played().steps)
    assert "chain" in career_of(with_history(past(1))).bests
    assert "chain" not in career_of(with_history(past(1, hints=[9]), past(2, record=own.text()))).bests


def test_the_figures_of_a_bout():
    def turn(seat, cards):
        return [Played(seat, "jab", None, 1, linked=place > 0) for place in range(cards)]

    events = [*turn(1, 4), *turn(0, 1), *turn(1, 1), *turn(0, 3) * 5]
    assert BoutFeats().figures({}, events, 0, True) == {"chain": 3, "margin": 11, "deficit": 4}
    assert BoutFeats().figures({}, events, 1, False) == {"chain": 4}


def test_the_figures_of_a_battle_count_only_what_ones_own_skills_do():
    def skill(seat, *events):
        return [battle.UsedSkill(seat, "a", "f1", "", 0, (), 0), *events, battle.ActionEnded(seat)]

    def hit(seat, amount):
        return [battle.Damaged(seat, "a", "f1", amount, 0, "attack"), battle.Defeated(seat, "a", "f1")]

    vanishing = battle.Vanished(1, "a", "f1")
    events = [*skill(0, *hit(1, 30), *hit(1, 20), *hit(0, 10)), *skill(1, *hit(0, 90)), vanishing, *skill(0, vanishing)]
    of_any_result = {"damage": 50, "blow": 2, "vanished": 1}
    assert BattleFeats().figures({"beginner": False}, events, 0, True) == of_any_result | {
        "few lost": 1,
        "full game": 1,
    }
    assert BattleFeats().figures({"beginner": False}, [*events, Ended(0, "resigned")], 0, True) == of_any_result


def test_a_deck_goes_by_its_present_name_and_then_among_the_others():
    own = [{"vega": "deneb"}.get(card, card) for card in decks.ready_made()["charge"].cards]
    match = fudaba.new_match(TWINKLE, 0, decks=[own, "venom"])
    match.resign(0)
    saves = [past(n, game=TWINKLE, record=match.record(), result=1) for n in (1, 2)]
    profile = with_history(
        replace(saves[0], players=["human", "casual"]), replace(saves[1], players=["casual", "human"])
    )
    career = career_of(profile, TWINKLE)
    assert career.by_named_deck(BattleFeats().deck_names(profile.store)) == {
        OTHER_DECKS: {"lost": 1},
        "venom": {"won": 1},
    }
    profile.store.edit(DECKS, "a", StoredDeck(set="starlight", name="Mine", cards=own))
    names = BattleFeats().deck_names(profile.store)
    assert [names[deck] for deck in career.by_named_deck(names)] == ["Mine", "Venom and Stone"]


def test_a_record_is_found_without_reading_the_others(monkeypatch):
    profile = with_history(past(1), past(2, seed=1))
    ledger, read = settled(ledger_of(profile)), matches_read(profile, monkeypatch)
    assert (run(ledger.name_of_record(GAME, played(GAME, 1).record())), read) == ("m2", ["history:m2"])
    assert run(ledger.name_of_record(GAME, played(GAME, 2).record())) is None


def test_filters_combine():
    def entry(name, day, **fields):
        return Entry(name, "", game=GAME, time=day * DAY, **{"outcome": "won", "opponent": "casual"} | fields)

    entries = [
        entry("far", 10**7),
        entry("a", 80, deck="x"),
        entry("b", 70, outcome="lost", deck="gone"),
        entry("c", 10, kind=JOURNEY, opponent="@zenshinken/suzu"),
        Entry("unreadable", ""),
    ]

    def kept(**filters):
        return [each.name for each in Filters(**filters).applied_to(entries, {"x"})]

    assert list(months_in(entries)) == ["9999-12", "1970-03", "1970-01"]
    assert (kept(month="1970-03"), kept(month="1970-03", outcome="won"), kept(month="1970-02")) == (
        ["a", "b"],
        ["a"],
        [],
    )
    assert kept(opponent=JOURNEY) == kept(opponent="@zenshinken/suzu") == ["c"]
    assert (kept(deck="x"), kept(deck=OTHER_DECKS), len(kept())) == (["a"], ["b"], 5)
