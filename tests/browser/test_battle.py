"""Twinkle Master's table."""

import re

import pytest
from playwright.sync_api import expect

import fudaba
from fudaba.twinkle.options import BEFORE_MOVING
from tests.browser.battles import kinds, make, one_step, perform, step_of, turn_that
from tests.page.tapping import Gesture, route, whole_turn

GAME = "twinkle-master"


COUNT_PRESSES = "window.presses = 0; addEventListener('pointerdown', () => presses++)"


@pytest.mark.parametrize(
    ("size", "language", "opponent", "setup"),
    [
        ((360, 512), "ja", "human", {"beginner": True}),
        ((390, 844), "en", "human", BEFORE_MOVING),
        ((1280, 800), "ja", "casual", {}),
    ],
    ids=["small", "old rulings", "desktop"],
)
def test_a_whole_battle_takes_few_taps(visit, size, language, opponent, setup):
    """A drag counts as one. On the phones it is made with a finger."""
    (width, height), player, made, turns = size, fudaba.opponent("greedy", 1), [], 0
    visitor = visit({"width": width, "height": height}, language, has_touch=width < 500)
    visitor.context.add_init_script(COUNT_PRESSES)
    visitor.resume(fudaba.new_match(GAME, 1, decks=["charge", "venom"], **setup), ["human", opponent])
    while step_of(visitor):
        match = fudaba.load_match(visitor.saved(GAME).record)
        assert match.steps[: len(made)] == made
        moves = whole_turn(match, player)
        for gesture in route(match, moves, drags=True):
            assert visitor.misfits() == []
            perform(visitor, gesture, touch=width < 500)
        made, turns = [*match.steps, *moves], turns + 1
    assert visitor.page.evaluate("presses") / turns <= 3
    visitor.tap("#rematch")
    decks = match.setup["decks"]
    assert fudaba.load_match(visitor.saved(GAME).record).setup["decks"] == decks[:: 1 if opponent == "human" else -1]


def test_a_deck_built_offline_plays_a_full_battle_against_the_computer(visit, host):
    visitor = visit(service_workers="allow").open()
    visitor.page.wait_for_function("() => navigator.serviceWorker.controller")
    host.stop()
    visitor.reload()
    for name in ("Decks", "New deck"):
        visitor.press(name)
    visitor.tap("#card-atlas")
    visitor.press("Fill the rest")
    built = {card.get_attribute("data-arg") for card in visitor[".option[aria-pressed=true]"].all()}
    visitor.press("Play with it")
    visitor.page.get_by_label("Full game").check()
    visitor.press("Start")
    for _ in range(8):
        assert one_step(visitor)
    assert set(fudaba.load_match(visitor.saved(GAME).record).setup["decks"][0]) == built >= {"atlas"}


def test_each_game_keeps_its_own_match(visit):
    visitor = visit().open("zenshinken/play")
    bout = visitor.saved("zenshinken").id
    visitor.open(f"{GAME}/play")
    one_step(visitor)
    visitor.press("Home")
    expect(visitor.page.get_by_role("link", name="Continue")).to_have_count(2)
    assert visitor.saved("zenshinken").id == bout
    assert fudaba.load_match(visitor.saved(GAME).record).setup["beginner"]


def test_the_outcome_shows_first_and_every_step_can_be_taken_back(visit):
    def sick_attacker_defeats(match, moves, events):
        return "Defeated" in kinds(events) and any(getattr(event, "cause", "") == "sick" for event in events)

    match, moves = turn_that(sick_attacker_defeats)
    visitor = visit().resume(match)
    before = visitor[".night"].aria_snapshot()
    make(visitor, match, moves)
    expect(visitor[".labels .fall"].first).to_have_text("Will fall")
    visitor.sees("Sick −10")
    drafted = visitor[".board, .panel"].all_text_contents()
    visitor.reload()
    assert visitor[".board, .panel"].all_text_contents() == drafted
    assert visitor.saved(GAME).record == match.record()
    while visitor.saved(GAME).draft:
        visitor.press("Undo")
    assert visitor[".night"].aria_snapshot() == before


def test_every_kind_of_turn_can_be_tapped_out(visit):
    visitor = visit()
    for needed in ("step", "move", "ability", "target"):
        match, moves = turn_that(lambda match, moves, _, word=needed: any(word in move.split() for move in moves))
        make(visitor.resume(match, ["human", "human"]), match, moves)
        visitor.press("Confirm")
        assert fudaba.load_match(visitor.saved(GAME).record).steps[len(match.steps) :][: len(moves)] == moves


