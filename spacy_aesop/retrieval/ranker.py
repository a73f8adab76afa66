"""The paper's Equation 1: the weighted ROUGE of two linearised parses."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import LCSseq
from rapidfuzz.process import cdist

ROUGE_1, ROUGE_2, ROUGE_L = 0.2, 0.3, 0.5


def labels_of(parse: str) -> list[str]:
    """ROUGE's tokens. Its own tokenizer would drop the punctuation labels."""
    return re.findall(r"[^\s()]+", parse)


class _Overlaps:
    """An inverted index that counts, for all parses at once, the n-grams shared with a query."""

    def __init__(self, grams: Sequence[Counter[str]]) -> None:
        postings: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for row, counts in enumerate(grams):
            for gram, count in counts.items():
                postings[gram].append((row, count))
        self._totals = np.array([counts.total() for counts in grams])
        self._columns: dict[str, tuple[NDArray[np.int64] | slice, NDArray[np.int16]]] = {}
        for gram, entries in postings.items():
            rows, found = np.array(entries).T.copy()
            if len(rows) * 20 > len(grams):  # A whole column adds up faster than scattered rows.
                whole = np.bincount(rows, found, len(grams))
                self._columns[gram] = (slice(None), whole.astype(np.int16))
            else:
                self._columns[gram] = (rows, found.astype(np.int16))

    def f_measures(self, query: Counter[str]) -> NDArray[np.float64]:
        shared = np.zeros(len(self._totals), dtype=np.int16)
        for gram in query.keys() & self._columns.keys():
            rows, counts = self._columns[gram]
            shared[rows] += np.minimum(counts, query[gram])
        return 2.0 * shared / np.maximum(self._totals + query.total(), 1)


class Ranker:
    def __init__(self, parses: Sequence[str]) -> None:
        # One character for each label lets rapidfuzz find the common subsequences.
        labels = [labels_of(parse) for parse in parses]
        self._letters = {label: chr(i + 1) for i, label in enumerate(set().union(*labels))}
        self._spelled = [self._spell(parse) for parse in labels]
        self._lengths = np.array([len(parse) for parse in labels])
        self._unigrams = _Overlaps([Counter(text) for text in self._spelled])
        self._bigrams = _Overlaps([_bigrams(text) for text in self._spelled])

    def most_similar(self, parse: str, count: int) -> list[tuple[int, float]]:
        """The places and scores of the best `count` parses. Ties go to the earlier one."""
        query = self._spell(labels_of(parse))
        count = min(count, len(self._spelled))
        unigrams = self._unigrams.f_measures(Counter(query))
        known = ROUGE_1 * unigrams + ROUGE_2 * self._bigrams.f_measures(_bigrams(query))
        # ROUGE-L is at most ROUGE-1, which rules out nearly all parses without computing it.
        ceilings = known + ROUGE_L * unigrams

        def score(rows: NDArray[np.int64]) -> NDArray[np.float64]:
            common = cdist([query], [self._spelled[row] for row in rows], scorer=LCSseq.similarity)
            return known[rows] + ROUGE_L * 2.0 * common[0] / (self._lengths[rows] + len(query))

        promising = np.argpartition(-ceilings, min(20 * count, len(ceilings) - 1))[: 20 * count]
        floor = np.sort(score(promising))[-count]
        rows = np.flatnonzero(ceilings >= floor - 1e-9)
        scores = score(rows)
        best = np.argsort(-scores, kind="stable")[:count]
        return [(int(rows[place]), float(scores[place])) for place in best]

    def _spell(self, labels: list[str]) -> str:
        return "".join(self._letters.get(label, "\0") for label in labels)


def _bigrams(text: str) -> Counter[str]:
    return Counter(map("".join, pairwise(text)))
