"""The options that the commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

_IN, _OUT = "Input", "Output"

Texts = Annotated[list[str] | None, Argument(help="Texts, each in quotes.", show_default=False)]
Input = Annotated[
    Path | None,
    Option(
        "--input",
        "-i",
        help=".txt, .csv, .tsv, .jsonl, .parquet, .spacy, a folder, or - for standard input.",
        rich_help_panel=_IN,
    ),
]
InputFormat = Annotated[
    str | None, Option(help="In place of the input's suffix.", rich_help_panel=_IN)
]
Column = Annotated[str, Option(help="The column or key that holds the text.", rich_help_panel=_IN)]
Encoding = Annotated[str, Option(help="Of the input. Output is UTF-8.", rich_help_panel=_IN)]
Output = Annotated[
    Path | None,
    Option(
        "--output",
        "-o",
        help=".jsonl, .csv, .tsv, .parquet, .spacy, .html, a folder, or - for standard output.",
        rich_help_panel=_OUT,
    ),
]
OutputFormat = Annotated[
    str | None, Option("--format", help="In place of the output's suffix.", rich_help_panel=_OUT)
]
Resume = Annotated[
    bool,
    Option("--resume", help="Carry on with an output that was cut short.", rich_help_panel=_OUT),
]
Model = Annotated[
    str | None, Option(help="A folder or a model's name, in place of the bundled one.")
]
Device = Annotated[str, Option(help="auto, cpu, cuda or cuda:N.")]
Height = Annotated[int, Option(help="Levels of pruned_parse.")]
