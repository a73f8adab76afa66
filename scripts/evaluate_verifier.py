"""What each threshold would let through, of labelled candidates whose sources are held out."""

from pathlib import Path

import numpy as np
import srsly
import typer

from spacy_aesop.training.verdicts import load_verdicts
from spacy_aesop.verification.verifier import Verifier

THRESHOLDS = (0.0, 0.5, 0.6, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95)


def main(verifier_folder: Path, labels: Path, output: Path) -> None:
    verdicts = load_verdicts(labels)
    verifier = Verifier.load(verifier_folder, "cpu")
    chances = np.array(verifier.score([(v.source, v.candidate) for v in verdicts]))
    is_ok = np.array([verdict.is_ok for verdict in verdicts])
    rows = {
        str(threshold): {
            "precision": round(float(is_ok[chances >= threshold].mean()), 3),
            "recall": round(float((chances[is_ok] >= threshold).mean()), 3),
        }
        for threshold in THRESHOLDS
        if (chances >= threshold).any()
    }
    output.parent.mkdir(parents=True, exist_ok=True)
    srsly.write_json(output, {"pairs": len(verdicts), "thresholds": rows})
    print(*rows.items(), sep="\n")


if __name__ == "__main__":
    typer.run(main)
