"""Annotating batches of Docs on a Ray cluster, in order.

Workers only compute. All reading and writing stays with the caller, so a task that Ray runs
again after its worker died cannot double a row, and no file has to be shared.
"""

import json
import logging
from collections import deque
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from ..errors import AesopError

_MEMORY_PER_WORKER = 1_500_000_000
_RETRIES = 10


def annotate_on_ray(
    address: str,
    factory: str,
    config: dict[str, Any],
    settings: dict[str, Any],
    batches: Iterable[list[Doc]],
) -> Iterator[list[Doc]]:
    ray = _connect(address)
    has_gpus = ray.cluster_resources().get("GPU", 0) > 0
    if config["device"].startswith("cuda") and not has_gpus:
        raise AesopError(f"The setting `device` is {config['device']!r}, but Ray has no GPU.")
    resource = "GPU" if has_gpus and config["device"] != "cpu" else "CPU"
    # A worker has a working folder of its own, and sees only the GPU that Ray gives it.
    config = config | {"device": config["device"].partition(":")[0]}
    if config["model"] and Path(config["model"]).is_dir():
        config["model"] = str(Path(config["model"]).resolve())
    task = ray.remote(
        num_gpus=int(resource == "GPU"),
        memory=_MEMORY_PER_WORKER,
        max_retries=_RETRIES,
        max_calls=0,  # Ray would otherwise end a GPU worker, and its models, after each task.
    )(_annotate)
    pending: deque[Any] = deque()

    def oldest() -> list[Doc]:
        try:
            return _unpacked(ray.get(pending.popleft()), Vocab())
        except ray.exceptions.RayError as error:
            raise AesopError(f"A Ray task failed: {getattr(error, 'cause', error)}") from error

    for docs in batches:
        pending.append(task.remote(factory, json.dumps(config), settings, _packed(docs)))
        # Enough are waiting that no worker idles, also while the cluster grows.
        while len(pending) > 3 * max(ray.cluster_resources().get(resource, 0), 1):
            yield oldest()
    while pending:
        yield oldest()


def _connect(address: str) -> Any:
    try:
        import ray
    except ImportError:
        raise AesopError('--ray needs Ray: pip install "spacy-aesop[ray]".') from None
    try:
        ray.init(
            address, log_to_driver=False, logging_level=logging.ERROR, ignore_reinit_error=True
        )
    except (ConnectionError, RuntimeError, ValueError) as error:
        raise AesopError(f"Could not reach Ray at {address}: {error}") from error
    return ray


def _annotate(factory: str, config: str, settings: dict[str, Any], packed: bytes) -> bytes:
    nlp = _pipeline(factory, config)
    docs = nlp.pipe(_unpacked(packed, nlp.vocab), component_cfg={factory: settings})
    return _packed(docs)


@lru_cache(maxsize=1)
def _pipeline(factory: str, config: str) -> Language:
    nlp = spacy.blank("en")
    nlp.add_pipe(factory, config=json.loads(config))
    return nlp


def _packed(docs: Iterable[Doc]) -> bytes:
    return DocBin(store_user_data=True, docs=docs).to_bytes()


def _unpacked(packed: bytes, vocab: Vocab) -> list[Doc]:
    return list(DocBin(store_user_data=True).from_bytes(packed).get_docs(vocab))
