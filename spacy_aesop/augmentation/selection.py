"""Which paraphrases of a data set to write, and which to keep."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, islice, zip_longest
from pathlib import Path

from spacy.language import Language
from tqdm import tqdm

from ..errors import AesopError
from ..files.labelled import Item, read_items
from ..files.readers import Source
from ..syntax.words import Words, plain_words
from .augmenter import is_chosen
from .rewriter import Rewriter

Texts = tuple[str, ...]
"""One for each side of an item."""
Key = tuple[Words, ...]
_FEWEST_AT_ONCE = 2
_ITEMS_PER_BATCH = 100


def key_of(texts: Iterable[str]) -> Key:
    """Letter case and punctuation aside."""
    return tuple(plain_words(text) or (text,) for text in texts)


def read_excluded(
    paths: Iterable[Path], encoding: str, nlp: Language, columns: Sequence[str]
) -> set[Words]:
    items = []
    for source in (Source(path, encoding=encoding) for path in paths):
        try:
            items += read_items(source, nlp, columns)
        except AesopError:  # A test file may give its texts a usual name where the input does not.
            items += read_items(source, nlp)
    return {side for item in items for side in key_of(item.texts)}


def paraphrase_items(rewriter: Rewriter, items: list[Item]) -> list[list[Texts]]:
    """Both sides of a pair change. One with fewer paraphrases is then given as it was."""
    found = []
    with tqdm(total=len(items), unit=" rows", disable=None) as progress:
        for start in range(0, len(items), _ITEMS_PER_BATCH):
            batch = items[start : start + _ITEMS_PER_BATCH]
            written = iter(rewriter.rewrite([doc for item in batch for doc in item.docs]))
            for item in batch:
                ranks = zip_longest(*islice(written, len(item.docs)))
                pairings = (zip(texts, item.texts, strict=True) for texts in ranks)
                found.append([tuple(new or old for new, old in sides) for sides in pairings])
            progress.update(len(batch))
    return found


@dataclass
class Selection:
    items: Sequence[Item]
    paraphrase: Callable[[list[Item]], list[list[Texts]]]
    excluded: set[Words]
    level: float
    seed: int

    def __post_init__(self) -> None:
        self._written: dict[int, list[Texts]] = {}
        self._originals = {key_of(item.texts) for item in self.items}
        self._eligible = [
            place
            for place, item in enumerate(self.items)
            if is_chosen(item.texts[0], self.level, self.seed)
        ]

    def everything(self) -> dict[int, list[Texts]]:
        self._write(self._eligible)
        return self._sound()

    def balanced(self, size: int) -> dict[int, list[Texts]]:
        """Enough to bring each label up to `size` items, spread over as many sources as may be."""
        counts = Counter(item.label for item in self.items)
        missing = {label: size - count for label, count in counts.items() if label and count < size}
        waiting = self._by_label(
            random.Random(self.seed).sample(self._eligible, len(self._eligible))
        )
        found: Counter[Hashable] = Counter()
        while places := [
            waiting[label].pop()
            for label, count in missing.items()
            if found[label] < count
            for _ in range(min(max(count - found[label], _FEWEST_AT_ONCE), len(waiting[label])))
        ]:
            self._write(places)
            sound = self._sound()
            found = Counter(self.items[place].label for place in sound for _ in sound[place])
        sound, kept = self._sound(), defaultdict(list)
        for label, places in self._by_label(sound).items():
            ranks = zip_longest(*([(place, texts) for texts in sound[place]] for place in places))
            for place, texts in islice(filter(None, chain.from_iterable(ranks)), missing[label]):
                kept[place].append(texts)
        return kept

    def _by_label(self, places: Iterable[int]) -> dict[Hashable, list[int]]:
        groups = defaultdict(list)
        for place in places:
            groups[self.items[place].label].append(place)
        return groups

    def _write(self, places: list[int]) -> None:
        self._written |= zip(places, self.paraphrase([self.items[p] for p in places]), strict=True)

    def _sound(self) -> dict[int, list[Texts]]:
        """Each once, and none that is an original, is excluded, or came up under two labels."""
        labels = defaultdict(set)
        for place, candidates in self._written.items():
            for texts in candidates:
                labels[key_of(texts)].add(self.items[place].label)
        seen, sound = set(self._originals), defaultdict(list)
        for place, candidates in self._written.items():
            own = set(key_of(self.items[place].texts))
            for texts in candidates:
                key = key_of(texts)
                is_excluded = not self.excluded.isdisjoint(set(key) - own)
                if key not in seen and len(labels[key]) == 1 and not is_excluded:
                    seen.add(key)
                    sound[place].append(texts)
        return sound
