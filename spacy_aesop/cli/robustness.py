import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..errors import AesopError
from ..settings import Settings
from . import options


def robustness(
    pipeline: Annotated[
        str, Argument(help="A spaCy text classifier: a folder or a package.", show_default=False)
    ],
    data: Annotated[
        Path, Argument(help="Labelled texts: .csv, .tsv, .jsonl or .spacy.", show_default=False)
    ],
    column: Annotated[str | None, Option(help="The text, if it has no usual name.")] = None,
    label_column: options.LabelColumn = None,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = "utf-8",
    output: Annotated[
        Path | None, Option("--output", "--html", "-o", help="Also write the report as .html.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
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
    """See whether a text classifier's predictions hold when its test set is paraphrased."""
    import spacy
    from tqdm import tqdm

    from ..display.robustness import as_html, print_report
    from ..evaluation.robustness import Classifier, probe
    from ..files.labelled import read_items
    from ..files.readers import Source

    settings = options.settings_in(locals())
    Settings().updated(settings)
    if output and (output.suffix.lower() not in (".html", ".htm") or output.is_dir()):
        raise AesopError(f"--output has to be an .html file, not {output}.")
    nlp = spacy.blank("en")
    nlp.add_pipe("aesop_paraphraser", config={"model": model, "device": device, "backend": backend})
    source = Source(data, input_format, encoding=encoding)
    items = read_items(source, nlp, [column] if column else (), label_column)
    classifier = Classifier(pipeline)
    expected = classifier.expected(items)
    if output:
        output.parent.mkdir(parents=True, exist_ok=True)
    docs = nlp.pipe(
        [item.texts[0] for item in items], component_cfg={"aesop_paraphraser": settings}
    )
    report = probe(classifier, tqdm(docs, total=len(items), unit=" texts", disable=None), expected)
    if output:
        output.write_text(as_html(report), encoding="utf-8")
    if as_json:
        print(json.dumps(report))
    else:
        print_report(report)
