"""Parse the paraphrase groups, and split them by group into training and development files."""

from pathlib import Path

import spacy
import typer

from spacy_aesop.syntax.parser import Parser
from spacy_aesop.syntax.sentence import ParsedSentence
from spacy_aesop.training.groups import is_held_out, read_groups, write_parsed_groups


def main(
    groups_folder: Path, parser_folder: Path, output: Path, device: str = "cpu", one_in: int = 1
) -> None:
    """`one_in` takes a sample, which holds out no group that the whole would train on."""
    tokenizer = spacy.blank("en").tokenizer
    parser = Parser.load(parser_folder, device)
    groups = [group for file in sorted(groups_folder.glob("*.txt")) for group in read_groups(file)]
    groups = groups[::one_in]
    words = [[token.text for token in tokenizer(text)] for group in groups for text in group]
    trees = iter(parser.parse(words))
    splits: dict[str, list] = {"train": [], "dev": []}
    for group in groups:
        split = "dev" if is_held_out(group) else "train"
        splits[split].append([ParsedSentence(text, next(trees)) for text in group])
    for split, parsed in splits.items():
        write_parsed_groups(output / f"{split}.jsonl", parsed)
        print(f"{split}: {len(parsed)} groups")


if __name__ == "__main__":
    typer.run(main)
