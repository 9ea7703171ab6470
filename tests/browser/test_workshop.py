import json
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import fudaba
from fudaba.arena.balance import Balance
from fudaba.arena.experiment import Experiment
from fudaba.zenshinken.card_format import CARD_FORMAT
from page.play.card_sets import CardSets, built_in
from page.workshop import reports
from tests.browser import battles, bouts
from tests.browser.paper import check_paper
from tests.browser.test_keeping import BLOCKED
from tests.browser.visitor import DESKTOP
from tests.card_sets import HERE, many_characters, saved_by_excel, starlight_rows
from tests.engine.test_card_columns import with_column
from tests.engine.test_worth import played
from tests.page.storage import Profile


def bring(visitor, content, name="Mine.csv"):
    visitor.bring(content, "#field-set_file", name)


def download(visitor, control):
    with visitor.page.expect_download() as started:
        visitor.tap(control)
    return started.value.path().read_bytes()


def test_a_zenshinken_set_from_japanese_excel_is_edited_played_and_printed(visit):
    visitor = visit().open("workshop")
    bring(visitor, saved_by_excel(CARD_FORMAT.rows(CARD_FORMAT.load("dojo")), "cp932", ","))
    visitor.tap("summary")
    for side, digit in ((0, "9"), (1, "7"), (0, "0")):
        visitor[f"#field-digit-1-{side}"].select_option(digit)
        visitor.sees(f"0{digit}")
        expect(visitor[f"#field-digit-1-{side}"]).to_have_value(digit)
    visitor.tap("#card-1")
    visitor["#field-name_en"].fill("=1+1<b>")
    visitor.tap("#top")
    visitor["[name=seat][value=novice]"].check()
    expect(visitor[".preview .held"]).to_have_attribute("aria-label", "=1+1<b>: stance 00, marks top and high, link 07")
    visitor.tap("#done")
    visitor.reload()
    exported = download(visitor, "#export")
    assert "jab,刻み突き,'=1+1<b>,00,top high,07,novice\r\n" in exported.decode()
    rows, address = fudaba.read_cards("zenshinken", exported), visitor.page.url.partition("#/")[2]

    visitor.tap("#print")
    pages = check_paper(visitor, "a4", 11)
    assert "00, 07, 10, 17" in pages[-1].text()
    places = "marks => [...marks.children].map(mark => mark.getBoundingClientRect().x)"
    novice, master = (visitor[f".head-to-head .for-seat-{seat} .marks"].evaluate(places) for seat in (0, 1))
    assert master == pytest.approx(novice, abs=0.5)

    visitor.tap("#back")
    visitor.tap("#play")
    visitor.tap("#start")
    for _ in range(8):
        assert bouts.one_step(visitor)
        assert visitor.misfits() == []
    for name in ("Menu", "Resign", "Resign"):
        visitor.press(name)
    save = visitor.saved("zenshinken")
    assert fudaba.load_match(save.record).setup["cards"] == rows
    visitor.open(address).tap("#do-ask_delete")
    visitor.press("Delete")
    visitor.open(f"replay/{save.id}")
    expect(visitor[".dock.replay"]).to_be_visible()
    expect(visitor[".lane"]).to_have_count(4)


