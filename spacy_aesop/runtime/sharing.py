"""One copy of each model in a process, safe across threads and forks."""

import gc
import os
import sys
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar
from weakref import WeakValueDictionary

Loaded = TypeVar("Loaded")

# The models use all cores themselves, so threads lose nothing by taking turns.
turn = threading.RLock()
_loaded: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()
_inherited: list[Any] = []


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Loading makes a million objects and no garbage, and the collector would scan them often."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class ModelHolder:
    """Keeps alive the models that one component uses."""

    def __init__(self) -> None:
        self._held: dict[Hashable, Any] = {}

    def get(self, load: Callable[..., Loaded], *arguments: Hashable) -> Loaded:
        key = (os.getpid(), load, *arguments)
        with turn:
            model = _loaded.get(key)
            if model is None:
                with _collector_paused():
                    model = _loaded[key] = load(*arguments)
            self._held[key] = model
        return model

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return ModelHolder, ()


def _enter_child() -> None:
    turn.release()
    # Freeing a CTranslate2 model waits for threads that a fork did not copy.
    _inherited.extend(_loaded.values())
    # So does OpenMP's next parallel region.
    if _inherited and "torch" in sys.modules:
        sys.modules["torch"].set_num_threads(1)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=turn.acquire, after_in_parent=turn.release, after_in_child=_enter_child
    )
