"""Score a pipeline beside the bundled one, on held-out groups."""

import json
from pathlib import Path

import typer

from spacy_aesop.training.groups import read_parsed_groups
from spacy_aesop.tuning.report import compare


def main(pipeline: Path, groups: Path, output: Path, device: str = "cpu") -> None:
    texts = [[sentence.text for sentence in group] for group in read_parsed_groups(groups)]
    scores = json.dumps(compare(None, pipeline, texts, device), indent=1)
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_text(scores + "\n", encoding="utf-8")
    print(scores)


if __name__ == "__main__":
    typer.run(main)
