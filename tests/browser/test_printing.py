"""What made other browsers print wrongly, as far as Chromium can show it. A benchmark prints in those themselves."""

import pytest

from tests.browser import paper_measures
from tests.browser.paper import check_paper

IGNORE_PAGE_RULES = """() => {
    for (const sheet of document.styleSheets)
        for (let at = sheet.cssRules.length - 1; at >= 0; at--)
            if (sheet.cssRules[at] instanceof CSSPageRule) sheet.deleteRule(at);
}"""
UNSAFE_RULES = """() => {
    const within = (rule) => [...(rule.cssRules ?? [])].flatMap((inner) => [inner, ...within(inner)]);
    const rules = [...document.styleSheets].flatMap(within);
    const forPrint = rules.filter((rule) => rule.conditionText?.includes("print"));
    return [
        ...forPrint.flatMap(within).filter((rule) => rule.parentRule instanceof CSSStyleRule),
        ...rules.filter((rule) => rule instanceof CSSPageRule && rule.style.marginLeft),
        ...rules.filter((rule) => rule.style?.page || rule.style?.zoom),
    ].map((rule) => rule.cssText);
}"""


@pytest.mark.parametrize(
    ("cards", "name", "language", "count"), [("dojo", "a4", "en", 11), ("starlight", "letter", "ja", 13)]
)
def test_cards_keep_their_size_inside_a_printers_own_margins(visit, cards, name, language, count):
    visitor = visit(language=language).open(f"workshop/{cards}/print")
    visitor[f"[name=paper][value={name}]"].check()
    check_paper(visitor, name, count)
    visitor.page.evaluate(IGNORE_PAGE_RULES)
    margins = dict.fromkeys(("top", "right", "bottom", "left"), f"{paper_measures.PRINTER_MARGIN}mm")
    paper_measures.check(paper_measures.sheets(visitor.page.pdf(format=name, margin=margins)), name, count)


def test_printing_needs_no_nested_rule_page_margin_named_page_or_zoom(visit):
    """WebKit ignores the first and scales for the second. Firefox adds a page for the third, and has zoom from 126."""
    visitor = visit().open("workshop/dojo/print")
    visitor[".print-sheets"].wait_for()
    assert visitor.page.evaluate(UNSAFE_RULES) == []
