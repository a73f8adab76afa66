"""Labelled bracket F1 on each test file, from the treebank's own tokens."""

import json
from pathlib import Path

import typer

from spacy_aesop.evaluation.brackets import bracket_f1
from spacy_aesop.syntax.parser import Parser
from spacy_aesop.training.treebank import read_treebank


def main(parser_folder: Path, trees: Path, output: Path, device: str = "cpu") -> None:
    parser = Parser.load(parser_folder, device)
    scores = {}
    for file in sorted(trees.glob("test-*.txt")):
        gold = read_treebank(file)
        f1 = bracket_f1(parser.parse([tree.leaves() for tree in gold]), gold)
        scores[file.stem.removeprefix("test-")] = {"trees": len(gold), "f1": round(100 * f1, 1)}
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_text(json.dumps(scores, indent=1) + "\n", encoding="utf-8")
    print(scores)


if __name__ == "__main__":
    typer.run(main)
