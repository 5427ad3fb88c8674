"""The reader, on XLSX."""

import datetime
import zipfile
from io import BytesIO

import openpyxl
import pytest

from gridhunt.engine.errors import BadInput
from gridhunt.engine.lists import FOR_ROUNDS, read_list
from gridhunt.engine.puzzle import Entry

SHEET = "xl/worksheets/sheet1.xml"


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    saved = BytesIO()
    book.save(saved)
    return saved.getvalue()


def archive(parts):
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as target:
        for name, content in parts.items():
            target.writestr(name, content)
    return packed.getvalue()


def parts_of(data):
    with zipfile.ZipFile(BytesIO(data)) as source:
        return {name: source.read(name) for name in source.namelist()}


def with_sheet_changed(data, old, new):
    parts = parts_of(data)
    assert old in parts[SHEET]
    return archive(parts | {SHEET: parts[SHEET].replace(old, new)})


def words(data):
    return [entry.word for entry in read_list(data).entries]


def test_a_table_is_found_under_a_title_and_away_from_the_corner():
    rows = [["Night"], [], [None, "Clue", "Word"], [None, 'Says "hoo",\nsoftly', " barn owl"]]
    reading = read_list(workbook(List=rows))
    assert reading.entries == (Entry("BARNOWL", "barn owl", 'Says "hoo", softly'),)
    assert reading.title == "Night"


@pytest.mark.parametrize(
    "rows",
    [
        [["leek"], ["bok choy"], [], ["kale"]],
        [["leek", "bok choy", None, "kale"]],
        [[None, "Word"], [None, "leek"], [None, "bok choy"], [None, "kale"]],
        [[1, "leek"], [2, "bok choy"], [3, "kale"]],
        [["leek\nbok choy\nkale"]],
        [['"leek", "bok choy", "kale"']],
        [["word,clue"], ['leek,"long, green"'], ["bok choy,"], ["kale,curly"]],
    ],
)
def test_a_sheet_needs_no_header_and_no_particular_shape(rows):
    reading = read_list(workbook(List=rows))
    assert [entry.text for entry in reading.entries] == ["leek", "bok choy", "kale"]
    assert reading.skipped == ()


def test_cells_that_are_not_words_are_skipped_with_their_row():
    rows = [["leek"], [], [12.5], [datetime.date(2020, 5, 1)], ["#REF!"], [True]]
    reading = read_list(workbook(List=rows))
    assert [entry.word for entry in reading.entries] == ["LEEK", "TRUE"]
    assert [skipped.line for skipped in reading.skipped] == [3, 4, 5]


def test_a_formula_with_no_saved_result_is_remarked_on():
    reading = read_list(workbook(List=[["leek"], ["kale"], ['=LOWER("PEA")']]))
    assert len(reading.entries) == 2
    assert "formulas" in reading.remarks[0]


def test_the_sheet_with_a_header_is_read_and_named():
    notes = [["Read this"], ["and this"], ["and this too"]]
    reading = read_list(workbook(Notes=notes, Owls=[["Word", "Clue"], ["owl", "Hoots"]]))
    assert reading.entries == (Entry("OWL", "owl", "Hoots"),)
    assert "Read the sheet “Owls”, and passed over the others." in reading.remarks


def test_with_no_header_the_longest_visible_sheet_is_read():
    data = workbook(Notes=[["By Ana"]], Hidden=[["elk"]] * 3, Owls=[["barn"], ["snowy"]])
    assert words(data) == ["BARN", "SNOWY"]


def test_a_wrong_extent_does_not_cut_the_list_short():
    data = workbook(List=[["leek"], ["kale"], ["pea"]])
    assert words(with_sheet_changed(data, b"A1:A3", b"A1:A1")) == ["LEEK", "KALE", "PEA"]


def test_a_workbook_that_unpacks_past_the_limit_is_refused():
    parts = parts_of(workbook(List=[["leek"]]))
    data = archive(parts | {"xl/media/blank.bmp": bytes(FOR_ROUNDS.unpacked_bytes)})
    with pytest.raises(BadInput, match="unpacks to more than 20 MB"):
        read_list(data)


def test_a_sheet_of_mostly_empty_cells_is_refused_before_they_are_all_visited():
    far_right = b"".join(b'<row r="%d"><c r="XFD%d"/></row>' % (row, row) for row in range(2, 999))
    data = with_sheet_changed(workbook(List=[["leek"]]), b"</row>", b"</row>" + far_right)
    with pytest.raises(BadInput, match="too many cells"):
        read_list(data)


def test_a_workbook_of_endless_tags_is_refused_before_they_are_parsed():
    data = with_sheet_changed(workbook(List=[["leek"]]), b"</row>", b"<c/>" * 600_000 + b"</row>")
    with pytest.raises(BadInput, match="too many cells"):
        read_list(data)


def test_xml_entities_are_not_expanded():
    data = with_sheet_changed(workbook(List=[["leek"]]), b"leek", b"&e;")
    data = with_sheet_changed(data, b"<worksheet", b'<!DOCTYPE w [<!ENTITY e "kale">]><worksheet')
    with pytest.raises(BadInput, match="damaged"):
        read_list(data)


def test_a_broken_workbook_and_another_kind_of_document_are_told_apart():
    with pytest.raises(BadInput, match="damaged"):
        read_list(workbook(List=[["leek"]])[:900])
    with pytest.raises(BadInput, match="not an XLSX workbook"):
        read_list(archive({"word/document.xml": "leek"}))
