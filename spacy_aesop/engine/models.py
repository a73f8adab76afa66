"""Loading each stage's model when it is first needed."""

from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import AesopError
from ..runtime.devices import resolve_device
from ..runtime.sharing import ModelHolder
from ..runtime.store import is_vae
from ..runtime.weights import Weights

if TYPE_CHECKING:
    from ..generation.protocol import Generator
    from ..retrieval.bank import Bank
    from ..syntax.parser import Parser
    from ..syntax.templates import Control
    from ..verification.verifier import Verifier


class Models:
    def __init__(self, weights: Weights, device: str, backend: str = "auto") -> None:
        self.weights = weights
        self._device, self._backend = device, backend
        self._holder = ModelHolder()

    def parser(self) -> "Parser":
        return self._holder.get(_load_parser, *self._place("parser"))

    def bank(self, control: "Control") -> "Bank":
        from ..retrieval.bank import Bank

        return self._holder.get(Bank, self.weights.folder("bank"), control)

    def generator(self) -> "Generator":
        return self._holder.get(_load_generator, *self._place("generator"), self._backend)

    def samples(self) -> bool:
        """Whether the generator draws samples, where BART follows templates."""
        return is_vae(self.weights.folder("generator"))

    def verifier(self) -> "Verifier":
        from ..verification.verifier import Verifier

        return self._holder.get(Verifier.load, *self._place("verifier"))

    def _place(self, part: str) -> tuple[Path, str]:
        return self.weights.folder(part), resolve_device(self._device)


def _load_parser(folder: Path, device: str) -> "Parser":
    from ..syntax.parser import Parser

    return Parser.load(folder, device)


def _load_generator(folder: Path, device: str, backend: str) -> "Generator":
    if is_vae(folder):
        from ..generation.vae.generator import VaeGenerator

        if backend == "ctranslate2":
            raise AesopError("The setting `backend` cannot be 'ctranslate2' for a VAE.")
        return VaeGenerator(folder, device)
    import ctranslate2

    # CTranslate2 is not built for every GPU that PyTorch can use.
    is_supported = device == "cpu" or ctranslate2.get_cuda_device_count() > 0
    if backend == "ctranslate2" or (backend == "auto" and is_supported):
        from ..generation.ctranslate2_backend import CTranslate2Generator

        return CTranslate2Generator(folder, device)
    from ..generation.torch_backend import TorchGenerator

    return TorchGenerator(folder, device)
