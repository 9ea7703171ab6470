"""Zenshinken's table."""

import pytest
from playwright.sync_api import expect

import fudaba
from fudaba.friend import Side, read
from page.storage.saves import HUMAN
from tests.browser.bouts import before_a_chain, one_step, play_out
from tests.browser.friends import link_of
from tests.browser.mishaps import unsent
from tests.browser.visitor import SIZES
from tests.page.bout_tapping import ring_against

WORDS = {"en": ("Quick match", "Rematch", "History"), "ja": ("すぐ対戦", "もう一戦", "対戦履歴")}

# Both taps come in one task, before any timer. The wait after them outlasts several of the page's hurried ones.
TAP_BOTH = """(controls) => {
    for (const control of controls) document.querySelector(control).click();
    return new Promise((done) => setTimeout(done, 100));
}"""

MOVING_PARTS = """(card) => {
    document.querySelector(card).click();
    const joints = document.getAnimations().filter(({ transitionProperty }) => transitionProperty == "transform");
    return [...new Set(joints.map(({ effect }) => effect.target.closest(".fighter")?.id))].filter(Boolean).sort();
}"""
# In the drawing's units, of which about twenty lie between two lanes.
FIST_FROM_LANE = """(ring, html) => {
    ring.outerHTML = html.replaceAll("href=", "data-href="); // Only the page knows the address of the drawings.
    const [fist, lane] = [".striking .l-hand", ".at-high"].map((part) => document.querySelector(part).getScreenCTM());
    return Math.abs(new DOMPoint(15, 0).matrixTransform(fist).y - lane.f) / lane.d;
}"""
SMALLEST_CAPTION = """() => Math.min(...[...document.querySelectorAll(".dojo :is(small, p, .left, .pile b)")].map(
    (caption) => parseFloat(getComputedStyle(caption).fontSize)))"""


@pytest.mark.parametrize(("language", "size"), [("ja", "phone"), ("en", "desktop")])
def test_a_whole_bout_against_the_computer_from_one_tap(visit, language, size):
    play, rematch, history = WORDS[language]
    visitor = visit(SIZES[size], language, unasked=size == "desktop").open()
    visitor.press(play)
    play_out(visitor)
    finished = visitor.saved("zenshinken")
    assert fudaba.load_match(finished.record).result == finished.result is not None

    visitor.press(rematch)
    expect(visitor[".dojo"]).to_have_attribute("data-step", "stance")
    assert visitor.saved("zenshinken").players == ["beginner", HUMAN]
    visitor.tap("#back")
    visitor.press(history)
    expect(visitor[".history li"]).to_have_count(1)


def test_a_reload_in_mid_chain_resumes_exactly_and_the_bout_goes_on(visit):
    match, first, second = before_a_chain()
    visitor = visit().resume(match)
    visitor.tap(f"#hand-{first}")
    before = visitor[".dojo"].aria_snapshot()
    visitor.reload()
    assert visitor[".dojo"].aria_snapshot() == before
    visitor.tap(f"#hand-{second}")
    visitor.sees("2-card chain!")
    for _ in range(4):
        assert one_step(visitor)


@pytest.mark.real_worker
def test_a_whole_bout_with_the_server_stopped(visit, host):
    visitor = visit(service_workers="allow")
    visitor.context.add_init_script(unsent("start", "snapshot"))
    visitor.open().page.wait_for_function("() => navigator.serviceWorker.controller")
    host.stop()
    visitor.page.close()
    visitor.page = visitor.context.new_page()
    visitor.open().press("Quick match")
    play_out(visitor)
    visitor.open("zenshinken/rules").sees("Be the first to play all 16")


def test_the_table_explains_itself(visit):
    match, first, _ = before_a_chain()
    view = match.view(0)
    visitor = visit().resume(match)
    expect(visitor[".card.playable"]).to_have_count(len(view.moves) - 1)
    stuck = next(card for card in view.hand if f"play {card}" not in view.moves)
    visitor.tap(f"#hand-{stuck}")
    expect(visitor["#prompt"]).to_contain_text(f"{view.cards[stuck].name} needs stance")
    visitor.tap(f"#hand-{first}")
    expect(visitor[".lane.through"]).to_have_count(view.cards[first].through(view.cards[view.table[1]]).bit_count())
    for control, cards in [("#unseen", view.unseen), ("#deck-0", view.deck), ("#discards-1", view.discards[1])]:
        visitor.tap(control)
        expect(visitor["dialog .technique"]).to_have_count(len(cards))
        visitor.press("Close")
    visitor.press("Log")
    expect(visitor["dialog li"].first).to_contain_text(f"You played {view.cards[first].name}: a clean hit")


