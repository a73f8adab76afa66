"""Score our outputs, the published ones and plain copying, all with the same code."""

from collections.abc import Iterator
from typing import Any

import typer
from nltk import Tree
from sacrebleu import BLEU

from spacy_aesop.engine.models import Models
from spacy_aesop.evaluation.distance import mean_distance, template_distances
from spacy_aesop.evaluation.overlap import overlap_scores
from spacy_aesop.runtime.weights import Weights
from spacy_aesop.syntax.parser import Parser
from spacy_aesop.training.groups import read_parsed_groups

from ..common import files
from . import places
from .budgets import BUDGETS, DATASETS, Budget

Row = list[dict[str, Any]]
_SENTENCE_BLEU = BLEU(lowercase=True, force=True, tokenize="none", effective_order=True)
# An output that repeats itself is cut here before it is parsed.
_MOST_WORDS = 80


def main(budget: str = "cpu", device: str = "cpu") -> None:
    chosen, models = BUDGETS[budget], Models(Weights(None, ("parser",)), device)
    for dataset in DATASETS:
        test = read_parsed_groups(places.corpus(chosen, dataset) / "test.jsonl")
        known = {sentence.text: sentence.tree for pair in test for sentence in pair}
        for name, rows in candidates(chosen, dataset, [source.text for source, _ in test]):
            path, outputs = (f(chosen, dataset, name) for f in (places.scores, places.outputs))
            if not files.is_stale(path, outputs):
                continue
            best = [most_like(row, pair[0].text) for row, pair in zip(rows, test, strict=False)]
            scores = score(best, test[: len(rows)], known, models.parser())
            files.write_json(path, {"rows": len(rows), **scores})
            print(dataset, name, round(scores["bleu"], 1), flush=True)


def candidates(budget: Budget, dataset: str, sources: list[str]) -> Iterator[tuple[str, list[Row]]]:
    def published(name: str) -> list[str]:
        return files.read_lines(files.PUBLIC / "published" / dataset / f"aesop-{name}.txt")

    def with_exemplars(texts: list[str]) -> list[Row]:
        pairs = zip(texts, places.exemplar_parses(dataset), strict=True)
        return [[{"text": text.strip(), "template": template}] for text, template in pairs]

    first = slice(budget.test_rows)
    yield "copy", with_exemplars(sources)
    yield "copy-first", with_exemplars(sources)[first]
    yield "published-4", with_exemplars(published("h4-exemplar"))
    yield "published-best", [[{"text": t.strip()}] for t in published("h2-retrieved-best")[first]]
    tens = [{"text": text.strip()} for text in published("retrieved-top10")]
    yield "published-tens", [tens[row : row + 10] for row in range(0, len(tens), 10)][first]
    for path in sorted(places.outputs(budget, dataset, "any").parent.glob("*.json")):
        rows = files.read_json(path)
        if path.stem.startswith("exemplar"):  # Against all of the exemplar, whatever was given.
            rows = with_exemplars([row[0]["text"] for row in rows])
        yield path.stem, rows


def most_like(row: Row, source: str) -> dict[str, Any]:
    """The paper's choice among several: the highest BLEU against the source."""
    return max(
        row, key=lambda output: _SENTENCE_BLEU.sentence_score(output["text"], [source]).score
    )


def score(best: Row, test: list, known: dict[str, Tree], parser: Parser) -> dict[str, float]:
    texts = [output["text"] for output in best]
    sources, references = ([pair[side].text for pair in test] for side in (0, 1))
    scores = overlap_scores(texts, references, sources)
    scores["copies"] = 100 * sum(map(str.__eq__, texts, sources)) / len(texts)
    new = [text for text in texts if text not in known]
    known |= zip(new, parser.parse([text.split()[:_MOST_WORDS] for text in new]), strict=True)
    trees = [known[text] for text in texts]
    scores["ted_r"] = mean_distance(trees, [known[text] for text in references])
    if "template" in best[0]:
        scores |= template_distances(trees, [Tree.fromstring(b["template"]) for b in best])
    return scores


if __name__ == "__main__":
    typer.run(main)
