"""The History screen's controls for backing up, and for importing a backup or a record."""

from collections.abc import Awaitable, Callable

from fudaba import BadRecord
from fudaba.core.markup import Child, tag
from page.browser import dom, files
from page.browser.places import DatabaseFailed
from page.history.backup_offer import put_off
from page.history.ledger import Ledger
from page.history.locales import _, ngettext
from page.play.saving import imported
from page.play.screen import Shell
from page.storage import backup
from page.storage.slots import keep_in_history
from page.ui.actions import tap
from page.ui.widgets import button, file_button, icon, question


class Backups:
    def __init__(self, shell: Shell, ledger: Ledger, refresh: Callable[[], Awaitable[None]]) -> None:
        self._shell, self._ledger, self._refresh = shell, ledger, refresh
        self._news: Callable[[], list[str]] = list
        """Worded when it is drawn, so that it follows the language."""
        self._all_is_well = False

    def render(self) -> Child:
        return [
            tag(
                ".actions.quiet",
                file_button(_("Import"), "import", self.on_import),
                button(".button", self.on_back_up, icon("download"), _("Back up all")),
                id="backups",
            ),
            tag("p.problem", " ".join(self._news()), role="alert", when={"well": self._all_is_well}),
        ]

    def on_back_up(self, even_in_part: bool = False) -> None:
        self._shell.open_sheet(None)
        self._shell.spawn(self._back_up(even_in_part), for_screen=True)

    async def _back_up(self, even_in_part: bool) -> None:
        made = await backup.back_up(self._shell.store)
        if not (made.whole or even_in_part):
            self._shell.open_sheet(
                lambda: question(
                    _("Back up only the rest?"),
                    _("Your history, decks and card sets cannot be read just now, so the backup would lack them."),
                    no=_("Cancel"),
                    yes=_("Back up the rest"),
                    act=tap(self.on_back_up, True),
                )
            )
        else:
            for number, file in enumerate(made.files, 1):
                part = f"-{number}-of-{len(made.files)}" if len(made.files) > 1 else ""
                files.download(f"fudaba-backup{part}.json" if made.whole else "fudaba-backup-incomplete.json", file)
            if made.whole:
                await put_off(self._shell.store)
        self._shell.draw()

    def on_import(self, file: files.ChosenFile) -> None:
        self._news, self._all_is_well = lambda: [_("Importing…")], True
        self._shell.spawn(self._import(file))  # Leaving the screen must not stop it halfway.

    async def _import(self, file: files.ChosenFile) -> None:
        address, content = dom.address(), await file.read(backup.MAX_BYTES)
        self._news, self._all_is_well = list, False
        try:
            if backup.is_backup(content):
                restored = await backup.restore(content, self._shell.store)
                self._news = lambda: _account(restored)
                self._all_is_well = not (restored.unsaved or restored.left_out or restored.unreadable)
            else:
                name = await self._keep_record(content)
                if dom.address() == address:
                    self._shell.go(f"replay/{name}")
        except BadRecord as error:
            cause = str(error)
            self._news = lambda: [cause]
        except DatabaseFailed:
            self._news = lambda: [_("Nothing was imported: this browser's storage is full or blocked.")]
        await (self._refresh() if dom.address() == address else self._ledger.refresh())

    async def _keep_record(self, content: bytes) -> str:
        """Gives its name in the history, where it may be already."""
        save = imported(content)
        if name := await self._ledger.name_of_record(save.game, save.record):
            return name
        keep_in_history(self._shell.store, save.text())
        return save.id


def _account(restored: backup.Restored) -> list[str]:
    lines = [_("The backup has been merged with what was here.")]
    if restored.unsaved:
        lines = [
            ngettext(
                "Storage is full, so {n} item was not imported. Keep the file, make room, and import it again.",
                "Storage is full, so {n} items were not imported. Keep the file, make room, and import it again.",
                restored.unsaved,
            )
        ]
    if restored.kept_both:
        lines.append(
            ngettext(
                "{n} item had changed in both places, so both versions are kept.",
                "{n} items had changed in both places, so both versions are kept.",
                restored.kept_both,
            )
        )
    if restored.left_out:
        lines.append(
            ngettext(
                "It held your opponent's side of {n} match. That was left out, and yours is as it was.",
                "It held your opponent's side of {n} matches. Those were left out, and yours are as they were.",
                restored.left_out,
            )
        )
    if restored.unreadable:
        lines.append(
            ngettext(
                "{n} item is damaged or from a newer Fudaba, and cannot be opened.",
                "{n} items are damaged or from a newer Fudaba, and cannot be opened.",
                restored.unreadable,
            )
        )
    return lines