def test_undo_reaches_back_to_the_last_draw_and_no_further(visit):
    match, first, second = before_a_chain()
    visitor = visit().resume(match)
    before = visitor[".dojo"].aria_snapshot()
    for control in (f"#hand-{first}", f"#hand-{second}", "#do-undo", "#do-undo"):
        visitor.tap(control)
    assert visitor[".dojo"].aria_snapshot() == before
    visitor.tap(f"#hand-{first}")
    visitor.tap("#main")
    expect(visitor["#do-undo"]).to_be_disabled()
    stance = visitor[".controls .stance"].aria_snapshot()
    visitor.tap("#upper")
    assert visitor[".controls .stance"].aria_snapshot() != stance
    visitor.tap("#do-undo")
    assert visitor[".controls .stance"].aria_snapshot() == stance


def test_a_digit_never_passes_for_a_player_who_could_play_and_only_one_flips(visit):
    visitor = visit().resume(before_a_chain()[0])
    visitor.tap("#upper")
    visitor.sees("Play a card or pass first.")
    assert visitor.saved("zenshinken").draft == []
    for control in ("#main", "#upper", "#lower"):
        visitor.tap(control)
    assert visitor.saved("zenshinken").draft == ["end", "flip lower"]
    visitor.tap("#lower")
    assert visitor.saved("zenshinken").draft == ["end"]


def test_the_draw_and_the_end_of_the_turn_come_unasked_but_wait_for_undo_and_for_an_open_sheet(visit):
    match = fudaba.new_match("zenshinken", 1)
    card = match.view(0).cards[match.view(0).hand[0]]
    for move in ("stance 00", f"stance {card.stances[card.stance]}"):
        match.play(move)
    visitor = visit(unasked=True).resume(match, [HUMAN, HUMAN])
    visitor.tap("#uncover")
    for interruption in ("#do-undo", "#deck-0"):
        visitor.page.evaluate(TAP_BOTH, [f"#hand-{card.id}", interruption])
        assert fudaba.load_match(visitor.saved("zenshinken").record).steps == match.steps
    visitor.press("Close")
    expect(visitor[".dojo"]).to_have_attribute("data-step", "flip")
    expect(visitor["#do-undo"]).to_be_disabled()
    visitor.tap("#upper")
    visitor.sees("Pass the device to the Master")


def test_a_turn_that_ends_unasked_reaches_a_friend(visit):
    host = Side.invite("zenshinken", name="Aki", seat=1)
    visitor = visit(unasked=True).open(f"friend/{host.code}")
    visitor.tap("#start")
    host.receive(read(link_of(visitor)))
    host.play("stance 01")
    visitor.page.goto(f"{visitor.host.address}#/friend/{host.code}")
    for step, control in (("stance", "#main"), ("open", "#main"), ("flip", "#upper")):
        expect(visitor[".dojo"]).to_have_attribute("data-step", step)
        visitor.tap(control)
    visitor["#errand"].wait_for()
    host.receive(read(link_of(visitor)))
    assert host.match.steps[-2:] == ["end", "flip upper"]


def test_the_fighters_move_with_a_strike_and_the_cards_survive_forced_colours(visit):
    match, first, _ = before_a_chain()
    visitor = visit(reduced_motion="no-preference", forced_colors="active").resume(match)
    visitor.page.wait_for_function("() => document.querySelector('#fighter-near .head').getBBox().width > 0")
    assert visitor.page.evaluate(MOVING_PARTS, f"#hand-{first}") == ["fighter-far", "fighter-near"]
    expect(visitor[".own .tabled .mark"].first).to_have_css("background-color", "rgb(191, 52, 25)")
    # A card in flight follows the old layout, so it must land before anything is measured.
    visitor.page.wait_for_function("() => !document.getAnimations().some((it) => it.effect.target.matches('.tabled'))")
    assert visitor.page.evaluate(SMALLEST_CAPTION) >= 11
    visitor.page.set_viewport_size({"width": 640, "height": 280})
    visitor.page.wait_for_function("() => innerHeight == 280")
    assert (visitor.misfits(), visitor.page.evaluate(SMALLEST_CAPTION) >= 11) == ([], True)


