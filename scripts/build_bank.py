"""Build the template bank from parsed groups."""

from pathlib import Path

import typer

from spacy_aesop.retrieval.bank import write_bank
from spacy_aesop.training.groups import read_parsed_groups


def main(groups: Path, output: Path) -> None:
    write_bank(read_parsed_groups(groups), output)


if __name__ == "__main__":
    typer.run(main)
