from .purpose import purpose_of
from .reading import Reading

# Small words that limit a claim. Each has to be answered by one of its kind.
_QUALIFIERS = [
    r"only|just|sole\w*|alone|mere\w*|exclusive\w*|nothing but|all \w+ (?:is|was)",
    r"(?:about|around|some) (?=\d)\w+|approximate\w*|rough\w*|or so|estimated|circa",
    r"almost|nearly|close to|virtually|practically",
    r"at least|minimum|or more|no (?:less|fewer) than",
    r"usual\w*|often|general\w*|typical\w*|normal\w*|tend\w*|common\w*|frequent\w*",
    r"sometimes|occasion\w*|at times",
    r"alleged\w*|reportedly|apparent\w*|seem\w*|appears? to|supposedly",
    r"probabl\w+|likel\w+|chances",
    r"still|yet|remains?|continues?",
]


def check_content(source: Reading, candidate: Reading) -> str | None:
    """A word may give way to another, but a phrase may not vanish or come from nowhere."""
    before, after = set(source.content), set(candidate.content)
    surplus = len(after - before) - len(before - after)
    if surplus <= -3 or (surplus <= -2 and before >= after and purpose_of(source) == "statement"):
        return "loses a phrase"
    if surplus >= 4:
        return "adds a phrase"
    for pattern in _QUALIFIERS:
        if (found := source.find(pattern)) and not candidate.find(pattern):
            return f"loses {found[0]!r}"
    return None
