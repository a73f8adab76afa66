"""CKY decoding of span scores, for many sentences of one length at once."""

import numpy as np
from numpy.typing import NDArray


def best_charts(gains: NDArray[np.float32], labels: NDArray[np.int64]) -> NDArray[np.int64]:
    """Keep the labels of the spans in each best tree, and zero the rest.

    Both arrays are indexed by sentence, first word and last word. `gains` holds what a span's
    best label scores above no label.
    """
    count, length, _ = gains.shape
    inside = gains.copy()
    splits = np.zeros(gains.shape, dtype=np.int64)
    for width in range(1, length):
        first = np.arange(length - width)
        middle = first[:, None] + np.arange(width)
        halves = inside[:, first[:, None], middle] + inside[:, middle + 1, first[:, None] + width]
        inside[:, first, first + width] += halves.max(-1)
        splits[:, first, first + width] = first + halves.argmax(-1)
    charts = np.zeros_like(labels)
    for sentence in range(count):
        spans = [(0, length - 1)]
        while spans:
            start, end = spans.pop()
            charts[sentence, start, end] = labels[sentence, start, end]
            if start < end:
                split = splits[sentence, start, end]
                spans += [(start, split), (split + 1, end)]
    return charts
