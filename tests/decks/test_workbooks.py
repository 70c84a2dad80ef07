import datetime
import shutil
import struct
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook

from voice_host.decks import workbooks
from voice_host.decks.reader import read_deck
from voice_host.errors import InputError
from voice_host.rules import Term

HEADER = ["term", "variants", "value", "open"]
ROWS = [["piñata", "fiesta|candy game", 4, True], [1984, None, 3.0, False]]
SHEET = "xl/worksheets/sheet1.xml"
STRINGS = "xl/sharedStrings.xml"
NAMESPACE = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "deck.xlsx"


@pytest.fixture
def in_process(monkeypatch):
    """It is quicker than a child."""
    monkeypatch.setattr(workbooks, "_ask_child", workbooks.read_sheets)


def save(path, *tabs, hidden=(), formats=()):
    workbook = Workbook()
    for index, rows in enumerate(tabs):
        sheet = workbook.create_sheet(f"S{index}") if index else workbook.active
        sheet.sheet_state = "hidden" if index in hidden else "visible"
        for row in rows:
            sheet.append(row)
    for place, code in formats:
        workbook.active[place].number_format = code
    workbook.save(path)
    return path


def rewrite(path, name, change):
    with zipfile.ZipFile(path) as archive:
        parts = {part: archive.read(part).decode() for part in archive.namelist()}
    parts[name] = change(parts.pop(name, ""))
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for part, text in parts.items():
            archive.writestr(part, text)
    return path


def with_xml(path, rows, strings=""):
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    listed = f'<Override PartName="/{STRINGS}" ContentType="{kind}"/></Types>'
    rewrite(save(path, []), "[Content_Types].xml", lambda xml: xml.replace("</Types>", listed))
    rewrite(path, STRINGS, lambda _: f"<sst {NAMESPACE}>{strings}</sst>")
    sheet = f'<worksheet {NAMESPACE}><dimension ref="A1"/><sheetData>{rows}</sheetData></worksheet>'
    return rewrite(path, SHEET, lambda _: sheet)


def terms(path):
    return [entry.term.text for entry in read_deck(path)]


@pytest.mark.parametrize(
    "tabs",
    [
        [[HEADER, *ROWS]],
        [[["Autumn", "term"], [datetime.date(2020, 1, 2)], [], HEADER, [], ROWS[0], [" "], HEADER, ROWS[1]]],
        [[[None, *reversed(row)] for row in ([name.upper() for name in HEADER], *ROWS)]],
        [[[*HEADER, "added"], *([*row, datetime.date(2020, 1, 2)] for row in ROWS)]],
        [[["Read me"]], [], [HEADER, *ROWS]],
    ],
)
def test_a_table_reads_the_same_however_it_is_laid_out(path, in_process, tabs):
    assert [(entry.term, entry.value, entry.open) for entry in read_deck(save(path, *tabs))] == [
        (Term("piñata", ("fiesta", "candy game")), 4, True),
        (Term("1984"), 3, False),
    ]


def test_one_column_is_a_list_and_numbers_read_as_typed(path):
    save(path, [["ready, steady, go"], [], [7], [0.5], [3.14], [True]], formats=[("A3", "000"), ("A4", "0%")])
    assert terms(path) == ["ready, steady, go", "007", "50%", "3.14", "TRUE"]


@pytest.mark.parametrize(
    ("value", "code", "typed"),
    [(7, "000", "007"), (0.5, "0%", "50%"), (0.125, "0.00%", "12.5%"), (0.07, "0.0%", "7%"), (1e20, "0", "1e+20")],
)
def test_each_number_format_is_noticed_alone(path, in_process, value, code, typed):
    assert terms(save(path, [[value], [0], [False]], formats=[("A1", code)])) == [typed, "0", "FALSE"]


def test_a_plain_workbook_is_not_left_to_the_slower_reader(path, in_process, monkeypatch):
    monkeypatch.setattr(workbooks, "_with_openpyxl", lambda _: pytest.fail("slow"))
    assert terms(save(path, [HEADER, *ROWS])) == ["piñata", "1984"]


