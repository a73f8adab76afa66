"""A trained VAE, or one of its baselines, behind the Generator protocol."""

import zlib
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

import torch

from ...runtime.adapters import merge_trained
from ...runtime.batching import Batcher
from ...runtime.store import read_config
from ..prompt import Prompt
from ..protocol import Generated
from .network import Network, Shape
from .search import search
from .subwords import Subwords

_TOKENS_PER_BATCH = {"cpu": 6000, "cuda": 40000}
# The decoder leans on attention more than on z, so samples at the posterior's own spread are alike.
_SPREAD = 3.0
# A source's subwords, the seed of its noise, and whether a longer output is asked for.
_Draw = tuple[tuple[int, ...], int, bool]


class VaeGenerator:
    """It reads no template. The `draw` of a prompt picks z, and the length if none is asked for."""

    def __init__(self, folder: Path, device: str) -> None:
        self._subwords = Subwords.load(folder)
        # Making the layers draws random numbers, and the user's stream is not ours to move.
        with torch.random.fork_rng(devices=[]):
            self._network = Network(Shape(**read_config(folder)["vae"]), self._subwords.size)
        merge_trained(self._network, folder)
        self._network.to(device).eval()
        self._device = device
        self._batcher = Batcher(_TOKENS_PER_BATCH[device.partition(":")[0]])

    def generate(self, prompts: Sequence[Prompt], beams: int) -> list[Generated]:
        draws = list(map(self._draw, prompts))
        outputs = self._batcher.answers(
            draws, lambda draw: len(draw[0]) * beams, lambda batch: self._write(batch, beams)
        )
        return [outputs[draw] for draw in draws]

    def _draw(self, prompt: Prompt) -> _Draw:
        text = prompt.source.text
        seed = zlib.crc32(f"{prompt.draw} {text}".encode())
        is_longer = prompt.length == "longer" if prompt.length else seed % 2 == 1
        return tuple(self._subwords.encode(text)), seed, is_longer

    @torch.inference_mode()
    def _write(self, batch: list[_Draw], beams: int) -> Iterator[Generated]:
        latent = self._network.shape.latent
        # One length at a time, since an LSTM would read the padding.
        for length, draws in groupby(batch, lambda draw: len(draw[0])):
            ids, seeds, longer = zip(*draws, strict=True)
            noise = [torch.randn(latent, generator=torch.Generator().manual_seed(s)) for s in seeds]
            inputs = torch.tensor(ids), _SPREAD * torch.stack(noise), torch.tensor(longer).long()
            source, state, _ = self._network.encode(*(x.to(self._device) for x in inputs))
            for written, score in search(self._network, source, state, beams, 2 * length + 10):
                yield Generated(self._subwords.decode(written), score if written else 0.0)
