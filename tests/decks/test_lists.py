import json
from datetime import datetime
from pathlib import Path

import docx
import odfdo
import openpyxl
import pytest

from voice_host.decks.reader import read_deck
from voice_host.errors import InputError
from voice_host.rules import Term

THREE = "lion|snow globe|bus stop"
FILES = {
    "commas.txt": "lion|snow globe|bus stop|pizza cutter|rain barrel|moon walk|egg timer",
    "forbidden-words.txt": THREE,
    "groups.json": "lion|sea horse|bus stop",
    "headings.txt": "lion|sea horse|bus stop",
    "lone-header.csv": THREE,
    "no-header.csv": "lion|zebra crossing|sea lion|bus stop",
    "notes.txt": "bat|Mercury|sofa/couch",
    "objects.json": "lion|snow globe",
    "other-headers.csv": THREE,
    "tags.txt": THREE,
}
SIX = ("snowball fight", "café table", "bus stop", "lion tamer", "ice cream", "hot dog")
SAMPLES = (
    *("arrows.txt", "boxes.txt", "hashes.txt", "letters.txt", "tight-dashes.txt", "list.docx", "list.odt"),
    *("column-per-mode.csv", "form-export.csv", "mode-words.csv", "spare-rows.csv", "title-over-header.csv"),
)
ROWS = [("Nr", "Word"), ("1", "lion"), ("2", "snow globe"), ("3", "bus stop")]


@pytest.fixture
def read(tmp_path):
    def read(content, encoding="utf-8"):
        path = tmp_path / "deck"
        path.write_bytes((content if isinstance(content, str) else json.dumps(content)).encode(encoding))
        return read_deck(path)

    return read


def joined(entries):
    return "|".join(entry.term.text for entry in entries)


@pytest.mark.parametrize("name", FILES)
def test_a_file_reads_the_same_however_it_was_saved(read, name):
    text = (Path(__file__).with_name("lists") / name).read_text(encoding="utf-8")
    forms = [text, text.replace("\n", "\r\n"), "\n" + text.replace("\n", "\n\n"), text.upper()]
    if not name.endswith(".json"):
        forms += ["Our party list\n\n" + text, text.replace(",", ";"), text.replace(",", "\t")]
    for form in forms:
        for encoding in ("utf-8", "utf-8-sig", "utf-16"):
            assert joined(read(form, encoding)).lower() == FILES[name].lower(), form


