"""spaCy imports this whenever a pipeline is made, so it loads no model library."""

import traceback
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from spacy.language import Language
from thinc.api import Model

from ..engine.models import Models
from ..errors import AesopError
from ..runtime.weights import PARTS, Weights
from ..settings import Settings, checked
from .extensions import PARAPHRASES, PARSES, register_extensions
from .paraphraser import AesopParaphraser
from .parser import AesopParser

register_extensions()

_SHARED = {
    "model": None,
    "device": "auto",
    "architecture": None,
    "scorer": {"@scorers": "spacy_aesop.scorer.v1"},
}
_DEFAULTS = {name: None if value == () else value for name, value in asdict(Settings()).items()}


def _assigns(*names: str) -> list[str]:
    extensions = [f"{owner}._.{name}" for owner in ("doc", "span") for name in names]
    return [*extensions, "token.is_sent_start", "doc.sents"]


# The settings are typed Any because `checked` refuses them, with clearer messages than pydantic.
@Language.factory(
    "aesop_parser",
    default_config={**_SHARED, "height": Settings.height},
    assigns=_assigns(*PARSES),
)
def make_parser(
    nlp: Language,
    name: str,
    *,
    model: Any,
    device: Any,
    architecture: Model | None,
    scorer: Callable | None,
    height: Any,
) -> AesopParser:
    _require_english(nlp, name)
    models = Models(_weights(model, ("parser",)), checked("device", device))
    return AesopParser(name, models, Settings().updated({"height": height}), architecture, scorer)


@Language.factory(
    "aesop_paraphraser",
    default_config={**_SHARED, **_DEFAULTS, "backend": "auto"},
    assigns=_assigns(*PARAPHRASES, *PARSES),
)
def make_paraphraser(
    nlp: Language,
    name: str,
    *,
    model: Any,
    device: Any,
    backend: Any,
    architecture: Model | None,
    scorer: Callable | None,
    n: Any,
    k: Any,
    m: Any,
    height: Any,
    control: Any,
    retrieval: Any,
    beams: Any,
    templates: Any,
    exemplars: Any,
    length: Any,
    keep: Any,
    verify: Any,
    seed: Any,
) -> AesopParaphraser:
    given = {setting: value for setting, value in locals().items() if setting in _DEFAULTS}
    _require_english(nlp, name)
    weights = _weights(model, PARTS)
    models = Models(weights, checked("device", device), checked("backend", backend))
    settings = Settings().updated(given)
    if architecture and architecture.attrs["kind"] == "vae":
        settings.require_no_templates()
    return AesopParaphraser(name, models, settings, architecture, scorer)


def _weights(model: Any, parts: tuple[str, ...]) -> Weights:
    weights = Weights(checked("model", model), parts)
    # A saved pipeline brings its own weights, so its `model` may be long gone. spaCy does not
    # tell a factory that it is loading one.
    if not any(frame.f_code.co_name == "from_config" for frame, _ in traceback.walk_stack(None)):
        weights.require_model()
    return weights


def _require_english(nlp: Language, name: str) -> None:
    if nlp.lang != "en":
        raise AesopError(f"{name} is for English, but this pipeline's language is {nlp.lang!r}.")
