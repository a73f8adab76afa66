"""The checks by rule, cheapest first. Each returns its reason for rejecting, or None."""

from collections.abc import Callable, Mapping
from typing import Any

from .content import check_content
from .modality import check_modality
from .names import check_names
from .negation import check_negation
from .numbers import check_numbers
from .punctuation import check_punctuation
from .purpose import check_purpose
from .reading import Reading, Wording
from .repetition import check_repetition
from .roles import check_roles
from .tense import check_tense

_OF_WORDING = {
    "repetition": check_repetition,
    "numbers": check_numbers,
    "punctuation": check_punctuation,
    "negation": check_negation,
}
_OF_PARSE = {
    "names": check_names,
    "purpose": check_purpose,
    "tense": check_tense,
    "modality": check_modality,
    "content": check_content,
    "roles": check_roles,
}


def fault_in_wording(source: Wording, candidate: Wording) -> str | None:
    """What fails here need not be parsed."""
    return _first_fault(_OF_WORDING, source, candidate)


def fault_in_parse(source: Reading, candidate: Reading) -> str | None:
    return _first_fault(_OF_PARSE, source, candidate)


def _first_fault(checks: Mapping[str, Callable[..., str | None]], *pair: Any) -> str | None:
    for name, check in checks.items():
        if fault := check(*pair):
            return f"{name}: {fault}"
    return None