def test_a_kept_report_is_shown_until_the_cards_change_and_a_new_run_agrees_with_the_command(visit):
    profile, visitor = Profile(), visit()
    kept = CardSets(profile.store).add("zenshinken", "Mine", built_in("zenshinken").rows[:8])
    reports.keep(profile.store, kept, Balance.of(played("zenshinken", kept.rows, 20)))
    for key, text in profile.everything().items():
        visitor.keep(key, text)
    visitor.open(f"workshop/{kept.id}/balance").sees("20 simulated matches")
    expect(visitor["#screen .problem"]).to_have_count(0)
    visitor.tap("#back")
    visitor.tap("#card-1")
    visitor.tap("#top")
    visitor.tap("#done")
    rows = fudaba.read_cards("zenshinken", download(visitor, "#export"))
    visitor.tap("#balance")
    visitor.sees("The cards have changed since")

    visitor.tap("#run")
    visitor["progress[value]:not([value='0']):visible"].wait_for()
    visitor.tap("#stop")
    visitor.sees("Only a finished report is saved")
    there = download(visitor, "#save-report").decode()
    matches = int(re.search(r"stopped after (\d+) of 2,400", there)[1])
    run = Experiment(reports.contest_for(replace(kept, own_rows=rows)), 2400)
    while run.played < matches:
        stage = run.next_stage()
        run.add(stage, [stage.play(stage.numbers[0])])
    assert there == reports.Report(run.contest, Balance.of(run)).document("Mine")


def test_a_twinkle_set_from_western_excel_is_edited_played_tested_and_printed(visit):
    rows = [{name: cell for name, cell in row.items() if not name.endswith("_ja")} for row in starlight_rows()[::2]]
    rows[0] |= {"name_en": "Régulus der Große", "portrait": "not-shipped"}
    visitor = visit(DESKTOP).open("workshop")
    bring(visitor, saved_by_excel(rows, "cp1252", ";"))
    visitor.tap("#card-1")
    expect(visitor[".preview .portrait.initial"]).to_have_text("R")
    visitor.tap("#hp-more")
    visitor.tap("#tab-skill1")
    visitor["#field-does-0"].select_option("heal #")
    visitor["#field-skill1_effect"].select_option("red cure")
    visitor.tap("#does-0-more")
    expect(visitor[".preview"]).to_contain_text("Heals this card by 30. + Cure status")
    visitor["[name=skill1_kind][value=round]"].check()
    visitor.tap("#tab-skill3")
    visitor["[name=skill3_kind][value='']"].check()
    visitor.sees("Saved as a draft: a card needs a normal or a spend skill.")
    visitor["[name=skill3_kind][value=normal]"].check()
    visitor.sees("Saved.")
    visitor.tap("#done")

    visitor.tap("#balance")
    visitor.tap("#run")
    expect(visitor["progress:visible"]).not_to_have_attribute("value", "0")
    visitor.tap("#stop")
    expect(visitor[".by-card tbody tr"]).to_have_count(18)
    expect(visitor["#run"]).to_contain_text("more")

    visitor.tap("#back")
    visitor.tap("#print")
    visitor["[name=paper][value=letter]"].check()
    assert "HP 70" in check_paper(visitor, "letter", 9)[0].text()

    visitor.tap("#back")
    visitor.tap("#play")
    expect(visitor["[name=deck][value=changes]"]).to_be_checked()
    expect(visitor["[name=beginner][value=False]"]).to_be_checked()
    visitor.tap("#start")
    for _ in range(25):
        battles.one_step(visitor)
    view = fudaba.load_match(visitor.saved("twinkle-master").record).view(0)
    assert (view.round > 0, str(view.cards["regulus"].name), view.cards["regulus"].hp) == (True, rows[0]["name_en"], 70)


