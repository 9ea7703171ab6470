"""Stored runs and links rest on an edition, so a released one never changes. To retune the road, add another."""

import json
from hashlib import sha256
from pathlib import Path

from fudaba.journey.collection import Collection
from fudaba.journey.links import code_of, run_of_code
from fudaba.journey.run import Run
from tests.engine.journey.walking import fought, walk

GAME = "zenshinken"


def bout(encounter):
    """Without the cards' names, since words may be mended."""
    cards = [{**row, "name_ja": "", "name_en": ""} for row in encounter.setup["cards"]]
    return encounter.seed, encounter.seat, encounter.opponent, cards


def fingerprint(runs):
    """Of the links, maps, decks, lives, offers and finds, and the bout that each stop would give."""
    facts = [
        (
            code_of(run),
            [[(stop.rival.id, stop.leads_to) for stop in stage] for stage in run.route],
            (run.steps, run.phase, run.deck, run.lives),
            [[offer.id for offer in pick.offers] for pick in run.picks],
            Collection.from_run(run).fields(),
            [bout(run.encounter(stop.rival)) for stage in run.route for stop in stage],
        )
        for run in runs
    ]
    return sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]


def test_runs_that_the_first_release_stored_have_the_same_maps_offers_finds_and_bouts():
    """That release wrote the file, and gives the same fingerprint."""
    texts = Path(__file__).with_name("roads-1.jsonl").read_text(encoding="utf-8").splitlines()
    assert fingerprint(map(Run.read, texts)) == "340e4990bcf2e871"
    assert [Run.read(text).text() for text in texts] == texts


def test_a_link_of_the_first_edition_opens_that_road_with_no_start_wayside_or_mastery():
    run = run_of_code("abfdvxtivwna")
    assert (run.journey.edition, run.seed, run.rank.number, run.starts) == (1, 123_456_789, 5, ())
    assert "masteries" not in run.journey.ranks[1].rule.en
    assert not any(stop.wayside for stage in run.route for stop in stage)
    run = fought(Run.begin(GAME, 1, edition=1), "won")
    assert [offer.id for offer in run.offers] == ["peck", "hop", "eaves"]
    two_chains = ("pestle", "mochi", *run.deck[2:])
    assert "+" not in "".join(run.journey.changed(two_chains, run.offers[0], "knee"))


def test_the_second_edition_keeps_its_starts_maps_offers_finds_and_bouts():
    runs = [[*walk(GAME, seed, 1 + seed % 5, edition=2)][-1] for seed in range(40)]
    first = Run.begin(GAME, 1, edition=2)
    assert {visit.wayside.id for run in runs for visit in run.visits} == set(first.journey.waysides)
    assert fingerprint([*runs, *map(first.start_as, first.starts)]) == "5aa8a26dd70193fe"
