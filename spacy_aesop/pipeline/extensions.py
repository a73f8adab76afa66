"""The attributes on Doc and Span."""

from functools import partial
from typing import Any

from spacy.tokens import Doc, Span

PARSES = ("pruned_parse", "full_parse")
PARAPHRASES = ("paraphrases", "target_parses", "paraphrase_candidates")


def register_extensions() -> None:
    for owner in (Doc, Span):
        for name in (*PARSES, *PARAPHRASES):
            owner.set_extension(
                name, getter=partial(_get, name), setter=partial(_set, name), force=True
            )
    Doc.set_extension(
        "aesop_settings", getter=_get_settings, setter=partial(_set, "aesop_settings"), force=True
    )


def _key(name: str, owner: Doc | Span) -> tuple[str, str, int | None, int | None]:
    """Where spaCy itself keeps an extension's value."""
    if isinstance(owner, Doc):
        return "._.", name, None, None
    return "._.", name, owner.start_char, owner.end_char


def _set(name: str, owner: Doc | Span, value: Any) -> None:
    owner.doc.user_data[_key(name, owner)] = value  # type: ignore[index]


def _get(name: str, owner: Doc | Span) -> Any:
    value = owner.doc.user_data.get(_key(name, owner))  # type: ignore[call-overload]
    if isinstance(value, tuple):  # A stored Doc comes back with tuples for its lists.
        _set(name, owner, value := _with_lists(value))
    return value


def _with_lists(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_lists(item) for key, item in value.items()}
    return list(map(_with_lists, value)) if isinstance(value, tuple) else value


def _get_settings(doc: Doc) -> Any:
    settings = _get("aesop_settings", doc)
    if settings is None:
        _set("aesop_settings", doc, settings := {})
    if isinstance(settings, dict):
        settings.update(_with_lists(settings))
    return settings


def settings_of(doc: Doc) -> Any:
    """`aesop_settings`, read without leaving an empty dict on the Doc."""
    return _get("aesop_settings", doc) or {}
