"""Whether someone at the keyboard can see where they are."""

# The ring is a double outline, on the control or on a part of it.
FAULT = """() => {
    const here = document.activeElement, dialog = document.querySelector("dialog[open]");
    const name = here.outerHTML.slice(0, 90);
    if (here === document.body) return "nothing has the focus";
    if (dialog && !dialog.contains(here)) return `outside the dialog: ${name}`;
    const parts = [here, here.closest("label"), ...here.querySelectorAll("*")].filter(Boolean);
    const ringed = parts.find((part) => {
        const { outlineStyle, outlineWidth } = getComputedStyle(part);
        const shows = part.checkVisibility({ opacityProperty: true });
        return shows && outlineStyle === "double" && parseFloat(outlineWidth) >= 3;
    });
    if (!ringed) return `no ring: ${name}`;
    const box = ringed.getBoundingClientRect();
    const onTop = document.elementFromPoint(box.x + box.width / 2, Math.max(box.y, 0) + Math.min(box.height / 2, 20));
    return parts.includes(onTop) || onTop?.contains(here) ? "" : `out of sight: ${name}`;
}"""


def press(visitor, key):
    """Presses a key, and checks that the focus can be seen afterwards."""
    visitor.key(key)
    assert visitor.page.evaluate(FAULT) == "", f"after {key}"


def go_to(visitor, selector, key="Tab"):
    for _ in range(60):
        if visitor.page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
        visitor.page.keyboard.press(key)
        assert visitor.page.evaluate(FAULT) == "", f"on the way to {selector}"
    raise AssertionError(f"{key} never comes to {selector}")


def choose(visitor, selector, key="Tab"):
    go_to(visitor, selector, key)
    press(visitor, "Enter")
