import csv
import json
import subprocess
import sys
import time

import pytest
from spacy.tokens import DocBin

from spacy_aesop import AesopError, render

PICNIC = "We cancelled the picnic because it was raining."
FRONTED = "(ROOT (S (SBAR ) (, ) (NP ) (VP ) (. )))"
COMMAND = [sys.executable, "-m", "spacy_aesop"]


def rows(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def test_the_terminal_shows_templates_moves_and_reasons(run):
    shown = run(
        "paraphrase",
        PICNIC,
        "--template",
        FRONTED,
        "--template",
        "(SQ (MD) (NP) (VP))",
        "--explain",
    )
    assert FRONTED in shown and "moved: " in shown and "\n  x  " in shown


def test_parse_draws_the_tree_and_text_stays_text(run):
    shown = run("parse", "[bold]Dogs[/bold] bark \x1b[2J.")
    assert "── VP" in shown and "[bold]Dogs[/bold]" in shown and "\x1b" not in shown


def test_a_text_file_gives_one_row_for_each_line_in_order(run, nlp, tmp_path):
    (tmp_path / "in.txt").write_text(f"{PICNIC}\n\nHello\n")
    run("paraphrase", "--input", "in.txt", "--output", "out.jsonl")
    doc = nlp(PICNIC)
    assert rows(tmp_path / "out.jsonl") == [
        {"text": PICNIC, "paraphrases": doc._.paraphrases, "target_parses": doc._.target_parses},
        {"text": "Hello", "paraphrases": [], "target_parses": []},
    ]


def test_a_table_carries_its_columns_and_steers_each_row(run, tmp_path):
    (tmp_path / "in.csv").write_text(f"id;Body;shape;terms\n7;{PICNIC};{FRONTED};picnic|raining\n")
    steering = ["--template-column", "shape", "--keep-column", "terms"]
    run("paraphrase", "-i", "in.csv", "--column", "body", *steering, "-o", "out.csv")
    with (tmp_path / "out.csv").open(newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["id"], row["target_parse_1"], row["paraphrase_2"]) == ("7", FRONTED, "")
    with pytest.raises(AesopError, match="no column 'nope'"):
        run("paraphrase", "-i", "in.csv", "--column", "body", "--keep-column", "nope")


def test_our_own_output_can_be_read_again_and_loses_no_column(run, tmp_path):
    row = {"text": PICNIC, "target_parses": json.dumps([FRONTED]), "input_target_parses": "old"}
    (tmp_path / "in.jsonl").write_text(json.dumps(row))
    run("paraphrase", "-i", "in.jsonl", "--template-column", "target_parses", "-o", "out.jsonl")
    (written,) = rows(tmp_path / "out.jsonl")
    assert written["target_parses"] == [FRONTED] and written["input_target_parses"] == "old"
    assert written["input_input_target_parses"] == row["target_parses"]


def test_a_docbin_keeps_its_annotations(run, nlp, tmp_path):
    doc = nlp.make_doc(PICNIC)
    doc.cats = {"weather": 1.0}
    DocBin(docs=[doc]).to_disk(tmp_path / "in.spacy")
    run("paraphrase", "-i", "in.spacy", "-o", "out.spacy")
    (stored,) = DocBin(store_user_data=True).from_disk(tmp_path / "out.spacy").get_docs(nlp.vocab)
    assert stored.cats == doc.cats and stored._.paraphrases == nlp(PICNIC)._.paraphrases
    assert sorted(file.name for file in tmp_path.iterdir()) == ["in.spacy", "out.spacy"]


def test_the_report_is_the_rendered_page_and_escapes_text(run, nlp, tmp_path):
    text = "We removed <script>alert(1)</script> because it was unsafe."
    run("paraphrase", text, "-o", "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert page == render(nlp(text), page=True)
    assert "<script" not in page and "&lt;script&gt;" in page and "http" not in page


def test_render_marks_constituents_and_refuses_a_bare_doc(nlp):
    assert 'data-label="SBAR">' in render(next(nlp(PICNIC).sents))
    with pytest.raises(AesopError, match="nothing to show"):
        render(nlp.make_doc(PICNIC))


def test_neither_the_input_nor_an_old_output_is_harmed_by_a_mistake(run, tmp_path):
    (tmp_path / "in.jsonl").write_text('{"text": "Dogs bark."}\n')
    (tmp_path / "link.jsonl").symlink_to("in.jsonl")
    for alias in ("link.jsonl", "new/../in.jsonl"):
        with pytest.raises(AesopError, match="overwrite the input"):
            run("parse", "-i", "in.jsonl", "-o", alias)
    (tmp_path / "bad.jsonl").write_text('{"text": "Cats purr."}\n{oops\n')
    with pytest.raises(AesopError, match="line 2"):
        run("parse", "-i", "bad.jsonl", "-o", "in.jsonl")
    with pytest.raises(AesopError, match="not of this input"):
        run("parse", "Cats purr.", "-o", "in.jsonl", "--resume")
    assert rows(tmp_path / "in.jsonl") == [{"text": "Dogs bark."}]


def test_a_killed_run_resumes_with_no_row_lost_or_doubled(run, nlp, tmp_path):
    texts = [f"Dog number {number} barked." for number in range(300)]
    (tmp_path / "in.txt").write_text("\n".join(texts))
    words = ["parse", "-i", "in.txt", "-o", "out.spacy"]
    journal = tmp_path / "out.spacy.partial"
    with subprocess.Popen([*COMMAND, *words]) as process:
        while process.poll() is None and not (journal.exists() and journal.stat().st_size):
            time.sleep(0.01)
        process.kill()
    assert journal.exists()
    run(*words, "--resume")
    assert [
        doc.text for doc in DocBin().from_disk(tmp_path / "out.spacy").get_docs(nlp.vocab)
    ] == texts


def test_standard_input_streams_and_a_closed_pipe_is_silent(run):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "parse"], text=True, **pipes) as process:
        process.stdin.write("Dogs bark.\n" * 2000)
        process.stdin.close()
        assert (
            json.loads(process.stdout.readline())["pruned_parse"] == "(ROOT (S (NP ) (VP ) (. )))"
        )
        process.stdout.close()
        assert process.stderr.read() == ""
