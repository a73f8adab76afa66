"""Resuming `spacy train`, which itself keeps neither the optimizer's state nor the step.

A resumed run passes over the batches that it has already learnt from. The data and the
schedules are seeded, so both arrive where they were.
"""

from pathlib import Path
from typing import Any

from thinc.api import Optimizer, torch2xp, xp2torch

from ..errors import AesopError
from ..runtime.store import FORMAT_VERSION


def save_checkpoint(path: Path, learner: Any, optimizer: Optimizer, step: int, run: str) -> None:
    import torch
    from safetensors.torch import save_file

    from ..runtime.adapters import trained_tensors

    tensors = {f"weights:{name}": t.contiguous() for name, t in trained_tensors(learner).items()}
    for key, first in optimizer.mom1.items():
        tensors[f"mom1:{key[1]}"] = xp2torch(first)
        tensors[f"mom2:{key[1]}"] = xp2torch(optimizer.mom2[key])
        tensors[f"nr_update:{key[1]}"] = torch.tensor(optimizer.nr_update[key])
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    save_file(
        tensors, partial, {"format_version": str(FORMAT_VERSION), "step": str(step), "run": run}
    )
    partial.replace(path)


def load_checkpoint(path: Path, learner: Any, optimizer: Optimizer, run: str) -> int:
    """Restore the weights and the optimizer, and return the number of steps done."""
    from safetensors import safe_open

    with safe_open(path, "pt", device=str(next(learner.parameters()).device)) as stored:
        about = stored.metadata()
        if about["run"] != run or int(about["format_version"]) > FORMAT_VERSION:
            raise AesopError(
                f"The checkpoint {path} is of a run with other data, other settings or a newer "
                "spacy-aesop. Delete it to start again."
            )
        for key in stored.keys():  # noqa: SIM118
            kind, name = key.split(":", 1)
            tensor = stored.get_tensor(key).clone()
            if kind == "weights":
                learner.get_parameter(name).data.copy_(tensor)
            else:
                value = int(tensor) if kind == "nr_update" else torch2xp(tensor)
                getattr(optimizer, kind)[0, name] = value
        return int(about["step"])
