"""benepar's ChartParser, made to load and run on current transformers.

Everything is mended in subclasses: benepar's own modules are left as they are.
"""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from transformers import AutoConfig, AutoModel

from ..errors import AesopError
from ..runtime import hub
from ..runtime.adapters import load_base, merge_trained
from ..runtime.encoders import for_inference, narrow_attention
from ..runtime.store import BENEPAR_WEIGHTS, read_config
from .benepar_extensions import harmless_extensions

with harmless_extensions():
    from benepar.nkutil import HParams
    from benepar.parse_chart import ChartParser
    from benepar.ptb_unescape import guess_space_after, ptb_unescape
    from benepar.retokenization import Retokenizer

_LONGEST_WORD = 24


@dataclass
class _Input:
    words: list[str]
    space_after: list[bool]
    tree: None = None


class _Retokenizer(Retokenizer):
    def __init__(self, folder: Path) -> None:
        # With retain_start_stop, benepar calls a method that transformers 5 no longer has.
        super().__init__(str(folder), retain_start_stop=False)
        self.tokenizer.split_special_tokens = True
        special = self.tokenizer("a", return_special_tokens_mask=True)["special_tokens_mask"]
        special = [1] * self.is_t5 + special + [1] * self.is_gpt2
        before, after = special.index(0), special[::-1].index(0)
        self.start_token_idx = before - 1
        self.stop_token_idx = -after
        self.retain_start_stop = True


class AdaptedChartParser(ChartParser):
    def __init__(self, config: dict[str, Any], encoder: Any, tokenizer_folder: Path) -> None:
        # Told that it has no pretrained model, ChartParser leaves the loading to us.
        hparams = {"force_root_constituent": True, **config["hparams"], "use_pretrained": False}
        super().__init__(
            config["tag_vocab"], config["label_vocab"], config.get("char_vocab"), HParams(**hparams)
        )
        self.retokenizer = _Retokenizer(tokenizer_folder)
        self.pretrained_model = encoder
        width = self.d_model // 2 if hparams["use_encoder"] else self.d_model
        self.project_pretrained = torch.nn.Linear(encoder.config.hidden_size, width, bias=False)

    def score_spans(self, sentences: Sequence[Sequence[str]]) -> tuple[torch.Tensor, Any]:
        """Label scores for every span, and tag scores for every word and both ends."""
        encoded = [self._encode_words(words) for words in sentences]
        return self(self.pad_encoded(encoded))

    def _encode_words(self, words: Sequence[str]) -> Any:
        readable = [_readable(word) for word in ptb_unescape(words)]
        spaces = [*guess_space_after(list(words))[:-1], False]
        try:
            encoded = self.encode(_Input(readable, spaces))
            if min(encoded["words_from_tokens"]) >= 0:
                return encoded
        except (AssertionError, StopIteration, ValueError):
            pass
        # The tokenizer dropped a word or made too many pieces; short ASCII words do neither.
        plain = [word[:3] if word.isascii() else "x" for word in readable]
        return self.encode(_Input(plain, [True] * (len(plain) - 1) + [False]))


def _readable(word: str) -> str:
    """Without the invisible characters that tokenizers drop, and of bounded length."""
    kept = (c for c in word[:_LONGEST_WORD] if unicodedata.category(c)[0] not in "CZM")
    return "".join(kept).replace("\ufffd", "") or "-"


def build_on_base(config: dict[str, Any]) -> AdaptedChartParser:
    """A parser with a pretrained encoder and untrained heads."""
    base = hub.fetch(config["base"], config["revision"])
    encoder = load_base(AutoModel, base, num_hidden_layers=config["layers"])
    narrow_attention(encoder, config["reach"])
    return AdaptedChartParser(config, encoder, base)


def load_chart_parser(folder: Path, device: str) -> AdaptedChartParser:
    """Load a folder in our layout or in benepar's."""
    if (folder / BENEPAR_WEIGHTS).exists():
        # In float32, since the T5 under benepar_en3 overflows in half precision.
        return _load_benepar_layout(folder).eval().to(device)
    parser = build_on_base(read_config(folder))
    merge_trained(parser, folder)
    return for_inference(parser, parser.pretrained_model, device)


def _load_benepar_layout(folder: Path) -> AdaptedChartParser:
    config = AutoConfig.from_pretrained(folder)
    parser = AdaptedChartParser(config.benepar, AutoModel.from_config(config), folder)
    state = torch.load(folder / BENEPAR_WEIGHTS, map_location="cpu", weights_only=True)
    # Old checkpoints hold buffers that transformers has dropped since, so extra keys are fine.
    missing = parser.load_state_dict(state, strict=False).missing_keys
    if missing:
        raise AesopError(f"{folder / BENEPAR_WEIGHTS} lacks weights: {', '.join(missing[:5])}")
    return parser
