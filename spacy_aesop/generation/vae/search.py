"""Beam search over a batch. With one beam it is greedy."""

import torch
from torch import Tensor

from ..prompt import END, START
from .network import Encoded, Network, State
from .subwords import BLANK

_RUN = 3


def search(
    network: Network, source: Encoded, state: State, beams: int, limit: int
) -> list[tuple[list[int], float]]:
    """For each row, the output with the best mean log-probability, or none if none ended."""
    count, device = len(source.ids), source.ids.device
    best: list[tuple[list[int], float]] = [([], -torch.inf)] * count
    rows = torch.arange(count, device=device)
    parents = rows.repeat_interleave(beams)
    written = torch.full((count, 1), START, device=device)
    totals = torch.full((count, beams), -torch.inf, device=device)
    totals[:, 0] = 0
    for length in range(1, limit + 1):
        source = Encoded(*(part[parents] for part in source))
        state = state[0][:, parents], state[1][:, parents]
        written = written[parents] if length == 1 else written
        logs, state = network.decode(source, written[:, -1:], state)
        logs[..., [token for token in range(BLANK + 1) if token != END]] = -torch.inf
        size = logs.shape[-1]
        # An LSTM falls into loops, so a run of subwords may recur only as often as in the source.
        allowed = _followers(source.ids, written, size).clamp(min=1)
        logs[:, 0].masked_fill_(_followers(written, written, size) >= allowed, -torch.inf)
        totals, choices = (totals.view(-1, 1) + logs[:, 0]).view(len(rows), -1).topk(beams)
        origins = choices // size + beams * torch.arange(len(rows), device=device)[:, None]
        grown = torch.cat([written[origins], (choices % size)[..., None]], -1)
        has_ended = grown[..., -1] == END
        for place, beam in has_ended.nonzero().tolist():
            row, mean = int(rows[place]), float(totals[place, beam]) / length
            if mean > best[row][1]:
                best[row] = grown[place, beam, 1:].tolist(), mean
        # A row is done once its likeliest beam has ended.
        goes_on = ~has_ended[:, 0]
        rows, totals = rows[goes_on], totals.masked_fill(has_ended, -torch.inf)[goes_on]
        parents, written = origins[goes_on].flatten(), grown[goes_on].flatten(0, 1)
        if not len(rows):
            break
    return best


def _followers(ids: Tensor, written: Tensor, size: int) -> Tensor:
    """For each row of `ids`, how often each subword there follows the last two `written`."""
    counts = ids.new_zeros(len(ids), size)
    if ids.shape[1] < _RUN or written.shape[1] < _RUN:
        return counts
    runs = ids.unfold(1, _RUN, 1)
    begins_alike = (runs[..., :-1] == written[:, None, 1 - _RUN :]).all(-1)
    return counts.scatter_add_(1, runs[..., -1], begins_alike.long())
