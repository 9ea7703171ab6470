"""The sheet that may cover a screen, and the actions that every screen has."""

from collections.abc import Awaitable

from fudaba.core.markup import tag
from page.browser import dom, sharing
from page.locales import _
from page.play.screen import Shell
from page.play.table import Sheet
from page.ui.glossary import Terms, meaning
from page.ui.widgets import sheet


class Sheets:
    def __init__(self) -> None:
        self._dialog = dom.Dialog("sheet")
        self._dialog.on_closed(self.close)
        self.render: Sheet | None = None
        self.term: tuple[Terms, int] | None = None
        """One that is being explained at the foot of the sheet."""
        self._drawn: Sheet | None = None

    def close(self) -> None:
        self.render = self.term = None

    def explain(self, terms: Terms, place: int) -> None:
        """In a sheet of its own, or at the foot of the one that is open."""
        if self.render is None:
            self.render = lambda: sheet(*meaning(terms, place))
        else:
            self.term = terms, place

    def draw(self) -> None:
        is_another, self._drawn = self.render != self._drawn, self.render
        if self.render is None:
            self._dialog.close()
        else:
            if is_another:  # Patching the last sheet would leave the focus on some other button, and keep its scroll.
                self._dialog.clear()
            term, text = meaning(*self.term) if self.term else ("", None)
            self._dialog.open(self.render() + tag(".meaning", term and tag("b", term), text, role="status"))


def copy_field(shell: Shell, identity: str) -> None:
    async def tell(copying: Awaitable[bool]) -> None:
        dom.set_text(
            f"#{identity}-status",
            _("Copied.") if await copying else _("The text is selected: please copy it yourself."),
        )

    shell.spawn(tell(sharing.copy(dom.select_text(f"#{identity}"))))