def test_mistakes_are_listed_and_a_large_set_is_paged_in_the_editor_and_the_deck_builder(visit):
    visitor = visit().open("workshop")
    bring(visitor, (HERE / "zenshinken-1.csv").read_bytes().replace(b"top,", b"tpo,").replace(b"cub,", b"sum,"))
    expect(visitor[".mistakes li"]).to_contain_text(["Did you mean “top”?", "Row 6, column id"])
    bring(visitor, with_column("amount", ["3"]).encode())
    visitor.sees("These columns are not read: amount.")
    expect(visitor["#import-anyway"]).to_have_text("Import it without them")
    bring(visitor, b"x" * 3_000_000)
    visitor.sees("larger than the limit")
    bring(visitor, saved_by_excel(many_characters(10), "utf-16", "\t"))
    visitor.tap("#page-after")
    visitor.sees("37–72 of 360")
    visitor["#field-search"].fill("regulus 9")
    expect(visitor[".set-card"]).to_have_count(1)
    visitor.tap("#play")
    visitor.press("Build or share a deck")
    visitor.press("New deck")
    visitor.tap("#page-after")
    visitor.tap("#card-regulus-1")
    expect(visitor[".option"]).to_have_count(36)
    visitor.press("Fill the rest")
    visitor.page.wait_for_timeout(400)  # Or the next tap would be taken for a double click.
    visitor.press("Play with it")
    visitor.tap("#start")
    visitor[".night"].wait_for()
    assert "regulus-1" in fudaba.load_match(visitor.saved("twinkle-master").record).setup["decks"][0]


def test_a_set_that_cannot_be_saved_says_so_and_can_be_exported(visit):
    visitor = visit()
    visitor.context.add_init_script(BLOCKED)
    visitor.open("workshop").tap("#new-zenshinken")
    visitor.sees("This set cannot be saved in this browser")
    assert len(fudaba.read_cards("zenshinken", download(visitor, "#export"))) == 16


def test_the_card_editor_keeps_a_draft_undoes_and_its_export_comes_back(visit):
    visitor = visit(DESKTOP).open("workshop")
    visitor.tap("#new-twinkle-master")
    visitor.tap("#card-1")
    whole = visitor[".preview .character"].text_content()
    visitor.tap("#tab-skill1")
    for kind in ("", "round", "normal"):
        visitor[f"[name=skill1_kind][value='{kind}']"].check()
    expect(visitor[".preview .character"]).to_have_text(whole)
    visitor["[name=skill1_kind][value='']"].check()
    visitor.tap("#done")
    visitor.press("Undo")
    expect(visitor["#card-1 .character"]).to_have_text(whole)

    visitor.tap("#card-1")
    for field in ("#field-name_en", "#field-name_ja"):
        visitor[field].fill("")
    visitor.tap("#hp-more")
    visitor.tap("#done")
    visitor.reload()
    visitor.sees("a card needs a name")
    expect(visitor["#card-1"]).to_contain_text("HP 70")
    exported = download(visitor, "#export")
    visitor.tap("#back")
    bring(visitor, exported, "Other.csv")
    visitor.tap("#import-anyway")
    expect(visitor["#title"]).to_have_text("Other")
    assert download(visitor, "#export") == exported
    visitor.tap("#card-2")
    name = visitor["#field-name_en"].input_value()
    visitor.press("Copy the card")
    expect(visitor["#field-name_en"]).to_have_value(f"{name} (2)")


def test_an_import_can_replace_a_set_and_each_deletion_names_the_decks_that_it_touches(visit):
    rows = starlight_rows()
    visitor = visit().keep("set:a", json.dumps({"format": 1, "game": "twinkle-master", "name": "Sky", "cards": rows}))
    visitor.keep("deck:1", '{"format":1,"set":"a","name":"Lion","cards":["regulus","sirius"]}').open("workshop")
    bring(visitor, saved_by_excel(rows[1:], "utf-8", ","), "Sky (1).csv")
    visitor.sees("These decks will lose cards that are not in the file: “Lion”.")
    visitor.press("Replace")
    visitor.tap("#card-1")
    visitor.press("Delete the card")
    visitor.sees("These decks use it, and will be a card short: “Lion”.")
    visitor.open("twinkle-master/decks").tap(".deck:has-text('Lion'):has-text('Sky')")
    visitor.sees("1 card of this deck is no longer in the card set.")
    visitor.open("workshop/a").press("Delete the set")
    visitor.sees("Its decks will be deleted too: “Lion”.")
    visitor.press("Delete")
    bring(visitor, saved_by_excel(rows[:2], "utf-8", ","))
    visitor.sees("This set cannot be played yet")
