"""The `aesop_paraphraser` component."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import groupby
from typing import TYPE_CHECKING, Any

from spacy.tokens import Doc

from ..engine.models import Models
from ..errors import AesopError
from ..settings import PER_DOC, Settings
from .component import Component
from .extensions import settings_of
from .parser import parsed_by, set_parses

if TYPE_CHECKING:
    from nltk import Tree


class AesopParaphraser(Component):
    def _annotate(self, docs: list[Doc], settings: Settings) -> None:
        from ..engine.paraphraser import Paraphraser
        from .rewriting import Rewriting

        own_settings = {doc: _settings_for(doc, settings) for doc in docs}
        for preceding, group in groupby(docs, _preceding_parser):
            batch, parsing = list(group), preceding or self._models
            if preceding is None:
                set_parses(batch, parsing.parser(), settings.height)
            rewritings = [Rewriting(doc, own_settings[doc]) for doc in batch]
            requests = [request for rewriting in rewritings for request in rewriting.requests]
            engine = Paraphraser(self._models, partial(parse_texts, parsing))
            results = iter(engine.run(requests))
            for rewriting in rewritings:
                rewriting.annotate(results)


def _preceding_parser(doc: Doc) -> Models | None:
    """None also if the sentences have changed since it ran."""
    models = parsed_by.get(doc)
    return models if models and all(span._.full_parse for span in doc.sents) else None


def _settings_for(doc: Doc, settings: Settings) -> Settings:
    own = settings_of(doc)
    if not isinstance(own, dict):
        raise AesopError(f"`aesop_settings` must be a dict, not {own!r}.")
    # A Doc's own templates replace the component's exemplars too, and the reverse.
    cleared = (
        {"templates": (), "exemplars": ()} if own.get("templates") or own.get("exemplars") else {}
    )
    return settings.updated(cleared | own, PER_DOC)


def parse_texts(models: Models, texts: Sequence[str]) -> "list[Tree]":
    """Parse sentences that are in no Doc: plain sources, exemplars and candidates."""
    if not texts:
        return []
    words = [[t.text for t in _english_tokenizer()(text) if not t.is_space] for text in texts]
    return models.parser().parse(words)


@cache
def _english_tokenizer() -> Any:
    """Our own, since the user's may be a custom one, and its vocabulary is not ours to fill."""
    from spacy.lang.en import English

    return English().tokenizer
