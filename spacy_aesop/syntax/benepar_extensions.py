"""Importing benepar registers spaCy extensions, whether or not its component is used."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from spacy.tokens import Span, Token

_OF_TOKENS = ("labels", "parse_string", "parent")
_OF_SPANS = (*_OF_TOKENS, "constituents", "children")


@contextmanager
def harmless_extensions() -> Iterator[None]:
    """benepar fails if one of its names is taken, and its lambdas break spawned processes."""
    owners: list[tuple[Any, str]] = [(Token, name) for name in _OF_TOKENS]
    owners += [(Span, name) for name in _OF_SPANS]
    taken = {(o, name): o.remove_extension(name) for o, name in owners if o.has_extension(name)}
    try:
        yield
        for name in filter(Token.has_extension, _OF_TOKENS):
            Token.set_extension(name, getter=partial(_as_span, name), force=True)
    finally:
        for (owner, name), (default, method, getter, setter) in taken.items():
            given = {"method": method, "getter": getter, "setter": setter}
            parts = {key: value for key, value in given.items() if value} or {"default": default}
            owner.set_extension(name, force=True, **parts)


def _as_span(name: str, token: Token) -> Any:
    return token.doc[token.i : token.i + 1]._.get(name)