def test_the_shortest_and_the_tallest_rival_both_strike_in_the_lane(visit):
    match = next(match for seed in range(99) if "jab" in (match := fudaba.new_match("zenshinken", seed)).view(0).hand)
    visitor = visit().resume(match, ["casual", HUMAN])
    for move in ("stance 00", "stance 00", "play jab"):
        match.play(move)
    for rival in ("ume", "iwane"):
        assert visitor[".ring"].evaluate(FIST_FROM_LANE, ring_against(rival, match)) < 7


def test_a_double_click_acts_once(visit):
    match, first, _ = before_a_chain()
    visitor = visit().resume(match)
    visitor.double_click(f"#hand-{first}")
    assert visitor.saved("zenshinken").draft == [f"play {first}"]
    visitor.double_click("#main")
    expect(visitor[".dojo"]).to_have_attribute("data-step", "flip")


def test_the_sixth_pass_asks_before_it_draws_the_bout(visit):
    match = fudaba.new_match("zenshinken", 1)
    for move in ["stance 00", "stance 00", *["end", "keep"] * 5]:
        match.play(move)
    visitor = visit().resume(match, ["casual", HUMAN])
    visitor.press("Pass")
    assert visitor.saved("zenshinken").result is None
    visitor.press("Accept the draw")
    visitor.sees("A draw")


def test_two_people_share_a_device_behind_a_curtain(visit):
    visitor = visit().open("zenshinken/new")
    visitor.page.get_by_label("Two people").check()
    visitor.press("Start")
    visitor.sees("Pass the device to the Master")
    curtains = 0
    while one_step(visitor):
        if visitor["#uncover"].count():
            curtains += 1
            assert visitor["#screen .technique"].count() == 0
            assert "drew" not in visitor["#screen"].inner_text() + visitor["#announcer"].text_content()
    assert curtains >= 6
    assert visitor.saved("zenshinken").result is not None


def test_the_masters_seat_and_resigning(visit):
    visitor = visit().open("zenshinken/new")
    visitor.page.get_by_role("radio", name="Master").check()
    for name in ("Start", "Menu", "Resign", "Play on"):
        visitor.press(name)
    assert visitor.saved("zenshinken").result is None
    for name in ("Menu", "Resign", "Resign"):
        visitor.press(name)
    visitor.sees("You resigned.")
    assert visitor.saved("zenshinken").result == 0


def test_the_language_switches_in_mid_match_and_is_remembered(visit):
    match, first, _ = before_a_chain()
    visitor = visit(SIZES["desktop"], "fr").resume(match)
    visitor.tap(f"#hand-{first}")
    visitor.press("日本語")
    expect(visitor[".log li"].first).to_contain_text("有効打")
    visitor.reload()
    visitor.sees("有効打！")


def test_the_rules_mark_house_rulings_and_credit_the_author(visit):
    visitor = visit().open("zenshinken/rules")
    for switch in ("日本語", "English"):
        assert set(visitor["code.house"].all_inner_texts()) == {f"ZH{n}" for n in range(1, 8)}
        assert set(visitor["code:not(.house)"].locator("visible=true").all_inner_texts()) == {
            f"Z{n}" for n in range(1, 10)
        }
        expect(visitor[".rules a[href*='notion.site']"]).to_be_visible()
        visitor.press(switch)


def test_ending_the_turn_with_no_card_to_follow_is_not_urged(visit):
    def is_stranded(view):
        held = {view.cards[card].stance for card in view.hand}
        return "keep" in view.moves and view.stances[0] not in held and view.stances[0] ^ 1 in held

    match, greedy = fudaba.new_match("zenshinken", 3), fudaba.opponent("greedy", 1)
    while not is_stranded(match.view(0)):
        match.play(greedy.choose(match.view(match.to_move)))
    visitor = visit().resume(match)
    visitor.sees("or you must pass next turn")
    expect(visitor["#main.primary"]).to_have_count(0)
    visitor.tap(".card:is(.by-upper, .by-lower)")
    expect(visitor["#main.primary"]).to_have_count(1)
