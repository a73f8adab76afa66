import random
from pathlib import Path

import pytest
import spacy
from safetensors.numpy import load_file
from spacy.cli.train import train
from spacy.training import Example
from spacy.training.initialize import init_nlp
from spacy.util import load_config

from spacy_aesop.syntax.trees import linearise
from spacy_aesop.training import trainer
from spacy_aesop.training.corruptions import corrupt
from spacy_aesop.training.groups import read_groups, write_parsed_groups
from spacy_aesop.training.rules import rewrite_by_rule
from spacy_aesop.training.treebank import read_treebank
from spacy_aesop.training.verdicts import Verdict, save_verdicts

PROJECT = Path(__file__).parent.parent


def run_training(part, data, output, steps, **overrides):
    paths = {
        "paths.train": str(data),
        "paths.dev": str(data),
        "paths.checkpoint": str(output / "checkpoint"),
    }
    overrides |= {"training.max_steps": steps, "training.batcher.size": 60}
    train(PROJECT / "configs" / f"{part}.cfg", output, overrides=paths | overrides)
    (stored,) = output.glob(f"model-last/*/{part}/weights.safetensors")
    return load_file(stored)


def differ(first, second):
    return any((first[name] != second[name]).any() for name in first)


@pytest.fixture
def train_parser(tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "_STEPS_PER_CHECKPOINT", 3)
    lines = (PROJECT / "assets" / "trees" / "requests.txt").read_text().splitlines()
    (tmp_path / "trees.txt").write_text("\n".join(lines[:40]))
    small = {
        "components.aesop_parser.architecture.layers": 1,
        "training.optimizer.learn_rate.total_steps": 60,
    }
    return lambda name, steps: run_training(
        "parser", tmp_path / "trees.txt", tmp_path / name, steps, **small
    )


def test_a_resumed_run_ends_where_an_unbroken_one_does(train_parser, monkeypatch):
    unbroken = train_parser("unbroken", 7)
    assert differ(train_parser("resumed", 3), unbroken)
    applied = []
    apply = trainer.Trainer._apply
    monkeypatch.setattr(trainer.Trainer, "_apply", lambda *args: applied.append(apply(*args)))
    assert not differ(train_parser("resumed", 7), unbroken)
    assert len(applied) == 5


def test_training_another_component_leaves_our_weights_alone(train_parser, tmp_path, parsing):
    train_parser("ours", 1)
    nlp = spacy.load(tmp_path / "ours" / "model-last")
    before = nlp.get_pipe("aesop_parser").to_bytes()
    assert before != parsing.get_pipe("aesop_parser").to_bytes()
    nlp.add_pipe("aesop_paraphraser")
    nlp.add_pipe("textcat")
    examples = [Example.from_dict(nlp.make_doc("Dogs bark."), {"cats": {"a": 1.0, "b": 0.0}})]
    nlp.update(examples, sgd=nlp.initialize(lambda: examples))
    assert nlp.get_pipe("aesop_parser").to_bytes() == before


def test_the_generator_trains_and_its_output_serves_as_a_model(tmp_path, read):
    group = read_groups(PROJECT / "assets" / "groups" / "work.txt")[0]
    write_parsed_groups(tmp_path / "groups.jsonl", [list(map(read, group))])
    trained = run_training("generator", tmp_path / "groups.jsonl", tmp_path / "out", 1)
    assert any(tensor.any() for name, tensor in trained.items() if "lora_B" in name)
    nlp = spacy.blank("en")
    component = nlp.add_pipe("aesop_paraphraser", config={"model": str(tmp_path / "out")})
    assert component._models.weights.folder("generator").is_relative_to(tmp_path)


def test_the_papers_config_tunes_all_of_bart(tmp_path, read):
    write_parsed_groups(tmp_path / "pairs.jsonl", [[read("We left."), read("We went away.")]])
    paths = {f"paths.{name}": str(tmp_path / "pairs.jsonl") for name in ("train", "dev")}
    overrides = paths | {"paths.checkpoint": None, "training.max_steps": 1}
    nlp = init_nlp(load_config(PROJECT / "configs" / "paper.cfg", overrides))
    learner = nlp.get_pipe("aesop_paraphraser")._trainer.learner
    learner([([0, 100, 2], [200, 2])]).backward()
    assert learner.network.bart.model.encoder.layers[0].fc1.weight.grad.any()


def test_the_verifier_trains(tmp_path):
    verdicts = [
        Verdict("We left.", "We went away.", "ok"),
        Verdict("We left.", "We stayed.", "meaning"),
    ]
    save_verdicts(tmp_path / "verdicts.jsonl", verdicts)
    assert run_training("verifier", tmp_path / "verdicts.jsonl", tmp_path / "out", 1)["marks"].any()


def test_treebanks_are_brought_to_one_convention(tmp_path):
    (tmp_path / "trees").write_text(
        "( (S (NP-SBJ-1 (-NONE- *))\n  (VP (VB Go) (PP-DIR (TO to) "
        "(NP (NML (NNP New) (NNP York)) (NNP City))))))\n"
        "( (CODE <x>))\n(S (NP broken)\n(TOP (SQ (VBZ Is) (NP (PRP it)) (? ?)))\n"
    )
    assert list(map(linearise, read_treebank(tmp_path / "trees"))) == [
        "(ROOT (S (VP (VB Go) (PP (IN to) (NP (NNP New) (NNP York) (NNP City))))))",
        "(ROOT (SQ (VBZ Is) (NP (PRP it)) (. ?)))",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We left the park because it rained.", "Because it rained, we left the park."),
        ("After the game, the fans sang songs.", "The fans sang songs after the game."),
        ("The storm damaged the boats.", "The boats were damaged by the storm."),
        ("The storm damaged the boats.", "It was the storm that damaged the boats."),
        ("Ada gave the boy the book.", "Ada gave the book to the boy."),
    ],
)
def test_rules_rewrite_exactly(read, text, expected):
    assert expected in [rewrite.text for rewrite in rewrite_by_rule(read(text))]


def test_no_rule_moves_a_clause_past_a_negation(read):
    assert not list(rewrite_by_rule(read("We did not leave the park because it rained.")))


def test_corruptions_swap_roles_and_drop_phrases(read):
    sentence = read("Yesterday the dog chased the cat in the garden.")
    spoiled = {corrupt(sentence, random.Random(seed)) for seed in range(60)}
    assert {
        "Yesterday the cat chased the dog in the garden.",
        "Yesterday the dog chased the cat.",
    } <= spoiled
    assert sentence.text not in spoiled


def test_every_shipped_group_has_six_sentences():
    files = list((PROJECT / "assets" / "groups").glob("*.txt"))
    assert {len(group) for file in files for group in read_groups(file)} == {6}
