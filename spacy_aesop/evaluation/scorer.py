"""The registered scorer of both components."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from spacy.training import Example

if TYPE_CHECKING:
    from ..training.trainer import Trainer


def make_scorer() -> Callable[..., dict[str, Any]]:
    return score


def score(
    examples: Iterable[Example], *, trainer: "Trainer | None" = None, **settings: Any
) -> dict[str, Any]:
    """The loss on held-out lessons, and the first paraphrase against the reference Doc's own."""
    examples = list(examples)
    judged = [e for e in examples if e.reference._.paraphrases]
    judged = [e for e in judged if e.predicted._.paraphrases is not None]
    return (trainer.score(examples) if trainer else {}) | _against_references(judged)


def _against_references(examples: list[Example]) -> dict[str, float]:
    if not examples:
        return {}
    from .overlap import bleu

    sources = [example.predicted.text for example in examples]
    found = [example.predicted._.paraphrases for example in examples]
    outputs = [(texts or [source])[0] for texts, source in zip(found, sources, strict=True)]
    references = [example.reference._.paraphrases[0] for example in examples]
    # From 0 to 1, as spaCy's scores are.
    return {
        "paraphrase_bleu": bleu(outputs, references, tokenise=True) / 100,
        "paraphrase_self_bleu": bleu(outputs, sources, tokenise=True) / 100,
        "paraphrase_coverage": sum(map(bool, found)) / len(found),
    }