@pytest.mark.parametrize(
    "content",
    [
        "lion,snow globe,bus stop",
        "lion,snow globe,\nbus stop,snow globe,lion",
        "Animals: lion\nThings: snow globe, bus stop",
        "Easy,Hard\nlion,snow globe\n,bus stop",
        "a.\tlion\nb.\tsnow globe\nc.\tbus stop",
        "A - lion\nB - snow globe\nC - bus stop",
        "1.1 lion\n1.2 snow globe\n2.1 bus stop",
        "1a) lion\n1b) snow globe\n2a) bus stop",
        "① lion\n② snow globe\n③ bus stop",
        "o lion\no snow globe\no bus stop",
        "lion • snow globe • bus stop",
        "1. **lion** - roar\n2. **snow globe** - shake it\n3. **bus stop** - wait",
        "[18:00, 03/05/2026] Ann: lion\n[18:01, 03/05/2026] Ben: snow globe\n[18:02, 03/05/2026] Ann: bus stop",
        "5/3/26, 5:59 PM - Ann made this group\n5/3/26, 6:00 PM - Ann: lion\n5/3/26, 6:00 PM - Al: <Media omitted>\n"
        "5/3/26, 6:01 PM - Ben Roe: snow globe\n5/3/26, 6:02 PM - Al: bus stop",
        "Ann, [03.05.2026 18:00]\nlion\n\nBen, [03.05.2026 18:01]\nsnow globe\nbus stop",
        "2026-05-03 18:00,lion,Ann Roe\n2026-05-03 18:01,snow globe,Ben Poe\n2026-05-03 18:02,bus stop,Al Moe",
        "2026-05-03T18:00Z,Ann,lion\n2026-05-03T18:01Z,Ben,snow globe\n2026-05-03T18:02Z,Al,bus stop",
        'Timestamp,Name,Your words\n3/5/2026 18:00,Ann,"lion\nsnow globe"\n3/5/2026 18:01,Ben,bus stop',
        "Name,Idea\nAnn,lion\nBen,snow globe\nAl,bus stop",
        "Our games,,\nNo.,Phrase,Used?\n1,lion,yes\n2,snow globe,no\n3,bus stop,no",
        "1,lion,easy\n2,snow globe,hard\n3,bus stop,easy",
        "zoo,lion\ntown,snow globe\ntown,bus stop",
        "lion, animals\nsnow globe, things\nbus stop, places",
        "# Game\n\n## Zoo\n- lion\n\n## Town\n* snow globe\n* bus stop",
        "[zoo]\nlion\n[town]\nsnow globe\nbus stop",
        "Zoo\n===\nlion\n\nTown\n----\nsnow globe\nbus stop",
        "ANIMALS\nlion\nAROUND TOWN\nsnow globe\nbus stop",
        "Zoo\nlion\n\nTown\nsnow globe\nbus stop",
        "Zoo\n1) lion\nTown\n1) snow globe\n2) bus stop",
        "Party words\nWord\nlion\nsnow globe\nbus stop",
        "Begriff;Kategorie\nlion;a\nsnow globe;b\nbus stop;c",
        "Category,Name\na,lion\nb,snow globe\nc,bus stop",
        "Question,Answer\na,lion\nb,snow globe\nc,bus stop (place)",
        "| Word | Hint |\n|---|---|\n| lion | a |\n| snow globe | b |\n| bus stop | c |",
        "lion - a big cat\nsnow globe - shake it\nbus stop",
        "lion: mane, roar\nsnow globe: shake, glass\nbus stop: wait, bus",
        "lion\tmane\troar\nsnow globe\tshake\tglass\nbus stop\twait\tbus",
        "lion #zoo #e\nsnow globe [toy]\nbus stop | wait",
        "Movie,Year\nlion,2016\nsnow globe,2007\nbus stop,1956",
        "Word,Points\nZoo:,\nlion,2\nsnow globe,7\nbus stop,1",
        '```json\n// ours\n["lion", "snow globe", "bus stop"]\n```',
        "Idea,Votes\nlion,2\nsnow globe,7\nbus stop,1",
        "Word 1,Word 2\nlion,snow globe\nbus stop",
        "Animal,lion\nObject,snow globe\nPlace,bus stop",
        "Easy\nlion\nsnow globe\nHard\nbus stop",
        "i. lion\nii. snow globe\niii. bus stop",
        "(A) lion\n(B) snow globe\n(C) bus stop",
        "Card 1: lion\nCard 2: snow globe\nCard 3: bus stop",
        "[ ] lion\n[x] snow globe\n[ ] bus stop",
        "🎄 lion\n🎄 snow globe\n🎄 bus stop",
        "> lion\n> snow globe\n> bus stop",
        "*lion\n*snow globe\n*bus stop",
        "# lion\n# snow globe\n# bus stop",
        "Timestamp,Name,Team,Your suggestion\n1/2/26,Ann,A,lion\n1/2/26,Ben,B,snow globe\n1/2/26,Cat,B,bus stop",
        "Timestamp,Word 1,Word 2\n1/2/2026 9:00,lion,snow globe\n1/2/2026 9:01,bus stop,",
        "1/2/2026 9:00,Ann,lion\n1/2/2026 9:01,Ben,snow globe\n1/2/2026 9:02,Cat,bus stop",
        "Your name,Your word\nAnn,lion\nBen,snow globe\nCat,bus stop",
        "Ours\nWords\nlion\nsnow globe\nbus stop",
        "1 lion\n2 snow globe\n3 bus stop",
        "1. lion 2. snow globe 3. bus stop",
        [["lion", 1], ["snow globe", 2], ["bus stop", 2]],
        ["lion", "snow globe", "bus stop"],
        {"title": "Ours", "tags": ["fun"], "words": ["lion", "snow globe", "bus stop"]},
        {"en": {"zoo": ["lion"], "town": ["snow globe", "bus stop"]}},
        [{"name": "Zoo", "items": ["lion"]}, {"name": "Town", "items": [{"name": "snow globe"}, "bus stop"]}],
        {"lion": ["mane", "roar"], "snow globe": ["shake", "glass"], "bus stop": ["wait", "bus"]},
        {"lion": "a cat", "snow globe": "a toy", "bus stop": "a place"},
        {"cards": [{"Word": word, "taboo_words": ["a", "b"]} for word in THREE.split("|")]},
        '{"text": "lion"}\n{"text": "snow globe"}\n{"text": "bus stop"}',
    ],
)
def test_only_the_terms_are_taken(read, content):
    assert joined(read(content)) == THREE


