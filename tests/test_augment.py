import csv
import json
from pathlib import Path

import pytest
import spacy
from spacy.tokens import DocBin
from spacy.training import Example
from spacy.util import registry

from spacy_aesop.augmentation.rewriter import Rewriter
from spacy_aesop.augmentation.selection import Selection
from spacy_aesop.errors import AesopError
from spacy_aesop.files.labelled import Item, read_items
from spacy_aesop.files.readers import Source

BLANK = spacy.blank("en")
PICNIC = "We cancelled the picnic because it was raining."
FLIGHT = "Book a flight from Oslo to Lima on Monday."
SLOTS = [(19, 23, "origin"), (27, 31, "destination"), (35, 41, "day")]


def augmenter(**settings):
    return registry.resolve({"a": {"@augmenters": "spacy_aesop.paraphrase.v1", **settings}})["a"]


def read_jsonl(name):
    return list(map(json.loads, Path(name).read_text(encoding="utf-8").splitlines()))


def read_csv(name):
    return list(csv.DictReader(Path(name).read_text(encoding="utf-8").splitlines()))


def test_the_augmenter_yields_the_original_and_labelled_paraphrases_written_once(nlp, monkeypatch):
    example = Example.from_dict(BLANK(FLIGHT), {"entities": SLOTS, "cats": {"book": 1.0}})
    augment = augmenter(n=2)
    first, *added = augment(BLANK, example)
    assert first is example and 1 <= len(added) <= 2
    for new in added:
        assert new.text != FLIGHT and new.reference.cats == {"book": 1.0}
        found = {ent.label_: ent.text for ent in new.reference.ents}
        assert found == {"origin": "Oslo", "destination": "Lima", "day": "Monday"}
        assert not new.predicted.ents and not new.predicted.cats
    monkeypatch.delattr(Rewriter, "rewrite")
    made_again = augmenter(n=2)
    assert [new.text for new in made_again(BLANK, example)][1:] == [new.text for new in added]


def test_level_is_the_share_of_examples_and_the_same_in_every_epoch(monkeypatch):
    monkeypatch.setattr(Rewriter, "rewrite", lambda self, docs: [["Other words."]])
    examples = [Example.from_dict(BLANK(f"Text {i}."), {}) for i in range(400)]
    augment = augmenter(level=0.25)
    epochs = [[len(list(augment(BLANK, example))) - 1 for example in examples] for _ in range(2)]
    assert epochs[0] == epochs[1] and 70 < sum(epochs[0]) < 130


@pytest.mark.parametrize("setting", [{"level": 1.5}, {"level": "all"}, {"n": 0}, {"length": "x"}])
def test_a_wrong_setting_of_the_augmenter_is_refused_by_name(setting):
    with pytest.raises(AesopError, match=f"`{next(iter(setting))}`"):
        augmenter(**setting)


def select(rows, excluded=()):
    """Each row is a label, a text and its paraphrases."""
    items = [Item((BLANK(text),), (label,), n) for n, (label, text, *_) in enumerate(rows)]
    written = [[(text,) for text in row[2:]] for row in rows]
    banned = {tuple(text.split()) for text in excluded}
    return Selection(items, lambda chosen: [written[i.number] for i in chosen], banned, 1.0, 0)


def test_a_paraphrase_that_another_label_or_the_test_set_has_is_dropped():
    rows = [("a", "one", "Two!", "both", "tested", "own"), ("b", "two", "both", "other", "other")]
    assert select(rows, ["tested"]).everything() == {0: [("own",)], 1: [("other",)]}


def test_balancing_fills_the_small_classes_from_as_many_sources_as_it_can():
    rows = [("big", f"big {i}", f"more {i}") for i in range(4)]
    rows += [("small", f"small {i}", f"first {i}", f"second {i}") for i in range(2)]
    assert select(rows).balanced(4) == {4: [("first 0",)], 5: [("first 1",)]}


def test_a_table_gets_a_row_for_each_paraphrase_marked_with_its_source(run):
    Path("in.csv").write_text(f"My data\n\nID;Text;Label\n7;{PICNIC};=sad\n;;\n8;Hi;greeting\n")
    run("augment", "-i", "in.csv", "-o", "out.csv", "-n", "2")
    first, *added, last = read_csv("out.csv")
    assert (first["Text"], last["Text"], last["source_id"]) == (PICNIC, "Hi", "2")
    assert added and len({row["Text"] for row in [first, *added]}) == len(added) + 1
    assert {(r["ID"], r["Label"], r["source_id"]) for r in [first, *added]} == {("7", "'=sad", "1")}
    assert {row["is_paraphrase"] for row in added}.isdisjoint({first["is_paraphrase"]})

    Path("test.txt").write_text(added[0]["Text"].upper())
    run("augment", "-i", "in.csv", "-o", "out.csv", "-n", "2", "--exclude", "test.txt")
    assert added[0] not in read_csv("out.csv")


