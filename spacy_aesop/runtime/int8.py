"""Linear layers in int8, for a CPU."""

import torch
from torch import Tensor, nn


def _quantise(rows: Tensor) -> tuple[Tensor, Tensor]:
    scales = rows.abs().amax(-1, keepdim=True).clamp_(min=1e-8).div_(127)
    return (rows / scales).round_().to(torch.int8), scales


class Int8Linear(nn.Module):
    """Each token has its own scale. With torch's one for a whole batch, a sentence's result would
    depend on its neighbours."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        weight, scales = _quantise(linear.weight.detach())
        self._weight, self._scales, self._bias = weight.T, scales.T, linear.bias.detach().clone()

    def forward(self, states: Tensor) -> Tensor:
        rows, scales = _quantise(states.flatten(0, -2))
        product = torch._int_mm(rows, self._weight).float().mul_(scales)
        torch.addcmul(self._bias, product, self._scales, out=product)
        return product.unflatten(0, states.shape[:-1])


def fastest_on_cpu(linear: nn.Linear) -> nn.Module:
    """Without VNNI, torch multiplies int8 in a plain loop, far slower than float32."""
    is_fast = torch.cpu._is_vnni_supported() and torch.backends.mkldnn.is_available()
    return Int8Linear(linear) if is_fast else linear
