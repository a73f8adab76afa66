from typing import Any

from thinc.api import CupyOps, get_current_ops

from ..errors import AesopError


def resolve_device(setting: str) -> str:
    """'cpu' or 'cuda:N'."""
    import torch

    if setting == "cpu" or (setting == "auto" and not torch.cuda.is_available()):
        return "cpu"
    index = int(setting.partition(":")[2] or 0)
    if ":" not in setting and isinstance(get_current_ops(), CupyOps):
        index = torch.cuda.current_device()  # spacy.require_gpu() sets it.
    if index >= torch.cuda.device_count():
        raise AesopError(
            f"The setting `device` is {setting!r}, but PyTorch finds "
            f"{torch.cuda.device_count()} CUDA devices."
        )
    return f"cuda:{index}"


def fast_float(device: str) -> Any:
    """bfloat16 where the hardware computes in it. Emulated, it is slower than float32."""
    import torch

    if device.startswith("cuda"):
        is_native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        is_native = torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if is_native else torch.float32
