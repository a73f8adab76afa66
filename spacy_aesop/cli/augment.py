import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from ..errors import AesopError
from ..settings import Settings, checked
from . import options


def augment(
    input_path: Annotated[
        Path, Option("--input", "-i", help=".csv, .tsv, .jsonl or .spacy.", show_default=False)
    ],
    output: Annotated[
        Path, Option("--output", "-o", help=".csv, .tsv, .jsonl or .spacy.", show_default=False)
    ],
    column: Annotated[
        list[str] | None, Option(help="The text, if it has no usual name. Twice for a pair.")
    ] = None,
    label_column: options.LabelColumn = None,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = "utf-8",
    per_label: Annotated[
        int | None, Option(min=1, help="Add only enough to bring each label up to this many rows.")
    ] = None,
    exclude: Annotated[
        list[Path] | None, Option(help="A test file, whose texts are never written. Repeats.")
    ] = None,
    level: Annotated[float, Option(help="The share of rows that get paraphrases.")] = 1.0,
    originals: Annotated[bool, Option(help="Write the input's own rows too.")] = True,
    n: options.N = Settings.n,
    k: options.K = Settings.k,
    m: options.M = Settings.m,
    control: options.Control = str(Settings.control),
    retrieval: options.Retrieval = Settings.retrieval,
    beams: options.Beams = Settings.beams,
    template: options.Template = None,
    exemplar: options.Exemplar = None,
    keep: options.Keep = None,
    length: options.Length = None,
    verify: options.Verify = True,
    seed: options.Seed = Settings.seed,
    model: options.Model = None,
    device: options.Device = "auto",
    backend: options.Backend = "auto",
) -> None:
    """Add paraphrases to labelled data, each with the labels and entities of its source."""
    from collections import Counter
    from functools import partial

    from ..augmentation.rewriter import Rewriter
    from ..augmentation.selection import Selection, paraphrase_items, read_excluded
    from ..files.augmented import AugmentedFile
    from ..files.labelled import read_items
    from ..files.readers import Source

    rewriter = Rewriter(model, device, backend, **options.settings_in(locals()))
    nlp, source = rewriter.nlp, Source(input_path, input_format, encoding=encoding)
    items = read_items(source, nlp, column or (), label_column)
    if not items:
        raise AesopError(f"{input_path} holds no text.")
    if per_label and not any(item.labels for item in items):
        raise AesopError("--per-label needs labels. Name their column with --label-column.")
    if any(path.resolve() == output.resolve() for path in exclude or ()):
        raise AesopError(f"The output {output} would overwrite a file of --exclude.")
    excluded = read_excluded(exclude or (), encoding, nlp, column or ())
    selection = Selection(
        items, partial(paraphrase_items, rewriter), excluded, checked("level", level), seed
    )
    file = AugmentedFile(output, source, items, nlp)
    added = selection.balanced(per_label) if per_label else selection.everything()
    file.write(added, originals)
    total = sum(map(len, added.values()))
    print(f"Added {total} paraphrases for {len(added)} of {len(items)} rows.", file=sys.stderr)
    sizes = Counter(
        ", ".join(sorted(item.labels))
        for place, item in enumerate(items)
        for _ in range(1 + len(added.get(place, [])))
    )
    if short := [
        f"{name!r} has {size}" for name, size in sizes.items() if name and size < (per_label or 0)
    ]:
        print(
            f"Still short of {per_label}: {', '.join(short)}. A higher --n or --k may find more.",
            file=sys.stderr,
        )
