import re

import pytest

import fudaba
from fudaba.twinkle.cardtext import summary
from fudaba.zenshinken.events import Played
from page.play.card_sets import built_in
from page.twinkle import terms as battle_terms
from page.ui.glossary import explained
from page.zenshinken import terms as bout_terms


def terms_in(html):
    return re.findall(r"<button[^>]*>([^<]*)</button>", html)


@pytest.mark.parametrize(("language", "terms"), [("en", ["clean hit", "low"]), ("ja", ["下段", "有効打"])])
def test_a_term_is_marked_in_a_message_but_never_in_a_name(language, terms):
    fudaba.set_language(language)
    match = fudaba.new_match("zenshinken", 1)
    event = Played(seat=0, card="lowkick", linked=False, against="jab", through=4)
    html = explained(bout_terms.terms, lambda: match.game.tell(event, match.view(0), ["<High>", ""]))
    assert sorted(terms_in(html)) == terms
    assert "&lt;High&gt;" in html
    assert match.view(0).cards["lowkick"].name in html


def test_a_skills_name_is_not_a_term():
    card = next(card for card in built_in("twinkle-master").cards if "Star Shower" in summary(card))
    assert "Star Shower" in explained(battle_terms.terms, lambda: summary(card))
    assert "\x01" not in summary(card)


@pytest.mark.parametrize(("before", "after"), [("（", "）"), ("「", "」？"), ("(", ")."), ("", "・"), ("（", "")])
def test_a_line_cannot_break_between_a_term_and_its_punctuation(before, after):
    html = explained(bout_terms.terms, lambda: bout_terms._(f"x {before}stance{after} x"))
    kept_together = re.search(r'<span class="unbroken">(.*)</span>', html)[1]
    assert re.sub("<[^>]*>", "", kept_together) == f"{before}stance{after}"
