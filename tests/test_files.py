import csv
import json

import pytest
from spacy.vocab import Vocab

from spacy_aesop import AesopError
from spacy_aesop.files.readers import Source
from spacy_aesop.files.writers import JsonLinesWriter, TableWriter

ROWS = [("Hello, café.", {"id": "1"}), ("Bye now.", {"id": "2"})]


def read(tmp_path, name, content, **options):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return [(r.text, r.columns) for r in Source(tmp_path / name, **options).records(Vocab())]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", 'id,text\n1,"Hello, café."\n2,Bye now.\n'),
        ("a.CSV", '\ufeffid, TEXT \r\n1, "Hello, café."\r\n,\r\n\r\n9,\r\n2,Bye now.'),
        ("a.csv", "sep=;\nid;Text;;\n1;Hello, café.;;\n2;Bye now.;;\n"),
        ("a.csv", 'Export of 3 May, with text\n\nid,text\n1,"Hello, café."\n2,Bye now.\n'),
        ("a.csv", 'Text,\nid,text\n1,"Hello, café."\n2,Bye now.\n'),
        ("a.csv", 'Report,Q3\nExported,May\n\nid,text\n1,"Hello, café."\n2,Bye now.\n'),
        ("a.csv", 'Tickets, May\nid,text\n1,"Hello, café."\n2,Bye now.\n'),
        ("a.tsv", "id\ttext\r1\tHello, café.\r2\tBye now.\r"),
        (
            "a.jsonl",
            '\ufeff{"id": "1", "Text": "Hello, café."}\r\n\n{"text": null}\n'
            '{"id": "2", "text": "Bye now."}',
        ),
    ],
)
def test_files_as_people_save_them_read_alike(tmp_path, name, content):
    assert read(tmp_path, name, content) == ROWS


def test_unquoted_commas_and_quotes_are_text_where_they_can_be_nothing_else(tmp_path):
    assert read(tmp_path, "a.csv", "text\nYes, we can.\n") == [("Yes, we can.", {})]
    assert read(tmp_path, "a.tsv", 'text\tid\n"No," she said.\t1\n') == [
        ('"No," she said.', {"id": "1"})
    ]


def test_a_header_cell_may_be_wrapped(tmp_path):
    assert read(tmp_path, "a.csv", 'text,"Long\nname"\nHi,1\n') == [("Hi", {"Long\nname": "1"})]


def test_another_encoding_can_be_named(tmp_path):
    assert read(tmp_path, "a.txt", "Café open.\n".encode("utf-16"), encoding="utf-16") == [
        ("Café open.", {})
    ]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (
            "a.csv",
            "Report\nid;question\n1;Why is that?\n",
            "no column 'text'. Found: 'id', 'question'",
        ),
        ("a.csv", "id,text\n1,Yes, we can\n", "line 2 has 3 cells"),
        ("a.csv", 'id,text\n1,fine\n2,"open\n3,more\n', "line 3 cannot be read"),
        ("a.csv", "id,type,body\n1,image,Hi\n2,text,Bye\n", "Found: 'id', 'type', 'body'"),
        ("a.csv", "type,body\ntext,Hello there.\nimage,A cat.\n", "Found: 'type', 'body'"),
        ("a.csv", ",type,body\n0,text,Hi\n", "Found: 'type', 'body'"),
        ("a.tsv", 'id\ttext\n1\t"I said\n2\tgo home"\n', "line 2 opens a quote"),
        ("a.csv", "text,Text\na,b\n", "two columns"),
        ("a.jsonl", '{"text": "a"}\n\n{"text": }\n', "line 3 is not valid JSON"),
        ("a.jsonl", '{"text": "\\ud800"}\n', "line 1 is not valid JSON"),
        ("a.jsonl", '{"body": "a"}\n', "line 1.*Found: 'body'"),
        ("a.txt", "café".encode("cp1252"), "--encoding"),
        ("a.txt", "plain".encode("utf-16-le"), "--encoding"),
        ("a.spacy", "nonsense", "not a DocBin"),
        ("a.xlsx", "PK", "'xlsx' is not one of"),
    ],
)
def test_a_bad_file_gets_a_message_that_names_the_cause(tmp_path, name, content, message):
    with pytest.raises(AesopError, match=message):
        read(tmp_path, name, content)


def write(path, rows, resume=False):
    writer = JsonLinesWriter(path) if path.suffix == ".jsonl" else TableWriter(path, ",", [], 2)
    done = len(list(writer.resume())) if resume else 0
    for row in rows[done:]:
        writer.write(row, None)
    writer.finish()


def test_no_cell_can_become_a_formula(tmp_path):
    write(tmp_path / "a.csv", [{"text": "=1+1", "@key": " +cmd", "n": "-5", "paraphrases": ["-a"]}])
    with (tmp_path / "a.csv").open(newline="") as file:
        header, row = csv.reader(file)
    assert header == ["text", "'@key", "n", "paraphrase_1", "paraphrase_2"]
    assert row == ["'=1+1", "' +cmd", "-5", "'-a", ""]


@pytest.mark.parametrize("name", ["a.jsonl", "a.csv"])
def test_an_output_cut_at_any_byte_resumes_to_the_same_file(tmp_path, name):
    rows = [{"text": text, "paraphrases": ["x"]} for text in ('é "one"', "two\nlines", "=3")]
    path = tmp_path / name
    write(path, rows)
    whole = path.read_bytes()
    for length in range(len(whole) + 1):
        path.write_bytes(whole[:length])
        write(path, rows, resume=True)
        assert path.read_bytes() == whole


def test_a_json_row_is_one_line_for_every_reader(tmp_path):
    write(tmp_path / "a.jsonl", [{"text": "a\u2028b"}])
    assert list(map(json.loads, (tmp_path / "a.jsonl").read_text().splitlines())) == [
        {"text": "a\u2028b"}
    ]
