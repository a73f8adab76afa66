from dataclasses import dataclass, field
from typing import Any


@dataclass
class Candidate:
    """One attempt at a paraphrase, or the reason why none was made."""

    text: str = ""
    template: str = ""
    target_parse: str = ""
    scores: dict[str, float] = field(default_factory=dict)
    reason: str | None = None
    """Why it is not returned, as "check: detail"."""

    def as_dict(self) -> dict[str, Any]:
        return {**vars(self), "scores": {name: round(x, 3) for name, x in self.scores.items()}}