@pytest.mark.parametrize(("effect", "on_at_first"), [("sick", True), ("gain star", False)])
def test_a_free_and_plainly_good_effect_starts_switched_on(visit, effect, on_at_first):
    def uses_it_for_free(match, moves, events):
        used = [event for event in events if type(event).__name__ == "UsedEffect"]
        return [(event.effect, event.stars_paid) for event in used] == [(effect, 0)]

    visitor, (match, moves) = visit(), turn_that(uses_it_for_free)
    for switched in (False, True):
        visitor.resume(match, ["human", "human"], draft=moves[:-1])
        expect(visitor["#effect"]).to_have_attribute("aria-pressed", str(on_at_first).lower())
        if switched:
            visitor.tap("#effect")
        used = on_at_first != switched
        expect(visitor[".forecast li"].filter(has_text=re.compile("is made Sick|gains"))).to_have_count(int(used))
        visitor.press("Confirm")
        played = fudaba.load_match(visitor.saved(GAME).record).steps[len(match.steps) :]
        assert played[: len(moves)] == [*moves[:-1], "effect" if used else "decline"]


def test_a_new_card_is_dragged_to_its_square_and_a_drop_on_nothing_changes_nothing(visit):
    match, moves = turn_that(lambda match, moves, _: match.view(0).round and len(match.legal_moves()) > 2)
    visitor = visit().resume(match)
    perform(visitor, Gesture("#about", "#title"))
    assert (visitor.saved(GAME).draft, visitor["[data-dragged], dialog[open]"].count()) == ([], 0)
    perform(visitor, Gesture("#about", f"#square-0-{moves[0][-2:]}"))
    assert (visitor.saved(GAME).draft, visitor["[data-dragged], dialog[open]"].count()) == (moves[:1], 0)


def test_an_unusable_skill_says_why_and_any_card_can_be_read(visit):
    def has_unusable_skill(match, moves, events):
        view = match.preview(moves[:1]).view
        if view.phase != "act":
            return False
        return any(skill.move not in view.moves for skill in view.cards[view.piece(0, view.pending.actor).card].skills)

    match, moves = turn_that(has_unusable_skill)
    visitor = visit().resume(match, draft=moves[:1])
    unusable = visitor[".skill.unusable"].first
    with pytest.raises(fudaba.IllegalMove) as refusal:
        match.preview([moves[0], unusable.get_attribute("data-arg")])
    unusable.click()
    expect(visitor["#prompt"]).to_have_text(str(refusal.value))

    view = match.view(0)
    enemy = next(piece for piece in view.fields[1] if piece)
    visitor.tap(f"#square-1-{enemy.square}")
    if not visitor["dialog[open]"].count():  # The tap has aimed at it.
        visitor.tap("#about")
    for skill in view.cards[enemy.card].skills:
        expect(visitor["dialog"]).to_contain_text(str(skill.name))


def test_an_attack_that_falls_on_the_back_row_says_why_and_a_card_about_to_vanish_warns(visit):
    def falls_back(match, moves, events):
        used = [event for event in events if type(event).__name__ == "UsedSkill"]
        reaches = [match.view(0).cards[event.card].uses[event.move].behaviour.reach.phrase for event in used]
        return reaches == ["one front"] and used[0].targets[0].startswith("b")

    match, moves = turn_that(falls_back, opening_cards=1)
    visitor = visit().resume(match, draft=moves)
    visitor.sees("Their front row is empty")

    match, _ = turn_that(lambda match, *_: any(piece and piece.stars == 4 for piece in match.view(0).fields[0]))
    visitor.resume(match).sees("Vanishing")


def test_the_house_rulings_go_into_the_record(visit):
    visitor = visit().open(f"{GAME}/new")
    visitor.tap("summary")
    visitor.page.get_by_label("A fifth star").select_option("cap")
    visitor.page.get_by_label("Cards each side starts with").select_option("5")
    visitor.press("Start")
    setup = fudaba.load_match(visitor.saved(GAME).record).setup
    assert (setup["fifth_star"], setup["opening_cards"]) == ("cap", 5)


def test_the_rules_mark_house_rulings_and_credit_the_author(visit):
    visitor = visit().open(f"{GAME}/rules")
    for switch in ("日本語", "English"):
        assert set(visitor["code.house"].all_inner_texts()) >= {f"TH{n}" for n in range(1, 19)}
        expect(visitor[".rules figure .character"]).to_be_visible()
        expect(visitor[".rules a[href*='kuh.sakura.ne.jp']"].first).to_be_visible()
        visitor.press(switch)
