"""Whether a text classifier gives a paraphrase the label that it gives the source."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import spacy
from spacy.tokens import Doc

from ..errors import AesopError
from ..files.labelled import Item

Labels = frozenset[str]


class Classifier:
    def __init__(self, pipeline: str) -> None:
        try:
            self._nlp = spacy.load(pipeline)
        except (OSError, ValueError) as error:
            raise AesopError(f"spaCy cannot load {pipeline}: {error}") from None
        ours = []
        self._pipes: list[Any] = []
        for name, pipe in self._nlp.pipeline:
            meta = self._nlp.get_pipe_meta(name)
            ours += [name] * meta.factory.startswith("aesop_")
            self._pipes += [pipe] * ("doc.cats" in meta.assigns)
        self._nlp.select_pipes(disable=ours)
        self._exclusive = [
            pipe.labels for pipe in self._pipes if not getattr(pipe, "support_missing_values", True)
        ]
        self._labels = list(self._nlp("A text.").cats)
        if not self._labels:
            raise AesopError(f"{pipeline} has no text classifier: nothing in it sets `doc.cats`.")
        if not self._pipes and len(self._labels) > 1:  # A component of the user's own.
            self._exclusive = [self._labels]

    def expected(self, items: Sequence[Item]) -> list[Labels]:
        """Each item's labels, as the classifier spells them."""
        if any(len(item.docs) > 1 for item in items):
            raise AesopError("The data holds pairs. Name the text to classify with --column.")
        if not any(item.labels for item in items):
            raise AesopError("The data has no labels. Name their column with --label-column.")
        spelled = {name.casefold(): name for name in self._labels} | {n: n for n in self._labels}
        expected = []
        for item in items:
            names = [
                spelled.get(label, spelled.get(label.casefold(), label)) for label in item.labels
            ]
            if set(names) - set(self._labels) or (self._exclusive and not names):
                raise AesopError(
                    f"Text {item.number} is labelled {', '.join(names) or 'nothing'}, and the "
                    f"classifier's labels are {', '.join(self._labels)}."
                )
            expected.append(frozenset(names))
        return expected

    def predict(self, texts: Iterable[str]) -> list[Labels]:
        return [self._labels_in(doc.cats) for doc in self._nlp.pipe(texts)]

    def _labels_in(self, cats: dict[str, float]) -> Labels:
        held = {label for label, score in cats.items() if score >= 0.5}
        for group in self._exclusive:
            held = held - set(group) | {max(group, key=cats.__getitem__)}
        return frozenset(held)


def probe(classifier: Classifier, docs: Iterable[Doc], expected: list[Labels]) -> dict[str, Any]:
    """`docs` have been paraphrased. Accuracies are from 0 to 100."""
    before: list[bool] = []
    after: dict[int, list[bool]] = {}
    tried: Counter[str] = Counter()
    flips = []
    for place, (doc, gold) in enumerate(zip(docs, expected, strict=True)):
        first, *others = classifier.predict([doc.text, *doc._.paraphrases])
        before.append(first == gold)
        for text, parses, labels in zip(
            doc._.paraphrases, doc._.target_parses, others, strict=True
        ):
            after.setdefault(place, []).append(labels == gold)
            templates = _rewritten(doc, parses)
            tried.update(templates)
            if labels != first:
                named = {"label": gold, "before": first, "after": labels}
                names = {key: ", ".join(sorted(value)) for key, value in named.items()}
                flips.append(
                    {"text": doc.text, "paraphrase": text, **names, "templates": templates}
                )
    flipped = Counter(template for flip in flips for template in flip["templates"])
    return {
        "texts": len(before),
        "paraphrased": len(after),
        "paraphrases": sum(map(len, after.values())),
        "accuracy_on_all_texts": _percent(before),
        "accuracy_before": _percent([before[place] for place in after]),
        # Each text counts once, however many paraphrases it has, as it does in the line above.
        "accuracy_after": _percent([sum(hits) / len(hits) for hits in after.values()]),
        "accuracy_at_worst": _percent([before[p] and all(hits) for p, hits in after.items()]),
        "flips": flips,
        "templates": [
            {"template": template, "flips": flipped[template], "tried": tried[template]}
            for template in sorted(flipped, key=lambda t: (-flipped[t], tried[t]))
        ],
    }


def _rewritten(doc: Doc, parses: str) -> list[str]:
    lines = zip(doc.sents, parses.split("\n"), strict=True)
    return list(dict.fromkeys(parse for sentence, parse in lines if sentence._.paraphrases))


def _percent(shares: Sequence[float]) -> float | None:
    return round(100 * sum(shares) / len(shares), 1) if shares else None