@pytest.mark.parametrize(
    "terms",
    [
        "C#|we're #1|#metoo|(I Can't Get No) Satisfaction",
        "NASA|lion|UNICEF|ATM|zebra|cat|dog",
        "lion|word|answer|food|zebra",
        "Star Wars: A New Hope|Mission: Impossible|Up",
        "Paris, France|ready, steady, go|lock, stock and barrel",
        "Eiffel Tower|lion|zebra",
        "X-ray|T-shirt|E.T.|7-Eleven|$500",
        "fast food|lion|zebra",
    ],
)
def test_terms_that_look_like_something_else_are_kept(read, terms):
    assert joined(read(terms.replace("|", "\n"))) == terms


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("lion,mane,roar\nbus,stop,red", "several terms, or a term and words about it.*Add a header"),
        ({"kitchen": ["pot", "pan"], "garden": ["rake", "hose"]}, "forbidden words, or a heading.*one a line"),
        ([{"a": "lion", "b": "x"}, {"a": "cat", "b": "y"}], "fields 'a, b'.*'term'"),
        ("Timestamp,Pet,Pastime\n1/2/2026,cat,golf", "any of .* could hold the terms"),
        ("const words = ['lion', 'cat'];", "a program"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=range(6),
)
def test_what_is_ambiguous_is_explained(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_list_as_people_keep_it_gives_the_terms_of_a_clean_one(name):
    found = joined(read_deck(Path(__file__).with_name("lists") / name))
    assert found == "|".join(SIX[: 3 if name == "spare-rows.csv" else 6])


@pytest.mark.parametrize("name", ["column-per-mode.csv", "mode-words.csv"])
def test_modes_go_by_their_everyday_names(name):
    assert {entry.mode for entry in read_deck(Path(__file__).with_name("lists") / name)} == {"draw", "explain", "mime"}


def test_a_documents_headings_and_tables_are_read_as_such(tmp_path):
    word, writer = docx.Document(), odfdo.Document("text")
    word.add_heading("Ours")
    table = word.add_table(0, 2)
    for row in ROWS:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    word.save(tmp_path / "a.docx")
    writer.body.append(odfdo.Header(1, "Ours"))
    writer.body.append(odfdo.List(THREE.split("|")))
    writer.save(tmp_path / "a.odt")
    assert [joined(read_deck(tmp_path / name)) for name in ("a.docx", "a.odt")] == [THREE, THREE]


def test_a_forms_answers_in_a_workbook_keep_their_dates_out_of_it(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["ID", "Start time", "Email", "Name", "What shall we act out?"])
    for number, term in enumerate(THREE.split("|")):
        book.active.append([number, datetime(2026, 12, 24, 19, number), "anonymous", "Ann", term])
    book.save(tmp_path / "form.xlsx")
    assert joined(read_deck(tmp_path / "form.xlsx")) == THREE


def test_rows_of_terms(read):
    assert joined(read('cat, dog, "ready, go"\nbus, 1,000 miles, car')) == "cat|dog|ready, go|bus|1,000 miles|car"


@pytest.mark.parametrize(
    "content",
    [
        "Phrase,Difficulty\na,Easy\nb,Medium\nc,Hard",
        "word,level\na,1\nb,2\nc,3",
        "term,level\na,easy\nb,medium\nc,hard",
        "a#e\nb#m\nc#h",
        "Easy:\na\nMedium:\nb\nHard:\nc",
        {"easy": ["a"], "medium": ["b"], "hard": ["c"]},
    ],
)
def test_difficulty_gives_the_value(read, content):
    assert [(entry.value, entry.level) for entry in read(content)] == [(3, None), (4, None), (5, None)]


def test_a_picture_is_an_emoji_and_outlasts_a_repeat(read):
    entries = read("term,picture\nlion,🦁\nlion,\ncat,cat.png")
    assert [entry.term for entry in entries] == [Term("lion", (), "🦁"), Term("cat")]


def test_initials_are_no_markers(read):
    assert joined(read("J. K. Rowling\nC. S. Lewis\nA. A. Milne")) == "J. K. Rowling|C. S. Lewis|A. A. Milne"
