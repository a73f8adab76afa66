"""How training data travels through spaCy: each Example carries one lesson for one part."""

import random
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

_KEY = "aesop_lesson"
Corpus = Callable[[Language], Iterable[Example]]


class _Carried(NamedTuple):
    part: str
    lesson: Any
    lengths: tuple[int, ...]


def as_example(nlp: Language, part: str, lesson: Any, lengths: tuple[int, ...]) -> Example:
    """`lengths` are those of the lesson's sequences, by which it is batched."""
    doc = Doc(nlp.vocab, words=[part])
    doc.user_data[_KEY] = _Carried(part, lesson, lengths)
    return Example(doc, doc)


def is_lesson(doc: Doc) -> bool:
    return _KEY in doc.user_data


def lessons_for(part: str, examples: Iterable[Example]) -> list[Any]:
    carried = (example.reference.user_data.get(_KEY) for example in examples)
    return [item.lesson for item in carried if item and item.part == part]


def make_batcher(size: int) -> Callable[[Iterable[Example]], Iterator[list[Example]]]:
    """Batches of about `size` tokens with next to no padding, in random order."""

    def lengths(example: Example) -> tuple[int, ...]:
        carried = example.reference.user_data.get(_KEY)
        return carried.lengths if carried else (len(example),)

    def batcher(examples: Iterable[Example]) -> Iterator[list[Example]]:
        batches: list[list[Example]] = []
        filled = size
        for example in sorted(examples, key=lengths):
            filled += sum(lengths(example))
            if filled > size:
                batches.append([])
                filled = sum(lengths(example))
            batches[-1].append(example)
        random.Random(0).shuffle(batches)
        yield from batches

    return batcher
