from pathlib import Path
from typing import Annotated

from typer import Option

from ..settings import checked
from . import options


def train(
    pairs: Annotated[
        Path, Option(help="Pairs in .csv, .tsv or .jsonl, or groups in .txt.", show_default=False)
    ],
    output: Annotated[Path, Option("--output", "-o", help="A new folder.", show_default=False)],
    source_column: Annotated[str | None, Option(help="If it has no usual name.")] = None,
    target_column: Annotated[str | None, Option(help="If it has no usual name.")] = None,
    encoding: Annotated[str, Option(help="Of the pairs.")] = "utf-8",
    steps: Annotated[
        int | None, Option(min=1, help="Updates. By default, about two passes over the pairs.")
    ] = None,
    full: Annotated[bool, Option("--full", help="Tune all of BART, not its adapter.")] = False,
    own_bank: Annotated[
        bool, Option("--own-bank", help="Draw templates from these pairs alone.")
    ] = False,
    model: Annotated[str | None, Option(help="To start from, in place of the bundled one.")] = None,
    device: options.Device = "auto",
    seed: Annotated[int, Option(min=0, help="Varies the held-out part and the order.")] = 0,
) -> None:
    """Tune the paraphraser on your own paraphrases, and save it as a pipeline."""
    from rich.console import Console
    from rich.table import Table

    from ..files.pairs import read_paraphrases
    from ..files.readers import Source
    from ..tuning.run import Tuning

    groups = read_paraphrases(Source(pairs, encoding=encoding), (source_column, target_column))
    tuning = Tuning(output, model, steps, full, own_bank, checked("device", device), seed)
    metrics = tuning.run(groups)
    print(
        "Trained on {trained_on} pairs or groups, held out {held_out}, and left out {left_out} "
        "(repeated, too long, not English or with one sentence).".format(**metrics["groups"])
    )
    table = Table(f"On {metrics['sources']} held out", "Before", "After", box=None)
    for name, before in metrics["before"].items():
        table.add_row(name, str(before), str(metrics["after"][name]))
    Console().print(table)
    print(f"Use it with --model {output}, or spacy.load it.")
