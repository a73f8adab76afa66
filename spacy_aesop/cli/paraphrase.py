import json
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from ..settings import Settings
from . import options

if TYPE_CHECKING:
    from ..files.readers import Record


def paraphrase(
    texts: options.Texts = None,
    input_path: options.Input = None,
    input_format: options.InputFormat = None,
    column: options.Column = "text",
    encoding: options.Encoding = "utf-8",
    output: options.Output = None,
    output_format: options.OutputFormat = None,
    resume: options.Resume = False,
    explain: Annotated[
        bool, Option("--explain", help="Add the rejected candidates, and why.")
    ] = False,
    n: options.N = Settings.n,
    k: options.K = Settings.k,
    m: options.M = Settings.m,
    control: options.Control = str(Settings.control),
    retrieval: options.Retrieval = Settings.retrieval,
    beams: options.Beams = Settings.beams,
    template: options.Template = None,
    exemplar: options.Exemplar = None,
    keep: options.Keep = None,
    template_column: Annotated[str | None, Option(help="Each row's templates, split at |.")] = None,
    keep_column: Annotated[str | None, Option(help="Each row's terms to keep, split at |.")] = None,
    length: options.Length = None,
    verify: options.Verify = True,
    seed: options.Seed = Settings.seed,
    height: options.Height = Settings.height,
    model: options.Model = None,
    device: options.Device = "auto",
    backend: options.Backend = "auto",
    ray: Annotated[
        str | None, Option(metavar="ADDRESS", help="Work on this Ray cluster, such as auto.")
    ] = None,
) -> None:
    """Rewrite each text so that it means the same and is built differently."""
    from ..files.transfer import Columns
    from .run import Run, choose_source

    source = choose_source(texts, input_path, input_format, column, encoding)
    settings = options.settings_in(locals())
    columns = {"templates": template_column, "keep": keep_column}
    Run(
        "aesop_paraphraser",
        {"model": model, "device": device, "backend": backend},
        Columns(
            ("paraphrases", "target_parses", *["paraphrase_candidates"] * explain),
            width=n,
            needed=tuple(filter(None, columns.values())),
            own_settings=partial(_settings_in_columns, columns, keep or []),
        ),
        source,
        output,
        output_format,
        resume,
        settings=settings,
        explain=explain,
        ray=ray,
    ).execute()


def _settings_in_columns(
    columns: dict[str, str | None], keep: list[str], record: "Record"
) -> dict[str, Any]:
    settings = {}
    for setting, column in columns.items():
        if column is None:
            continue
        cell = record.cell(column)
        if isinstance(cell, str):
            cell = _items(cell)
        if cell:
            settings[setting] = (
                [*keep, *cell] if setting == "keep" and isinstance(cell, list) else cell
            )
    return settings


def _items(cell: str) -> list[Any]:
    with suppress(ValueError):
        if isinstance(items := json.loads(cell), list):
            return items
    return [item.strip() for item in cell.split("|") if item.strip()]
