from .purpose import purpose_of
from .reading import Reading

_POSSIBILITY = (
    r"can|could|may|might|(?:un)?able|(?:im)?possib\w+|perhaps|maybe|capable|allowed|there a way"
)
_NECESSITY = (
    r"must|should|ought|ha(?:ve|s|d|ving) (?:got )?to|need\w*|requir\w+|necessar\w+|supposed|"
    r"obliged|mandatory|essential"
)


def check_modality(source: Reading, candidate: Reading) -> str | None:
    """In requests and in "how do I" questions, modal verbs are only manners."""
    is_manner = purpose_of(source) == "request" or source.find(
        r"how (?:do|can|could|should|to)|way"
    )
    if is_manner:
        return None
    kinds = {"necessary": _NECESSITY}
    if not any(
        s.find(r"(?:can|could|may) (?:you|i ask)|you (?:can|could)") for s in (source, candidate)
    ):
        kinds["possible"] = _POSSIBILITY
    for name, pattern in kinds.items():
        if bool(source.find(pattern)) != bool(candidate.find(pattern)):
            return f"changes what is {name}"
    return None
