"""Intents and slots from 5 and 10 examples a class: alone, with noise, and with paraphrases."""

import random
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from io import StringIO
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import augmenty
import spacy
import typer
from spacy.tokens import Doc, DocBin
from spacy.training import Corpus

from spacy_aesop.cli.augment import augment

from ..common.files import read_json, train_once, write_json
from .datasets import is_everyday, read_banking77, read_snips

RESULTS = Path("metrics/augmentation")
_CORPUS = Path("corpus/augmentation")
_TASKS = {
    "banking77": (read_banking77, "textcat", 12),
    "snips": (read_snips, "ner", 60),
}
"""Each with its reader, its component, and how many of each class are set aside as dev."""
SHOTS, SEEDS = (5, 10), (0, 1, 2)
_PART = 5
_COPIES = 5
# Each arm, with the settings that dev chooses among.
ARMS = {
    "none": {"none": None},
    "augmenty": {"light noise": 0.1, "heavy noise": 0.25},
    "ours": {"default": {}, "no checks": {"verify": False}},
}
_NLP = spacy.blank("en")


class Run(NamedTuple):
    task: str
    shots: int
    seed: int
    arm: str
    setting: str

    @property
    def name(self) -> Path:
        return Path(self.task, f"{self.shots}-{self.seed}-{self.setting.replace(' ', '-')}")


def main(only: str = "", processes: int = 2) -> None:
    for task in (task for task in _TASKS if only in task):
        split(task)
        trials = [Run(task, SHOTS[0], SEEDS[0], arm, s) for arm in ARMS for s in ARMS[arm]]
        dev = {run: scores["dev"] for run, scores in results(trials, processes).items()}
        chosen = {arm: max((r for r in dev if r.arm == arm), key=dev.get).setting for arm in ARMS}
        runs = [Run(task, n, seed, *arm) for n in SHOTS for seed in SEEDS for arm in chosen.items()]
        found = [run._asdict() | scores for run, scores in results(runs, processes).items()]
        on_dev = {run.setting: score for run, score in dev.items()}
        write_json(RESULTS / f"{task}.json", {"dev": on_dev, "runs": found})


def split(task: str) -> None:
    """For each seed, two parts of five examples a class. Ten shots are both."""
    read, _, held_out = _TASKS[task]
    if (_CORPUS / task / "test.spacy").exists():
        return
    classes = [random.Random(0).sample(docs, len(docs)) for docs in read("train", _NLP).values()]
    _write(_CORPUS / task / "dev.spacy", (doc for docs in classes for doc in docs[:held_out]))
    for seed in SEEDS:
        rng = random.Random(seed)
        drawn = [rng.sample(docs[held_out:], max(SHOTS)) for docs in classes]
        for start in range(0, max(SHOTS), _PART):
            part = (doc for docs in drawn for doc in docs[start : start + _PART])
            _write(_CORPUS / task / f"part-{seed}-{start}.spacy", part)
    test = (doc for docs in read("test", _NLP).values() for doc in docs)
    _write(_CORPUS / task / "test.spacy", (doc for doc in test if not is_everyday(doc.text)))


def results(runs: list[Run], processes: int) -> dict[Run, dict[str, float]]:
    shares = [write_training_set(run) for run in runs]
    with ProcessPoolExecutor(processes, get_context("spawn")) as pool:
        scores = pool.map(train_and_score, runs)
        return {run: a | b for run, a, b in zip(runs, shares, scores, strict=True)}


def write_training_set(run: Run) -> dict[str, float]:
    originals, added, reached = [], [], 0
    for start in range(0, run.shots, _PART):
        part = _CORPUS / run.task / f"part-{run.seed}-{start}.spacy"
        setting = ARMS[run.arm][run.setting]
        originals += _read(part)
        if run.arm == "augmenty":
            added += with_noise(_read(part), setting, run.seed)
        elif run.arm == "ours":
            path = part.with_stem(f"{part.stem}-{run.setting.replace(' ', '-')}")
            if not path.exists():
                held_out = [part.with_stem("dev"), part.with_stem("test")]
                augment(part, path, exclude=held_out, originals=False, n=_COPIES, **setting)
            added += (new := _read(path))
            reached += len({doc.user_data["source_id"] for doc in new})
    _write(_CORPUS / run.name.with_suffix(".spacy"), originals + added)
    return {"added": len(added) / len(originals), "paraphrased": 100 * reached / len(originals)}


def with_noise(docs: list[Doc], level: float, seed: int) -> list[Doc]:
    """Swapped and doubled words, and typing errors. All three keep entities."""
    random.seed(seed)
    noise = augmenty.combine(
        [
            augmenty.load("token_swap_v1", level=level),
            augmenty.load("duplicate_token_v1", level=level / 2),
            augmenty.load("keystroke_error_v1", level=level / 10),
        ]
    )
    return list(augmenty.docs(docs * _COPIES, noise, _NLP))


def train_and_score(run: Run) -> dict[str, float]:
    """Accuracy for intents and F1 for slots, of the model after the last update."""
    component, folder = _TASKS[run.task][1], Path("training/augmentation") / run.name
    if not (scored := folder / "scores.json").exists():
        overrides = {
            "paths.train": str(_CORPUS / run.name.with_suffix(".spacy")),
            "paths.dev": str(_CORPUS / run.task / "dev.spacy"),
            "components.learner.factory": component,
            "system.seed": run.seed,
        }
        if component == "textcat":
            overrides["components.learner.model"] = _classifier()
        with redirect_stdout(StringIO()):
            train_once("few_shot.cfg", folder, overrides)
        nlp, scores = spacy.load(folder / "model-last"), {}
        for name in ("dev", "test"):
            found = nlp.evaluate(Corpus(_CORPUS / run.task / f"{name}.spacy")(nlp))
            scores[name] = 100 * found["ents_f" if component == "ner" else "cats_micro_f"]
        write_json(scored, scores)
        print(f"{run.name}: {scores['dev']:.1f} on dev", flush=True)
    return read_json(scored)


def _classifier() -> dict:
    """The default, with fewer rows for words: updating 262,144 of them takes most of a run."""
    model = _NLP.get_factory_meta("textcat").default_config["model"]
    return {**model, "linear_model": {**model["linear_model"], "length": 2**14}}


def _read(path: Path) -> list[Doc]:
    return list(DocBin(store_user_data=True).from_disk(path).get_docs(_NLP.vocab))


def _write(path: Path, docs: Iterable[Doc]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    DocBin(docs=docs).to_disk(path)


if __name__ == "__main__":
    typer.run(main)
