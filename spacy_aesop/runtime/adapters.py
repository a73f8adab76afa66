"""What we train on top of a base model: LoRA matrices and a few whole tensors."""

from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file
from torch import nn

from .store import TENSORS


def add_lora(model: nn.Module, rank: int, layers: list[str]) -> None:
    """Freeze `model` and give `layers` trainable low-rank updates, with alpha equal to rank."""
    from peft import LoraConfig, inject_adapter_in_model

    config = LoraConfig(r=rank, lora_alpha=rank, target_modules=layers)
    inject_adapter_in_model(config, model)


def trained_tensors(model: nn.Module) -> dict[str, torch.Tensor]:
    return {name: p.detach() for name, p in model.named_parameters() if p.requires_grad}


def save_trained(model: nn.Module, folder: Path) -> None:
    tensors = {name: t.cpu().half().contiguous() for name, t in trained_tensors(model).items()}
    save_file(tensors, folder / TENSORS)


def stored_rank(folder: Path) -> int:
    """Of its adapter, or 0 for a model that was trained in full."""
    tensors = load_file(folder / TENSORS)
    return next((len(tensor) for name, tensor in tensors.items() if ".lora_A." in name), 0)


def merge_trained(model: nn.Module, folder: Path) -> None:
    """Write stored tensors into a plain model. peft is slow to import, and only trains."""
    merge_tensors(model, load_file(folder / TENSORS))


def merge_tensors(model: nn.Module, stored: dict[str, torch.Tensor]) -> None:
    with torch.no_grad():
        for name, tensor in stored.items():
            if ".lora_A." in name:
                up = stored[name.replace(".lora_A.", ".lora_B.")]
                weight = model.get_parameter(name.partition(".lora_A.")[0] + ".weight")
                weight.add_(up.float() @ tensor.float())
            elif ".lora_B." not in name:
                model.get_parameter(name).copy_(tensor)


def load_base(model_class: Any, folder: Path, **changes: Any) -> Any:
    """A transformers model in float32, without the library's reports and progress bars."""
    from transformers.utils import logging

    verbosity, had_bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        return model_class.from_pretrained(folder, dtype=torch.float32, **changes)
    finally:
        logging.set_verbosity(verbosity)
        if had_bars:
            logging.enable_progress_bar()
