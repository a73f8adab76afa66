"""The steps of `spacy-aesop train`. They work in OUTPUT.partial, so a stopped run resumes."""

import hashlib
import json
import math
import shutil
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from spacy.cli.train import train
from thinc.compat import has_cupy_gpu

from ..engine.models import Models
from ..errors import AesopError
from ..retrieval.bank import write_bank
from ..runtime.adapters import stored_rank
from ..runtime.devices import resolve_device
from ..runtime.store import FORMAT_VERSION, read_config
from ..runtime.weights import PARTS, Weights
from ..training.groups import read_parsed_groups, write_parsed_groups
from . import corpus, report

_CONFIG = Path(__file__).with_name("tune.cfg")
# At this pace each sentence is a target about twice.
_WORDS_PER_STEP = 45
_FEWEST_STEPS, _MOST_STEPS = 10, 2000
_RATE_IN_FULL = 3e-5


@dataclass(frozen=True)
class Tuning:
    output: Path
    model: str | None = None
    steps: int | None = None
    full: bool = False
    own_bank: bool = False
    device: str = "auto"
    seed: int = 0

    def run(self, groups: corpus.Texts) -> dict[str, Any]:
        output = self.output.resolve()
        if output.exists() and (output.is_file() or any(output.iterdir())):
            raise AesopError(f"{self.output} is not an empty folder. Choose another --output.")
        weights = Weights(self.model, PARTS)
        weights.require_model()
        start = read_config(weights.folder("generator"))
        if start.keys() & {"paper_format", "vae"}:
            raise AesopError("A VAE, or a model in the paper's format, trains with `spacy train`.")
        gpu_id = self._gpu_id()
        usable = corpus.usable(groups)
        learnt, held_out = corpus.split(usable, self.seed)
        work = self._work_folder(output, usable)
        models = Models(weights, self.device)
        if not (work / "dev.jsonl").exists():
            write_parsed_groups(work / "train.jsonl", corpus.parsed(learnt, models))
            write_parsed_groups(work / "dev.jsonl", corpus.parsed(held_out, models))
        added_to = None if self.own_bank else weights.folder("bank")
        write_bank(read_parsed_groups(work / "train.jsonl"), work / "bank", added_to)
        steps = self.steps or _steps_for(learnt)
        rank = 0 if self.full else stored_rank(weights.folder("generator"))
        overrides = self._overrides(work, steps, start, rank)
        train(_CONFIG, work / "trained", use_gpu=gpu_id, overrides=overrides)
        report.assemble(work / "trained" / "model-last", work / "bank", work / "pipeline")
        metrics = {
            "format_version": FORMAT_VERSION,
            "groups": {
                "trained_on": len(learnt),
                "held_out": len(held_out),
                "left_out": len(groups) - len(usable),
            },
            "steps": steps,
            **report.compare(self.model, work / "pipeline", held_out, self.device),
        }
        (work / "pipeline" / "metrics.json").write_text(json.dumps(metrics, indent=1) + "\n")
        (work / "pipeline").replace(output)
        shutil.rmtree(work)
        with suppress(OSError):  # It may hold another run's work.
            work.parent.rmdir()
        return metrics

    def _gpu_id(self) -> int:
        device = resolve_device(self.device)
        if device == "cpu" or (self.device == "auto" and not has_cupy_gpu):
            return -1
        if not has_cupy_gpu:
            raise AesopError("spaCy trains on a GPU only with CuPy installed.")
        return int(device.partition(":")[2])

    def _work_folder(self, output: Path, groups: corpus.Texts) -> Path:
        """Left by a run of the same pairs and options, or else new."""
        run = replace(self, output=output, device="")
        work = output.with_name(f"{output.name}.partial")
        work /= hashlib.sha256(repr((run, groups)).encode()).hexdigest()[:16]
        work.mkdir(parents=True, exist_ok=True)
        return work

    def _overrides(
        self, work: Path, steps: int, start: dict[str, Any], rank: int
    ) -> dict[str, Any]:
        architecture = "components.aesop_paraphraser.architecture"
        overrides = {
            "paths.train": str(work / "train.jsonl"),
            "paths.dev": str(work / "dev.jsonl"),
            "paths.checkpoint": str(work / "checkpoint.safetensors"),
            "vars.base": start["base"],
            "vars.revision": start["revision"],
            "system.seed": self.seed,
            "components.aesop_paraphraser.model": self.model,
            f"{architecture}.start": self.model or "bundled",
            f"{architecture}.rank": rank,
            "training.max_steps": steps,
            "training.eval_frequency": max(steps // 4, 1),
            "training.optimizer.learn_rate.warmup_steps": steps // 10,
            # One more, since the rate reaches 0 at that step.
            "training.optimizer.learn_rate.total_steps": steps + 1,
        }
        if not rank:
            overrides["training.optimizer.learn_rate.initial_rate"] = _RATE_IN_FULL
        return overrides


def _steps_for(groups: corpus.Texts) -> int:
    words = sum(len(text.split()) for group in groups for text in group)
    return min(max(math.ceil(words / _WORDS_PER_STEP), _FEWEST_STEPS), _MOST_STEPS)
