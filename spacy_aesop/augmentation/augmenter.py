"""The registered augmenter. spaCy imports this to read a config, so it loads no model library."""

import random
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from spacy.language import Language
from spacy.training import Example

from ..errors import AesopError
from ..settings import Settings, checked
from .annotations import carry_over, stretches_of


# The settings are typed Any because `checked` refuses them, with clearer messages than pydantic.
def make_augmenter(
    level: Any = 1.0,
    n: Any = Settings.n,
    *,
    k: Any = Settings.k,
    m: Any = Settings.m,
    height: Any = Settings.height,
    control: Any = Settings.control,
    retrieval: Any = Settings.retrieval,
    beams: Any = Settings.beams,
    templates: Any = None,
    exemplars: Any = None,
    length: Any = None,
    keep: Any = None,
    verify: Any = Settings.verify,
    seed: Any = Settings.seed,
    model: Any = None,
    device: Any = "auto",
    backend: Any = "auto",
) -> Callable[[Language, Example], Iterator[Example]]:
    """Yields each example, and up to `n` paraphrases for a share `level` of them."""
    settings = {name: checked(name, value) for name, value in dict(locals()).items()}
    return _Augmenter(settings.pop("level"), settings)


def is_chosen(text: str, level: float, seed: int) -> bool:
    """By the text alone, so that every epoch chooses the same examples."""
    return random.Random(f"{seed} {text}").random() < level


@lru_cache(maxsize=1)
def _written_with(settings: str) -> dict[Any, list[str]]:
    """`spacy train` makes the augmenter twice, to initialise and to train, and both read all."""
    return {}


class _Augmenter:
    def __init__(self, level: float, settings: dict[str, Any]) -> None:
        from .rewriter import Rewriter

        self._level, self._seed = level, settings["seed"]
        self._rewriter = Rewriter(**settings)
        self._written = _written_with(repr(settings))

    def __call__(self, nlp: Language, example: Example) -> Iterator[Example]:
        if nlp.lang != "en":
            raise AesopError(f"The augmenter is for English, not for {nlp.lang!r}.")
        yield example
        reference = example.reference
        if not is_chosen(reference.text, self._level, self._seed):
            return
        key = reference.text, *stretches_of(reference).items()
        if key not in self._written:
            (self._written[key],) = self._rewriter.rewrite([reference])
        for text in self._written[key]:
            if (labelled := carry_over(reference, text, nlp)) is not None:
                yield Example(nlp.make_doc(text), labelled)
