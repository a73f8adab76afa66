import datetime
import json

import pyarrow
import pytest
from pyarrow import parquet

from spacy_aesop import AesopError
from spacy_aesop.distributed import ParaphraseBatch

PICNIC = "We cancelled the picnic because it was raining."
TABLE = pyarrow.table(
    {
        "Text": [PICNIC, None, " ", "Hello"],
        "day": [datetime.date(2024, 1, number) for number in range(1, 5)],
        "id": pyarrow.array([1, 2, 3, None], pyarrow.int16()),
    }
)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "in" / "more").mkdir(parents=True)
    parquet.write_table(TABLE, tmp_path / "in" / "a.parquet")
    parquet.write_table(TABLE[:0], tmp_path / "in" / "empty.parquet")
    (tmp_path / "in" / "more" / "b.jsonl").write_text(json.dumps({"text": PICNIC}))
    (tmp_path / "in" / "_SUCCESS").touch()
    return tmp_path / "in"


def test_a_folder_is_mirrored_and_parquet_keeps_its_types(run, nlp, folder, tmp_path):
    run("paraphrase", "-i", "in", "-o", "out")
    expected, out = nlp(PICNIC)._.paraphrases, tmp_path / "out"
    table = parquet.read_table(out / "a.parquet")
    assert table.select(TABLE.column_names) == TABLE.take([0, 3])
    assert table["paraphrases"].to_pylist() == [expected, []]
    assert parquet.read_table(out / "empty.parquet").schema == table.schema
    assert json.loads((out / "more" / "b.jsonl").read_text())["paraphrases"] == expected
    assert sorted(file.name for file in out.iterdir()) == ["a.parquet", "empty.parquet", "more"]


def test_resuming_a_folder_leaves_finished_files_alone(run, folder, tmp_path):
    run("parse", "-i", "in", "-o", "out")
    finished, lost = tmp_path / "out" / "a.parquet", tmp_path / "out" / "more" / "b.jsonl"
    written, rows = finished.stat().st_mtime_ns, lost.read_text()
    lost.unlink()
    run("parse", "-i", "in", "-o", "out", "--resume")
    assert (finished.stat().st_mtime_ns, lost.read_text()) == (written, rows)


def test_parquet_of_rarer_types_comes_through(run, tmp_path):
    columns = {
        "text": pyarrow.array(["Dogs bark.", None], pyarrow.string_view()),
        "at": pyarrow.array([1, 2], pyarrow.timestamp("ns")),
        "score": [float("nan"), 1.0],
    }
    parquet.write_table(pyarrow.table(columns, metadata={"labels": "a"}), tmp_path / "in.parquet")
    run("parse", "-i", "in.parquet", "-o", "out.parquet")
    table = parquet.read_table(tmp_path / "out.parquet")
    assert (len(table), table.schema.metadata) == (1, {b"labels": b"a"})
    row = json.loads(run("parse", "-i", "in.parquet"))
    assert row["score"] is None and row["at"].endswith(".000000001")


def test_parquet_dates_become_strings_in_jsonl(run, folder):
    first = run("parse", "-i", "in/a.parquet").splitlines()[0]
    assert json.loads(first)["day"] == "2024-01-01"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("-i in -o in/out", "within the input"),
        ("-i in -o out.jsonl", "must name a folder"),
        ("-i in/more/b.jsonl -o out.parquet", "only from Parquet"),
        ("-i in/more/b.jsonl --input-format parquet", "not a Parquet file"),
        ("-i in -o out --column body", r"a\.parquet: on row 1, there is no column 'body'"),
    ],
)
def test_a_mistake_is_named_before_anything_is_written(run, folder, tmp_path, words, message):
    with pytest.raises(AesopError, match=message):
        run("parse", *words.split())
    assert not list(tmp_path.rglob("out*"))


@pytest.mark.parametrize("convert", [pyarrow.table, pyarrow.Table.to_pandas])
def test_the_callable_for_ray_data_keeps_every_row(rewrite, convert):
    table = ParaphraseBatch("Text", n=2)(convert(TABLE))
    assert table["paraphrases"].to_pylist() == [rewrite(PICNIC, n=2)._.paraphrases, [], [], []]
    assert table["day"] == TABLE["day"]
