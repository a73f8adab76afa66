import json
from pathlib import Path

import pytest
import spacy
from safetensors.numpy import load_file

from spacy_aesop.errors import AesopError
from spacy_aesop.files.pairs import read_paraphrases
from spacy_aesop.files.readers import Source
from spacy_aesop.runtime.store import BUNDLED
from spacy_aesop.tuning import corpus

PAIRS = [
    ["We left, since it was late.", "It was late, so we left."],
    ["The storm damaged the boats.", "The boats were damaged by the storm."],
]
(A, B), (C, D) = PAIRS


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("p.csv", f'source,target\n"{A}","{B}"\n{C},{D}\n'),
        ("p.csv", f"My pairs\n\nID;Sentence1;Sentence2\n1;{A};{B}\n;;\n2;{C};{D}\n"),
        ("p.csv", f'"{A}","{B}"\r\n{C},{D}\r\n'),
        ("p.tsv", f"source\ttext\tparaphrases\nweb\t{A}\t{[B]}\ntext\t{C}\t{[D]}\n"),
        ("p.txt", f"{A}\t{B}\n\n{C}\t{D}\n"),
        ("p.txt", f"\ufeff{A}\n{B}\n \n\n{C}\n{D}"),
        ("p.jsonl", f'{{"text": "{A}", "paraphrases": ["{B}"]}}\n\n["{C}", "{D}"]\n'),
    ],
)
def test_pairs_are_read_however_they_were_saved(tmp_path, name, content):
    (tmp_path / name).write_bytes(content.encode())
    assert read_paraphrases(Source(tmp_path / name), (None, None)) == PAIRS


def test_pairs_that_are_not_marked_as_paraphrases_are_left_out_and_counted(tmp_path):
    rows = f"{A}\t{B}\t1\n{A}\t{D}\t0\n{B}\t{C}\t\n{C}\t{D}\t1\n"
    (tmp_path / "p.tsv").write_text(f"question1\tquestion2\tis_duplicate\n{rows}")
    with pytest.warns(UserWarning, match="2 of 4 rows"):
        assert read_paraphrases(Source(tmp_path / "p.tsv"), (None, None)) == PAIRS


def test_unknown_columns_have_to_be_named(tmp_path):
    (tmp_path / "p.csv").write_text(f"before,after\n{C},{D}\n")
    with pytest.raises(AesopError, match="--source-column"):
        read_paraphrases(Source(tmp_path / "p.csv"), (None, None))
    assert read_paraphrases(Source(tmp_path / "p.csv"), ("Before", "after")) == [[C, D]]


@pytest.mark.parametrize("seed", range(5))
def test_no_sentence_is_both_trained_on_and_held_out(seed):
    groups = [[f"Question {n // 2}?", f"Wording {n}."] for n in range(40)]
    train, held_out = corpus.split(groups, seed)
    assert (len(train), len(held_out)) == (36, 4)
    assert not {text for group in train for text in group} & {t for g in held_out for t in g}


def test_training_on_pairs_gives_a_pipeline_that_serves_as_a_model(run):
    Path("pairs.tsv").write_text(f"{A}\t{B}\n{C}\t{D}\nHi.\tHello.\n")
    run("train", "--pairs", "pairs.tsv", "--output", "tuned", "--steps", "1")
    metrics = json.loads(Path("tuned/metrics.json").read_text())
    assert metrics["groups"] == {"trained_on": 1, "held_out": 1, "left_out": 1}
    assert not Path("tuned.partial").exists()
    ours, bundled = (
        load_file(folder / "generator/weights.safetensors")
        for folder in (Path("tuned/aesop_paraphraser"), BUNDLED)
    )
    moved = max(abs(ours[name] - bundled[name]).max() for name in bundled)
    assert 0 < moved < 0.01
    assert D in spacy.load("tuned")(C)._.paraphrases
    with pytest.raises(AesopError, match="not an empty folder"):
        run("train", "--pairs", "pairs.tsv", "--output", "tuned")
