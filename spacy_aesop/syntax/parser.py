"""Batched constituency parsing."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from pathlib import Path

import torch
from nltk import Tree

from ..runtime.batching import Batcher
from .benepar_adapter import AdaptedChartParser, load_chart_parser
from .chart import best_charts
from .trees import ROOT, escape

# CKY is cubic, so a longer run of words is parsed in pieces.
LONGEST_PIECE = 120
_WORDS_PER_BATCH = {"cpu": 500, "cuda": 4000}


class Parser:
    def __init__(self, chart_parser: AdaptedChartParser) -> None:
        self._model = chart_parser
        self._batcher = Batcher(_WORDS_PER_BATCH[chart_parser.device.type])

    @classmethod
    def load(cls, folder: Path, device: str) -> "Parser":
        return cls(load_chart_parser(folder, device))

    def parse(self, sentences: Sequence[Sequence[str]]) -> list[Tree]:
        """One tree for each list of words, with one tagged leaf for each word."""
        pieces = [[tuple(piece) for piece in _pieces(words)] for words in sentences]
        trees = self._batcher.answers(chain.from_iterable(pieces), len, self._parse_batch)
        joined = ([child for piece in group for child in trees[piece]] for group in pieces)
        return [Tree(ROOT, top if len(top) < 2 else [Tree("FRAG", top)]) for top in joined]

    @torch.inference_mode()
    def _parse_batch(self, sentences: list[tuple[str, ...]]) -> Iterator[Tree]:
        span_scores, tag_scores = self._model.score_spans(sentences)
        for length, run in groupby(range(len(sentences)), lambda row: len(sentences[row])):
            rows = list(run)
            scores = span_scores[rows, :length, :length].float()
            scores[:, 0, -1, 0] = -1e9  # The whole sentence always has a label.
            gains, labels = scores.max(-1)
            charts = best_charts(gains.cpu().numpy(), labels.cpu().numpy())
            for row, chart in zip(rows, charts, strict=True):
                tags = self._tags(tag_scores, row, length)
                leaves = list(zip(map(escape, sentences[row]), tags, strict=True))
                yield self._model.decoder.tree_from_chart(chart, leaves)

    def _tags(self, scores: torch.Tensor | None, row: int, length: int) -> list[str]:
        if scores is None:
            return ["XX"] * length
        best = scores[row, 1 : length + 1].argmax(-1).tolist()
        return [self._model.tag_from_index[index] for index in best]


def _pieces(words: Sequence[str]) -> list[Sequence[str]]:
    return [words[i : i + LONGEST_PIECE] for i in range(0, len(words), LONGEST_PIECE)]
