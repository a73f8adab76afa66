"""Choosing a prompt format by the `format` block of a config."""

from typing import Any

from ..errors import AesopError
from ..runtime import hub
from .compact_format import CompactFormat
from .labels import INFLECTED_LABELS, LABELS, PAPER_LABELS
from .paper_format import PaperFormat
from .prompt import PromptFormat

_SWITCHES = {
    "compact": {"inflected_tags"},
    "paper": {"source_parse", "template_in_encoder", "template_in_decoder"},
}


def generator_config(
    base: str, revision: str | None, format: dict[str, Any] | None
) -> dict[str, Any]:
    """What is stored with a generator that is trained in this format."""
    switches = dict(format or {})
    name = switches.pop("name", "compact")
    if name not in _SWITCHES:
        raise AesopError(f"The format's name must be 'compact' or 'paper', not {name!r}.")
    if unknown := switches.keys() - _SWITCHES[name]:
        raise AesopError(f"The {name} format has no `{min(unknown)}`: {sorted(_SWITCHES[name])}.")
    config = {"base": base, "revision": revision}
    if name == "paper":
        return config | {"labels": list(PAPER_LABELS), "paper_format": switches}
    inflected = INFLECTED_LABELS if switches.get("inflected_tags") else {}
    return config | {"labels": [*LABELS, *inflected]}


def load_format(config: dict[str, Any]) -> PromptFormat:
    base = hub.fetch(config["base"], config["revision"])
    if "paper_format" in config:
        return PaperFormat(base, config["labels"], **config["paper_format"])
    return CompactFormat(base, config["labels"])
