"""What is particular to the night across the zodiac. tests/engine/journey has what every journey shares."""

import json
import re
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import pytest

import fudaba
from fudaba.journey.advice import options
from fudaba.journey.collection import Collection
from fudaba.journey.links import run_of_code
from fudaba.journey.rules import EASILY, NARROWLY
from fudaba.journey.run import BadStep, Run
from fudaba.twinkle import decks, events
from fudaba.twinkle.cards import DAMAGE, ONE_FRONT
from fudaba.twinkle.cells import cells_of
from fudaba.twinkle.effects import GAIN_STAR, SICK
from fudaba.twinkle.journey import NIGHT, offers, valuation
from fudaba.twinkle.journey.characters import GIFTS, LITTLE_STARS, character, id_of, pool
from fudaba.twinkle.journey.constellations import battle_setup, deck_at, full_deck, gift_of, in_battle, recruits
from fudaba.twinkle.vocabulary import CARD_FORMAT
from tests.engine.twinkle.positions import STARLIGHT, ZODIAC_CARDS, Table, card

GAME = "twinkle-master"
RIVALS = NIGHT.rivals
FIRST_DECK = Run.begin(GAME, 1).deck


def won_through(seed, rank=1):
    """Each point of a run in which every battle is won, with ways and offers that vary with the seed."""
    run = Run.begin(GAME, seed, rank)
    while not run.over:
        yield run
        dice = run.dice("test", len(run.steps))
        if run.phase == "offer":
            offer = dice.choice(run.offers)
            run = run.take(offer, dice.choice(offer.drops or [""]))
        else:
            run = run.meet(dice.choice(run.ways)) if run.phase == "map" else run.then("won")


def battle(encounter):
    """Without the cards' Japanese names, since words may be mended."""
    cards = [{**row, "name_ja": ""} for row in encounter.setup["cards"]]
    return encounter.seed, encounter.opponent, {**encounter.setup, "cards": cards}


def fingerprint(runs):
    """Of the maps, the offers, the cards and lives at the end, and the battle that each stop would give."""
    facts = [
        (
            [[(stop.rival.id, stop.leads_to) for stop in stage] for stage in run.route],
            [cells_of(character(word)) for word in run.deck],
            run.lives,
            [[offer.id.rpartition("+")[2] for offer in pick.offers] for pick in run.picks],
            [battle(run.encounter(stop.rival)) for stage in run.route for stop in stage],
        )
        for run in runs
    ]
    return sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]


def test_runs_that_the_first_release_stored_have_the_same_maps_offers_cards_and_battles():
    """That release gives the same fingerprint. Its offers' ids began with a gift's bearer, which is left out."""
    texts = Path(__file__).with_name("nights-1.jsonl").read_text(encoding="utf-8").splitlines()
    assert fingerprint(map(Run.read, texts)) == "b5b4db69e11f46e6"
    assert [Run.read(text).text() for text in texts] == texts


def test_the_second_edition_keeps_its_maps_offers_cards_and_battles():
    assert fingerprint([*won_through(seed, 1 + seed % 5)][-1] for seed in range(10)) == "584827927cd15d7f"


def test_only_a_run_of_the_first_edition_has_plain_recruits():
    starts = run_of_code("bbbaaaaahuw5"), Run.begin(GAME, 7)
    old, new = (start.through(["meet aries", "won", "take naos blink"]) for start in starts)
    assert (set(old.deck) - set(new.deck), set(new.deck) - set(old.deck)) == ({"naos"}, {"naos+feast"})
    assert Collection.from_run(old).cards == Collection.from_run(new).cards >= {"naos"}


def test_the_map_is_a_diamond_of_all_twelve_in_which_a_choice_closes_some_ways():
    route = Run.begin(GAME, 1).route
    assert {stop.rival.id for stage in route for stop in stage} == set(RIVALS)
    ways = [[len(stop.leads_to) for stop in stage] for stage in route]
    assert ways == [[2], [2, 2], [2, 3, 2], [1, 2, 1], [1, 1], [0]]