@pytest.mark.parametrize("place", ["XFD2000", "Z999999"])
def test_a_far_cell_does_not_fill_the_memory(path, place):
    workbook = Workbook()
    for row in (HEADER, *ROWS):
        workbook.active.append(row)
    workbook.active[place] = "# a note"
    workbook.save(path)
    assert terms(path) == ["piñata", "1984"]


def test_rich_text_is_joined(path, in_process):
    strings = "<si><r><t>ice </t></r><r><t>cream_x000D_</t></r><rPh sb='0' eb='1'><t>aid</t></rPh></si>"
    strings = strings.replace("<t>ice", '<t xml:space="preserve">ice')
    assert terms(with_xml(path, '<row><c t="s"><v>0</v></c></row>', strings)) == ["ice cream"]


def test_a_hidden_sheet_is_no_rival(path, in_process):
    assert terms(save(path, [["term"], ["sofa"]], [["term"], ["lamp"]], hidden=[1])) == ["sofa"]


def test_shared_strings_formulas_and_empty_styled_rows_under_wrong_dimensions(path):
    strings = "<si><r><t>ice </t></r><r><t>cream_x000D_</t></r><rPh sb='0' eb='1'><t>aid</t></rPh></si>"
    rows = '<row><c t="s"><v>0</v></c></row><row><c t="str"><f>B1</f><v>sofa</v></c></row>'
    rows += '<row><c t="str"><f>""</f><v/></c></row>' + '<row s="1"><c s="1"/></row>' * 2_000
    assert terms(with_xml(path, rows, strings)) == ["ice cream", "sofa"]


@pytest.mark.parametrize(
    ("tabs", "message"),
    [
        ([[]], "has no terms"),
        ([[["sofa"], [datetime.date(2020, 9, 11)]]], "row 2: .*into a date"),
        ([[HEADER, [], [datetime.time(9, 5)]]], "row 3: .*into a date"),
        ([[HEADER, ["sofa", "=A1"]]], "row 2: a formula has no stored result"),
        ([[HEADER, ["sofa", None, 6]]], "row 2: .*3 to 5"),
        ([[[], [None, "sofa"], [None, "#N/A"]]], "row 3: .*error code"),
        ([[[], [], [None, "term", "value"], [None, "sofa", 6]]], "row 4: .*3 to 5"),
        ([[["sofa"], ["=A1"], ["lamp"]]], "row 2: a formula has no stored result"),
        ([[["sofa", "couch"], ["lamp", "light"]]], "no column is named 'term'"),
        ([[HEADER, *ROWS], [HEADER, *ROWS]], "several sheets.*'S1'"),
        ([[["sofa"]], [["lamp"]]], "several sheets"),
    ],
)
def test_a_bad_or_ambiguous_workbook_is_explained(path, in_process, tabs, message):
    with pytest.raises(InputError, match=message):
        read_deck(save(path, *tabs))


@pytest.mark.parametrize(
    "rows",
    [
        [["Our game"], ["No.", "Word", "Category"], [1, "sofa", "home"], [2, "ready, go", "sport"]],
        [["sofa", 3], ["ready, go", 4]],
        [["Easy", "Hard"], ["sofa", "ready, go"]],
    ],
)
def test_other_headers_or_none(path, in_process, rows):
    assert terms(save(path, rows)) == ["sofa", "ready, go"]


@pytest.mark.parametrize("name", ["words.xls", "words.ods"])
def test_other_spreadsheets_are_read(name):
    entries = read_deck(Path(__file__).with_name("lists") / name)
    assert [(entry.term.text, entry.value) for entry in entries] == [("piñata", 3), ("1984", 5)]


@pytest.mark.parametrize("name", ["DECK.XLSX", "deck.xlsm"])
def test_other_suffixes_of_excel_are_read(tmp_path, in_process, name):
    assert terms(save(tmp_path / name, [[7]], formats=[("A1", "000")])) == ["007"]


def test_a_file_under_the_wrong_suffix_is_explained(path):
    with pytest.raises(InputError, match=r"name must end in \.xlsx"):
        read_deck(save(path.with_suffix(".csv"), [["sofa"]]))
    path.write_text("sofa")
    with pytest.raises(InputError, match=r"no xlsx file.*end its name with \.csv"):
        read_deck(path)


