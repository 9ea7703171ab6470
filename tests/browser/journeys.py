"""Playing a run's matches to a wanted result. The moves are found natively, and clicked inside the page.

A save holds the seed of its draws and of the computer's luck, so a match can be tried out beforehand.
"""

import json
from dataclasses import replace

import fudaba
from page.play.players import YOU, players_in
from page.play.session import OtherSide, Session
from page.storage.journeys import StoredRun
from page.storage.saves import Save
from page.zenshinken.turn import turn_of
from tests.browser.visitor import PREFIX
from tests.page.tapping import route, whole_turn

MY_MOVE = ".table[data-step]:not([data-step=wait]), #result"
MOST_TRIES = 200

# It stops early if the computer has not moved as it did natively.
CLICK_THROUGH = """async ([key, turns, myMove]) => {
    for (const { before, clicks } of turns) {
        await watch.first(myMove);
        const { moves } = JSON.parse(JSON.parse(JSON.parse(localStorage[key]).match).record);
        if (moves.join() !== before.join()) return;
        for (const control of clicks) document.querySelector(control).click();
    }
    await watch.first(myMove);
}"""


def stored_run(visitor, code):
    return StoredRun.parse(visitor.page.evaluate("(key) => localStorage[key]", f"{PREFIX}run:{code}"))


def play(visitor, code, *, win, most_turns=None):
    """To the result, or for so many of the player's turns."""
    visitor.look(MY_MOVE, "() => {}")
    while (save := Save.parse(stored_run(visitor, code).match)).result is None:
        turns = _clicks(save, _planned(save, win))[:most_turns]
        visitor.page.evaluate(CLICK_THROUGH, [f"{PREFIX}run:{code}", turns, MY_MOVE])
        if most_turns:
            return


def win_from_the_last_turn(visitor, code):
    """The match is put forward to the player's winning turn, which is then played."""
    visitor.look(MY_MOVE, "() => {}")
    run, address = stored_run(visitor, code), visitor.page.url.partition("#/")[2]
    save = Save.parse(run.match)
    match, seat = _resumed(save), players_in(save).index(YOU)
    for moves in _planned(save, win=True):
        if match.to_move == seat:
            save = replace(save, record=match.record())
        for move in moves:
            match.play(move)
    put = "([key, text]) => { localStorage[key] = text }"
    visitor.home().page.evaluate(put, [f"{PREFIX}run:{code}", replace(run, match=save.text()).text()])
    play(visitor.open(address), code, win=True)


def _resumed(save):
    return fudaba.load_match(save.record, int(save.seed, 16))


def _planned(save, win):
    """The rest of a match that ends as wanted: each seat's moves, in runs that are confirmed together."""
    seat = players_in(save).index(YOU)
    rival = fudaba.opponent(players_in(save)[1 - seat].name, save.computer_seed)
    for attempt in range(MOST_TRIES):
        levels = ("strong", "casual", "beginner") if win else ("beginner",)
        match, player, turns = _resumed(save), fudaba.opponent(levels[attempt % len(levels)], attempt), []
        while match.result is None:
            turns.append(_turn(match, player) if match.to_move == seat else [rival.choose(match.view(1 - seat))])
            for move in turns[-1]:
                match.play(move)
        if match.result == (seat if win else 1 - seat):
            return turns
    raise AssertionError(f"no way to the wanted result: {save.text()}")


def _turn(match, player):
    if match.game.name == "twinkle-master":
        return whole_turn(match, player)
    moves = []
    while (view := match.preview(moves).view).moves:
        moves.append(player.choose(view))
        if moves[-1].startswith(("stance", "flip", "keep")):
            break
    return moves


def _clicks(save, turns):
    match, seat, planned = _resumed(save), players_in(save).index(YOU), []
    for moves in turns:
        if match.to_move == seat:
            is_battle = match.game.name == "twinkle-master"
            clicks = [gesture.control for gesture in route(match, moves)] if is_battle else _bout_clicks(match, moves)
            if clicks:
                planned.append({"before": list(match.steps), "clicks": clicks})
        for move in moves:
            match.play(move)
    return planned


def _bout_clicks(match, moves):
    clicks = []
    for move in moves:
        verb, _, noun = move.partition(" ")
        if verb == "play":
            clicks.append(f"[id={json.dumps(f'hand-{noun}')}]")
            continue
        if verb == "stance":
            differing = turn_of(Session(match, [YOU, YOU], OtherSide()).scene()).stance ^ int(noun, 2)
            clicks += ["#upper"] * (differing >> 1) + ["#lower"] * (differing & 1)
        clicks += [f"#{noun}", "#main"] if verb == "flip" else ["#main"]
    must_draw = moves[-1].startswith("play") and match.preview(moves).view.result is None
    return clicks + ["#main"] * must_draw
