"""BART on CTranslate2: int8 on a CPU, float16 on CUDA."""

import sys
from pathlib import Path

import ctranslate2
import torch

from ..runtime.cache import built_once, fingerprint
from .bart import BartGenerator
from .prompt import END, START


class CTranslate2Generator(BartGenerator):
    def __init__(self, folder: Path, device: str) -> None:
        super().__init__(folder, device)
        kind, _, index = device.partition(":")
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
            intra_threads=torch.get_num_threads(),
        )

    def _search(
        self, sources: list[list[int]], beams: int, limit: int
    ) -> list[tuple[list[int], float]]:
        results = self._translator.translate_batch(
            [[self.format.vocabulary[token] for token in source] for source in sources],
            beam_size=beams,
            max_decoding_length=limit,
            return_scores=True,
            return_end_token=True,
        )
        return [([self._ids[t] for t in best.hypotheses[0]], best.scores[0]) for best in results]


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
