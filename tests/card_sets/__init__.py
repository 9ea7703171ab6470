"""Sets as people bring them, and the released formats of a stored and an exported one."""

import csv
import io
import pkgutil
from pathlib import Path

HERE = Path(__file__).parent


def starlight_rows():
    return list(csv.DictReader(pkgutil.get_data("fudaba.twinkle", "starlight-2.csv").decode().splitlines()))


def many_characters(times):
    return [
        row | {"id": f"{row['id']}-{n}", "name_en": f"{row['name_en']} {n}"}
        for n in range(times)
        for row in starlight_rows()
    ]


def saved_by_excel(rows, encoding, separator):
    """With a title, blank rows, a column of notes, capitals in the header, and 01 turned into 1."""
    columns = sorted({name for row in rows for name in row}, reverse=True)
    file = io.StringIO()
    writer = csv.writer(file, delimiter=separator)
    blank = [""] * (len(columns) + 1)
    writer.writerows([["My cards", *blank[1:]], blank, ["Notes", *map(str.upper, columns)]])
    for row in rows:
        cells = (row.get(name, "") for name in columns)
        writer.writerow(["to do", *(str(int(cell)) if cell.isdecimal() else cell for cell in cells)])
    writer.writerow(blank)
    return file.getvalue().encode(encoding)
