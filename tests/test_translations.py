from string import Formatter

import pytest

from tools import catalogs


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize(("package", "path"), catalogs.catalog_files().items(), ids=catalogs.catalog_files())
def test_every_message_is_translated_with_its_fields(package, path):
    """After adding a message, run `python -m tools.catalogs` and fill in what it lists."""
    used = catalogs.current(package, path)
    assert {message.id for message in used} == {message.id for message in catalogs.read(path)}
    for message in used:
        if message.id:
            assert catalogs.translation(message), message.id
            assert fields(catalogs.translation(message)) == fields(
                message.id[1] if message.pluralizable else message.id
            )
