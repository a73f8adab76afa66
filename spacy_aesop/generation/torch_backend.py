"""BART on PyTorch: slower, but it runs wherever PyTorch does."""

from pathlib import Path

import torch
from torch.nn.utils.rnn import pad_sequence
from transformers import GenerationConfig

from .bart import BartGenerator
from .network import load_merged
from .prompt import END, PAD, START


class TorchGenerator(BartGenerator):
    def __init__(self, folder: Path, device: str) -> None:
        super().__init__(folder, device)
        self._bart = load_merged(folder).to(
            device, torch.float32 if device == "cpu" else torch.half
        )
        # BART's own settings are for summaries: they force a first token and forbid repeats.
        self._bart.generation_config = GenerationConfig(
            bos_token_id=START, decoder_start_token_id=END, eos_token_id=END, pad_token_id=PAD
        )

    @torch.inference_mode()
    def _search(
        self, sources: list[list[int]], beams: int, limit: int
    ) -> list[tuple[list[int], float]]:
        ids = pad_sequence(list(map(torch.tensor, sources)), batch_first=True, padding_value=PAD)
        ids = ids.to(self._bart.device)
        result = self._bart.generate(
            ids,
            attention_mask=ids != PAD,
            num_beams=beams,
            max_new_tokens=limit,
            output_scores=True,
            return_dict_in_generate=True,
        )
        steps = self._bart.compute_transition_scores(
            result.sequences, result.scores, result.get("beam_indices"), normalize_logits=beams == 1
        )
        outputs = []
        for written, scores in zip(result.sequences[:, 1:].tolist(), steps, strict=True):
            length = written.index(END) + 1 if END in written else len(written)
            outputs.append((written[:length], float(scores[:length].mean())))
        return outputs
