"""One test or more for each rule. The dojo cards used here:

jab 00 high >01        thrust 01 middle >11    stomp 11 low >10         spear 10 middle >00
sweep 00 low >11       lowkick 01 low >10      backfist 11 high >00     chop 10 high >01
knee 00 middle+low     whirl 01 high+low       rising 11 high+middle    axe 10 high+low
palm 00 high+middle    elbow 01 high+middle    shoulder 11 middle+low   sidekick 10 middle+low
"""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fudaba
from fudaba.core.events import Log
from fudaba.zenshinken import events
from fudaba.zenshinken.card_format import CARD_FORMAT
from fudaba.zenshinken.cards import LANES, STANCES, lane_names
from fudaba.zenshinken.rules import MASTER, NONE, NOVICE, Bout
from tests.engine.contenders import Contender
from tests.engine.zenshinken.contender import ENTRY

DOJO = CARD_FORMAT.load("dojo")


def position(hand, stance="00", facing=None, deck="axe sidekick shoulder rising"):
    """The Novice is to open a turn. The Master, in stance 00, holds four cards and faces them with `facing`."""
    bout = Bout(DOJO)
    bout.hands = [DOJO.pile(hand.split()), DOJO.pile(["sweep", "whirl", "backfist", "chop"])]
    bout.decks = [DOJO.pile(deck.split()), DOJO.pile(["lowkick"])]
    bout.stances = [STANCES.index(stance), 0]
    bout.table[MASTER] = DOJO.index_of[facing] if facing else NONE
    bout.phase, bout.drawing = "open", False
    return bout


def play(bout, *moves):
    """Make the moves, drawing the first card that can be drawn, and give the log."""
    log = Log()
    for move in moves:
        assert move in bout.legal_moves()
        bout.apply(move, log)
        while bout.drawing and bout.result is None:
            bout.apply(bout.legal_moves()[0], log)
    return log.seen


def newly_discarded(bout, *moves):
    before = bout.view(MASTER).discards[NOVICE]
    play(bout, *moves)
    return set(bout.view(MASTER).discards[NOVICE]) - set(before)


def test_z1_each_seat_draws_four_of_its_own_equal_sixteen():
    match = fudaba.new_match("zenshinken", seed=1)
    novice, master = match.view(NOVICE), match.view(MASTER)
    assert (novice.hand_sizes, novice.deck_sizes) == ((4, 4), (12, 12))
    assert {*novice.hand, *novice.deck} == {*master.hand, *master.deck} == {card.id for card in DOJO.techniques}


def test_z1_the_shuffle_is_fair():
    hands = [fudaba.new_match("zenshinken", seed).view(NOVICE).hand for seed in range(800)]
    assert all(150 < sum(card.id in hand for hand in hands) < 250 for card in DOJO.techniques)


def test_z2_having_seen_their_hands_the_master_chooses_a_stance_and_then_the_novice():
    match = fudaba.new_match("zenshinken", seed=1)
    assert (match.to_move, len(match.view(MASTER).hand)) == (MASTER, 4)
    match.play("stance 10")
    assert (match.to_move, match.view(NOVICE).stances) == (NOVICE, (None, 0b10))
    match.play("stance 01")
    assert match.view(MASTER).stances == (0b01, 0b10)


def test_z3_the_novice_goes_first_and_turns_alternate():
    match = fudaba.new_match("zenshinken", seed=1)
    movers = []
    for turn in (["stance 00", "stance 00"], ["end", "keep"], ["end", "keep"]):
        for move in turn:
            match.play(move)
        movers.append(match.to_move)
    assert movers == [NOVICE, MASTER, NOVICE]


def test_z4_emptying_deck_and_hand_wins():
    bout = position("knee", deck="")
    play(bout, "play knee")
    assert bout.result == NOVICE


def test_z4_an_empty_hand_with_cards_in_the_deck_does_not_win():
    bout = position("knee", deck="axe")
    play(bout, "play knee")
    assert (bout.result, bout.view(NOVICE).hand) == (None, ("axe",))


