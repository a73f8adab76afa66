import json
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from ..errors import AesopError
from ..settings import checked
from . import options

if TYPE_CHECKING:
    from nltk import Tree

# Tree edit distance is cubic at worst.
_LONGEST_IN_WORDS = 200


def evaluate(
    outputs: Annotated[
        Path, Option(help="One a line, or the JSONL of `paraphrase`.", show_default=False)
    ],
    references: Annotated[Path, Option(help="One a line.", show_default=False)],
    sources: Annotated[Path | None, Option(help="One a line. Adds self-BLEU and iBLEU.")] = None,
    templates: Annotated[Path | None, Option(help="One parse a line. Adds TED-E.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
    tokenise: Annotated[
        bool, Option("--tokenise", help="For text whose punctuation is not set apart by spaces.")
    ] = False,
    ted: Annotated[bool, Option(help="Parse, for the tree edit distances.")] = True,
    encoding: Annotated[str, Option(help="Of the files.")] = "utf-8",
    model: Annotated[str | None, Option(help="A parser, in place of the bundled one.")] = None,
    device: options.Device = "auto",
) -> None:
    """Score paraphrases against references, as the AESOP paper does."""
    from ..evaluation.overlap import overlap_scores
    from ..files.aligned import read_aligned

    paths = {"outputs": outputs, "references": references, "sources": sources}
    paths["templates"] = templates if ted else None
    lines = read_aligned({role: path for role, path in paths.items() if path}, encoding)
    for role in ("outputs", "references"):
        if (longest := max(len(line.split()) for line in lines[role])) > _LONGEST_IN_WORDS:
            raise AesopError(
                f"{paths[role]} has a line of {longest} words, and {_LONGEST_IN_WORDS} is the most."
            )
    wanted = _read_templates(lines.get("templates", []), templates)
    attached = sum(bool(re.search(r"\w[.?!]$", line)) for line in lines["references"])
    if not tokenise and attached > len(lines["references"]) / 2:
        print("spacy-aesop: the references look untokenised; see --tokenise.", file=sys.stderr)
    scores = overlap_scores(lines["outputs"], lines["references"], lines.get("sources"), tokenise)
    if ted:
        scores |= _distances(lines, wanted, model, checked("device", device))
    if as_json:
        print(json.dumps({name: round(score, 2) for name, score in scores.items()}))
    else:
        print(*(f"{name:<13}{score:6.1f}" for name, score in scores.items()), sep="\n")


def _read_templates(lines: list[str], path: Path | None) -> "list[Tree]":
    from ..syntax.notation import read_template

    templates = []
    for number, line in enumerate(lines, 1):
        try:
            templates.append(read_template(line))
        except AesopError as error:
            raise AesopError(f"{path}, row {number}: {error}") from None
    return templates


def _distances(
    lines: dict[str, list[str]], templates: "list[Tree]", model: str | None, device: str
) -> dict[str, float]:
    from ..engine.models import Models
    from ..evaluation.distance import mean_distance, template_distances
    from ..pipeline.paraphraser import parse_texts
    from ..runtime.weights import Weights

    models = Models(Weights(model, ("parser",)), device)
    trees = parse_texts(models, lines["outputs"])
    scores = {"ted_r": mean_distance(trees, parse_texts(models, lines["references"]))}
    return scores | (template_distances(trees, templates) if templates else {})