def test_the_first_deck_is_the_little_stars_and_twelve_familiar_characters_that_vary():
    first_decks = {Run.begin(GAME, seed).deck for seed in range(5)}
    assert len(first_decks) == 5
    for deck in first_decks:
        assert decks.problems(pool(), deck) == []
        assert set(deck) - set(STARLIGHT.by_id) == set(LITTLE_STARS)


def test_each_new_character_and_each_gift_belongs_to_one_constellation():
    assert sorted(NIGHT.collectable) == sorted(set(ZODIAC_CARDS.by_id) - set(STARLIGHT.by_id))
    assert sorted(gift_of(rival).id for rival in RIVALS.values()) == sorted(GIFTS)


@pytest.mark.parametrize("rival", RIVALS.values(), ids=RIVALS)
def test_a_constellation_has_a_legal_deck_with_its_own_stars_at_every_brightness(rival):
    assert fudaba.new_match(GAME, 1, cards="zodiac", decks=["charge", list(NIGHT.deck_of(rival))]).legal_moves()
    for brightness in range(-18, 19):
        deck = deck_at(rival, brightness)
        printed = [id_of(word) for word in deck]
        assert decks.problems(pool(), printed) == []
        assert set(recruits(rival)) <= set(printed)
        assert (
            sum(character(word).name.en.count("+") - character(word).name.en.count("−") for word in deck) == brightness
        )


def test_each_twist_is_a_different_change_to_the_battle():
    def battle(rival):
        return repr(battle_setup(FIRST_DECK, rival, full_deck(RIVALS["pisces"])))

    plain = replace(RIVALS["leo"], cells={"twist_on": "", "twist_option": ""})
    assert len({battle(rival) for rival in (plain, *RIVALS.values())}) == 13


def twisted(name, attribute=None):
    """Each of the constellation's cards, as printed and in battle."""
    rival = RIVALS[name]
    pairs = [(pool()[each], in_battle(each, rival, theirs=True)) for each in full_deck(rival)]
    return [pair for pair in pairs if attribute in (None, pair[0].attribute)]


def attacks(each):
    return [use for use in each.uses.values() if use.behaviour.verb is DAMAGE and use.behaviour.amount]


def test_twists_do_what_their_lines_say_to_every_card_that_they_name():
    assert {now.hp - was.hp for was, now in twisted("taurus", "attack")} == {20}
    assert all(now is was for was, now in twisted("taurus", "magic"))
    for was, now in twisted("cancer", "attack"):
        assert {new.guard[1] - old.guard[1] for old, new in zip(was.own_powers, now.own_powers, strict=True)} == {20}
    assert all(use.behaviour.reach.picks != 1 for _was, now in twisted("gemini", "trick") for use in attacks(now))
    assert all(use.behaviour.reach is not ONE_FRONT for _was, now in twisted("sagittarius") for use in attacks(now))
    for pairs, effect in ((twisted("scorpio", "magic"), SICK), (twisted("aquarius"), GAIN_STAR)):
        for was, now in pairs:
            expected = [use.effect or effect for use in attacks(was) if not use.with_ability]
            assert [use.effect for use in attacks(now) if not use.with_ability] == expected


def test_only_libra_changes_the_players_cards_and_their_gifts_still_count():
    assert {now.hp for _was, now in twisted("libra")} == {40}
    assert (
        in_battle("atlas+heart", RIVALS["libra"], theirs=False).hp
        == 40 + character("atlas+heart").hp - character("atlas").hp
    )
    changing = [
        name
        for name, rival in RIVALS.items()
        if any(in_battle(word, rival, theirs=False) is not character(word) for word in FIRST_DECK)
    ]
    assert changing == ["libra"]


def test_a_drowsy_cards_mark_is_no_long_vowel_in_japanese():
    name = character("mira+drowsy").name
    assert (name.ja, name.en) == ("ミラ↓", "Mira−")


def test_a_twist_fits_one_line_of_a_phone():
    assert [name for name, rival in RIVALS.items() if len(rival.cells["twist_en"]) > 58] == []
    assert [name for name, rival in RIVALS.items() if len(rival.cells["twist_ja"]) > 27] == []


