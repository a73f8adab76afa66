"""From groups as they were typed to a parsed training part and a held-out part."""

import random

from networkx.utils import UnionFind

from ..engine.models import Models
from ..errors import AesopError
from ..generation.surface import Surface
from ..pipeline.paraphraser import parse_texts
from ..syntax.sentence import ParsedSentence
from ..syntax.words import plain_words
from ..training.groups import Group
from ..verification.eligibility import LONGEST_IN_CHARACTERS, LONGEST_IN_WORDS, reason_to_skip

Texts = list[list[str]]
_HELD_OUT_SHARE = 0.1
_MOST_HELD_OUT = 200


def usable(groups: Texts) -> Texts:
    """Those with two different sentences that the paraphraser would take on."""
    kept = {}
    for group in groups:
        texts = (text for text in group if len(text) <= LONGEST_IN_CHARACTERS)
        distinct = {plain_words(t): t for t in texts if not reason_to_skip(Surface(t).text)}
        if len(distinct) > 1:
            kept[frozenset(distinct)] = list(distinct.values())
    return list(kept.values())


def split(groups: Texts, seed: int) -> tuple[Texts, Texts]:
    """Groups that share a sentence stay on one side, or the report would flatter."""
    linked = UnionFind()
    for group in groups:
        linked.union(*map(plain_words, group))
    families: dict[object, Texts] = {}
    for group in groups:
        families.setdefault(linked[plain_words(group[0])], []).append(group)
    if len(families) < 2:
        raise AesopError(
            f"Training needs two pairs or groups that share no sentence, and there are "
            f"{len(families)}. Each needs two different English sentences of 2 to "
            f"{LONGEST_IN_WORDS} words."
        )
    shuffled = random.Random(seed).sample(list(families.values()), len(families))
    room = max(min(len(groups) * _HELD_OUT_SHARE, _MOST_HELD_OUT), min(map(len, shuffled)))
    train: Texts = []
    held_out: Texts = []
    for family in shuffled:
        (held_out if len(held_out) + len(family) <= room else train).extend(family)
    return train, held_out


def parsed(groups: Texts, models: Models) -> list[Group]:
    plain = list(map(_plain, groups))
    trees = iter(parse_texts(models, [text for group in plain for text in group]))
    return [[ParsedSentence(text, next(trees)) for text in group] for group in plain]


def _plain(group: list[str]) -> list[str]:
    """As the generator will meet them, unless X1 could mean one link here and another there."""
    texts = [Surface(text).text for text in group]
    return group if any("X2" in text for text in texts) else texts
