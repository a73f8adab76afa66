"""What both components share: batching, error handling, training and serialization."""

import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import srsly
from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import Model, Optimizer

from ..engine.models import Models
from ..runtime.sharing import turn
from ..settings import Settings, checked
from ..training.lessons import is_lesson
from ..training.trainer import Trainer
from .extensions import register_extensions

# Enough to fill the models' batches, and few enough that results keep arriving.
_TOKENS_PER_BATCH = 2000


class Component(Pipe):
    per_call: tuple[str, ...] = ()
    """The settings that `component_cfg` may give. Empty means all."""

    def __init__(
        self,
        name: str,
        models: Models,
        settings: Settings,
        architecture: Model | None,
        scorer: Callable[..., dict[str, Any]] | None,
    ) -> None:
        self.name = name
        self.model = architecture
        self.scorer = scorer
        self._models, self._settings = models, settings
        self._trainer = Trainer(architecture) if architecture else None
        self._has_new_weights = False

    def _annotate(self, docs: list[Doc], settings: Settings) -> None:
        raise NotImplementedError

    def __call__(self, doc: Doc, *, batch_size: int | None = None, **settings: Any) -> Doc:
        self._process([doc], self._settings.updated(settings, self.per_call))
        return doc

    def pipe(
        self, stream: Iterable[Doc], *, batch_size: int = 128, **settings: Any
    ) -> Iterator[Doc]:
        chosen = self._settings.updated(settings, self.per_call)
        for docs in _batches(stream, checked("batch_size", batch_size)):
            yield from self._process_or_report(docs, chosen)

    def _process_or_report(self, docs: list[Doc], settings: Settings) -> list[Doc]:
        try:
            self._process(docs, settings)
        except Exception as error:
            if len(docs) == 1:
                self.get_error_handler()(self.name, self, docs, error)
                return []
        else:
            return docs
        # Halving finds the Doc at fault, so that a lenient handler loses no other.
        halves = docs[: len(docs) // 2], docs[len(docs) // 2 :]
        return [doc for half in halves for doc in self._process_or_report(half, settings)]

    def _process(self, docs: list[Doc], settings: Settings) -> None:
        if docs := [doc for doc in docs if not is_lesson(doc)]:
            with turn:
                self._store_new_weights()
                self._annotate(docs, settings)

    @property
    def is_trainable(self) -> bool:
        return self._trainer is not None

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        checkpoint: str | None = None,
    ) -> None:
        """`checkpoint` is a file to resume from, if it exists, and to save progress in."""
        if self._trainer:
            self._trainer.initialize(get_examples(), Path(checkpoint) if checkpoint else None)

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Optimizer | None = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        losses = {} if losses is None else losses
        if self._trainer:
            losses[self.name] = losses.get(self.name, 0.0) + self._trainer.update(examples)
            if sgd:
                self.finish_update(sgd)
        return losses

    def finish_update(self, sgd: Optimizer) -> None:
        if self._trainer:
            self._has_new_weights |= self._trainer.finish_update(sgd)

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        return self.scorer(examples, trainer=self._trainer, **kwargs) if self.scorer else {}

    def _store_new_weights(self) -> None:
        if self._trainer and self._has_new_weights:
            with tempfile.TemporaryDirectory() as folder:
                self._trainer.learner.save(Path(folder))
                self._models.weights.adopt(self._trainer.part, Path(folder))
            self._has_new_weights = False

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        self._models.weights.to_disk(Path(path))
        if self._trainer and self._has_new_weights:
            self._trainer.learner.save(Path(path) / self._trainer.part)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> "Component":
        self._models.weights.from_disk(Path(path))
        self._has_new_weights = False
        return self

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        self._store_new_weights()
        return srsly.msgpack_dumps(self._models.weights.to_files())

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> "Component":
        self._models.weights.from_files(srsly.msgpack_loads(data))
        self._has_new_weights = False
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        state = {**vars(self), "name": self.name, "model": None, "_trainer": None}
        return _unpickle, (type(self), state, self.to_bytes())


def _unpickle(kind: type[Component], state: dict[str, Any], weights: bytes) -> Component:
    register_extensions()
    component = kind.__new__(kind)
    for attribute, value in state.items():
        setattr(component, attribute, value)
    return component.from_bytes(weights)


def _batches(docs: Iterable[Doc], most_docs: int) -> Iterator[list[Doc]]:
    batch, tokens = [], 0
    for doc in docs:
        batch.append(doc)
        tokens += len(doc)
        if len(batch) >= most_docs or tokens >= _TOKENS_PER_BATCH:
            yield batch
            batch, tokens = [], 0
    if batch:
        yield batch
