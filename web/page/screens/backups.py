"""The History screen's controls for backing up, and for importing a backup or a record."""

from collections.abc import Awaitable, Callable
from typing import Any

from fudaba import BadRecord
from page.app import App
from page.backup_offer import put_off
from page.browser import files
from page.imports import imported
from page.locales import _, ngettext
from page.markup import Child, tag
from page.storage import backup
from page.storage.places import DatabaseFailed
from page.storage.saves import HISTORY
from page.storage.slots import keep_in_history
from page.widgets import button, file_button, icon, question


class Backups:
    def __init__(self, app: App, refresh: Callable[[], Awaitable[None]]) -> None:
        self._app, self._refresh = app, refresh
        self._news: Callable[[], list[str]] = list
        """Worded when it is drawn, so that it follows the language."""

    def render(self) -> Child:
        return [
            tag(
                ".actions.quiet",
                file_button(_("Import"), "import"),
                button(".button", "back_up", icon("download"), _("Back up all")),
            ),
            tag("p.problem", " ".join(self._news()), role="alert"),
        ]

    def on_back_up(self, even_in_part: str) -> None:
        self._app.open_sheet(None)
        self._app.spawn(self._back_up(bool(even_in_part)), for_screen=True)

    async def _back_up(self, even_in_part: bool) -> None:
        made = await backup.back_up(self._app.store)
        if not (made.whole or even_in_part):
            self._app.open_sheet(
                lambda: question(
                    _("Back up only the rest?"),
                    _("Your history, decks and card sets cannot be read just now, so the backup would lack them."),
                    no=_("Cancel"),
                    yes=_("Back up the rest"),
                    act="back_up",
                    arg="in part",
                )
            )
        else:
            for number, file in enumerate(made.files, 1):
                part = f"-{number}-of-{len(made.files)}" if len(made.files) > 1 else ""
                files.download(f"fudaba-backup{part}.json" if made.whole else "fudaba-backup-incomplete.json", file)
            if made.whole:
                await put_off(self._app.store)
        self._app.draw()

    def on_import(self, field: Any) -> None:
        self._news = lambda: [_("Importing…")]
        self._app.spawn(self._import(field))  # Leaving the screen must not stop it halfway.

    async def _import(self, field: Any) -> None:
        screen, content = self._app.screen, await files.chosen(field, backup.MAX_BYTES)
        self._news = list
        try:
            if content is not None and backup.is_backup(content):
                restored = await backup.restore(content, self._app.store)
                self._news = lambda: _account(restored)
            elif content is not None:
                name = await self._keep_record(content)
                if self._app.screen is screen:
                    self._app.go(f"replay/{name}")
        except BadRecord as error:
            cause = str(error)
            self._news = lambda: [cause]
        except DatabaseFailed:
            self._news = lambda: [_("Nothing was imported: this browser's storage is full or blocked.")]
        if self._app.screen is screen:
            await self._refresh()

    async def _keep_record(self, content: bytes) -> str:
        """Gives its name in the history, where it may be already."""
        save, store = imported(content), self._app.store
        for name, text in (await store.fetch(HISTORY)).texts.items():
            if (known := HISTORY.read(text)) and known.record == save.record:
                return name
        keep_in_history(store, save.text())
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
