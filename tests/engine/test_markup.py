from fudaba.core.markup import join, tag


def test_text_stays_text():
    assert tag("p", "<b>", ['"&', None, False, 0], title='"><i>', when={'"x': True}) == (
        '<p class="&#34;x" title="&#34;&gt;&lt;i&gt;">&lt;b&gt;&#34;&amp;0</p>'
    )


def test_markup_nests_and_attributes_follow_their_kind():
    field = tag("input.a.b", checked=True, hidden=False, aria_pressed=False, data_n=0, for_="x")
    assert join(tag(".box", field)) == (
        '<div class="box"><input class="a b" checked="" aria-pressed="false" data-n="0" for="x"></div>'
    )