def test_the_numbers_in_a_line_are_those_of_its_rule():
    lines = [(gift.change, gift.text) for gift in GIFTS.values()]
    for rival in RIVALS.values():
        cells = rival.cells
        lines.append((cells["twist_change"] or cells["twist_option"], (cells["twist_en"], cells["twist_ja"])))
    for gift in GIFTS.values():
        assert set(re.findall(r"\d+", " ".join(gift.brief))) <= set(re.findall(r"\d+", gift.text.ja)), gift.id
    for rule, texts in lines:
        for text in texts:
            assert set(re.findall(r"\d+", rule)) <= set(re.findall(r"\d+", text.replace("six", "6"))), text


@pytest.mark.parametrize(
    ("word", "changes"),
    [
        ("spark+growth", {"hp": "60", "skill1_does": "damage 20", "skill2_does": "damage 40"}),
        ("spark+haste", {"skill2_stars": "1"}),
        ("spark+heart", {"hp": "90"}),
        ("flicker+double", {"hp": "50", "skill1_target": "any 2"}),
        ("pebble+fang", {"skill1_does": "damage 50"}),
        ("wisp+balance", {"hp": "50", "skill1_does": "damage 20"}),
        ("flicker+venom", {"hp": "70", "skill2_effect": "blue sick"}),
        ("pebble+bow", {"skill1_does": "damage 40", "skill1_target": "any 1"}),
        ("glim+flood", {"hp": "60", "skill1_target": "front row"}),
        ("pebble+drowsy", {"hp": "20"}),
        ("blink+cord", {"hp": "40", "skill2_effect": "blue lock"}),
    ],
)
def test_a_gift_changes_only_what_it_says(word, changes):
    was, now = cells_of(character(id_of(word))), cells_of(character(word))
    differing = {column: cell for column, cell in now.items() if cell != was[column]}
    assert {column: cell for column, cell in differing.items() if column.startswith(("hp", "skill"))} == changes


def test_a_trait_makes_an_ability_or_joins_one_that_is_always_on_and_never_replaces_one():
    shell = GIFTS["shell"]
    assert character("markab+shell").ability.name == shell.name
    assert cells_of(character("elnath+shell"))["ability_does"] == "immune swap and immune lock and guard 10"
    assert not any(map(shell.suits, ("pollux", "mirfak", "alrescha")))


def test_a_card_that_cannot_be_healed_is_not_offered_regeneration():
    assert (GIFTS["shell"].suits("sheratan"), GIFTS["harvest"].suits("sheratan")) == (True, False)


def test_a_strengthened_card_says_so_and_takes_two_different_gifts_at_most():
    twice = character("vega+heart+balance")
    assert (twice.name.en, twice.name.ja, twice.title.en) == ("Vega++", "ベガ++", "Ox Heart, Fair Share")
    assert [GIFTS["heart"].suits(word) for word in ("vega+balance", "vega+heart", "vega+balance+haste")] == [1, 0, 0]
    assert [GIFTS["growth"].suits(word) for word in ("vega", "spark", "spark+growth")] == [0, 1, 0]
    assert [GIFTS["heart"].suits(word) for word in ("spark", "spark+growth")] == [0, 1]


def test_every_strengthened_card_can_be_written_in_a_record():
    given = [character(gift.given_to(each.id)) for gift in GIFTS.values() for each in pool() if gift.suits(each.id)]
    rows = [cells_of(each) for each in given]
    read, mistakes = CARD_FORMAT.draft(enumerate(rows, 1))
    assert (mistakes, [cells_of(each) for each in read]) == ([], rows)


