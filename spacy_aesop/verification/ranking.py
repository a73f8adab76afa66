"""Ordering the candidates that passed, so that each adds something to those before it."""

from collections.abc import Iterable

from ..syntax.words import difference, edited_share, plain_words
from .candidate import Candidate

_LEAST_EDITED = 0.2


def rank(candidates: Iterable[Candidate], drop_similar: bool) -> list[Candidate]:
    waiting = [(candidate, plain_words(candidate.text)) for candidate in candidates]
    novelty = {id(candidate): 1.0 for candidate, _ in waiting}
    ranked = []

    def merit(candidate: Candidate) -> float:
        scores = candidate.scores
        confidence = scores.get("verifier", scores.get("generator", 0.0))
        return confidence + 0.15 * scores["difference"] + 0.1 * novelty[id(candidate)]

    while waiting:
        best, best_words = waiting.pop(max(range(len(waiting)), key=lambda i: merit(waiting[i][0])))
        ranked.append(best)
        least = _LEAST_EDITED if drop_similar else 1e-9
        waiting = [row for row in waiting if edited_share(row[1], best_words) >= least]
        for candidate, words in waiting:
            novelty[id(candidate)] = min(novelty[id(candidate)], difference(words, best_words))
    return ranked
