"""python3 print_in_webkit.py ADDRESS PAPER MARGIN_MM FILE: prints a print screen to PDF, which WebDriver cannot.

It runs on the system's Python, which has the bindings to GTK and WebKitGTK.
"""

import sys
from pathlib import Path
from typing import Any

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("WebKit2", "4.1")
from gi.repository import GLib, Gtk, WebKit2  # noqa: E402 - the versions must be chosen first

PAPERS = {"a4": "iso_a4", "letter": "na_letter"}
# The title is the simplest way for the page to answer.
CHOOSE_PAPER = """setInterval(() => {
    document.querySelector("[name=paper][value=PAPER]")?.click();
    if (document.querySelector(".print-sheets.PAPER")) setTimeout(() => document.title = "ready", 1000);
}, 200)"""


def printing(view: Any, paper: str, margin: float, file: Path) -> Any:
    setup = Gtk.PageSetup()
    setup.set_paper_size(Gtk.PaperSize.new(PAPERS[paper]))
    for set_margin in (setup.set_top_margin, setup.set_right_margin, setup.set_bottom_margin, setup.set_left_margin):
        set_margin(margin, Gtk.Unit.MM)
    settings = Gtk.PrintSettings()
    settings.set_printer("Print to File")
    settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, file.resolve().as_uri())
    return WebKit2.PrintOperation(web_view=view, page_setup=setup, print_settings=settings)


def main(address: str, paper: str, margin: str, file: str) -> None:
    view = WebKit2.WebView(web_context=WebKit2.WebContext.new_ephemeral())
    window = Gtk.Window(child=view, default_width=1000, default_height=700)
    window.show_all()
    view.load_uri(address)
    while view.is_loading():
        GLib.MainContext.default().iteration(True)
    view.evaluate_javascript(CHOOSE_PAPER.replace("PAPER", paper), -1)
    while view.get_title() != "ready":
        GLib.MainContext.default().iteration(True)
    operation = printing(view, paper, float(margin), Path(file))
    operation.connect("finished", Gtk.main_quit)
    operation.print_()
    Gtk.main()


if __name__ == "__main__":
    main(*sys.argv[1:])