def test_offsets_move_and_columns_of_tokens_are_left_out(run):
    spans = [{"start": start, "end": end, "label": label} for start, end, label in SLOTS]
    row = {"text": FLIGHT, "spans": spans, "tokens": FLIGHT.split()}
    Path("in.jsonl").write_text(json.dumps(row))
    run("augment", "-i", "in.jsonl", "-o", "out.jsonl", "-n", "2")
    first, *added = read_jsonl("out.jsonl")
    assert first.items() >= row.items() and added
    for new in added:
        words = [new["text"][span["start"] : span["end"]] for span in new["spans"]]
        assert words == ["Oslo", "Lima", "Monday"] and "tokens" not in new


@pytest.mark.parametrize(
    "spans",
    [
        "[(7, 11, 'city')]",
        "[{'start': 7, 'end': 11, 'type': 'city'}]",
        '[{"start_offset": 7, "end_offset": 11, "labels": ["city"]}]',
    ],
)
@pytest.mark.parametrize(
    "tags",
    [{"pos": "VERB ADP PROPN ADV"}, {"ner": "['O', 'O', 'B', 'O']"}, {"labels": "[0,0,1,0]"}],
)
def test_offsets_and_tags_are_known_as_other_tools_save_them(run, monkeypatch, spans, tags):
    monkeypatch.setattr(Rewriter, "rewrite", lambda self, docs: [["@ Now fly to Oslo"]])
    with open("in.csv", "w", newline="") as file:
        csv.writer(file).writerows(
            [["text", "spans", *tags], ["Fly to Oslo now", spans, *tags.values()]]
        )
    run("augment", "-i", "in.csv", "-o", "out.csv")
    assert [read_csv("out.csv")[1][name] for name in tags] == [""]
    run("augment", "-i", "out.csv", "-o", "out.spacy", "--level", "0")
    old, new = DocBin(store_user_data=True).from_disk("out.spacy").get_docs(BLANK.vocab)
    assert [(e.text, e.label_) for doc in (old, new) for e in doc.ents] == [("Oslo", "city")] * 2
    assert new.text == "'@ Now fly to Oslo"
    assert new.user_data == {"source_id": 1, "is_paraphrase": True}


@pytest.mark.parametrize(
    ("content", "text", "labels"),
    [
        ("sentence\tlabel\nCall, text, or write.\tcontact", "Call, text, or write.", ("contact",)),
        ("utterance,channel,intent\nwhere is it,text,track", "where is it", ("track",)),
        ('text,labels\nPay now,"[""bill"", ""urgent""]"', "Pay now", ("bill", "urgent")),
        ("text,label\nPay now,[bill]", "Pay now", ("[bill]",)),
    ],
)
def test_texts_and_labels_are_read_from_a_table(tmp_path, content, text, labels):
    (tmp_path / "in.csv").write_text(content)
    (item,) = read_items(Source(tmp_path / "in.csv"), BLANK)
    assert (item.texts, item.labels) == ((text,), labels)


def test_a_docbin_keeps_its_labels(run):
    doc = Example.from_dict(BLANK(FLIGHT), {"entities": SLOTS, "cats": {"book": 1.0}}).reference
    DocBin(docs=[doc]).to_disk("in.spacy")
    run("augment", "-i", "in.spacy", "-o", "out.spacy", "-n", "1", "--no-originals")
    (new,) = DocBin(store_user_data=True).from_disk("out.spacy").get_docs(BLANK.vocab)
    assert new.text != FLIGHT and new.cats == doc.cats and new.user_data["source_id"] == 1
    assert {(e.text, e.label_) for e in new.ents} == {(e.text, e.label_) for e in doc.ents}


def test_a_pair_keeps_its_label_and_the_side_that_has_no_paraphrase(run):
    Path("in.tsv").write_text(f"premise\thypothesis\tlabel\n{PICNIC}\tRain\tyes\n")
    run("augment", "-i", "in.tsv", "-o", "out.jsonl", "-n", "1")
    _, new = read_jsonl("out.jsonl")
    assert new["premise"] != PICNIC and (new["hypothesis"], new["label"]) == ("Rain", "yes")


@pytest.mark.parametrize(
    ("content", "flags", "message"),
    [
        ('{"text": "Hi there."}', ["-o", "in.jsonl"], "overwrite the input"),
        ('{"text": "Hi there."}', ["-o", "out.txt"], "ending in one of"),
        ('{"text": "Hi there."}', ["-o", "out.csv", "--per-label", "3"], "needs labels"),
        ('{"body": "Hi there."}', ["-o", "out.csv"], "body"),
        ('{"text": "Hi.", "spans": [[0, 9, "x"]]}', ["-o", "out.csv"], "0 to 9"),
        ('{"text": "Hi.", "a": {"entities": [[0, 2, "x"]]}}', ["-o", "out.csv"], "of their own"),
        ('{"text": "Hi.", "spans": [{"start": 0, "end": 2}]}', ["-o", "o.spacy"], "needs a label"),
        ("", ["-o", "out.csv"], "no text"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(run, content, flags, message):
    Path("in.jsonl").write_text(content)
    with pytest.raises(AesopError, match=message):
        run("augment", "-i", "in.jsonl", *flags)
    assert [path.read_text() for path in Path().iterdir()] == [content]
