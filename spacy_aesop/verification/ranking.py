"""Ordering the candidates that passed, so that each adds something to those before it."""

import operator
from collections.abc import Iterable

from ..syntax.words import difference, is_twin, plain_words
from .candidate import Candidate


def rank(candidates: Iterable[Candidate], drop_similar: bool) -> list[Candidate]:
    waiting = [(candidate, plain_words(candidate.text)) for candidate in candidates]
    novelty = {id(candidate): 1.0 for candidate, _ in waiting}
    ranked = []
    is_alike = is_twin if drop_similar else operator.eq

    def merit(candidate: Candidate) -> float:
        scores = candidate.scores
        confidence = scores.get("verifier", scores.get("generator", 0.0))
        return confidence + 0.15 * scores["difference"] + 0.1 * novelty[id(candidate)]

    while waiting:
        best, best_words = waiting.pop(max(range(len(waiting)), key=lambda i: merit(waiting[i][0])))
        ranked.append(best)
        waiting = [row for row in waiting if not is_alike(row[1], best_words)]
        for candidate, words in waiting:
            novelty[id(candidate)] = min(novelty[id(candidate)], difference(words, best_words))
    return ranked
