"""Putting trained parts into a pipeline, and scoring it beside the one that it started from."""

from collections.abc import Sequence
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory
from typing import Any

import spacy
from spacy.language import Language
from spacy.training import Example

_MOST_SOURCES = 50


def paraphraser(model: str | None = None, device: str = "auto") -> Language:
    nlp = spacy.blank("en")
    nlp.add_pipe("aesop_paraphraser", config={"model": model, "device": device})
    return nlp


def assemble(trained: Path, bank: Path, output: Path) -> None:
    """`trained` is a pipeline from `spacy train`. The result has none of its training settings."""
    with TemporaryDirectory() as folder:
        parts = Path(folder)
        copytree(trained / "aesop_paraphraser", parts, dirs_exist_ok=True)
        copytree(bank, parts / "bank", dirs_exist_ok=True)
        nlp = paraphraser()
        nlp.get_pipe("aesop_paraphraser").from_disk(parts)  # type: ignore[attr-defined]
    output.parent.mkdir(parents=True, exist_ok=True)
    nlp.to_disk(output)


def compare(
    before: str | None, after: Path, groups: Sequence[Sequence[str]], device: str
) -> dict[str, Any]:
    """The first sentence of each group is paraphrased, and the second is the reference."""
    groups = groups[:_MOST_SOURCES]
    return {
        "sources": len(groups),
        "before": _scores(paraphraser(before, device), groups),
        "after": _scores(paraphraser(str(after), device), groups),
    }


def _scores(nlp: Language, groups: Sequence[Sequence[str]]) -> dict[str, float]:
    examples = [Example(nlp.make_doc(group[0]), nlp.make_doc(group[0])) for group in groups]
    for example, group in zip(examples, groups, strict=True):
        example.reference._.paraphrases = list(group[1:])
    scores = nlp.evaluate(examples)
    names = ("coverage", "bleu", "self_bleu")
    return {name: round(100 * scores[f"paraphrase_{name}"], 1) for name in names}
