"""The glue between spaCy's training loop and a learner."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from spacy.training import Example
from thinc.api import Model, Optimizer

from .checkpoints import load_checkpoint, save_checkpoint
from .lessons import lessons_for

_STEPS_PER_CHECKPOINT = 100


class Trainer:
    """Acts only on Examples with a lesson for its part: other components' data never moves it."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.part: str = model.attrs["part"]
        self._kind: str = model.attrs["kind"]
        self.step = 0
        self._resume_at = 0
        self._checkpoint: Path | None = None
        self._run = ""
        self._saw_lessons = False

    @property
    def learner(self) -> Any:
        """None until it has been initialized with lessons."""
        return self.model.layers[0].shims[0]._model if self.model.layers else None

    def initialize(self, examples: Iterable[Example], checkpoint: Path | None) -> None:
        if lessons := lessons_for(self._kind, examples):
            self.model.initialize(X=lessons)
            self.step = self._resume_at = 0
            self._checkpoint = checkpoint
            self._run = f"{len(lessons)} lessons, {self.learner.config}"

    def update(self, examples: Iterable[Example]) -> float:
        lessons = lessons_for(self._kind, examples)
        if not lessons:
            return 0.0
        if self.learner is None:
            self.model.initialize(X=lessons)
        self._saw_lessons = True
        if self.step < self._resume_at:
            return 0.0
        self.learner.step = self.step
        loss, backprop = self.model.begin_update(lessons)
        backprop(self.model.ops.alloc1f(1) + 1)
        return float(loss[0])

    def finish_update(self, optimizer: Optimizer) -> bool:
        """Whether there was anything to learn."""
        if not self._saw_lessons:
            return False
        self._saw_lessons = False
        if self.step == 0 and self._checkpoint and self._checkpoint.exists():
            self._resume_at = load_checkpoint(self._checkpoint, self.learner, optimizer, self._run)
            self.learner.zero_grad()
        self.step += 1
        if self.step > self._resume_at:
            self._apply(optimizer)
            if self._checkpoint and self.step % _STEPS_PER_CHECKPOINT == 0:
                save_checkpoint(self._checkpoint, self.learner, optimizer, self.step, self._run)
        return True

    def _apply(self, optimizer: Optimizer) -> None:
        def update_one(key: tuple[int, str], weights: Any, gradient: Any) -> Any:
            # Thinc's keys hold an id that differs from run to run, which would defeat resuming.
            name = key[1]
            scale = self.learner.learning_rate_scale(name)
            return optimizer((0, name), weights, gradient, lr_scale=scale)

        self.model.layers[0].shims[0].finish_update(update_one)

    def score(self, examples: Iterable[Example]) -> dict[str, float]:
        lessons = lessons_for(self._kind, examples)
        if not lessons or self.learner is None:
            return {}
        import torch

        with torch.no_grad():
            return self.learner.eval().evaluate(lessons)
