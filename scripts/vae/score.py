"""Score each model on its test set, beside copying and the bundled BART."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import fmean

import spacy
import typer
from nltk import Tree

from spacy_aesop.evaluation.overlap import overlap_scores
from spacy_aesop.generation.prompt import Prompt
from spacy_aesop.generation.vae.generator import VaeGenerator
from spacy_aesop.syntax.sentence import ParsedSentence
from spacy_aesop.training.groups import read_groups

from ..common.files import is_stale, write_json
from .prepare import CORPUS
from .train import RUNS, Run

RESULTS = Path("metrics/vae")
BEAMS = (1, 10)
_SAMPLES = 10
_CHECKED_ROWS = 100
_NO_TREE = Tree("ROOT", [])


def main(device: str = "cpu", only: str = "") -> None:
    """`only` is a part of "dataset/name", as in training."""
    runs = [run for run in RUNS if only in f"{run.dataset}/{run.name}"]
    for dataset in dict.fromkeys(run.dataset for run in runs):
        test = CORPUS / dataset / "test.txt"
        sources, references = zip(*(group[:2] for group in read_groups(test)), strict=True)
        overlap = partial(overlap_scores, references=references, sources=sources, tokenise=True)
        write_json(RESULTS / dataset / "copy.json", overlap(sources))
        if is_stale(path := RESULTS / dataset / "bart.json", test):
            found = checked(sources, None, device)
            best = [texts[0] if texts else old for texts, old in zip(found, sources, strict=True)]
            write_json(path, overlap(best) | coverage(found))
        for run in (run for run in runs if run.dataset == dataset):
            if is_stale(path := RESULTS / dataset / f"{run.name}.json", run.folder / "done.json"):
                write_json(path, score(run, sources, overlap, device))


def score(run: Run, sources: Sequence[str], overlap: partial, device: str) -> dict[str, float]:
    """The generator's own outputs, with no check."""
    generator = VaeGenerator(run.folder / "model-last/aesop_paraphraser/generator", device)

    def write(beams: int = 1, length: str | None = None, draw: int = 0) -> list[str]:
        sentences = (ParsedSentence(text, _NO_TREE) for text in sources)
        prompts = [Prompt(sentence, _NO_TREE, length, draw=(0, draw)) for sentence in sentences]
        return [output.text for output in generator.generate(prompts, beams)]

    scores = overlap(write(max(BEAMS))) | {"bleu_greedy": overlap(write())["bleu"]}
    if "vae" in run.name:
        samples = zip(*(write(draw=draw) for draw in range(_SAMPLES)), strict=True)
        scores["distinct"] = fmean(len(set(texts) - {""}) for texts in samples)
        scores |= coverage(checked(sources[:_CHECKED_ROWS], run.folder / "model-last", device))
    if run.name == "csidvae":
        pairs = zip(write(length="shorter"), write(length="longer"), strict=True)
        scores["longer"] = 100 * fmean(0 < len(a.split()) < len(b.split()) for a, b in pairs)
    return scores


def checked(sources: Sequence[str], model: Path | None, device: str) -> list[list[str]]:
    """What the component returns."""
    nlp = spacy.blank("en")
    nlp.add_pipe(
        "aesop_paraphraser", config={"model": model and str(model), "device": device, "n": 1}
    )
    return [doc._.paraphrases for doc in nlp.pipe(sources)]


def coverage(found: list[list[str]]) -> dict[str, float]:
    return {"passes": 100 * fmean(map(bool, found[:_CHECKED_ROWS]))}


if __name__ == "__main__":
    typer.run(main)
