"""The checks by rule, cheapest first. Each returns its reason for rejecting, or None."""

from .content import check_content
from .modality import check_modality
from .names import check_names
from .negation import check_negation
from .numbers import check_numbers
from .punctuation import check_punctuation
from .purpose import check_purpose
from .reading import Reading
from .repetition import check_repetition
from .roles import check_roles
from .tense import check_tense

CHECKS = {
    "repetition": check_repetition,
    "numbers": check_numbers,
    "names": check_names,
    "punctuation": check_punctuation,
    "negation": check_negation,
    "purpose": check_purpose,
    "tense": check_tense,
    "modality": check_modality,
    "content": check_content,
    "roles": check_roles,
}


def first_fault(source: Reading, candidate: Reading) -> str | None:
    for name, check in CHECKS.items():
        if fault := check(source, candidate):
            return f"{name}: {fault}"
    return None
