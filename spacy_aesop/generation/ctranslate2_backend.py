"""BART on CTranslate2: int8 on a CPU, float16 on CUDA."""

import sys
from pathlib import Path
from typing import Any

import ctranslate2
import torch

from ..runtime.cache import built_once, fingerprint
from .bart import BartGenerator
from .prompt import END, START

_MOST_WORKERS = 4


class CTranslate2Generator(BartGenerator):
    def __init__(self, folder: Path, device: str) -> None:
        kind, _, index = device.partition(":")
        # Decoding steps are too small to share well, so each worker takes a batch of its own.
        threads = torch.get_num_threads()
        self._workers = min(threads, _MOST_WORKERS) if kind == "cpu" else 1
        super().__init__(folder, device, self._workers)
        precision = "int8" if kind == "cpu" else "float16"
        major = ctranslate2.__version__.partition(".")[0]
        converted = built_once(
            f"generator-{fingerprint(folder)}-{precision}-ct{major}",
            lambda target: _convert(folder, self.format.vocabulary, precision, target),
        )
        self._ids = {token: number for number, token in enumerate(self.format.vocabulary)}
        self._translator = ctranslate2.Translator(
            str(converted),
            device=kind,
            device_index=int(index or 0),
            inter_threads=self._workers,
            intra_threads=threads // self._workers,
        )

    def _search(
        self, sources: list[list[int]], beams: int, limit: int
    ) -> list[tuple[list[int], float]]:
        tokens = [[self.format.vocabulary[token] for token in source] for source in sources]
        results: list[Any] = [None] * len(tokens)
        # Dealt out in turn, so that each worker gets long and short ones.
        for first in range(min(self._workers, len(tokens))):
            results[first :: self._workers] = self._translator.translate_batch(
                tokens[first :: self._workers],
                asynchronous=True,
                beam_size=beams,
                max_decoding_length=limit,
                return_scores=True,
                return_end_token=True,
            )
        found = (result.result() for result in results)
        return [([self._ids[t] for t in best.hypotheses[0]], best.scores[0]) for best in found]


def _convert(folder: Path, vocabulary: list[str], precision: str, target: Path) -> None:
    from ctranslate2.converters.transformers import BartLoader

    from .network import load_merged

    print(f"spacy-aesop: converting the generator into {target.parent} (once).", file=sys.stderr)
    loader = BartLoader()
    with torch.no_grad():
        spec = loader.get_model_spec(load_merged(folder))
        loader.set_vocabulary(spec, vocabulary)
        spec.config.bos_token = vocabulary[START]
        spec.config.eos_token = spec.config.decoder_start_token = vocabulary[END]
        spec.validate()
        spec.optimize(quantization=precision)
        spec.save(str(target))