@pytest.mark.parametrize(("inside", "message"), [("", "damaged"), ("EncryptedPackage", "without a password")])
def test_an_unreadable_office_file_is_explained(path, inside, message):
    path.write_bytes(b"\xd0\xcf\x11\xe0" + bytes(500) + inside.encode("utf-16-le"))
    with pytest.raises(InputError, match=message):
        read_deck(path)


@pytest.mark.parametrize("part", [SHEET, "xl/workbook.xml", "xl/styles.xml"])
def test_entities_are_refused(path, part):
    rewrite(save(path, [["sofa"]]), part, '<!DOCTYPE a [<!ENTITY b "c">]>'.__add__)
    with pytest.raises(InputError, match="entities"):
        read_deck(path)


@pytest.mark.parametrize(
    ("part", "stated", "message"),
    [(SHEET, 300_000_000, "unpacks to more than"), (SHEET, 100, "damaged"), ("xl/styles.xml", 100, "damaged")],
)
def test_a_bomb_is_not_inflated_whatever_size_it_states(path, monkeypatch, part, stated, message):
    data = bytearray(rewrite(save(path, [["sofa"]]), part, lambda xml: xml + " " * 60_000_000).read_bytes())
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, stated)
    path.write_bytes(data)
    monkeypatch.setattr(workbooks, "MOST_MEMORY_MEGABYTES", 55)  # room for Python, but not for the bomb as well
    with pytest.raises(InputError, match=message):
        read_deck(path)


@pytest.mark.parametrize(
    ("cells", "length", "message"),
    [(1, 3_000_000, "longer than 200"), (2_000, 30_000, f"{workbooks.MOST_TEXT_MEGABYTES} MB of text")],
)
def test_huge_shared_strings_are_refused(path, cells, length, message):
    with_xml(path, '<row><c t="s"><v>0</v></c></row>' * cells, f"<si><t>{'a' * length}</t></si>")
    with pytest.raises(InputError, match=message):
        read_deck(path)


def test_a_stray_cell_far_from_the_table_is_ignored(path, in_process):
    rows = '<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row><row><c><v>1984</v></c></row>'
    rows += '<row r="2000"><c r="A2000"><v>7</v></c><c r="XFD2000"><v>2</v></c></row>'
    assert terms(with_xml(path, rows, "<si><t>term</t></si><si><t>value</t></si>")) == ["1984", "7"]


@pytest.mark.parametrize(("rows", "message"), [(2_000, "100 MB of memory"), (1_000_000, "too many cells")])
def test_a_cell_that_is_repeated_over_a_vast_sheet_is_refused(tmp_path, monkeypatch, rows, message):
    monkeypatch.setattr(workbooks, "MOST_MEMORY_MEGABYTES", 100)
    cell = '<table:table-cell table:number-columns-repeated="16000" office:value-type="float" office:value="1"/>'
    vast = f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row></table:table>'
    path = Path(shutil.copy(Path(__file__).with_name("lists") / "words.ods", tmp_path))
    with pytest.raises(InputError, match=message):
        read_deck(rewrite(path, "content.xml", lambda xml: xml.replace("</table:table>", vast)))


def test_too_many_rows_are_refused_before_any_is_parsed(path, in_process, monkeypatch):
    monkeypatch.setattr(workbooks, "_with_calamine", lambda _: pytest.fail("parsed"))
    with pytest.raises(InputError, match="more than 500,000 filled rows"):
        read_deck(with_xml(path, "<row><c><v>1</v></c></row>" * 500_001))


def test_a_row_beyond_any_sheet_is_refused(path):
    with_xml(path, '<row r="999999999999"><c><f>1</f><v>1</v></c></row>')
    with pytest.raises(InputError, match="too many cells"):
        read_deck(path)


def test_a_reader_that_dies_does_not_take_the_host_with_it(path, monkeypatch, tmp_path):
    (tmp_path / "python_calamine.py").write_text("import os; os._exit(134)")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(InputError, match="more memory than there is"):
        read_deck(save(path, [["sofa"]]))


def test_a_reader_that_takes_too_long_is_stopped(path, monkeypatch):
    monkeypatch.setattr(workbooks, "MOST_SECONDS", 0)
    monkeypatch.setattr("voice_host.limits._WATCH_SECONDS", 0)
    with pytest.raises(InputError, match="seconds to read"):
        read_deck(save(path, [["sofa"]]))
