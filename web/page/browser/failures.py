"""Why a download or the worker failed, in words that fit a phone's dock."""

from enum import Enum

from page.locales import _


class Cause(Enum):
    """js/failures.js uses the same names."""

    DOWNLOAD = "download"
    UPDATED = "updated"
    FAULT = "fault"
    MEMORY = "memory"
    KILLED = "killed"

    def words(self) -> str:
        return {
            Cause.DOWNLOAD: _("Part of the game did not arrive. Check your connection."),
            Cause.UPDATED: _("Fudaba has been updated. Reload the page to go on."),
            Cause.FAULT: _("Sorry, that is a fault in Fudaba."),
            Cause.MEMORY: _("Memory ran out. Closing other tabs may help."),
            Cause.KILLED: _("The browser stopped the work, perhaps for lack of memory."),
        }[self]
