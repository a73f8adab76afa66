"""The examples of the README and the manual run, and print what they say that they do."""

import re
import shlex
from pathlib import Path

import pytest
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


def test_command_line_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("sentences.txt").write_text("The storm damaged the boats.\n")
    Path("tickets.csv").write_text("id,body,product\n1,My gift card was not accepted.,gift card\n")
    lines = "".join(blocks(PROJECT / "docs" / "command-line.md", "sh")).splitlines()
    assert len(lines) > 3
    for line in lines:
        result = CliRunner().invoke(app, shlex.split(line)[1:], catch_exceptions=False)
        assert result.exit_code == 0, line
