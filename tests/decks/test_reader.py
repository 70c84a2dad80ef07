import csv
import io
import itertools
import unicodedata

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from voice_host.decks.reader import MOST_MEGABYTES, read_deck
from voice_host.errors import InputError
from voice_host.language.language import Language
from voice_host.resources import GRAMMARS
from voice_host.rules import Entry, Term

TABLE = "term,variants,value,mode,open\npiñata party,fiesta|candy game,4,mime,yes\nice cream,,3,draw,\n"
PROPERTY = settings(derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "deck.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_deck(path)

    return read


@pytest.mark.parametrize(
    "content",
    [
        TABLE,
        *(TABLE.replace(",", delimiter) for delimiter in (";", "\t", " , ")),
        *(TABLE.replace("\n", ending) for ending in ("\r\n", "\r", "\n\n", "\n,,,,\n", ",,\n")),
        *(TABLE.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")),
        "sep=:\n" + TABLE.replace(",", ":"),
        "Our deck, autumn term,,,\n\n" + TABLE,
        TABLE.upper().splitlines()[0] + "\n" + TABLE.partition("\n")[2],
        TABLE.replace("4", "4.0").replace("yes", "TRUE").replace("mime", "Mime"),
        TABLE.replace("ice cream", ' "ice\ncream" '),
        TABLE + TABLE,
        unicodedata.normalize("NFD", TABLE),
        "notes,open,mode,value,variants,term\nfun,x,mime,4,fiesta | candy game|,piñata party\n,no,draw,3,,ice cream",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(read, content):
    assert [(entry.term, entry.value, entry.mode, entry.open) for entry in read(content)] == [
        (Term("piñata party", ("fiesta", "candy game")), 4, "mime", True),
        (Term("ice cream"), 3, "draw", False),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252", "utf-16-le", "utf-16-be"])
def test_short_accented_lists_keep_their_accents(read, encoding):
    words = ["piñata", "été", "Öl", "90°", "£5 note", "¿qué?", "crème brûlée", "Größe", "½ pint", "jäääär", "TV"]
    words += ["œuf", "rock ’n’ roll", "€ coin", "“hi”"]
    if encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32"):
        words += ["кот", "雪人", "🎄 tree", "Łódź"]
    for terms in [*([word] for word in words), *map(list, itertools.pairwise(words)), words]:
        # With no mark, it is a line break that gives the byte order away.
        needs_break = len(terms) == 1 and encoding.endswith(("-le", "-be"))
        for ending in ["\r\n"] if needs_break else ["\r\n", ""]:
            assert [entry.term.text for entry in read(("\r\n".join(terms) + ending).encode(encoding))] == terms


def test_a_deck_is_read_by_the_words_of_the_language_that_is_handed_in(tmp_path):
    words = yaml.safe_load((GRAMMARS / "en" / "decks.yaml").read_text(encoding="utf-8"))
    words |= {"term_headers": "mot", "modes": {"draw": "dessiner"}, "yes": "oui", "difficulties": {5: "dur"}}
    words["columns"] = {"niveau": "difficulty", "ouvert": "open"}
    (tmp_path / "decks.yaml").write_text(yaml.safe_dump(words), encoding="utf-8")
    (path := tmp_path / "deck.csv").write_text("Mot,mode,ouvert,niveau\nchat,dessiner,oui,dur\n")
    assert read_deck(path, Language(tmp_path)) == [Entry(Term("chat"), value=5, mode="draw", open=True, row=2)]


def test_missing_columns_stay_unset(read):
    assert read("term,level,card\n\nhope,2,7.0\n") == [Entry(Term("hope"), level=2, card="7", row=3)]


@pytest.mark.parametrize(
    "content",
    [
        "ready, steady, go\n1,000 miles",
        '"ready, steady, go"\r\n\r\n  "1,000 miles"  \r\n',
        "Term\nready, steady, go\n1,000 miles\n",
        "Our deck\n\nterm\nready, steady, go\n1,000 miles\n",
        "# For the holidays\n1. ready, steady, go\n2. 1,000 miles\n",
        "ready, steady, go;;\n;;\n1,000 miles;;\n",
        "\x1b[31mready,\xa0steady, g\u200bo\x07\n\u202e1,000 miles\n\x1a",
    ],
)
def test_a_list_has_one_term_a_line(read, content):
    assert [entry.term.text for entry in read(content)] == ["ready, steady, go", "1,000 miles"]


def test_a_repeat_adds_only_its_variants(read):
    entries = read("term,variants,value\nsofa,couch,3\nsofa,settee|couch,5\n")
    assert entries == [Entry(Term("sofa", ("couch", "settee")), value=3, row=2)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "has no terms"),
        ("term,value\n,\n", "has no terms"),
        (b"PK\x03\x04workbook", r"not a text file.*must end in \.xlsx"),
        (bytes(range(256)), "not a text file"),
        ("sofa".encode("utf-16")[:-1], "not a text file.*UTF-8"),
        (b"%PDF-1.7\nsofa", "not a text file"),
        ("sofa\nснеговик".encode("cp1251"), "row 2: .*garbled. Save the file as UTF-8"),
        ("café\n".encode() + "piñata".encode("cp1252"), "row 1: .*garbled. Save the file as UTF-8"),
        ("sofa\n???\n", r"row 2: .*'\?\?\?' has no letter"),
        ("sofa\n#NAME?\n", "row 2: .*error code"),
        ("sofa" * 100, "row 1: .*longer than"),
        ("term,value\nsofa,6", "row 2: .*'6'.* 3 to 5"),
        ("term,value\nsofa,3.5", "row 2: .*'3.5'"),
        ("term,level\nsofa,0", "row 2: .*'0'.* 1 to 4"),
        ("term,mode\nsofa,sing", "row 2: .*'sing'.*draw, explain or mime"),
        ("term,open\nsofa,maybe", "row 2: .*'maybe'.*yes or no"),
        ("term,variants\n,couch", "row 2: the term is empty"),
        ("term,value\nready, go,3", "row 2: .*more cells"),
        ("term,value\nsofa;3", "row 2: .*not split as the header is"),
        ('term,value\n"sofa,3\nlamp,4', "row 2: a double quote"),
        ("term,Term\nsofa,lamp", "two columns"),
        ("sofa,couch\nlamp,light", "no column is named 'term'"),
        ("lamp\nterm\nsofa", "row 2: .*a term, or a heading"),
        ("sofa, lamp, rug", "one term or many"),
        ('["sofa", "lamp"', "broken JSON at line 1"),
    ],
)
def test_a_bad_or_ambiguous_file_is_explained(read, content, message):
    with pytest.raises(InputError, match=f"deck.csv.*{message}"):
        read(content)


def test_a_path_that_is_no_deck_is_explained(tmp_path):
    large = tmp_path / "large.csv"
    with large.open("wb") as file:
        file.truncate(MOST_MEGABYTES * 1_000_000 + 1)
    for path, message in [(tmp_path, "folder"), (tmp_path / "gone.csv", "does not exist"), (large, "larger than")]:
        with pytest.raises(InputError, match=message):
            read_deck(path)


@PROPERTY
@given(st.binary() | st.text() | st.text('ab3,;|\t"\n\r\0 ').map("term,value\n".__add__))
def test_any_file_gives_clean_terms_or_an_explanation(read, content):
    try:
        terms = [entry.term.text for entry in read(content)]
    except InputError as error:
        assert "deck.csv" in str(error)
    else:
        assert terms
        assert all(unicodedata.category(char) != "Cc" for term in terms for char in term)


@PROPERTY
@given(
    st.lists(st.from_regex(r"[a-cé][a-c,;\"']{0,8}", fullmatch=True), min_size=1, unique=True),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-16", "cp1252"]),
)
def test_what_a_csv_writer_saves_is_read_back(read, terms, delimiter, encoding):
    saved = io.StringIO()
    csv.writer(saved, delimiter=delimiter).writerows([("term", "value"), *((term, 4) for term in terms)])
    assert [entry.term.text for entry in read(saved.getvalue().encode(encoding))] == terms
