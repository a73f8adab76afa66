"""Drawing a VAE's lessons from groups of sentences. It needs no parses."""

import random
import re
from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from .pairs import length_change

# A number, or a capitalised word that opens no sentence.
_NAME = re.compile(r"\b\d+\b|(?<=[a-z,] )[A-Z][a-z]+\b")
_STAND_IN_SHARE = 0.2


class TextPair(NamedTuple):
    source: str
    target: str

    @property
    def is_longer(self) -> bool:
        return len(self.target.split()) > len(self.source.split())


def draw_text_pairs(
    groups: list[list[str]], directed: bool, by_length: bool, renamed: float, seed: int
) -> Iterator[TextPair]:
    rng = random.Random(seed)
    names = sorted({name for group in groups for name in _NAME.findall(" . ".join(group))})
    for group in groups:
        pairs = ((group[0], other) for other in group[1:]) if directed else permutations(group, 2)
        for source, target in pairs:
            if not by_length or length_change(source, target):
                pair = TextPair(source, target)
                yield _renamed(pair, names, rng) if rng.random() < renamed else pair


def _renamed(pair: TextPair, names: list[str], rng: random.Random) -> TextPair:
    """With other names and numbers on both sides, so that they have to be copied, not recalled."""
    shared = sorted(set(_NAME.findall(pair.source)) & set(re.findall(r"\w+", pair.target)))
    swaps = {}
    for number, name in enumerate(shared, 1):
        other = str(rng.randrange(10 ** len(name))) if name.isdigit() else rng.choice(names)
        swaps[name] = f"X{number}" if rng.random() < _STAND_IN_SHARE else other
    return TextPair(*(re.sub(r"\w+", lambda m: swaps.get(m[0], m[0]), text) for text in pair))
