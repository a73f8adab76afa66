"""The examples of the README and the manual run, and print what they say that they do."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
import spacy.cli
from spacy.tokens import DocBin
from typer.testing import CliRunner

from spacy_aesop.cli import app

PROJECT = Path(__file__).parent.parent
PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python")], ids=lambda p: p.name)
def test_python_examples_run(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(blocks(page, "python")), {})
    printed = capsys.readouterr().out.splitlines()
    # The later paraphrases of a sentence can differ from one processor to another.
    firsts = [shown.splitlines()[0] for shown in blocks(page, "text")]
    assert printed and set(firsts) <= set(printed)


def run_commands(page):
    lines = "".join(blocks(PROJECT / "docs" / page, "sh")).splitlines()
    assert len(lines) > 3
    for program, *words in map(shlex.split, lines):
        command = {"spacy": spacy.cli.app, "spacy-aesop": app}[program]
        result = CliRunner().invoke(command, words, catch_exceptions=False)
        assert result.exit_code == 0, (words, result.output)
    return result.stdout


def test_the_guide_leads_from_a_csv_to_a_classifier(run):
    shutil.copytree(PROJECT / "docs" / "example", ".", dirs_exist_ok=True)
    assert "Accuracy on all 3 texts" in run_commands("augmentation.md")
    assert len(DocBin().from_disk("augmented.spacy")) > 2 * len(DocBin().from_disk("plain.spacy"))
    cats = spacy.load("after/model-best")("I want to return these shoes.").cats
    assert max(cats, key=cats.get) == "returns" and Path("report.html").exists()


def test_command_line_examples_run(run):
    Path("references.txt").write_text("The boats were damaged by the storm.\n")
    Path("sentences.txt").write_text("The storm damaged the boats.\n")
    Path("tickets.csv").write_text("id,body,product\n1,My gift card was not accepted.,gift card\n")
    assert "self_bleu" in run_commands("command-line.md")
