"""Printing the print screen in Chromium."""

from tests.browser import paper_measures

SPILLS = "parts => parts.filter(part => part.scrollHeight > part.clientHeight + 1).map(part => part.textContent)"
BROKEN_WORDS = """names => names.flatMap(({ firstChild: text }) =>
  [...text.data.matchAll(/[^\\s-]+/g)].filter((word) => {
    const range = new Range();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    return range.getClientRects().length > 1;
}).map(String))"""
ARE_DRAWN = "parts => parts.length > 0 && parts.every((part) => part.checkVisibility())"
FAINT = """parts => parts.filter((part) => {
    const { color, backgroundColor } = getComputedStyle(part);
    const [red, green, blue] = color.match(/\\d+/g).map((level) => ((level / 255 + 0.055) / 1.055) ** 2.4);
    const againstWhite = 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
    return againstWhite < 4.5 || backgroundColor !== "rgba(0, 0, 0, 0)";
}).map((part) => part.textContent)"""


def check_paper(visitor, name, count):
    """Prints on the paper that the screen asks for, checks that nothing is cut off, and gives the sheets."""
    assert visitor[".print-sheet"].count() == count
    printed = paper_measures.sheets(visitor.page.pdf(prefer_css_page_size=True))
    paper_measures.check(printed, name, count)
    visitor.page.emulate_media(media="print")
    assert visitor[".print-sheet, .cut .character"].evaluate_all(SPILLS) == []
    assert visitor[".cut :is(.naming b, .technique .name)"].evaluate_all(BROKEN_WORDS) == []
    assert visitor[".cut .effect i"].evaluate_all(FAINT) == []
    assert visitor["svg:has(> linearGradient)"].evaluate_all(ARE_DRAWN), "the portraits would lose their colours"
    visitor.page.emulate_media(media="null")
    return printed
