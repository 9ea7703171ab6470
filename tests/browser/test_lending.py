"""Nothing that one test leaves in a borrowed profile reaches the next."""

LEFT = """async () => [
    window.marked ?? false,
    "left" in localStorage,
    matchMedia("(prefers-color-scheme: dark)").matches,
    (await indexedDB.databases()).some(({ name }) => name === "left"),
]"""
LEAVE = """() => new Promise((done) => {
    localStorage.left = opener.seen = 1;
    indexedDB.open("left").onsuccess = () => done();
})"""


def test_a_profile_is_lent_again_as_new(visit, host):
    first = visit(color_scheme="dark")
    first.context.add_init_script("window.marked = true")
    first.page.goto(f"{host.address}icon.svg")
    first.page.evaluate(LEAVE)
    assert first.page.evaluate(LEFT) == [True] * 4
    first.context.close()

    second = visit()
    second.page.goto(f"{host.address}icon.svg")
    assert second.page.evaluate("opener.seen"), "it is another profile"
    assert second.page.evaluate(LEFT) == [False] * 4