def test_z5_only_a_technique_of_ones_stance_can_open():
    bout = position("jab knee thrust spear", stance="00")
    assert bout.legal_moves() == ["play jab", "play knee", "end"]
    assert bout.why_not("play thrust") == "Straight Thrust needs stance 01, but you are in 00."


def test_z5_playing_is_optional():
    bout = position("jab knee thrust spear")
    play(bout, "end")
    assert (bout.phase, len(bout.view(NOVICE).hand)) == ("flip", 4)


def test_z6_the_new_technique_replaces_the_table_card():
    bout = position("jab knee thrust spear")
    assert newly_discarded(bout, "play jab", "keep", "end", "keep", "play knee") == {"jab"}
    assert bout.view(MASTER).table[NOVICE] == "knee"


@pytest.mark.parametrize(
    ("card", "facing", "lanes"),
    [
        ("jab", "knee", ["high"]),
        ("jab", "palm", []),
        ("jab", "jab", []),
        ("knee", "thrust", ["low"]),
        ("knee", "jab", ["middle", "low"]),
        ("knee", "sidekick", []),
    ],
)
def test_z7_a_mark_where_the_opposing_card_has_none_is_a_clean_hit(card, facing, lanes):
    played = play(position(card, facing=facing), f"play {card}")[MASTER][0]
    assert lane_names(played.through) == lanes


def test_z7_nothing_hits_an_empty_table():
    bout = position("jab thrust")
    assert play(bout, "play jab")[MASTER][0].through == 0
    assert bout.phase == "flip"


def test_z7_without_a_clean_hit_a_link_is_no_use():
    bout = position("jab thrust", facing="palm")
    play(bout, "play jab")
    assert bout.phase == "flip"


def test_z8_a_clean_hit_links_to_its_number_whatever_the_stance():
    bout = position("jab knee thrust elbow", facing="stomp")
    play(bout, "play jab")
    assert bout.legal_moves() == ["play thrust", "play elbow", "end"]
    assert bout.why_not("play knee") == "Knee Strike needs stance 00, but the link is to 01."


def test_z8_links_chain():
    bout = position("jab thrust backfist palm", facing="stomp")
    chain = "play jab", "play thrust", "play backfist", "play palm"
    assert newly_discarded(bout.copy(), *chain) == {"jab", "thrust", "backfist"}
    assert [event.linked for event in play(bout, *chain)[MASTER][:4]] == [False, True, True, True]


def test_z8_a_clean_hit_with_no_link_number_goes_straight_to_the_draw():
    bout = position("knee jab thrust spear", facing="jab")
    bout.apply("play knee")
    assert bout.drawing


def test_z8_linking_is_optional():
    bout = position("jab thrust", facing="stomp")
    play(bout, "play jab", "end")
    assert bout.phase == "flip"


def test_z9_the_hand_is_refilled_before_the_flip():
    bout = position("jab elbow knee palm", facing="stomp")
    play(bout, "play jab", "play elbow")
    assert (len(bout.view(NOVICE).hand), bout.legal_moves()) == (4, ("flip upper", "flip lower", "keep"))


@pytest.mark.parametrize(("move", "stance"), [("flip upper", "11"), ("flip lower", "00"), ("keep", "01")])
def test_z9_at_most_one_digit_flips_and_the_turn_ends(move, stance):
    bout = position("jab knee thrust spear", stance="01")
    play(bout, "end", move)
    assert (STANCES[bout.stances[NOVICE]], bout.to_move) == (stance, MASTER)


def test_zh1_the_stances_are_two_binary_digits():
    assert fudaba.new_match("zenshinken").legal_moves() == ["stance 00", "stance 01", "stance 10", "stance 11"]


def test_zh2_each_of_three_lanes_faces_the_same_lane():
    one_mark = dict(zip(LANES, ["jab", "thrust", "sweep"], strict=True))
    for lane, guarded in product(LANES, repeat=2):
        assert lane_names(DOJO[one_mark[lane]].through(DOJO[one_mark[guarded]])) == ([] if lane == guarded else [lane])


