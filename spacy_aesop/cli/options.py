"""The options that the commands share."""

from pathlib import Path
from typing import Annotated, Any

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
N = Annotated[int, Option("--n", "-n", help="Most paraphrases for a text.")]
K = Annotated[int, Option("--k", help="Most templates tried.")]
M = Annotated[int, Option("--m", help="Similar parses that they are drawn from.")]
Control = Annotated[str, Option(help="2, 3, 4, full or skeleton.")]
Retrieval = Annotated[str, Option(help="fit, or paper for Algorithm 1 alone.")]
Beams = Annotated[int, Option(help="Beam width.")]
Template = Annotated[list[str] | None, Option(help="A parse to follow. Repeats.")]
Exemplar = Annotated[list[str] | None, Option(help="A sentence to imitate. Repeats.")]
Keep = Annotated[list[str] | None, Option(help="A term to keep verbatim. Repeats.")]
Length = Annotated[str | None, Option(help="shorter or longer.")]
Verify = Annotated[bool, Option(help="Return only what passes the checks.")]
Seed = Annotated[int, Option(help="Varies the choice of templates.")]
Backend = Annotated[str, Option(help="auto, ctranslate2 or torch.")]
LabelColumn = Annotated[str | None, Option(help="If it has no usual name.", rich_help_panel=_IN)]
Height = Annotated[int, Option(help="Levels of pruned_parse.")]


def settings_in(flags: dict[str, Any]) -> dict[str, Any]:
    """The paraphraser's settings among a command's arguments."""
    names = "n k m beams seed height retrieval length verify keep".split()
    control = flags["control"]
    return {name: flags[name] for name in names if name in flags} | {
        "control": int(control) if control.isdecimal() else control,
        "templates": flags["template"],
        "exemplars": flags["exemplar"],
    }
