"""The reasons that are given for an attack's damage."""

from random import Random

import fudaba
from fudaba.twinkle.events import Damaged, Modifier, UsedSkill
from tests.engine.twinkle.positions import POKE, Table, card, having


def test_the_printed_figure_and_the_modifiers_make_the_damage():
    explained = 0
    for seed in range(40):
        decks = [("charge", "venom", "overflow", "meteors")[(seed + seat) % 4] for seat in (0, 1)]
        match, rng = fudaba.new_match("twinkle-master", seed, decks=decks), Random(seed)
        while match.result is None:
            moves = match.legal_moves()
            match.play(rng.choice([move for move in moves if move.startswith("skill")] or moves))
        for event in match.events(0):
            if isinstance(event, UsedSkill):
                user = match.view(0).cards[event.card]
                printed = user.uses[event.move.removesuffix(" ability")]
                skill = printed if printed.name == user.uses[event.move].name else user.uses[event.move]
            elif isinstance(event, Damaged) and event.cause == "attack":
                changes = [modifier.change for modifier in event.modifiers]
                assert event.amount == (0 if None in changes else max(0, skill.behaviour.amount + sum(changes)))
                explained += bool(changes)
    assert explained > 50


def test_each_modifier_names_its_card():
    own = {"f1": card(f"{POKE}, blue sick"), "b1": card(ability="automatic 0: boost 10, all allies")}
    table = Table(own, {"f1": having("block normal")}).act("f1", "skill 1", "effect")
    hit = next(event for event in table.log.seen[0] if isinstance(event, Damaged))
    assert hit.modifiers == (Modifier("own-b1", None, 10), Modifier("enemy-f1", None, None))
