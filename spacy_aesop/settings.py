"""The paraphraser's settings that need no reload, checked as soon as they are given."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, Literal

from .errors import AesopError

PER_DOC = ("templates", "exemplars", "keep", "length")
_CHOICES = {
    "control": (2, 3, 4, "full", "skeleton"),
    "retrieval": ("fit", "paper"),
    "length": (None, "shorter", "longer"),
    "verify": (True, False),
    "backend": ("auto", "ctranslate2", "torch"),
}
_RANGES = {"n": 100, "k": 200, "m": 1000, "beams": 32, "height": 100, "batch_size": 10**9}
_LISTS = ("templates", "exemplars", "keep")


@dataclass(frozen=True)
class Settings:
    n: int = 5
    k: int = 10
    m: int = 30
    height: int = 2
    control: Literal[2, 3, 4, "full", "skeleton"] = "skeleton"
    retrieval: Literal["fit", "paper"] = "fit"
    beams: int = 1
    templates: tuple[str, ...] = ()
    exemplars: tuple[str, ...] = ()
    length: Literal["shorter", "longer"] | None = None
    keep: tuple[str, ...] = ()
    verify: bool = True
    seed: int = 0

    def updated(self, changes: Mapping[str, Any], allowed: tuple[str, ...] = ()) -> "Settings":
        allowed = allowed or tuple(field.name for field in fields(self))
        for name in changes:
            if name not in allowed:
                raise AesopError(f"`{name}` cannot be set here. These can: {', '.join(allowed)}.")
        return replace(self, **{name: checked(name, value) for name, value in changes.items()})

    def require_no_templates(self) -> None:
        asked = {
            "templates": self.templates,
            "exemplars": self.exemplars,
            "retrieval": self.retrieval == "paper",
        }
        for name in filter(asked.get, asked):
            raise AesopError(
                f"The setting `{name}` cannot be honoured: this generator is a VAE, which follows "
                "no template. The bundled one does."
            )


def checked(name: str, value: Any) -> Any:
    """The value of a setting in its normal form, or an error that names the setting."""

    def refuse(wanted: str) -> AesopError:
        return AesopError(f"The setting `{name}` must be {wanted}, not {value!r}.")

    if name in _CHOICES:
        choices = _CHOICES[name]
        if not any(value == choice and type(value) is type(choice) for choice in choices):
            raise refuse("one of " + ", ".join(map(repr, choices)))
    elif name in _RANGES:
        if type(value) is not int or not 1 <= value <= _RANGES[name]:
            raise refuse(f"a whole number from 1 to {_RANGES[name]}")
    elif name in _LISTS:
        items = [value] if isinstance(value, str) else [] if value is None else value
        if not isinstance(items, list | tuple) or not all(map(_is_text, items)):
            raise refuse("a list of strings that are not blank")
        if name == "templates" and items:
            _check_templates(items)
        return tuple(items)
    elif name == "level" and (type(value) not in (int, float) or not 0 <= value <= 1):
        raise refuse("a share from 0 to 1")
    elif name == "seed" and type(value) is not int:
        raise refuse("a whole number")
    elif name == "device" and not re.fullmatch(r"auto|cpu|cuda(:\d+)?", str(value)):
        raise refuse("'auto', 'cpu', 'cuda' or 'cuda:N'")
    elif name == "model" and value is not None and not _is_text(value):
        raise refuse("a folder or the name of a model")
    return value


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and bool(value.strip())


def _check_templates(templates: list[str] | tuple[str, ...]) -> None:
    from .syntax.notation import read_template

    try:
        for template in templates:
            read_template(template)
    except AesopError as error:
        raise AesopError(f"In the setting `templates`: {error}.") from None
