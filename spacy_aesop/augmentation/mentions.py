"""Finding the labelled stretches of a text again in its paraphrase."""

import re
from collections import defaultdict
from collections.abc import Hashable
from itertools import combinations, permutations
from typing import NamedTuple

Range = tuple[int, int]

_MOST_REPEATS = 5
_REACH = 3
_FILLERS = frozenset("a an the".split())
_DIRECTED = frozenset(
    """from to before after until since via without except above below over under than
    against""".split()
)
_PREPOSITIONS = _DIRECTED | set("at by for in near of on with".split())
_SAME_ROLE = {"into": "to", "onto": "to", "towards": "to", "toward": "to", "till": "until"}


class _Place(NamedTuple):
    """One occurrence of a stretch's words. Its neighbours are listed nearest first."""

    start: int
    before: tuple[str, ...]
    after: tuple[str, ...]


def relocate(source: str, stretches: dict[Range, Hashable], paraphrase: str) -> dict[Range, int]:
    """Where each stretch starts in the paraphrase, or nothing at all if one is in doubt.

    The stretches do not overlap. Those with equal values are interchangeable.
    """
    by_words: dict[str, dict[int, Hashable]] = defaultdict(dict)
    for (start, end), value in stretches.items():
        by_words[source[start:end]][start] = value
    old, new = _places(source, list(by_words)), _places(paraphrase, list(by_words))
    moves: dict[Range, tuple[_Place, _Place]] = {}
    for words, values in by_words.items():
        order = _match(old[words], new[words], values)
        for was, now in zip(old[words], order, strict=False):
            if was.start in values:
                moves[was.start, was.start + len(words)] = was, now
    if len(moves) < len(stretches) or any(_changes_role(*move) for move in moves.values()):
        return {}
    if _has_swap([(stretches[key], *move) for key, move in moves.items()]):
        return {}
    return {key: now.start for key, (_, now) in moves.items()}


def _places(text: str, phrases: list[str]) -> dict[str, list[_Place]]:
    """The longest phrase wins, so "York" is not found in "New York"."""
    longest_first = sorted(phrases, key=len, reverse=True)
    patterns = (
        r"(?<!\w)" * phrase[0].isalnum() + re.escape(phrase) + r"(?!\w)" * phrase[-1].isalnum()
        for phrase in longest_first
    )
    found = defaultdict(list)
    for match in re.finditer("|".join(patterns), text):
        start, end = match.span()
        before = re.split(r"[.?!]\s", text[max(start - 80, 0) : start])[-1]
        after = re.split(r"[.?!]\s", text[end : end + 80])[0]
        found[match[0]].append(_Place(start, _cues(before)[::-1][:_REACH], _cues(after)[:_REACH]))
    return found


def _cues(text: str) -> tuple[str, ...]:
    words = re.findall(r"\w+", text.lower())
    return tuple(_SAME_ROLE.get(word, word) for word in words if word not in _FILLERS)


def _likeness(first: _Place, second: _Place) -> int:
    """The neighbours that they share, up to the first that differs on each side.

    A preposition travels with its phrase, so it outweighs all the others.
    """
    has_same_link = not _PREPOSITIONS.isdisjoint(set(first.before[:1]) & set(second.before[:1]))
    shared = 2 * _REACH * has_same_link
    for ours, theirs in ((first.before, second.before), (first.after, second.after)):
        pairs = enumerate(zip(ours, theirs, strict=False))
        shared += next((i for i, (a, b) in pairs if a != b), min(len(ours), len(theirs)))
    return shared


def _match(old: list[_Place], new: list[_Place], values: dict[int, Hashable]) -> list[_Place]:
    """`new` in the order of `old`, or none if their neighbours do not tell them apart."""
    if len(old) != len(new):
        return []
    kinds = [values.get(place.start) for place in old]
    if len(old) > _MOST_REPEATS:  # As in a long document, whose sentences keep their order.
        is_alike = len(set(kinds)) == 1
        return new if is_alike or all(map(_likeness, old, new)) else []
    orders = [(sum(map(_likeness, old, order)), order) for order in permutations(new)]
    top = max(score for score, _ in orders)
    best = [order for score, order in orders if score == top]
    readings = {frozenset(zip(kinds, order, strict=True)) for order in best}
    return list(best[0]) if len(readings) == 1 else []


def _changes_role(was: _Place, now: _Place) -> bool:
    links = {*was.before[:1], *now.before[:1]}
    return len(links) == 2 and links <= _PREPOSITIONS and not links.isdisjoint(_DIRECTED)


def _has_swap(moves: list[tuple[Hashable, _Place, _Place]]) -> bool:
    """Whether two neighbours with other labels each stand where the other stood."""
    moves = sorted(moves, key=lambda move: move[1].start)
    nearby = (pair for i in range(len(moves)) for pair in combinations(moves[i : i + 4], 2))
    return any(
        kind != other_kind
        and _likeness(was, other_now) > _likeness(was, now)
        and _likeness(other_was, now) > _likeness(other_was, other_now)
        for (kind, was, now), (other_kind, other_was, other_now) in nearby
    )
