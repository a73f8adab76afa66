"""The public sets, as Docs or as rows."""

import csv
import hashlib
import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from spacy.language import Language
from spacy.tokens import Doc

from spacy_aesop.augmentation.annotations import tokenised

from ..common.files import PUBLIC, read_lines

_DATA = PUBLIC / "downstream"
Classes = dict[str, list[Doc]]


class Row(NamedTuple):
    """`premise` is empty for SST-2."""

    premise: str
    text: str
    label: str


def is_everyday(text: str) -> bool:
    """Whether it is one of the test rows that the paraphraser was developed or measured on."""
    return hashlib.sha256("".join(text.split()).encode()).hexdigest()[:12] in _everyday()


@cache
def _everyday() -> set[str]:
    return set(read_lines(Path("assets/everyday.sha256")))


def read_banking77(split: str, nlp: Language) -> Classes:
    rows = _table(_DATA / "banking77" / f"{split}.csv")
    classes: Classes = {label: [] for label in sorted({label for _, label in rows})}
    for text, label in rows:
        doc = nlp.make_doc(" ".join(text.split()))
        doc.cats = {name: float(name == label) for name in classes}
        classes[label].append(doc)
    return classes


def read_snips(split: str, nlp: Language) -> Classes:
    classes = {}
    for path in sorted((_DATA / "snips").glob("train_*" if split == "train" else "validate_*")):
        # One file spells an emoji as a pair of encoded surrogates.
        text = path.read_bytes().decode("utf-8", "surrogatepass")
        text = text.encode("utf-16", "surrogatepass").decode("utf-16")
        for intent, utterances in json.loads(text).items():
            classes[intent] = [_with_slots(utterance["data"], nlp) for utterance in utterances]
    return classes


def _with_slots(chunks: list[dict[str, str]], nlp: Language) -> Doc:
    text, slots = "", []
    for chunk in chunks:
        words = " ".join(chunk["text"].split())
        if text and not text.endswith(" ") and chunk["text"][:1].isspace():
            text += " "
        if words and "entity" in chunk:
            slots.append((len(text), len(text) + len(words), chunk["entity"]))
        text += words + " " * bool(words and chunk["text"][-1].isspace())
    doc = tokenised(text.rstrip(), (cut for slot in slots for cut in slot[:2]), nlp)
    doc.ents = [doc.char_span(*slot) for slot in slots]
    return doc


def read_glue(task: str) -> list[Row]:
    """The training split, labelled as the paper's test sets are."""
    if task == "sst":
        return [
            Row("", text.strip(), label) for text, label in _table(_DATA / "sst2/train_full.tsv")
        ]
    rows = _table(_DATA / "rte/train_copy.tsv")
    return [Row(premise, text, str(int(label == "entailment"))) for _, premise, text, label in rows]


def read_paper_set(task: str, name: str) -> list[Row]:
    rows = _table(_DATA / "aesop-adversarial" / name / f"{task}.csv")
    cells = ([cell.strip() for cell in (["", *row] if task == "sst" else row)] for row in rows)
    whole = (Row(*row) for row in cells if len(row) == 3 and row[2] in ("0", "1"))
    return [row for row in whole if not is_everyday(row.premise)]


def _table(path: Path) -> list[list[str]]:
    unquoted = {"delimiter": "\t", "quoting": csv.QUOTE_NONE} if path.suffix == ".tsv" else {}
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file, **unquoted))[1:]