def test_zh3_a_short_deck_gives_what_it_has_and_discards_never_return():
    bout = position("jab elbow knee palm", facing="stomp", deck="axe")
    play(bout, "play jab", "play elbow")
    assert (bout.view(NOVICE).hand, bout.view(NOVICE).deck) == (("knee", "palm", "axe"), ())
    play(bout, "keep", "end", "keep", "play knee")
    assert bout.view(NOVICE).hand == ("palm", "axe")


def test_zh4_the_last_card_wins_in_mid_chain():
    bout = position("jab thrust", facing="stomp", deck="")
    play(bout, "play jab", "play thrust")
    assert (bout.result, bout.legal_moves()) == (NOVICE, ())


def test_zh5_a_chain_keeps_the_stance_and_meets_one_opposing_card():
    bout = position("jab thrust stomp spear", facing="lowkick")
    seen = play(bout, "play jab", "play thrust", "play stomp")[MASTER][:3]
    assert [(event.against, bool(event.through)) for event in seen] == [("lowkick", True)] * 2 + [("lowkick", False)]
    assert bout.stances[NOVICE] == 0b00


def test_zh6_the_sixth_pass_in_a_row_draws_at_once():
    bout = position("jab knee thrust spear")
    play(bout, *["end", "keep"] * 5)
    assert bout.result is None
    play(bout, "end")
    assert bout.result == "draw"


def test_zh6_a_technique_resets_the_count_and_declining_a_link_adds_nothing():
    bout = position("jab knee thrust spear", facing="stomp")
    play(bout, *["end", "keep"] * 4, "play jab", "end", "keep", *["end", "keep"] * 5)
    assert (bout.result, bout.passes) == (None, 5)


def test_zh7_the_opponent_sees_counts_but_no_drawn_card():
    bout = position("jab knee thrust spear", deck="rising axe")
    seen = play(bout, "play knee")
    assert (seen[NOVICE][-1], seen[MASTER][-1]) == (events.Drew(NOVICE, "rising"), events.Drew(NOVICE, None))
    view = bout.view(MASTER)
    assert (view.unseen, view.hand_sizes[NOVICE]) == (("jab", "thrust", "rising", "spear", "axe"), 4)


@pytest.mark.parametrize("moves", [["end"], ["play jab", "end"]], ids=["passing", "declining a link"])
def test_zh7_could_not_looks_the_same_as_would_not(moves):
    def seen_by_master(hand, deck):
        bout = position(hand, facing="stomp", deck=deck)
        return [(play(bout, move)[MASTER], bout.view(MASTER)) for move in moves]

    could = seen_by_master("jab thrust axe spear", "rising chop")
    could_not = ("rising chop axe spear", "jab thrust") if moves == ["end"] else ("jab chop axe spear", "rising thrust")
    assert seen_by_master(*could_not) == could


@given(seed=st.integers(0, 2**32))
def test_every_card_is_always_in_exactly_one_place(seed):
    for match in Contender(**ENTRY).positions(seed):
        for seat in (NOVICE, MASTER):
            view = match.view(seat)
            places = [*view.hand, *view.deck, *view.discards[seat], *filter(None, [view.table[seat]])]
            assert sorted(places) == sorted(card.id for card in DOJO.techniques)
            assert len(view.hand) == 4 or not view.deck or view.phase == "link"


def test_the_view_tells_how_many_cards_the_end_of_the_turn_will_draw():
    match, counts = fudaba.new_match("zenshinken", 1), set()
    player = fudaba.opponent("greedy", 1)
    while match.result is None:
        before = match.view(match.to_move)
        move = player.choose(before)
        # What a play does to the hand is seen before the draw that follows it.
        due = match.preview([move]).view.cards_to_draw
        match.play(move)
        after = match.view(before.seat)
        if after.phase == "flip":
            assert len(before.deck) - len(after.deck) == due
            counts.add(due)
    assert counts >= {0, 1, 2}
