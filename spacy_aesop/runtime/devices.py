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
