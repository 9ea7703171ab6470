"""The notices are real, cover what the site holds, and reach every edition."""

import io
import json
import re
from email import message_from_string
from importlib import metadata
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder

from page.ui.credit import ARTISTS
from tests.browser.test_start_up import first_library, whole_library
from tools.site.library import THIRD_PARTY
from tools.site.licences import FOLDER, licences, notices, parts
from tools.site.paths import MODULES, PYODIDE, ROOT

NOT_SHIPPED = {"axe-core", "esbuild"}
# Bytes by which a library shows in the wasm, and words from its notice.
SIGNS = {
    b"hiwire_new": "hiwire",
    b"/emsdk/emscripten": "Emscripten authors",
    b"__libc": "Rich Felker",
    b"libcxxabi": "The LLVM Project",
    b"BZ2_": "Julian R Seward",
    b"expat_": "Thai Open Source Software Center",
    b"Hacl_": "HACL* Contributors",
    b"ffi_call": "Anthony Green",
    b"lzma_code": "XZ Utils",
    b"mimalloc": "Daan Leijen",
    b"libmpdec": "Stefan Krah",
    b"sqlite3_open": "here is a blessing",
    b"inflateInit": "Mark Adler",
    b"ZSTD_compress": "Meta Platforms",
    b"unidata_version": "Unicode, Inc.",
}


def test_each_library_in_the_wasm_has_its_notice():
    wasm, text = (PYODIDE / "pyodide.asm.wasm").read_bytes(), licences(THIRD_PARTY).decode()
    assert [sign for sign in SIGNS if sign not in wasm] == []
    assert [words for words in SIGNS.values() if words not in text] == []
    assert b"SSL_CTX_new" not in wasm, "OpenSSL needs a notice"


def test_no_notice_is_a_blank_template_and_the_artists_are_named():
    text = licences(THIRD_PARTY).decode()
    assert re.findall(r"<(?:year|owner|copyright holders?)>", text, re.IGNORECASE) == []
    assert ARTISTS in text


def test_every_shipped_package_needs_a_notice():
    from_npm = json.loads((ROOT / "package.json").read_bytes())["dependencies"].keys() - NOT_SHIPPED
    notices(from_npm)
    with pytest.raises(LookupError, match="no entry for left-pad"):
        notices([*from_npm, "left-pad"])


def own_licences(package):
    if package in THIRD_PARTY:
        return [file.locate() for file in metadata.files(package) if file.name.startswith("LICENSE")]
    return list((MODULES / package).glob("LICEN[CS]E*"))


def test_our_copies_are_those_of_the_installed_packages():
    text = licences(THIRD_PARTY).decode()
    files = [file for part in parts() for package in part.packages for file in own_licences(package)]
    assert files
    assert [file for file in files if file.read_text(encoding="utf-8").strip() not in text] == []


def test_the_wheels_metadata_names_every_licence_and_lists_every_text():
    builder = WheelBuilder(str(ROOT))
    fields = message_from_string(builder.config.core_metadata_constructor(builder.metadata))
    used = {licence for part in parts() for licence in part.licence.split(" AND ")}
    assert set(fields["License-Expression"].split(" AND ")) == used | {"MIT"}
    texts = {f"{FOLDER.name}/{name}" for part in parts() for name in part.texts}
    assert set(fields.get_all("License-File")) == texts | {"LICENSE", "licences/parts.toml"}


def test_the_notices_are_in_the_late_part_of_the_library():
    assert "page/notices/all.json" not in ZipFile(io.BytesIO(first_library())).namelist()
    assert b"Julian R Seward" in whole_library()