def test_a_win_offers_a_recruit_and_a_gift_and_every_way_to_take_them_leaves_a_legal_deck():
    for run in (run for seed in range(20) for run in won_through(seed) if run.phase == "offer"):
        recruit, gift, _third = run.offers
        assert (recruit.id in recruits(run.rival), gift.kind) == (True, offers.STRENGTHEN)
        if any(map(gift_of(run.rival).suits, run.deck)):
            assert offers.gift_in(gift) is gift_of(run.rival)
        for offer in run.offers:
            for drop in offer.drops or [""]:
                deck = run.take(offer, drop).deck
                assert (set(run.deck) - set(deck), set(deck) - set(run.deck)) == ({drop}, {NIGHT.gained(offer, drop)})
                assert decks.problems(pool(), [id_of(word) for word in deck]) == []


def test_a_gift_goes_to_whichever_card_it_suits_and_to_no_other():
    run = Run.begin(GAME, 7).through(["meet aries", "won"])
    offer = run.offers[1]
    assert set(offer.drops) == set(filter(GIFTS["haste"].suits, run.deck)) > {"subaru"}
    for card_id in run.deck:
        if card_id in offer.drops:
            assert f"{card_id}+haste" in Run.read(run.take(offer, card_id).text()).deck
        else:
            with pytest.raises(BadStep):
                run.take(offer, card_id)


def test_a_record_carries_only_the_two_decks_and_replays_by_itself():
    *_, last = won_through(3, rank=5)
    match = last.encounter().start()
    while match.result is None:
        match.play(match.legal_moves()[0])
    assert {row["id"] for row in match.setup["cards"]} == {each for deck in match.setup["decks"] for each in deck}
    assert len(match.record().encode()) < 35_000
    assert fudaba.load_match(match.record()).result == match.result


def test_the_valuation_gives_up_a_little_star_first_and_welcomes_every_gift():
    run = next(run for run in won_through(2) if run.phase == "offer")
    assert options(run, run.offers[0])[0].drop in LITTLE_STARS
    for gift in GIFTS.values():
        assert all(way.gain > 0 for way in options(run, offers.strengthening(run.deck, gift))), gift.id


def test_the_valuation_looks_at_the_twist_ahead():
    def gain(name):
        return valuation.deck_worth(("elnath",), RIVALS[name]) - valuation.deck_worth(("spark",), RIVALS[name])

    assert 0 < gain("libra") < gain("taurus")


def noticed(*happenings):
    return [moment for _at, moment in NIGHT.moments({}, 0, happenings)]


def blow(seat, user, victims):
    fallen = [events.Defeated(1 - seat, "vega", "b1")] * victims
    return [events.UsedSkill(seat, user, "f1", "skill 1", 1 - seat, ("b1",), 0), *fallen, events.ActionEnded(seat)]


def test_a_constellation_notices_what_happens_and_to_whom():
    assert noticed(*blow(0, "rigel", 1), *blow(0, "rigel", 1)) == []
    assert noticed(*blow(0, "rigel", 2), *blow(1, "rigel", 2)) == ["your blow", "their blow"]
    assert noticed(*blow(0, "spark-growth", 1), *blow(1, "spark", 1)) == ["little star"]
    assert noticed(*(events.StatusChanged(seat, "vega", "b1", "locked") for seat in (0, 1))) == ["locked"]
    assert noticed(*(events.Vanished(seat, "vega", "b1") for seat in (0, 1))) == ["vanished"]
    assert noticed(*(events.Placed(seat, "elnath-taurus-heart", "f1") for seat in (0, 1))) == ["signature"]
    assert noticed(*blow(0, "rigel", 1) * 5) == ["you lead"]
    assert noticed(*blow(1, "rigel", 1) * 7) == ["they lead"] * 2


def test_a_signature_card_is_announced_only_by_its_own_constellation():
    signatures = {full_deck(rival)[0] for rival in RIVALS.values()}
    assert all(len(signatures & set(full_deck(rival))) == 1 for rival in RIVALS.values())


@pytest.mark.parametrize(("lost", "margin"), [(6, NARROWLY), (4, ""), (3, EASILY)])
def test_the_margin_is_how_many_cards_the_winner_lost(lost, margin):
    table = Table({"f1": card()}, {"f1": card(hp=10)}, fallen=(lost, 6)).act("f1", "skill 1")
    assert NIGHT.margin(table.view) == NIGHT.margin(table.battle.view(1)) == margin
