from dataclasses import dataclass, field
from typing import Any


@dataclass
class Candidate:
    """One attempt at a paraphrase, or the reason why none was made."""

    text: str = ""
    origin: str = ""
    """Either "generator" or "rule"."""
    template: str = ""
    target_parse: str = ""
    constituents: list[dict[str, str]] = field(default_factory=list)
    """The label and the text of each node on the frontier of `target_parse`."""
    scores: dict[str, float] = field(default_factory=dict)
    rank: int | None = None
    """Its place in `paraphrases`."""
    reason: str | None = None
    """Why it is not returned, as "check: detail"."""

    def as_dict(self) -> dict[str, Any]:
        return {**vars(self), "scores": {name: round(x, 3) for name, x in self.scores.items()}}
