"""Batches by padded size, which shrink when memory runs out."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")
Answer = TypeVar("Answer")


def batches_by_size(
    items: Iterable[Item], size: Callable[[Item], int], budget: int
) -> Iterator[list[Item]]:
    """Shortest first, in batches whose padded size stays within `budget`."""
    batch: list[Item] = []
    for item in sorted(items, key=size):
        if batch and (len(batch) + 1) * size(item) > budget:
            yield batch
            batch = []
        batch.append(item)
    if batch:
        yield batch


class Batcher:
    def __init__(self, budget: int) -> None:
        self._budget = budget

    def answers(
        self,
        items: Iterable[Item],
        size: Callable[[Item], int],
        run: Callable[[list[Item]], Iterable[Answer]],
    ) -> dict[Item, Answer]:
        """`run` answers each item of a batch. Each distinct item is asked once."""
        distinct = dict.fromkeys(items)
        answers: dict[Item, Answer] = {}
        while waiting := [item for item in distinct if item not in answers]:
            for batch in batches_by_size(waiting, size, self._budget):
                try:
                    answers.update(zip(batch, list(run(batch)), strict=True))
                except RuntimeError as error:
                    # PyTorch's error and CTranslate2's have only these words in common.
                    if "out of memory" not in str(error) or len(batch) == 1:
                        raise
                    self._budget = len(batch) * size(batch[-1]) // 2
                    break
        return answers
